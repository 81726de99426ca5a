package wind

import (
	"strings"
	"testing"

	"gridlab/core/picture"
	"gridlab/core/sim"
)

// In each room the third tick ends a beam in the fourth cell, from whose far side an older line runs.
func TestAnEndingBeamLeavesOlderLinesWhole(t *testing.T) {
	for line, cells := range map[string][]byte{
		"M350 50L600 50": {conditioner, empty, empty, upright, empty, conditioner},
		"M0 50L550 50":   {conditioner, empty, empty, conditioner, empty, upright},
	} {
		b := blank(1, len(cells))
		copy(b.Cells, cells)
		f := sim.Frame{Board: b, Run: start(b), Step: 3}
		for range f.Step + 1 {
			f.Events = f.Run.Step(nil)
		}
		var scene picture.Scene
		scene.Reset(picture.Fit(1, b.Cols, 600, 100, 0), picture.Light)
		if got := string(drawBeams(&scene, f, stateOf(f.Run)).Bytes()); !strings.Contains(got, line) {
			t.Errorf("%v: %s lacks %s", cells, got, line)
		}
	}
}
