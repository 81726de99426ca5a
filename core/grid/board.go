package grid

import (
	"bytes"
	"cmp"
	"slices"
)

// Board is the whole input of a simulation.
type Board struct {
	Rows, Cols int
	// Cells has one byte a cell, row by row. 0 is empty; the simulation gives the rest a meaning.
	Cells []byte
	// Start is where the mover begins. It is zero where nothing moves.
	Start Pose
	// Commands rise strictly in time.
	Commands []Command
}

// NewBoard makes an empty board.
func NewBoard(rows, cols int) *Board {
	return &Board{Rows: rows, Cols: cols, Cells: make([]byte, rows*cols)}
}

// Has reports whether p is on the board.
func (b *Board) Has(p Point) bool {
	return uint(p.Row) < uint(b.Rows) && uint(p.Col) < uint(b.Cols)
}

// Index is p's place in Cells.
func (b *Board) Index(p Point) int { return p.Row*b.Cols + p.Col }

// Point is the cell at a place in Cells.
func (b *Board) Point(index int) Point { return Point{index / b.Cols, index % b.Cols} }

// At is what stands on p, which must be on the board.
func (b *Board) At(p Point) byte { return b.Cells[b.Index(p)] }

// Set puts cell on p, which must be on the board.
func (b *Board) Set(p Point, cell byte) { b.Cells[b.Index(p)] = cell }

// Count is how many cells hold the given value.
func (b *Board) Count(cell byte) int {
	// In WebAssembly, searching is many times faster than counting for as long as finds are few.
	const few = 64
	rest := b.Cells
	for found := range few {
		gap := bytes.IndexByte(rest, cell)
		if gap < 0 {
			return found
		}
		rest = rest[gap+1:]
	}
	return few + bytes.Count(rest, []byte{cell})
}

// Find lists the cells that hold the given value, row by row.
func (b *Board) Find(cell byte) []Point {
	var found []Point
	for from := 0; ; from++ {
		gap := bytes.IndexByte(b.Cells[from:], cell)
		if gap < 0 {
			return found
		}
		from += gap
		found = append(found, b.Point(from))
	}
}

// Clone is a copy that shares nothing with b.
func (b *Board) Clone() *Board {
	c := *b
	c.Cells, c.Commands = slices.Clone(b.Cells), slices.Clone(b.Commands)
	return &c
}

// Equal reports whether the two are the same input.
func (b *Board) Equal(o *Board) bool {
	return b.Rows == o.Rows && b.Cols == o.Cols && b.Start == o.Start &&
		bytes.Equal(b.Cells, o.Cells) && slices.Equal(b.Commands, o.Commands)
}

// Resized is a copy cut or padded at the bottom and the right, with the start kept on it.
func (b *Board) Resized(rows, cols int) *Board {
	c := NewBoard(rows, cols)
	for row := range min(rows, b.Rows) {
		copy(c.Cells[row*cols:(row+1)*cols], b.Cells[row*b.Cols:(row+1)*b.Cols])
	}
	c.Start = Pose{Point{min(b.Start.At.Row, rows-1), min(b.Start.At.Col, cols-1)}, b.Start.Dir}
	c.Commands = slices.Clone(b.Commands)
	return c
}

// FindCommand is the place of a time among commands in order, and whether one of them has it.
func FindCommand(commands []Command, time int) (int, bool) {
	return slices.BinarySearchFunc(commands, time, func(c Command, time int) int { return cmp.Compare(c.Time, time) })
}
