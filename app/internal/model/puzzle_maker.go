package model

import (
	"slices"

	"gridlab/app/internal/store"
	"gridlab/core/grid"
	"gridlab/core/link"
	"gridlab/core/picture"
	"gridlab/core/puzzle"
	"gridlab/core/sim"
	"gridlab/core/text"
)

// Maker is a puzzle being made. Every change is saved, and starts the proof afresh.
type Maker struct {
	Stage       *Stage
	Title, Note string
	Proof       Proof
	// OnFirstEdit, if set, is called when a copy becomes a draft.
	OnFirstEdit func()

	// draft has all that the author has set, even what the present kind of puzzle has no use for.
	draft *puzzle.Puzzle
	// marks is a board of the largest size, so that marks are undone as pieces are, and outlast a resize.
	marks *grid.Board
	saved *store.Store
	// origins are the keys of the puzzles that this is a remix of. unedited is a copy's content, until that changes.
	origins  []string
	unedited string
	// handed is the turns that were taken off the board. lent is set while they are back only for a prediction.
	handed []grid.Command
	lent   bool
}

// markTools have a puzzle.Mark for their Cell.
var markTools = []sim.Tool{
	{
		ID: "star", Name: text.New("Star", "별표"), Icon: StarIcon, Cell: byte(puzzle.Reach),
		Hint: text.New("Star the cells that must be reached.", "꼭 닿아야 하는 칸에 별표를 놓아요."),
	},
	{
		ID: "cross", Name: text.New("Cross", "가위표"), Icon: CrossIcon, Cell: byte(puzzle.Avoid),
		Hint: text.New("Put a cross on the cells that must never be reached.", "닿으면 안 되는 칸에 가위표를 놓아요."),
	},
	{
		ID: "lock", Name: text.New("Lock", "잠금"), Icon: LockIcon, Cell: byte(puzzle.Locked),
		Hint: text.New("Lock the cells where no piece may go.", "조각을 놓으면 안 되는 칸을 잠가요."),
	},
	Eraser,
}

// The budgets that a draft begins with. Five turns lead to any two cells.
const firstPieces, firstTurns = 3, 5

// FirstDraft is a board as a puzzle yet to be made, with a few pieces to hand out. Its turns are left to the player.
func FirstDraft(s *sim.Sim, b *grid.Board) link.Doc {
	p := puzzle.New(s, b)
	if s.Route == nil {
		p.Budget[0] = firstPieces
	} else {
		budgetForTurns(p)
		p.Board.Commands = nil
	}
	return link.OfPuzzle(p, "", "")
}

// budgetForTurns has the player write the board's turns, which stand as the author's solution.
func budgetForTurns(p *puzzle.Puzzle) {
	stock := puzzle.StockOf(p.Sim, sim.Tool{Does: sim.Steer})
	clear(p.Budget)
	p.Budget[stock], p.Solution = min(max(len(p.Board.Commands), firstTurns), puzzle.Most(p.Sim.Puzzles.Stocks[stock])), nil
	for _, command := range p.Board.Commands {
		p.Solution = append(p.Solution, puzzle.Move{Does: sim.Steer, Command: command})
	}
}

func newMaker(doc link.Doc, saved *store.Store) *Maker {
	m := &Maker{Title: doc.Title, Note: doc.Note, draft: doc.Puzzle.Clone(), marks: grid.NewBoard(puzzle.MaxSide, puzzle.MaxSide), saved: saved}
	for index, mark := range m.draft.Marks {
		m.marks.Set(m.draft.Board.Point(index), byte(mark))
	}
	for _, move := range m.draft.Solution {
		if move.Does == sim.Steer {
			m.handed = append(m.handed, move.Command)
		}
	}
	slices.SortFunc(m.handed, func(a, b grid.Command) int { return a.Time - b.Time })
	m.origins = originsOf(saved, m.draft)
	m.Stage = NewStage(doc.Sim, m.draft.Board)
	m.Stage.Allow, m.Stage.Goal = puzzle.CheckBoard, m.draw
	m.Stage.OnChange = func() { m.Change(func(*puzzle.Puzzle) {}) }
	m.Proof = newProof(m.Puzzle())
	m.Mark(!m.draft.Predicts())
	return m
}

// Draft is what the author has set. Only Change may alter it.
func (m *Maker) Draft() *puzzle.Puzzle {
	p := m.draft
	p.Marks = slices.Grow(p.Marks[:0], len(p.Board.Cells))
	for index := range p.Board.Cells {
		p.Marks = append(p.Marks, puzzle.Mark(m.marks.At(p.Board.Point(index))))
	}
	return p
}

