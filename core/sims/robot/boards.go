package robot

import (
	"math/rand/v2"

	"gridlab/core/grid"
)

// smallestWalled is the least side that leaves floor inside walls.
const smallestWalled = 3

func blank(rows, cols int) *grid.Board {
	b := grid.NewBoard(rows, cols)
	b.Start.At = grid.Point{Row: rows / 2, Col: cols / 2}
	if min(rows, cols) >= smallestWalled {
		eachEdgeCell(b, func(p grid.Point) { b.Set(p, wall) })
	}
	return b
}

func eachEdgeCell(b *grid.Board, visit func(grid.Point)) {
	for row := range b.Rows {
		visit(grid.Point{Row: row})
		visit(grid.Point{Row: row, Col: b.Cols - 1})
	}
	for col := range b.Cols {
		visit(grid.Point{Col: col})
		visit(grid.Point{Row: b.Rows - 1, Col: col})
	}
}

// walledIn reports whether there are walls all round, as the original problem promises.
func walledIn(b *grid.Board) bool {
	walled := true
	eachEdgeCell(b, func(p grid.Point) { walled = walled && b.At(p) == wall })
	return walled
}

// resize moves the outer walls along with the edge.
func resize(b *grid.Board, rows, cols int) *grid.Board {
	walled := walledIn(b) && min(rows, cols) >= smallestWalled
	if walled {
		b = b.Resized(min(b.Rows, rows)-1, min(b.Cols, cols)-1)
	}
	b = b.Resized(rows, cols)
	if walled {
		eachEdgeCell(b, func(p grid.Point) { b.Set(p, wall) })
	}
	b.Set(b.Start.At, floor)
	return b
}

// scatter keeps the best of a few rooms, since a robot in a random one often stops at once.
func scatter(rng *rand.Rand, rows, cols int) *grid.Board {
	var best *grid.Board
	most := 0
	for range 1 + min(11, 100_000/(rows*cols)) {
		b := blank(rows, cols)
		for range rows * cols / 12 {
			p, d := b.Point(rng.IntN(len(b.Cells))), grid.Dir(rng.IntN(4))
			for length := 1 + rng.IntN(3); length > 0 && b.Has(p); length-- {
				b.Set(p, wall)
				p = p.Next(d)
			}
		}
		b.Start.Dir = grid.Dir(rng.IntN(4))
		b.Set(b.Start.At, floor)
		r := newRun(b)
		for r.next().Kind != stopped {
		}
		if r.count > most {
			best, most = b, r.count
		}
	}
	return best
}
