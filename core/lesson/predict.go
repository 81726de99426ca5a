package lesson

import (
	"slices"

	"gridlab/core/grid"
	"gridlab/core/sim"
	"gridlab/core/text"
)

// Move is the answer to "where next?".
type Move struct {
	// Step makes the move, or ends the run. Steps that only turn or clean on the spot come before it.
	Step int
	// Cells are those entered. Where nothing goes further, they are where it ends.
	Cells []grid.Point
	Why   text.Msg
}

// NextMove looks ahead from a frame whose run has not ended, and leaves the frame as it is.
func NextMove(s *sim.Sim, f sim.Frame) Move {
	here := f.Events[len(f.Events)-1].At
	elsewhere := func(e sim.Event) bool { return e.At != here }
	f.Run, f.Events = f.Run.Clone(), nil
	var why text.Msg
	var rule uint8
	for f.Run.Ending() == sim.Running && !slices.ContainsFunc(f.Events, elsewhere) {
		f.Step++
		f.Events = f.Run.Step(f.Events[:0])
		caption, e := s.Explain(f)
		moved := slices.ContainsFunc(f.Events, elsewhere)
		// A rule shown as two steps, such as a turn and then a move, needs both to be explained.
		if moved && e.Rule == rule {
			caption = text.Join(why, caption)
		}
		why, rule = caption, e.Rule
	}
	m := Move{Step: f.Step, Why: why}
	m.Cells = cellsOf(f.Events, func(e sim.Event) (grid.Point, bool) { return e.At, f.Board.Has(e.At) })
	if len(m.Cells) == 0 {
		m.Cells = cellsOf(f.Events, func(e sim.Event) (grid.Point, bool) { return e.At.Next(e.From.Back()), true })
	}
	return m
}

// cellsOf lists the cell that pick finds in each event, once each.
func cellsOf(events []sim.Event, pick func(sim.Event) (grid.Point, bool)) []grid.Point {
	var cells []grid.Point
	listed := map[grid.Point]bool{}
	for _, e := range events {
		if p, ok := pick(e); ok && !listed[p] {
			cells, listed[p] = append(cells, p), true
		}
	}
	return cells
}
