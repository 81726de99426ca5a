package model

import (
	"strings"
	"testing"
	"time"

	"gridlab/app/internal/store"
	"gridlab/core/grid"
	"gridlab/core/link"
	"gridlab/core/puzzle"
	"gridlab/core/sims"
	"gridlab/core/text"
	"gridlab/core/timeline"
)

func shippedPuzzle(t *testing.T, id string) *puzzle.Puzzle {
	t.Helper()
	simID, _, _ := strings.Cut(id, "-")
	entries, err := puzzle.Gallery(sims.ByID(simID))
	for _, e := range entries {
		if e.ID == id {
			return e.Puzzle
		}
	}
	t.Fatalf("no %s: %v", id, err)
	return nil
}

func visitWith(shelf store.Memory) *store.Store { return store.Open(shelf, store.Memory{}, time.Now) }

func clickAll(st *Stage, rowsAndCols ...int) {
	for i := 0; i < len(rowsAndCols); i += 2 {
		st.Click(grid.Point{Row: rowsAndCols[i], Col: rowsAndCols[i+1]})
	}
}

func runOut(s *Solving) string {
	for !s.Think() {
	}
	s.Stage.Player.Seek(timeline.End)
	s.Note()
	return s.Verdict().In(text.English)
}

func TestAPlayerKeepsToTheLocksAndTheBudget(t *testing.T) {
	s := NewSolving(shippedPuzzle(t, "wind-the-gap"), visitWith(store.Memory{}))
	for want, cells := range map[string][]int{"part of the puzzle": {2, 0}, "is locked": {4, 0}, "is marked": {2, 6}, "only 4": {0, 0, 0, 1, 0, 2, 1, 0, 1, 1}} {
		s.StartOver()
		clickAll(s.Stage, cells...)
		if got := s.Stage.TakeRefusal().In(text.English); !strings.Contains(got, want) || len(s.Moves()) != len(cells)/2-1 {
			t.Errorf("got %q with %d pieces, want %q", got, len(s.Moves()), want)
		}
	}
}

func TestProgressKeepsTheBestAndOutlastsTheVisit(t *testing.T) {
	p, shelf := shippedPuzzle(t, "wind-both-sides"), store.Memory{}
	stands := func(want Standing) {
		t.Helper()
		if got := StandingOf(visitWith(shelf), p); got != want {
			t.Fatalf("the standing is %d, want %d", got, want)
		}
	}
	stands(Untried)
	clickAll(NewSolving(p, visitWith(shelf)).Stage, 3, 5, 0, 3)
	stands(Begun)
	s := NewSolving(p, visitWith(shelf))
	if got := runOut(s); !strings.Contains(got, "2 pieces! Par is 1") {
		t.Error(got)
	}
	stands(Solved)
	clickAll(s.Stage, 0, 3)
	runOut(s)
	stands(Perfect)
	clickAll(s.Stage, 0, 3)
	runOut(s)
	stands(Perfect)

	exported := visitWith(shelf).Export()
	clear(shelf)
	if count, err := visitWith(shelf).Import(exported, func() error { return nil }); err != nil || count.Solved != 1 {
		t.Fatal(count, err)
	}
	stands(Perfect)
}

func TestProgressOfTheFirstReleaseStillOpens(t *testing.T) {
	p := shippedPuzzle(t, "robot-moving-day")
	saved := visitWith(store.Memory{
		"gridlab.solved." + p.Key():  "1\nhelped\nrobot 3 3 W, wall 1 1",
		"gridlab.attempt." + p.Key(): "1\nalone\nwall 1 2",
	})
	if s := NewSolving(p, saved); StandingOf(saved, p) != Solved || s.Stage.Board.At(grid.Point{Row: 1, Col: 2}) != 1 || len(saved.Unreadable()) > 0 {
		t.Errorf("standing %d, pieces %v", StandingOf(saved, p), s.Moves())
	}
}

