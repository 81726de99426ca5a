package picture

import (
	"encoding/binary"
	"image"
	"math"
	"slices"
)

// A canvas without a GPU takes many frames to stroke thousands of shapes. But the lowest layers of a
// scene go cell by cell, and a board has few kinds of cell. So on a screen they become coats: each kind
// of cell is painted once, as a tile, and the tiles are copied into the scene's bitmap.

const (
	// fewestTiled is the number of cells in a board up to which paths are quick enough.
	fewestTiled = 256
	// largestTile is in device pixels. Above it, few cells are in sight and a tile is slow to paint.
	largestTile = 72
	keyBits     = 32
)

// coat is one ink on some cells. A cell's code for it has a bit for each shape that the cell has.
type coat struct {
	ink  Ink
	fade float64
	// width is that of the line in path units, or 0 for a fill, and dots is as in Style.
	width, dots float64
	// shapes are in relative path commands from the cell's middle.
	shapes [4]string
	// The code is in these bits of a cell's key.
	shift, mask uint32
}

// tiling is what a scene keeps for its tiles.
type tiling struct {
	// open is set while layers may still become coats.
	open  bool
	coats []coat
	// keys has the codes of each cell in sight, in the low bits.
	keys []uint32
	bits uint32

	set tileSet
	// laid are the keys that the bitmap shows, and laidIn their place.
	laid   []uint32
	laidIn Viewport
}

func (s *Scene) resetTiles() {
	t := &s.tiling
	t.open = s.Density > 0 && !s.Coarse && s.View.Rows*s.View.Cols > fewestTiled && s.tileSide() <= largestTile
	t.coats, t.bits = t.coats[:0], 0
	if !t.open {
		t.laid = t.laid[:0]
		return
	}
	cells := (s.Limit.Row - s.First.Row) * (s.Limit.Col - s.First.Col)
	t.keys = slices.Grow(t.keys[:0], cells)[:cells]
	clear(t.keys)
}

func (s *Scene) tileSide() int { return int(math.Ceil(s.View.Cell * s.Density)) }

// takesCoats reports whether a coat would lie in its right place, which is under every path.
func (s *Scene) takesCoats() bool {
	t := &s.tiling
	t.open = t.open && t.bits+4 <= keyBits && !slices.ContainsFunc(s.Layers, func(l *Layer) bool { return len(l.data) > 0 })
	return t.open
}

// code gives every cell in sight a code of some bits, for the coats that follow.
func (s *Scene) code(bits uint32, of func(index int) byte) coat {
	t := &s.tiling
	c := coat{shift: t.bits, mask: 1<<bits - 1}
	t.bits += bits
	cols := s.Limit.Col - s.First.Col
	for row := range s.Limit.Row - s.First.Row {
		keys, first := t.keys[row*cols:][:cols], (s.First.Row+row)*s.View.Cols+s.First.Col
		for col := range keys {
			keys[col] |= uint32(of(first+col)) & c.mask << c.shift
		}
	}
	return c
}

// choose is code for the one bit of whether a cell is chosen.
func (s *Scene) choose(chosen func(index int) bool) coat {
	return s.code(1, func(index int) byte {
		if chosen(index) {
			return 1
		}
		return 0
	})
}

// addCoats adds a style's fill and its line, for the cells that have the code.
func (s *Scene) addCoats(c coat, style Style, shapes [4]string) {
	c.fade, c.shapes = style.Fade, shapes
	if c.ink = style.Fill; c.ink != None {
		s.tiling.coats = append(s.tiling.coats, c)
	}
	c.width = max(float64(style.Width), style.Thinnest*s.Density*Unit/float64(s.tileSide()))
	if c.ink, c.dots = style.Stroke, style.Dots; c.ink != None {
		s.tiling.coats = append(s.tiling.coats, c)
	}
}

// LayTiles finishes a scene whose Density is set, by putting its coats into the bitmap.
// Cells that are as they were in the frame before are left alone.
func (s *Scene) LayTiles() {
	t, b, v := &s.tiling, &s.Bitmap, s.View
	if len(t.coats) == 0 {
		return
	}
	// A cell's edges are rounded to pixels, so some cells leave out their tile's last row or column.
	left := func(col int) int { return int(math.Round((v.X + float64(col)*v.Cell) * s.Density)) }
	top := func(row int) int { return int(math.Round((v.Y + float64(row)*v.Cell) * s.Density)) }
	b.Block, b.Corner = 0, image.Pt(left(s.First.Col), top(s.First.Row))
	resized := b.resize(left(s.Limit.Col)-b.Corner.X, top(s.Limit.Row)-b.Corner.Y)
	side := s.tileSide()
	afresh := t.set.prepare(side, s.Density, s.Theme, t.coats) || resized || t.laidIn != v || len(t.laid) != len(t.keys)
	cols := s.Limit.Col - s.First.Col
	for i, key := range t.keys {
		if !afresh && key == t.laid[i] {
			continue
		}
		row, col := s.First.Row+i/cols, s.First.Col+i%cols
		x, y := left(col), top(row)
		width, tile, at := min(left(col+1)-x, side), t.set.tile(key), b.PixOffset(x-b.Corner.X, y-b.Corner.Y)
		for line := range min(top(row+1)-y, side) {
			copyPixels(b.Pix[at+line*b.Stride:][:4*width], tile[4*line*side:][:4*width])
		}
		b.Version++
	}
	t.laid, t.laidIn = append(t.laid[:0], t.keys...), v
}

// copyPixels is copy for a short line, for which WebAssembly's own call is dear.
func copyPixels(dst, src []byte) {
	for len(src) >= 8 && len(dst) >= 8 {
		binary.LittleEndian.PutUint64(dst, binary.LittleEndian.Uint64(src))
		dst, src = dst[8:], src[8:]
	}
	if len(src) >= 4 {
		binary.LittleEndian.PutUint32(dst, binary.LittleEndian.Uint32(src))
	}
}

// tileSet paints tiles, and keeps them for as long as their size and their coats stay the same.
type tileSet struct {
	side    int
	density float64
	theme   Theme
	coats   []coat
	// stencils are by coat, and then by code.
	stencils [][16]stencil
	tiles    map[uint32][]byte
}

// prepare reports whether the tiles so far had to be given up.
func (ts *tileSet) prepare(side int, density float64, theme Theme, coats []coat) (changed bool) {
	if side == ts.side && density == ts.density && theme == ts.theme && slices.Equal(coats, ts.coats) {
		return false
	}
	*ts = tileSet{side, density, theme, slices.Clone(coats), make([][16]stencil, len(coats)), map[uint32][]byte{}}
	return true
}

func (ts *tileSet) tile(key uint32) []byte {
	if tile := ts.tiles[key]; tile != nil {
		return tile
	}
	tile := make([]byte, 4*ts.side*ts.side)
	for i, c := range ts.coats {
		code := key >> c.shift & c.mask
		if code == 0 && c.mask != 0 {
			continue
		}
		cut := &ts.stencils[i][code]
		if *cut == nil {
			*cut = newStencil(c, code, ts.side, ts.density)
		}
		cut.paint(tile, pack(ts.theme.Color(c.ink)))
	}
	ts.tiles[key] = tile
	return tile
}
