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

	// draft has all that the author has set, even what the present kind of puzzle has no use for.
	draft *puzzle.Puzzle
	// marks is a board of the largest size, so that marks are undone as pieces are, and outlast a resize.
	marks *grid.Board
	saved *store.Store
}

// makerSlot holds the drafts of puzzles.
const makerSlot = "puzzle"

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

// FirstDraft is a board as a puzzle yet to be made, with a few pieces to hand out.
func FirstDraft(s *sim.Sim, b *grid.Board) link.Doc {
	p := puzzle.New(s, b)
	// Beside given turns there is little room for the player's own.
	p.Budget[slices.IndexFunc(s.Puzzles.Stocks, func(stock sim.Stock) bool { return stock.Does != sim.Steer || len(b.Commands) == 0 })] = 3
	return link.OfPuzzle(p, "", "")
}

// NewMaker begins a draft from a doc with a puzzle. Earlier drafts stay among the recent work.
func NewMaker(doc link.Doc, saved *store.Store) *Maker {
	m := newMaker(doc, saved)
	saved.Draft(makerSlot).Fork()
	// The page tells of a failure by itself.
	_ = saved.Save(originKind, makerSlot, doc.Puzzle.Key())
	m.Save()
	return m
}

// originKind has one record: the key of the puzzle from which the latest draft began.
var originKind = store.Kind{Name: "origin", Version: 1}

// Remixed reports whether the latest draft began as a copy of a puzzle.
func Remixed(saved *store.Store, p *puzzle.Puzzle) (remixed bool) {
	saved.Load(originKind, makerSlot, func(key string) error {
		remixed = key == p.Key()
		return nil
	})
	return remixed
}

// ResumeMaker takes up the latest draft, or returns nil if there is none.
func ResumeMaker(saved *store.Store) *Maker {
	if doc, found := saved.Draft(makerSlot).Load(); found && doc.Puzzle != nil {
		return newMaker(doc, saved)
	}
	return nil
}

func newMaker(doc link.Doc, saved *store.Store) *Maker {
	m := &Maker{Title: doc.Title, Note: doc.Note, draft: doc.Puzzle.Clone(), marks: grid.NewBoard(puzzle.MaxSide, puzzle.MaxSide), saved: saved}
	for index, mark := range m.draft.Marks {
		m.marks.Set(m.draft.Board.Point(index), byte(mark))
	}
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

// Save stores the draft, as must be done after changing its title or note.
func (m *Maker) Save() {
	doc := link.OfPuzzle(m.Draft().Clone(), m.Title, m.Note)
	doc.Making, doc.Puzzle.Solution = true, m.Proof.Solution()
	m.saved.Draft(makerSlot).Put(doc)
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
	st, stock := m.Stage, puzzle.StockOf(m.Stage.Sim, sim.Tool{Does: sim.Steer})
	p := m.draft
	clear(p.Budget)
	p.Budget[stock], p.Solution = min(len(st.Board.Commands), puzzle.Most(st.Sim.Puzzles.Stocks[stock])), nil
	for _, command := range st.Board.Commands {
		p.Solution = append(p.Solution, puzzle.Move{Does: sim.Steer, Command: command})
	}
	st.ClearTurns()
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
