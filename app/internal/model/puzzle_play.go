package model

import (
	"slices"

	"gridlab/app/internal/store"
	"gridlab/core/grid"
	"gridlab/core/puzzle"
	"gridlab/core/sim"
	"gridlab/core/text"
)

// Solving is a puzzle being played.
type Solving struct {
	Puzzle *puzzle.Puzzle
	Stage  *Stage
	// Showing is whose pieces, or whose guess, the board has.
	Showing Showing
	// Remark is what the latest hint, or search for a solution, had to say.
	Remark text.Msg
	Guess  Guess
	// OnSolved, if set, is given the player's pieces whenever they solve the puzzle.
	OnSolved func(moves []puzzle.Move)

	// own is the player's pieces, which are kept while others are shown.
	own   Attempt
	saved *store.Store
	kind  store.Kind
	// outcome and moves are of the board at a revision. noted is set once that outcome is in the progress.
	outcome  *puzzle.Outcome
	moves    []puzzle.Move
	revision int
	noted    bool
	// hinted is the piece that the latest hint placed.
	hinted *puzzle.Move
	// nudged is the piece whose whereabouts a hint has told.
	nudged   *puzzle.Move
	thinking thinking
}

// Showing tells whose work is on the board.
type Showing uint8

// Whose it can be.
const (
	ShowingOwn Showing = iota
	ShowingSolution
	ShowingSent
)

// NewSolving takes a puzzle up where the player left it.
func NewSolving(p *puzzle.Puzzle, saved *store.Store) *Solving {
	return newSolving(p, saved, attemptKind)
}

func newSolving(p *puzzle.Puzzle, saved *store.Store, kind store.Kind) *Solving {
	s := &Solving{Puzzle: p, saved: saved, kind: kind}
	s.own, _ = loadAttempt(saved, kind, p)
	st := NewStage(p.Sim, p.With(s.own.Moves))
	s.Stage = st
	st.Tools, st.Secret, st.Goal, st.OnChange, st.Stock = trayOf(p), p.Predicts(), s.draw, s.edited, s.left
	st.Allow = func(b *grid.Board) error {
		_, err := p.Moves(b)
		return err
	}
	st.TakeBack = s.takeBack
	s.awaitGuess()
	st.Player.SetSpeed(briskSpeed(p.Judge(p.With(p.Solution)).Last))
	return s
}

// briskSpeed is the slowest pace, from the normal one up, at which a run can be watched again and again.
func briskSpeed(steps int) int {
	const seconds = 10
	speed := normalSpeed
	for speed < len(Speeds)-1 && float64(steps) > seconds*Speeds[speed].perSecond {
		speed++
	}
	return speed
}

// trayOf lists the tools that the budget has pieces for.
func trayOf(p *puzzle.Puzzle) []sim.Tool {
	tools := slices.DeleteFunc(slices.Clone(p.Sim.Tools), func(tool sim.Tool) bool { return p.Budget[puzzle.StockOf(p.Sim, tool)] == 0 })
	if len(tools) > 0 {
		eraser := Eraser
		eraser.Hint = text.New("Click a piece of yours to take it back.", "내가 놓은 조각을 누르면 빠져요.")
		if has(tools, sim.Steer) {
			eraser.Hint = text.New("Click a corner of the route to take that turn back.", "경로가 꺾이는 칸을 누르면 그 회전이 빠져요.")
		} else if !has(tools, sim.Paint) {
			eraser.Hint = text.New("Click the robot to put it back where it was.", "로봇을 누르면 원래 자리로 돌아가요.")
		}
		tools = append(tools, eraser)
	}
	return tools
}

// takeBack is the eraser: it undoes the player's start, turn or piece on a cell.
func (s *Solving) takeBack(at grid.Point) {
	st, given := s.Stage, s.Puzzle.Board
	if at == st.Board.Start.At && st.Board.Start != given.Start {
		st.changeStart(given.Start)
	} else if turn := s.turnAt(at); turn >= 0 && st.Board.At(at) == given.At(at) {
		st.try(func(*grid.Edit) { st.Board.Commands = without(st.Board.Commands, turn) })
		st.pen = unsetPen
	} else {
		st.paint(at, Eraser)
	}
}

