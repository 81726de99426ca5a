package snake

import (
	"math/rand/v2"

	"gridlab/core/grid"
)

func blank(side, _ int) *grid.Board {
	b := grid.NewBoard(side, side)
	b.Start = home
	return b
}

func resize(b *grid.Board, side, _ int) *grid.Board { return b.Resized(side, side) }

// scatter leads the snake from apple to apple, since random turns end the game within seconds.
func scatter(rng *rand.Rand, side, _ int) *grid.Board {
	b := blank(side, side)
	for range min(side, 30) {
		b.Cells[rng.IntN(len(b.Cells))] = apple
	}
	b.Set(home.At, empty)
	apples, second := b.Find(apple), 0
	for _, i := range rng.Perm(len(apples)) {
		if commands, arrival, err := lead(b, second, apples[i]); err == nil {
			b.Commands, second = commands, arrival
		}
	}
	return b
}
