package picture

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"

	"gridlab/core/grid"
)

var (
	testBar    = Icon{{Style: Style{Fill: Wall}, Shape: "m-20-40h30q10 0 10 10v70h-40z"}}
	testCircle = Icon{{Style: Style{Fill: Wall}, Shape: "m-38 0a38 38 0 1 0 76 0a38 38 0 1 0-76 0z"}}
)

// drawTestCells floods the cells with bit 4, strews those with bit 5, and has tracks for the bits below.
func drawTestCells(s *Scene, v Viewport, cells []byte) {
	s.Reset(v, Light)
	s.Flood(Style{Fill: Cool}, func(i int) bool { return cells[i]&16 != 0 })
	s.GridLines()
	s.Tracks(Style{Stroke: Beam, Width: 20}, func(i int) byte { return cells[i] & 15 })
	s.Strew(testBar, func(i int) bool { return cells[i]&32 != 0 })
	s.LayTiles()
}

func pathBytes(s *Scene) (n int) {
	for _, layer := range s.Layers {
		n += len(layer.Bytes())
	}
	return n
}

func TestTilesShowEachLayerInItsPlace(t *testing.T) {
	cells := make([]byte, 40*40)
	cells[3*40+5], cells[3*40+6] = 16|1<<grid.East, 16|32|1<<grid.East
	for _, density := range []float64{1, 1.5, 2} {
		v := Viewport{Width: 400, Height: 300, Rows: 40, Cols: 40, Cell: 30.3, X: -41.7, Y: 12.2}
		s := &Scene{Density: density}
		drawTestCells(s, v, cells)
		if pathBytes(s) > 0 {
			t.Errorf("density %v: some layers are paths", density)
		}
		for _, want := range []struct {
			row, col float64
			ink      Ink
		}{
			{3.5, 4.8, Floor}, {3.5, 5.2, Cool}, {3.5, 5.8, Beam}, {3.75, 5.8, Cool},
			{3.5, 6.5, Wall}, {3.8, 6.4, Wall}, {3.5, 6.9, Beam}, {3.5, 6.15, Cool}, {4.2, 6.5, Floor},
		} {
			at := func(origin, cells float64) int { return int(math.Floor((origin + cells*v.Cell) * density)) }
			if got := s.Bitmap.RGBAAt(at(v.X, want.col)-s.Bitmap.Corner.X, at(v.Y, want.row)-s.Bitmap.Corner.Y); got != Light.Color(want.ink) {
				t.Errorf("density %v: (%v, %v) is %v, want %s", density, want.row, want.col, got, Light.CSS(want.ink))
			}
		}
	}
}

func TestTilesLaidOverOldOnesEqualFreshOnes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	cells, v, kept := make([]byte, 50*50), Fit(50, 50, 320, 320, 0), &Scene{Density: 1}
	var shown []byte
	for range 200 {
		switch rng.IntN(4) {
		case 0:
			v = v.Zoomed(0.5+1.2*rng.Float64(), 320*rng.Float64(), 320*rng.Float64())
		case 1:
			v = v.Panned(60*rng.Float64()-30, 60*rng.Float64()-30)
		}
		for range 200 * rng.IntN(2) {
			cells[rng.IntN(len(cells))] = byte(rng.IntN(64))
		}
		fresh, version := &Scene{Density: 1}, kept.Bitmap.Version
		drawTestCells(fresh, v, cells)
		drawTestCells(kept, v, cells)
		if fresh.Bitmap.Rect != kept.Bitmap.Rect || !fresh.Bitmap.Rect.Empty() && !bytes.Equal(fresh.Bitmap.Pix, kept.Bitmap.Pix) {
			t.Fatalf("old tiles show through in %+v", v)
		}
		if !fresh.Bitmap.Opaque() {
			t.Fatalf("there are gaps between the tiles in %+v", v)
		}
		if version == kept.Bitmap.Version && !bytes.Equal(shown, kept.Bitmap.Pix) {
			t.Fatal("the pixels changed, but not their version")
		}
		shown = bytes.Clone(kept.Bitmap.Pix)
	}
}

func TestWhatCannotBeATileStaysAPath(t *testing.T) {
	v, all := Fit(30, 30, 600, 600, 0), func(int) bool { return true }
	for name, draw := range map[string]func(*Scene){
		"a shape with arcs":    func(s *Scene) { s.Strew(testCircle, all) },
		"a flood over a path":  func(s *Scene) { s.Ring(grid.Point{}, Text); s.Flood(Style{Fill: Wall}, all) },
		"a picture for a file": func(s *Scene) { s.Density = 0; s.Reset(v, Light); s.Flood(Style{Fill: Wall}, all) },
	} {
		s := &Scene{Density: 1}
		s.Reset(v, Light)
		draw(s)
		s.LayTiles()
		if last := s.Layers[len(s.Layers)-1]; last.Fill != Wall || len(last.Bytes()) == 0 || s.Bitmap.RGBAAt(10, 10) == Light.Color(Wall) {
			t.Errorf("%s is not drawn as a path", name)
		}
	}
}