func TestASolutionThatIsShownEarnsNothingAndLosesNothing(t *testing.T) {
	for _, withSolution := range []bool{true, false} {
		p, saved := shippedPuzzle(t, "wind-the-gap"), visitWith(store.Memory{})
		if !withSolution {
			p.Solution = nil
		}
		s := NewSolving(p, saved)
		clickAll(s.Stage, 0, 0)
		s.Reveal()
		if runOut(s); !s.Solved() || StandingOf(saved, p) != Begun {
			t.Fatalf("solved %v, standing %d", s.Solved(), StandingOf(saved, p))
		}
		if s.BackToOwn(); p.WriteMoves(s.Moves()) != "slash 0 0" {
			t.Fatalf("the player's pieces are now %v", s.Moves())
		}
		for range 5 {
			s.Hint()
			runOut(s)
		}
		if StandingOf(saved, p) != Solved {
			t.Errorf("after hints the standing is %d", StandingOf(saved, p))
		}
	}
}

func TestOnlyAFirstGuessIsPerfect(t *testing.T) {
	p := shippedPuzzle(t, "snake-tail-counts")
	for want, guesses := range map[Standing][]int{Perfect: {5}, Solved: {6, 5}, Untried: {6}} {
		saved := visitWith(store.Memory{})
		s := NewSolving(p, saved)
		for _, guess := range guesses {
			if s.BackToOwn(); !s.Stage.Concealed() {
				t.Fatal("the answer is on show")
			}
			s.Commit(guess)
			runOut(s)
		}
		if got := StandingOf(saved, p); got != want {
			t.Errorf("%v: standing %d, want %d", guesses, got, want)
		}
	}
}

func proved(t *testing.T, m *Maker, want Finding) {
	t.Helper()
	for !m.Work() {
	}
	if got := m.Proof.Finding(); got != want {
		t.Fatalf("%s (%s), want %s", got, m.Proof.Text(), want)
	}
}

func roomWithOneConditioner(side int) link.Doc {
	b := grid.NewBoard(side, side)
	b.Cells[0] = 9
	return FirstDraft(sims.ByID("wind"), b)
}

func TestTheMakerFollowsEveryChangeAndSavesIt(t *testing.T) {
	shelf := store.Memory{}
	m := NewMaker(roomWithOneConditioner(5), visitWith(shelf))
	proved(t, m, Unfinished)
	clickAll(m.Stage, 0, 4)
	proved(t, m, Trivial)
	clickAll(m.Stage, 4, 4)
	proved(t, m, Best)
	m.Stage.Tool = 1
	clickAll(m.Stage, 0, 1)
	proved(t, m, Unsolvable)
	m.Stage.Undo()
	proved(t, m, Best)
	m.Stage.Resize(2, 5)
	proved(t, m, Trivial)
	m.Stage.Undo()
	proved(t, m, Best)
	m.Change(func(p *puzzle.Puzzle) { p.Ask = puzzle.PredictAnswer })
	proved(t, m, Prediction)

	again := ResumeMaker(visitWith(shelf))
	again.Change(func(p *puzzle.Puzzle) { p.Ask = puzzle.Build })
	proved(t, again, Best)
	if p := again.Puzzle(); p.Par() != 1 || p.Marks[24] != puzzle.Reach {
		t.Errorf("came back as %+v", p)
	}
}

func TestAnAuthorsSolutionProvesWhatTheSearchHasNot(t *testing.T) {
	m := NewMaker(roomWithOneConditioner(6), visitWith(store.Memory{}))
	clickAll(m.Stage, 2, 2, 3, 3)
	m.Proof.Stop()
	proved(t, m, Unsettled)
	trial, err := m.Try()
	if err != nil {
		t.Fatal(err)
	}
	trial.Stage.Tool = 1
	clickAll(trial.Stage, 0, 2, 3, 0, 5, 5)
	runOut(trial)
	m.Proof.Stop()
	proved(t, m, Solvable)
	if m.Puzzle().Par() != 3 {
		t.Errorf("par %d", m.Puzzle().Par())
	}
	m.Proof.Resume()
	proved(t, m, Best)
	if m.Puzzle().Par() != 2 {
		t.Errorf("par %d", m.Puzzle().Par())
	}
}

func TestTurnsHandedOverAreTheAuthorsSolution(t *testing.T) {
	solved := shippedPuzzle(t, "snake-the-knot")
	m := NewMaker(FirstDraft(solved.Sim, solved.With(solved.Solution)), visitWith(store.Memory{}))
	m.HandOverTurns()
	m.Change(func(p *puzzle.Puzzle) { p.Goal.Whole = true })
	if p := m.Puzzle(); p.Key() != solved.Key() || p.Par() != solved.Par() {
		t.Errorf("got %+v", p)
	}
}
