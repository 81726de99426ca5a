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
	robot := sims.ByID("robot")
	p := puzzle.New(robot, robot.Blank(7, 9))
	p.Goal.Whole, p.Budget = true, []int{1, 1}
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
	if m.AddPiece(); m.Puzzle().Budget[0] != firstPieces+1 {
		t.Errorf("the budget is %v", m.Puzzle().Budget)
	}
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
	m.Ask(puzzle.PredictAnswer)
	if !m.Puzzle().Board.Equal(solved.With(solved.Solution)) {
		t.Error("a prediction lacks the board's turns")
	}
	m.Ask(puzzle.Build)
	m.RestoreTurns()
	if p := m.Puzzle(); len(p.Board.Commands) != solved.Par() || p.Budget[0] != 0 || p.Budget[1] == 0 {
		t.Errorf("with the route kept, got %+v", p)
	}
	m.HandOverTurns()
	m.Change(func(p *puzzle.Puzzle) { p.Goal.Whole = true })
	if p := m.Puzzle(); p.Key() != solved.Key() || p.Par() != solved.Par() {
		t.Errorf("got %+v", p)
	}
}

func TestAFirstSnakeDraftReachesTwoStars(t *testing.T) {
	snake := sims.ByID("snake")
	m := NewMaker(FirstDraft(snake, snake.Examples[0].Board()), visitWith(store.Memory{}))
	clickAll(m.Stage, 5, 0, 1, 1)
	proved(t, m, Best)
}

func TestARemixIsFoundAgainAndACopyIsNoDraft(t *testing.T) {
	shelf := store.Memory{}
	open := func(id string) *Maker { return NewMaker(link.OfPuzzle(shippedPuzzle(t, id), "", ""), visitWith(shelf)) }
	clickAll(open("wind-first-bend").Stage, 0, 3)
	// A later visit carries on with it, and then makes another.
	clickAll(ResumeMaker(visitWith(shelf)).Stage, 0, 4)
	drafts := len(visitWith(shelf).Recent())
	copied := open("wind-first-bend")
	copied.Ask(puzzle.Build)
	proved(t, copied, Best)
	if got := len(visitWith(shelf).Recent()); got != drafts {
		t.Errorf("an unedited copy took the drafts from %d to %d", drafts, got)
	}
	clickAll(open("wind-both-sides").Stage, 0, 0)
	doc, found := RemixOf(visitWith(shelf), shippedPuzzle(t, "wind-first-bend"))
	if !found || doc.Puzzle.Marks[3] != puzzle.Reach || doc.Puzzle.Marks[4] != puzzle.Reach {
		t.Errorf("found %v: %+v", found, doc.Puzzle)
	}
}

func TestAHintNudgesBeforeItSolvesAndEarnsNoStar(t *testing.T) {
	for id, want := range map[string]string{"wind-first-bend": "bottom right", "robot-from-the-end": "top left", "snake-first-apple": "right"} {
		s := NewSolving(shippedPuzzle(t, id), visitWith(store.Memory{}))
		s.Hint()
		if runOut(s); len(s.Moves()) > 0 || !strings.Contains(s.Remark.In(text.English), want) {
			t.Errorf("%s: %q, with %v", id, s.Remark, s.Moves())
		}
		s.Hint()
		if verdict := runOut(s); !s.Solved() || s.Starred() || !strings.Contains(verdict, "help") {
			t.Errorf("%s: %q, starred %v", id, verdict, s.Starred())
		}
	}
}

func TestTheEraserTakesBackAStartOrATurn(t *testing.T) {
	for id, cells := range map[string][]int{"robot-from-the-end": {3, 1, 3, 1}, "snake-first-apple": {3, 3, 0, 3}} {
		s := NewSolving(shippedPuzzle(t, id), visitWith(store.Memory{}))
		clickAll(s.Stage, cells[:2]...)
		placed := len(s.Moves())
		s.Stage.Tool = len(s.Stage.Tools) - 1
		if clickAll(s.Stage, cells[2:]...); placed != 1 || len(s.Moves()) != 0 {
			t.Errorf("%s: %d placed, and %v left", id, placed, s.Moves())
		}
	}
}

func TestAnUncheckedGuessIsKept(t *testing.T) {
	p, shelf := shippedPuzzle(t, "robot-reverse-gear"), store.Memory{}
	clickAll(NewSolving(p, visitWith(shelf)).Stage, 2, 4)
	if g := NewSolving(p, visitWith(shelf)).Guess; !g.Picked || g.Made || g.Cell != (grid.Point{Row: 2, Col: 4}) || shelf["gridlab.guess."+p.Key()] != "1\n18" {
		t.Errorf("came back as %+v from %v", g, shelf)
	}
}

func TestThePredictionsThatTakeThoughtEndWhereTheyWereMeantTo(t *testing.T) {
	for id, want := range map[string]grid.Point{"robot-the-way-back": {Row: 6, Col: 2}, "snake-bite-or-miss": {}} {
		if p := shippedPuzzle(t, id); p.Judge(p.Board).End != want {
			t.Errorf("%s ends at %v", id, p.Judge(p.Board).End)
		}
	}
}

func TestAStartIsNotCountedAsAPiece(t *testing.T) {
	s := NewSolving(shippedPuzzle(t, "robot-from-the-end"), visitWith(store.Memory{}))
	clickAll(s.Stage, 3, 1)
	if verdict := runOut(s); s.Counted() || !s.Solved() || !s.Starred() || strings.Contains(verdict, "piece") {
		t.Errorf("counted %v: %s", s.Counted(), verdict)
	}
}
