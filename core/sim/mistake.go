package sim

import (
	"math/rand/v2"

	"gridlab/core/grid"
	"gridlab/core/text"
)

// Mistake is one wrong change to the rules that learners' programs make.
type Mistake struct {
	// ID names the mistake in commands and links.
	ID   string
	Name text.Msg
	// Why sets what such a program does against what the rules say. Hint says what to look for in the code.
	Why, Hint text.Msg
	// PassesSamples is set where the original problem's samples do not show it.
	PassesSamples bool
	// Smallest is a smallest board, within the original limits, on which the answer is wrong.
	Smallest func() *grid.Board
	// Misread, if set, is the board as such a program sees it.
	Misread func(b *grid.Board) *grid.Board
	// Start begins the mistaken run on a board from Seen. Sim.Draw and Sim.Variables take its frames.
	// Sim.Explain would give false reasons for them: use Sim.Tell.
	Start func(b *grid.Board) Run
	// Also begins, on the true board, other ways of writing the same mistake whose answers
	// sometimes differ. They help to recognise a program, and are never shown.
	Also []func(b *grid.Board) Run
}

// Seen is the board that the mistaken run takes place on, and is drawn on.
func (m *Mistake) Seen(b *grid.Board) *grid.Board {
	if m.Misread == nil {
		return b
	}
	return m.Misread(b)
}

// Run begins the mistaken run for a true board.
func (m *Mistake) Run(b *grid.Board) Run { return m.Start(m.Seen(b)) }

// Mistake finds one of the simulation's mistakes, or returns nil.
func (s *Sim) Mistake(id string) *Mistake {
	for i := range s.Mistakes {
		if s.Mistakes[i].ID == id {
			return &s.Mistakes[i]
		}
	}
	return nil
}

// Trial holds the boards that a learner's program is tried on. All keep to the original problem's limits.
type Trial struct {
	// MinSide and MaxSide are the original limits on rows and columns.
	MinSide, MaxSide int
	// Random makes a board that is likely to reach a rare situation.
	Random func(rng *rand.Rand, rows, cols int) *grid.Board
	// Edges are small boards at the corners of the rules; Largest are the hardest on time and depth.
	Edges, Largest []Example
}

// Trace says what a learner's program should print for its run to be compared with the right one.
type Trace struct {
	Form TraceForm
	// Holds says what the trace is, and Where says where the print line goes.
	Holds, Where text.Msg
	// Java, Python and CPP are the line to add.
	Java, Python, CPP string
}

// TraceForm is the shape of a trace.
type TraceForm uint8

// The forms of trace.
const (
	// CellOrder is the cells in the order first reached, as a list or as a numbered grid.
	CellOrder TraceForm = iota
	// CellEachStep is the cell reached in each step.
	CellEachStep
	// FinalMap is a grid that marks every cell reached.
	FinalMap
)
