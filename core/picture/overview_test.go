package picture

import (
	"image/color"
	"math/rand/v2"
	"testing"

	"gridlab/core/grid"
)

func TestOneBeamSurvivesZoomingOut(t *testing.T) {
	const side, row = 2000, 777
	var o Overview
	o.Reset(grid.NewBoard(side, side))
	for col := range side {
		o.Reach(grid.Point{Row: row, Col: col}, col)
	}
	var s Scene
	pixel := func(size float64, step, col int) color.RGBA {
		s.Reset(Fit(side, side, size, size, 0), Light)
		o.Paint(&s, Tones{Dust, Beam, Beam, Beam}, step, false)
		if s.View.Cell*float64(s.Bitmap.Block) < 1 {
			t.Errorf("at %v pixels a block is under a pixel, and may be left out", size)
		}
		return s.Bitmap.RGBAAt(col/s.Bitmap.Block, row/s.Bitmap.Block)
	}
	for _, size := range []float64{128, 300, 520, 1000} {
		if before, after := pixel(size, 1000, 1500), pixel(size, 1600, 1500); before != Light.Color(Floor) || after != Light.Color(Beam) {
			t.Errorf("at %v pixels the beam's way goes from %v to %v", size, before, after)
		}
	}
	o.Reset(grid.NewBoard(side, side))
	if got := pixel(1000, 1600, 1500); got != Light.Color(Floor) {
		t.Errorf("after a reset the beam's way is still %v", got)
	}
}

func TestCoverIsTheMeanOfFourRoundedUp(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	b := grid.NewBoard(271, 333)
	for range len(b.Cells) / 2 {
		b.Cells[rng.IntN(len(b.Cells))] = byte(rng.IntN(256))
	}
	var o Overview
	o.Reset(b)
	for depth := 1; depth < len(o.levels); depth++ {
		finer, cols := o.levels[depth-1], o.levels[depth].cols
		weight, cells := weights(depth-1), o.coverOf(depth-1)
		for i, got := range o.coverOf(depth) {
			sum := byte(3)
			for corner := range 4 {
				sum += weight[cells[min(i/cols*2+corner/2, finer.rows-1)*finer.cols+min(i%cols*2+corner%2, finer.cols-1)]]
			}
			if got != sum/4 {
				t.Fatalf("block %d of level %d has cover %d, want %d", i, depth, got, sum/4)
			}
		}
	}
}
