package timeline

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gridlab/core/grid"
	"gridlab/core/picture"
	"gridlab/core/sim"
	"gridlab/core/sims"
)

// replayed is a step reached the obvious way, with the step that first reaches each cell until then.
func replayed(s *sim.Sim, b *grid.Board, target int) (sim.Frame, map[grid.Point]int) {
	f, first := sim.Frame{Board: b, Step: -1, Run: s.Start(b)}, map[grid.Point]int{}
	for f.Step < target && f.Run.Ending() == sim.Running {
		f.Step, f.Events = f.Step+1, f.Run.Step(nil)
		for _, e := range f.Events {
			if _, earlier := first[e.At]; e.Reaches && !earlier {
				first[e.At] = f.Step
			}
		}
	}
	return f, first
}

func drawn(s *sim.Sim, f sim.Frame) string {
	var scene picture.Scene
	scene.Reset(picture.Fit(f.Board.Rows, f.Board.Cols, 900, 900, 0), picture.Light)
	f.Final = nil
	s.Draw(&scene, f)
	return scene.SVG("")
}

func TestSeekingEqualsReplaying(t *testing.T) {
	for _, s := range sims.All() {
		t.Run(s.ID, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(1, 2))
			var line Timeline
			for _, side := range []int{1, 2, 6, 6, 6, 15, 15, 15, 40, 40, 70, 70} {
				b := s.Scatter(rng, side, side)
				end, _ := replayed(s, b, End)
				line.Reset(b, s.Start)
				for range 25 {
					// A seek that is given up halfway must leave no trace.
					line.Seek(rng.IntN(end.Step + 1))
					line.Work(rng.IntN(40))
					target := []int{rng.IntN(end.Step + 1), line.Frame().Step + rng.IntN(5) - 2, 0, End}[rng.IntN(4)]
					line.Seek(target)
					for !line.Arrived() {
						line.Work(1 + rng.IntN(300))
					}
					got := line.Frame()
					want, _ := replayed(s, b, max(target, 0))
					if got.Step != want.Step || got.Run.Count() != want.Run.Count() || !slices.Equal(got.Events, want.Events) ||
						!reflect.DeepEqual(s.Variables(got), s.Variables(want)) || drawn(s, got) != drawn(s, want) {
						t.Fatalf("seeking %d shows step %d, unlike a replay of\n%s", target, got.Step, s.Write(nil, b))
					}
				}
				line.Settle()
				requireIndex(t, s, &line)
			}
		})
	}
}

func requireIndex(t *testing.T, s *sim.Sim, line *Timeline) {
	t.Helper()
	b := line.Board()
	end, first := replayed(s, b, End)
	if line.Last() != end.Step || line.Frame().Final.Count() != end.Run.Count() || !slices.IsSorted(line.Marks()) {
		t.Fatalf("ends at %d, want %d; marks %v", line.Last(), end.Step, line.Marks())
	}
	for i := range b.Cells {
		want, ever := first[b.Point(i)]
		if got, reached := line.FirstReached(b.Point(i)); reached != ever || ever && got != want {
			t.Fatalf("%v is first reached at %d (%v), want %d (%v)", b.Point(i), got, reached, want, ever)
		}
	}
}
