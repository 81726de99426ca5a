package link

import (
	"errors"
	"strings"
	"testing"

	"gridlab/core/grid"
	"gridlab/core/puzzle"
	"gridlab/core/sim"
	"gridlab/core/sims"
	"gridlab/core/text"
)

// mirrorPuzzle is solved by one mirror, which sends the eastward wind down to the star.
func mirrorPuzzle() *puzzle.Puzzle {
	p := puzzle.New(sims.ByID("wind"), grid.NewBoard(3, 3))
	p.Board.Cells[0] = 9
	p.Marks[8], p.Marks[4], p.Marks[6] = puzzle.Reach, puzzle.Avoid, puzzle.Locked
	p.Goal, p.Budget[0] = puzzle.Goal{Compare: puzzle.AtLeast, N: 7}, 2
	p.Solution = []puzzle.Move{{Cell: 4, At: grid.Point{Col: 2}}}
	return p
}

func puzzleDocs() []Doc {
	turns := puzzle.New(sims.ByID("snake"), sims.ByID("snake").Blank(3, 3))
	turns.Board.Cells[8], turns.Goal.Whole, turns.Budget[0] = 1, true, 1
	replay := OfPuzzle(turns, "", "")
	replay.Attempt = []puzzle.Move{{Does: sim.Steer, Command: grid.Command{Time: 2, Turn: grid.TurnRight}}}

	start := puzzle.New(sims.ByID("robot"), grid.NewBoard(1, 3))
	start.Board.Start.At.Col, start.Goal.Whole, start.Budget[1] = 1, true, 1
	start.Solution = []puzzle.Move{{Does: sim.PlaceStart, At: grid.Point{Col: 2}, Dir: grid.West}}

	guess := puzzle.New(start.Sim, start.Board)
	guess.Ask = puzzle.PredictEnd
	draft := OfPuzzle(puzzle.New(start.Sim, start.Board), "", "")
	draft.Making = true
	return []Doc{
		OfPuzzle(mirrorPuzzle(), "거울 하나", "One bend"), replay, OfPuzzle(start, "", ""), draft,
		{Slides: []Doc{OfPuzzle(guess, "Where?", ""), OfPuzzle(mirrorPuzzle(), "", "")}},
	}
}

func TestPuzzlesComeBackWhole(t *testing.T) {
	for _, doc := range puzzleDocs() {
		fragment, err := Encode(doc)
		if err != nil {
			t.Fatalf("%s: %v", describe(doc), err)
		}
		if got, err := Decode(fragment); err != nil || describe(got) != describe(doc) {
			t.Errorf("%v\n got %s\nwant %s", err, describe(got), describe(doc))
		}
	}
}

// unchecked writes a doc as a careless program would.
func unchecked(d Doc) []byte {
	w := writer{pause: func() error { return nil }}
	for _, s := range sections() {
		if s.has(&d) {
			w.number(s.tag)
			w.sized(func() { s.write(&w, &d) })
		}
	}
	return w.bytes
}

func TestAnImpossiblePuzzleIsRefusedWithItsCause(t *testing.T) {
	for want, spoil := range map[string]func(d *Doc){
		"Mirrors: 5000, where a puzzle allows up to 99": func(d *Doc) { d.Puzzle.Budget[0] = 5000 },
		"6 pieces for 5 free cells":                     func(d *Doc) { d.Puzzle.Budget[0] = 6 },
		"no pieces":                                     func(d *Doc) { d.Puzzle.Budget[0] = 0 },
		"cannot give more than 9":                       func(d *Doc) { d.Puzzle.Goal.N = 10 },
		"never 0":                                       func(d *Doc) { d.Puzzle.Goal = puzzle.Goal{Compare: puzzle.Exactly} },
		"the run starts there":                          func(d *Doc) { d.Puzzle.Marks[0] = puzzle.Avoid },
		"must be reached too":                           func(d *Doc) { d.Puzzle.Goal.Whole = true },
		"no goal":                                       func(d *Doc) { d.Puzzle.Goal = puzzle.Goal{}; clear(d.Puzzle.Marks) },
		"does not solve it":                             func(d *Doc) { d.Puzzle.Solution[0].Cell = 3 },
		"(2, 0) is locked":                              func(d *Doc) { d.Attempt = []puzzle.Move{{Cell: 3, At: grid.Point{Row: 2}}} },
		"does not have":                                 func(d *Doc) { d.Puzzle.Ask = puzzle.PredictEnd },
		"at most 100 × 100":                             func(d *Doc) { *d = OfPuzzle(puzzle.New(d.Sim, grid.NewBoard(101, 1)), "", "") },
	} {
		doc := OfPuzzle(mirrorPuzzle(), "", "")
		spoil(&doc)
		_, written := Encode(doc)
		_, read := decodePayload(unchecked(doc))
		for _, err := range []error{written, read} {
			if err == nil || !strings.Contains(text.Of(err).In(text.English), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
}

func TestAPuzzleOfALaterReleaseSaysSo(t *testing.T) {
	for name, extend := range map[string]func(p *puzzle.Puzzle){
		"question":   func(p *puzzle.Puzzle) { p.Ask = 3 },
		"comparison": func(p *puzzle.Puzzle) { p.Goal.Compare = 4 },
		"mark":       func(p *puzzle.Puzzle) { p.Marks[1] = 4 },
		"stock":      func(p *puzzle.Puzzle) { p.Budget = append(p.Budget, 1) },
	} {
		p := mirrorPuzzle()
		extend(p)
		if _, err := decodePayload(unchecked(OfPuzzle(p, "", ""))); !errors.Is(err, ErrNewer) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
