package model

import (
	"gridlab/core/grid"
	"gridlab/core/picture"
)

// Camera is the part of the board in sight. It shows the whole board until it is zoomed or panned.
type Camera struct {
	View  picture.Viewport
	moved bool
}

// show takes on a board, and fits it if its size is new.
func (c *Camera) show(b *grid.Board) {
	if c.View.Rows != b.Rows || c.View.Cols != b.Cols {
		c.View.Rows, c.View.Cols = b.Rows, b.Cols
		c.Fit()
	}
}

// Resize gives the camera its size in pixels, and the size of the row and column numbers.
func (c *Camera) Resize(width, height, typeSize float64) {
	v := &c.View
	if v.Width == width && v.Height == height && v.Type == typeSize {
		return
	}
	dx, dy := (width-v.Width)/2, (height-v.Height)/2
	v.Width, v.Height, v.Type = width, height, typeSize
	if c.moved {
		c.Pan(dx, dy)
	} else {
		c.Fit()
	}
}

// Fit shows the whole board.
func (c *Camera) Fit() { c.View, c.moved = c.View.Fitted(), false }

// Moved reports whether the view is other than the whole board.
func (c *Camera) Moved() bool { return c.moved }

// Zoom scales the view about a pixel.
func (c *Camera) Zoom(factor, x, y float64) { c.set(c.View.Zoomed(factor, x, y)) }

// ZoomMiddle scales the view about its middle.
func (c *Camera) ZoomMiddle(factor float64) { c.Zoom(factor, c.View.Width/2, c.View.Height/2) }

// Pan moves the view by some pixels.
func (c *Camera) Pan(dx, dy float64) { c.set(c.View.Panned(dx, dy)) }

// Reveal brings a cell into sight, if it is not.
func (c *Camera) Reveal(p grid.Point) {
	v := c.View
	margin := min(v.Cell, v.Width/4, v.Height/4) + 2*v.Type
	if x, y := v.Pixel(p); c.moved && (x < margin || y < margin || x > v.Width-margin || y > v.Height-margin) {
		c.set(v.Centred(p))
	}
}

func (c *Camera) set(v picture.Viewport) { c.View, c.moved = v, v != v.Fitted() }