// turnAt is the place in the list of the last turn that is made on a cell, or -1.
func (s *Solving) turnAt(cell grid.Point) int {
	b, found := s.Stage.Board, -1
	if route := s.Puzzle.Sim.Route; route != nil {
		route.Walk(b, func(step int, at grid.Point) bool {
			if index, turns := grid.FindCommand(b.Commands, step); turns && at == cell {
				found = index
			}
			return true
		})
	}
	return found
}

func (s *Solving) left(tool sim.Tool) (int, bool) {
	stock := puzzle.StockOf(s.Puzzle.Sim, tool)
	if stock < 0 || tool.Does == sim.PlaceStart {
		return 0, false
	}
	return s.Puzzle.Left(s.Moves())[stock], true
}

func (s *Solving) judged() *puzzle.Outcome {
	if st := s.Stage; s.outcome == nil || s.revision != st.Revision {
		// The stage allows only boards that have moves.
		s.moves, _ = s.Puzzle.Moves(st.Board)
		s.outcome, s.revision, s.noted = s.Puzzle.Judge(st.Board.Clone()), st.Revision, false
	}
	return s.outcome
}

// Moves is the pieces on the board.
func (s *Solving) Moves() []puzzle.Move {
	s.judged()
	return s.moves
}

// Parts is how the goal stands at the step on show.
func (s *Solving) Parts() []puzzle.Part {
	f := s.Stage.Frame()
	return s.partsAt(f.Step, f.Run.Count())
}

func (s *Solving) partsAt(step, count int) []puzzle.Part {
	if s.idle() {
		step = -1
	}
	return s.judged().Parts(step, count)
}

// idle reports whether nothing runs until a piece is placed, so that there is nothing yet to have failed.
func (s *Solving) idle() bool {
	return s.judged().Last == 0 && len(s.moves) == 0 && !s.Puzzle.Predicts() && !s.judged().Solved()
}

// Ended reports whether the run has been played to its end.
func (s *Solving) Ended() bool { return s.Stage.Player.AtEnd() && !s.idle() }

// Solved reports whether the run has ended as the goal, or the guess, has it.
func (s *Solving) Solved() bool {
	if s.Puzzle.Predicts() {
		return s.Ended() && s.guessedRight()
	}
	return s.Ended() && s.judged().Solved()
}

// Helped reports whether the player has seen a hint or a solution.
func (s *Solving) Helped() bool { return s.own.Helped }

// Starred reports whether the player's pieces, or guess, earn a star if they solve the puzzle.
func (s *Solving) Starred() bool { return s.own.standing(s.Puzzle) == Perfect }

// Counted reports whether the number of pieces matters, as it does not where the start is all there is to choose.
func (s *Solving) Counted() bool { return s.gives(sim.Paint) || s.gives(sim.Steer) }

// gives reports whether the budget has pieces that are used in a given way.
func (s *Solving) gives(does sim.Action) bool {
	for index, stock := range s.Puzzle.Sim.Puzzles.Stocks {
		if stock.Does == does && s.Puzzle.Budget[index] > 0 {
			return true
		}
	}
	return false
}

func (s *Solving) edited() {
	// The order of placing is kept, since a hint takes back the latest piece first.
	now := s.Moves()
	kept := slices.DeleteFunc(slices.Clone(s.own.Moves), func(m puzzle.Move) bool { return !slices.Contains(now, m) })
	added := slices.DeleteFunc(slices.Clone(now), func(m puzzle.Move) bool { return slices.Contains(kept, m) })
	if s.own.Moves = slices.Concat(kept, added); s.Puzzle.CheckMoves(s.own.Moves) != nil {
		s.own.Moves = now
	}
	s.own.Helped = s.own.Helped || s.Showing != ShowingOwn && len(now) > 0
	s.Showing, s.Remark, s.hinted, s.thinking = ShowingOwn, text.Msg{}, nil, thinking{}
	s.own.save(s.saved, s.kind, s.Puzzle)
}

// put changes the board to hold these pieces, as one edit.
func (s *Solving) put(moves []puzzle.Move) {
	st, next := s.Stage, s.Puzzle.With(moves)
	st.Change(func(e *grid.Edit) {
		for index, cell := range next.Cells {
			e.Set(next.Point(index), cell)
		}
		st.Board.Start, st.Board.Commands = next.Start, next.Commands
	})
}