// Puzzle is a copy of the draft as a player would get it, which may yet fail its Check.
func (m *Maker) Puzzle() *puzzle.Puzzle {
	p := m.Draft().Clone()
	if p.Predicts() {
		p = puzzle.New(p.Sim, p.Board)
		p.Ask = m.draft.Ask
	}
	if !p.SolvedBy(p.Solution) || p.SolvedBy(nil) {
		p.Solution = nil
	}
	return p
}

// Change alters the question, the goal or the budget.
func (m *Maker) Change(alter func(draft *puzzle.Puzzle)) {
	alter(m.draft)
	m.Proof = newProof(m.Puzzle())
	m.Save()
}

// Ask changes the kind of puzzle. A prediction gets back the turns that were left to the player.
func (m *Maker) Ask(question puzzle.Question) {
	if build := question == puzzle.Build; build && m.lent {
		m.lent = false
		m.Stage.ClearTurns()
	} else if !build && m.CanRestoreTurns() {
		m.lent = m.Stage.Change(func(*grid.Edit) { m.Stage.Board.Commands = slices.Clone(m.handed) })
	}
	m.Change(func(p *puzzle.Puzzle) { p.Ask = question })
	m.Mark(question == puzzle.Build)
}

// AddPiece raises the budget by one, of a piece that the player already gets if there is room for more.
func (m *Maker) AddPiece() {
	m.Change(func(p *puzzle.Puzzle) {
		for _, least := range [...]int{1, 0} {
			for index, stock := range p.Sim.Puzzles.Stocks {
				if p.Budget[index] >= least && p.Budget[index] < puzzle.Most(stock) {
					p.Budget[index]++
					return
				}
			}
		}
	})
}

// Work does a slice of the proof, and reports whether that is over.
func (m *Maker) Work() bool {
	if !m.Proof.Running() {
		return true
	}
	if !m.Proof.work() {
		return false
	}
	if found := m.Proof.Solution(); len(found) > 0 {
		m.draft.Solution = found
		m.Save()
	}
	return true
}

// Try plays the puzzle. Solving it there proves it solvable, and gives the hints their solution.
func (m *Maker) Try() (*Solving, error) {
	p := m.Puzzle()
	if err := p.Check(); err != nil {
		return nil, err
	}
	s := newSolving(p, m.saved, trialKind)
	s.OnSolved = func(moves []puzzle.Move) {
		if known := m.Puzzle().Par(); len(moves) > 0 && (known == 0 || len(moves) < known) {
			m.Change(func(draft *puzzle.Puzzle) { draft.Solution = slices.Clone(moves) })
		}
	}
	return s, nil
}

// HandOverTurns takes the board's turns off it, for the player to write. They stay as the author's solution.
func (m *Maker) HandOverTurns() {
	m.handed = slices.Clone(m.Stage.Board.Commands)
	budgetForTurns(m.draft)
	m.Stage.ClearTurns()
}

// CanRestoreTurns reports whether the board is without turns, and there are some to put back.
func (m *Maker) CanRestoreTurns() bool { return len(m.handed) > 0 && len(m.Stage.Board.Commands) == 0 }

// RestoreTurns fixes the route again, and gives the player pieces to put on it instead.
func (m *Maker) RestoreTurns() {
	p := m.draft
	clear(p.Budget)
	p.Budget[slices.IndexFunc(p.Sim.Puzzles.Stocks, func(stock sim.Stock) bool { return stock.Does == sim.Paint })] = firstPieces
	m.Stage.Change(func(*grid.Edit) { p.Board.Commands = slices.Clone(m.handed) })
}

// Marking reports whether the tools in hand are the marks, rather than the board's own.
func (m *Maker) Marking() bool { return m.Stage.Pick != nil }

// Mark changes between the two sets of tools.
func (m *Maker) Mark(marking bool) {
	st := m.Stage
	st.Release()
	st.Tools, st.Tool, st.Pick = append(slices.Clone(st.Sim.Tools), Eraser), 0, nil
	if !marking {
		return
	}
	var mark byte
	st.Tools = markTools
	st.Pick = func(at grid.Point, dragged bool) {
		if !dragged {
			// The gesture edits the marks in place of the board, and is undone like any other.
			st.gesture.edit = m.marks.Edit()
			if mark = st.InHand().Cell; m.marks.At(at) == mark {
				mark = 0
			}
		}
		if err := m.draft.CheckMark(at, puzzle.Mark(mark)); err == nil {
			st.gesture.edit.Set(at, mark)
		} else if !dragged {
			st.refusal = text.Of(err)
		}
	}
}

func (m *Maker) draw(scene *picture.Scene, step int) {
	if p := m.Draft(); !p.Predicts() {
		drawMarks(scene, p, p.Board, func(index int) bool {
			first, reached := m.Stage.Line.FirstReached(p.Board.Point(index))
			return reached && first <= step
		})
	}
}
