package wind

import (
	"math/rand/v2"

	"gridlab/core/grid"
)

func blank(rows, cols int) *grid.Board { return grid.NewBoard(rows, cols) }

func resize(b *grid.Board, rows, cols int) *grid.Board { return b.Resized(rows, cols) }

// scatter uses far more mirrors than screens, so that beams travel.
func scatter(rng *rand.Rand, rows, cols int) *grid.Board {
	b := blank(rows, cols)
	side := max(rows, cols)
	for range min(len(b.Cells)/5, 12*side) {
		b.Cells[rng.IntN(len(b.Cells))] = slash + byte(rng.IntN(2))
	}
	for range min(rows, cols) / 3 {
		b.Cells[rng.IntN(len(b.Cells))] = upright + byte(rng.IntN(2))
	}
	for range min(1+side/8, 12) {
		b.Cells[rng.IntN(len(b.Cells))] = conditioner
	}
	return b
}
