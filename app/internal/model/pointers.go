package model

import (
	"math"
	"slices"

	"gridlab/core/grid"
)

// Pointer is a mouse, a pen or a finger at a pixel of the board.
type Pointer struct {
	ID   int
	X, Y float64
}

// Pointers turns what is pressed on a board into edits and camera moves: one paints, two pan and zoom.
type Pointers struct {
	down []Pointer
	// panning is set when the pointers that are down move the view, and stays so until all are up.
	panning bool
	// held is set once a finger has rested on a cell to read it, and until the next pointer comes down.
	held bool
}

// Down puts a pointer down. With pan set, as for the middle button, it moves the view whatever is under it.
func (ps *Pointers) Down(st *Stage, p Pointer, pan bool) {
	ps.down, ps.held = append(ps.down, p), false
	if len(ps.down) > 1 {
		st.Cancel()
		ps.panning = true
		return
	}
	cell := st.Camera.View.CellAt(p.X, p.Y)
	st.pointAt(cell)
	ps.panning = pan || !st.Press(cell)
}

// Move moves a pointer, down or not. It reports whether the picture, and whether anything else, has changed.
func (ps *Pointers) Move(st *Stage, p Pointer) (redraw, refresh bool) {
	i := ps.index(p.ID)
	if i < 0 || !ps.panning {
		cell := st.Camera.View.CellAt(p.X, p.Y)
		changed := st.pointAt(cell)
		if i >= 0 {
			ps.down[i] = p
			st.Drag(cell)
		}
		return changed, changed
	}
	wasMoved := st.Camera.Moved()
	x0, y0, spread0 := ps.middle()
	ps.down[i] = p
	x, y, spread := ps.middle()
	st.Camera.Pan(x-x0, y-y0)
	if spread0 > 0 && spread > 0 {
		st.Camera.Zoom(spread/spread0, x, y)
	}
	return true, wasMoved != st.Camera.Moved()
}

// Hold turns a press that has rested on its cell into pointing at it, since a finger cannot hover.
// Only a large board has it, where a slow stroke is the less likely.
func (ps *Pointers) Hold(st *Stage, from Pointer) {
	const tremor = 8
	if len(ps.down) != 1 || !st.Large() || math.Hypot(ps.down[0].X-from.X, ps.down[0].Y-from.Y) > tremor {
		return
	}
	st.Cancel()
	ps.panning, ps.held = false, true
	st.pointAt(st.Camera.View.CellAt(ps.down[0].X, ps.down[0].Y))
}

// Leave hides the cursor when the pointer goes, unless it was held there to be read.
func (ps *Pointers) Leave(st *Stage) {
	st.Cursor.Shown = st.Cursor.Shown && (ps.held || st.Cursor.ByKey)
}

// Up lifts a pointer. One that the browser cancelled leaves no edit behind.
func (ps *Pointers) Up(st *Stage, id int, cancelled bool) {
	i := ps.index(id)
	if i < 0 {
		return
	}
	ps.down = slices.Delete(ps.down, i, i+1)
	if cancelled {
		st.Cancel()
	}
	st.Release()
}

func (ps *Pointers) index(id int) int {
	return slices.IndexFunc(ps.down, func(p Pointer) bool { return p.ID == id })
}

// middle is the point between the first two pointers and their distance, or the one pointer and 0.
func (ps *Pointers) middle() (x, y, spread float64) {
	a, b := ps.down[0], ps.down[min(1, len(ps.down)-1)]
	return (a.X + b.X) / 2, (a.Y + b.Y) / 2, math.Hypot(a.X-b.X, a.Y-b.Y)
}

// pointAt puts the cursor under the pointer, and reports whether that moved it.
func (st *Stage) pointAt(p grid.Point) bool {
	before := st.Cursor
	st.Cursor = Cursor{At: before.At}
	if st.Board.Has(p) {
		st.Cursor = Cursor{At: p, Shown: true}
	}
	return st.Cursor != before
}