// show puts pieces on the board without taking them for the player's latest.
func (s *Solving) show(moves []puzzle.Move, whose Showing) {
	s.Stage.Release()
	s.Stage.OnChange = nil
	s.put(moves)
	s.Stage.OnChange = s.edited
	s.Showing, s.Remark, s.hinted, s.thinking = whose, text.Msg{}, nil, thinking{}
}

// Replay plays the pieces that someone sent.
func (s *Solving) Replay(moves []puzzle.Move) {
	s.show(moves, ShowingSent)
	s.Stage.history = history{}
	s.Stage.Player.Play()
}

// BackToOwn puts the player's pieces back, or lets them guess again.
func (s *Solving) BackToOwn() {
	s.show(s.own.Moves, ShowingOwn)
	s.awaitGuess()
	s.Stage.Player.Seek(0)
}

// StartOver takes all the pieces back.
func (s *Solving) StartOver() {
	s.Pencil(-1)
	s.put(nil)
	s.edited()
	s.BackToOwn()
}

// Best is the player's best solution, if they have found one.
func (s *Solving) Best() (Attempt, bool) { return loadAttempt(s.saved, store.Solved, s.Puzzle) }

// ShowBest puts that solution back on the board.
func (s *Solving) ShowBest() {
	if best, found := s.Best(); found {
		s.BackToOwn()
		s.put(best.Moves)
	}
}

// Note saves what the step on show has earned. A view calls it whenever the run may have moved.
func (s *Solving) Note() {
	if s.judged(); s.noted || !s.Ended() || s.Stage.gesture.active {
		return
	}
	s.noted = true
	if s.Solved() && s.Showing == ShowingOwn {
		s.noteSolved()
	} else if s.Puzzle.Predicts() {
		s.noteHelp()
	}
}

func (s *Solving) noteSolved() {
	if s.OnSolved != nil {
		s.OnSolved(s.own.Moves)
	} else if best, found := s.Best(); !found || s.own.beats(best, s.Puzzle) {
		s.own.save(s.saved, store.Solved, s.Puzzle)
	}
}

func (s *Solving) noteHelp() {
	s.own.Helped = true
	s.own.save(s.saved, s.kind, s.Puzzle)
}

// Verdict says how the finished run went.
func (s *Solving) Verdict() text.Msg {
	p, used := s.Puzzle, len(s.Moves())
	if p.Predicts() {
		return s.guessVerdict()
	}
	if !s.Solved() {
		var causes []text.Msg
		for _, part := range s.Parts() {
			causes = append(causes, part.Why)
		}
		return text.Join(causes...)
	}
	switch counted := s.Counted(); {
	case s.Showing == ShowingSolution && !counted:
		return text.New("This is a solution: it takes only the right start.", "여기서 시작하면 풀려요.")
	case s.Showing == ShowingSent && !counted:
		return text.New("The sender solved it with this start.", "보낸 사람은 여기서 시작해서 풀었어요.")
	case s.Showing == ShowingSolution:
		return text.New("This is a solution, with *{0}* {0|piece|pieces}.", "조각 *{0}개*로 푸는 방법이에요.").With(used)
	case s.Showing == ShowingSent:
		return text.New("The sender solved it with *{0}* {0|piece|pieces}.", "보낸 사람은 조각 *{0}개*로 풀었어요.").With(used)
	case s.Helped():
		return text.New("*Solved*, with some help!", "도움을 받아 *풀었어요!*")
	case !counted:
		return text.New("*Solved!* You found where to start.", "*풀었어요!* 시작 위치를 잘 골랐어요.")
	case p.Par() == 0:
		return text.New("*Solved* with {0} {0|piece|pieces}!", "조각 {0}개로 *풀었어요!*").With(used)
	case used < p.Par():
		return text.New("*Solved* with {0} {0|piece|pieces}, better than the par of {1}!", "조각 {0}개로 *풀었어요!* 기준({1}개)보다도 적어요.").With(used, p.Par())
	case used > p.Par():
		return text.New("*Solved* with {0} pieces! Par is {1}: can you match it?", "조각 {0}개로 *풀었어요!* 기준인 {1}개에도 도전해 보세요.").With(used, p.Par())
	}
	return text.New("*Solved* with {0} {0|piece|pieces}, right on par!", "조각 {0}개로 *풀었어요!* 기준과 똑같아요.").With(used)
}
