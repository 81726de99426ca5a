package wind

import (
	"gridlab/core/grid"
	"gridlab/core/sim"
)

// This file makes seeking fast. To learn the rules, read rules.go.

// skippingRun is a run of the right rules. A mistaken run embeds the bare one, so it does not get Skip.
type skippingRun struct{ *run }

func (r skippingRun) Clone() sim.Run { return skippingRun{r.clone()} }

// Skip moves one beam after another, since beams do not affect each other.
func (r skippingRun) Skip(steps int) {
	live := r.beams[:0]
	for _, beam := range r.beams {
		if beam = r.blow(beam, steps); beam.Dir != ends {
			live = append(live, beam)
		}
	}
	r.beams = live
}

// blow moves a beam by some cells, with no calls, which are dear in WebAssembly, and no jumps that depend on the board.
func (r *run) blow(beam grid.Pose, steps int) grid.Pose {
	cells, seats, cols := r.board.Cells, r.seats, r.board.Cols
	across, onwards := [4]int{grid.East: 1, grid.West: -1}, [4]int{-cols, 1, cols, -1}
	at, col, dir, count := r.board.Index(beam.At), beam.At.Col, beam.Dir, r.count
	for ; steps > 0 && dir < ends; steps-- {
		at, col = at+onwards[dir], col+across[dir]
		if uint(at) >= uint(len(cells)) || uint(col) >= uint(cols) {
			dir = ends
			break
		}
		seat := seats[at]
		count += int(^seat & cool / cool)
		seats[at] = seat | cool | 1<<dir.Back()
		dir = onward[cells[at]][dir]
	}
	r.count = count
	return grid.Pose{At: r.board.Point(at), Dir: dir}
}
