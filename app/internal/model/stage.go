// Package model is all that a user can do, as methods on plain structs. It knows nothing of the DOM.
package model

import (
	"gridlab/core/grid"
	"gridlab/core/picture"
	"gridlab/core/sim"
	"gridlab/core/text"
	"gridlab/core/timeline"
)

// Stage is one board on show: edited, run and looked at.
type Stage struct {
	Sim *sim.Sim
	// Board is changed in place, and only through the stage.
	Board  *grid.Board
	Line   *timeline.Timeline
	Player *Player
	Camera Camera
	// Revision counts the changes to the board.
	Revision int

	// Tools are those on offer; with none, the board cannot be edited. Tool is the index of the one in hand.
	Tools []sim.Tool
	Tool  int
	// Secret hides whatever would give the future away: the final answer, the path ahead and the timeline's marks.
	Secret bool
	// Allow, if set, sees the board after each change, and takes the change back by returning an error.
	Allow func(b *grid.Board) error
	// Pick, if set, is given the cells that are pressed or dragged over, in place of the tool.
	Pick func(p grid.Point, dragged bool)
	// TakeBack, if set, does the eraser's work on a cell.
	TakeBack func(p grid.Point)
	// Overlay, if set, draws over the run.
	Overlay func(scene *picture.Scene)
	// Goal, if set, draws a puzzle's marks as they stand at a step.
	Goal func(scene *picture.Scene, step int)
	// Stock, if set, tells how many more times a tool may be used, where that is counted.
	Stock func(tool sim.Tool) (left int, counted bool)
	// OwnFocus leaves it to Overlay to ring the cell that the caption is about.
	OwnFocus bool
	// OnChange, if set, is called when an edit is complete, and after undo and redo.
	OnChange func()

	// Cursor is the cell that the pointer or the keyboard is on.
	Cursor Cursor

	start   func(*grid.Board) sim.Run
	history history
	gesture gesture
	// pen is the step from which the route tool leads on, or unsetPen.
	pen int
	// penSetAt is the player's target when the pen was put down; seeking elsewhere lifts the pen.
	penSetAt int
	// quick is the answer from Sim.SolveInSlices, while the timeline is still on its way to the end.
	quick   quickAnswer
	refusal text.Msg
}

// Cursor is a cell being pointed at.
type Cursor struct {
	At           grid.Point
	Shown, ByKey bool
}

type quickAnswer struct {
	value      int
	due, known bool
	slice      func() (answer int, done bool)
}

// NewStage shows a board, which it takes over, under the right rules and with all the tools.
func NewStage(s *sim.Sim, b *grid.Board) *Stage {
	st := newStage(s, b, s.Start, &Player{})
	st.Tools, st.quick.due = AllTools(s), true
	return st
}

// Beside shows another run, of a board that is not edited, in step with this stage's.
func (st *Stage) Beside(b *grid.Board, start func(*grid.Board) sim.Run) *Stage {
	return newStage(st.Sim, b, start, st.Player)
}

func newStage(s *sim.Sim, b *grid.Board, start func(*grid.Board) sim.Run, player *Player) *Stage {
	st := &Stage{Sim: s, Board: b, Line: timeline.New(b, start), Player: player, start: start, pen: unsetPen}
	player.lines = append(player.lines, st.Line)
	player.aim(player.target)
	st.Camera.show(b)
	return st
}

// rerun follows a change to the board. The step on show is kept, and so is being at the end.
func (st *Stage) rerun() {
	target := st.Player.target
	if st.Player.AtEnd() && target > 0 {
		target = timeline.End
	}
	st.Revision++
	st.quick = quickAnswer{due: true}
	st.Line.Reset(st.Board, st.start)
	st.Player.Seek(target)
	st.Camera.show(st.Board)
	st.Cursor.Shown = st.Cursor.Shown && st.Board.Has(st.Cursor.At)
	if !st.Board.Has(st.Cursor.At) {
		st.Cursor.At = grid.Point{}
	}
}

// Work does a slice of what the run still needs, and reports whether all is done.
func (st *Stage) Work() bool {
	const slice = 10_000
	if q := &st.quick; q.due && !st.gesture.active && !st.Line.Indexed() && st.Sim.SolveInSlices != nil {
		if q.slice == nil {
			q.slice = st.Sim.SolveInSlices(st.Board)
		}
		if answer, done := q.slice(); done {
			*q = quickAnswer{value: answer, known: true}
		}
		return false
	}
	return st.Line.Work(slice)
}

// Answer is the final answer, once that is known.
func (st *Stage) Answer() (answer int, known bool) {
	if final := st.Line.Frame().Final; final != nil {
		return final.Count(), true
	}
	return st.quick.value, st.quick.known
}

// Frame is the step on show, without the future if that is secret.
func (st *Stage) Frame() sim.Frame {
	f := st.Line.Frame()
	if f.Step == st.Player.target {
		f.Lag = st.Player.lag
	}
	if st.Secret {
		f.Final = nil
	}
	return f
}

// Concealed reports whether the future is secret and has not yet played out.
func (st *Stage) Concealed() bool { return st.Secret && !st.Player.AtEnd() }

// TakeRefusal returns, once, why the latest change was refused.
func (st *Stage) TakeRefusal() text.Msg {
	why := st.refusal
	st.refusal = text.Msg{}
	return why
}
