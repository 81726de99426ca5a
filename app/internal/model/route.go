package model

import (
	"slices"

	"gridlab/core/grid"
	"gridlab/core/text"
)

const unsetPen = -1

// penStep is the step from which the route tool leads on: where it last arrived, else where
// the mover is if the run is part played, else the last turn that the mover lives to make.
func (st *Stage) penStep() int {
	if st.pen != unsetPen && st.penSetAt == st.Player.target {
		return st.pen
	}
	if step := st.Player.Step(); step > 0 && !st.Player.AtEnd() {
		return step
	}
	for _, command := range slices.Backward(st.Board.Commands) {
		if command.Time < st.Line.Last() {
			return command.Time
		}
	}
	return 0
}

// penCell is where the route tool leads on from. It follows the commands alone, since it is asked every frame.
func (st *Stage) penCell() grid.Point {
	pen, pose, time := st.penStep(), st.Board.Start, 0
	advance := func(until int) {
		offset := grid.Point{}.Next(pose.Dir)
		pose.At = grid.Point{Row: pose.At.Row + offset.Row*(until-time), Col: pose.At.Col + offset.Col*(until-time)}
		time = until
	}
	for _, command := range st.Board.Commands {
		if command.Time >= pen {
			break
		}
		advance(command.Time)
		pose.Dir = pose.Dir.Turned(command.Turn)
	}
	advance(pen)
	return pose.At
}

// beginRoute has a click lead on to the cell, and a drag redraw the route from the cell if it is on the route.
func (st *Stage) beginRoute(p grid.Point) {
	g := &st.gesture
	st.putPen(st.penStep())
	g.click = func() { st.leadTo(p) }

	// trail has the step of arrival at each cell of this drag, so that dragging back unwinds it.
	type stop struct {
		at   grid.Point
		step int
	}
	var trail []stop
	g.drag = func(next grid.Point) {
		if trail == nil {
			if step, onRoute := st.latestVisit(p); onRoute {
				st.putPen(step)
			} else if !st.leadTo(p) {
				return
			}
			trail = []stop{{p, st.pen}}
		}
		if n := len(trail); n >= 2 && trail[n-2].at == next {
			trail = trail[:n-1]
			st.putPen(trail[n-2].step)
			st.leadTo(next)
		} else if st.leadTo(next) {
			trail = append(trail, stop{next, st.pen})
		}
	}
}

// latestVisit is the last step up to the pen at which the mover is on a cell, or else the first after it.
func (st *Stage) latestVisit(p grid.Point) (step int, found bool) {
	st.Sim.Route.Walk(st.Board, func(now int, at grid.Point) bool {
		if at == p {
			step, found = now, true
		}
		return now < st.pen || !found
	})
	return step, found
}

func (st *Stage) putPen(step int) { st.pen, st.penSetAt = step, st.Player.target }

func (st *Stage) leadTo(p grid.Point) bool {
	commands, arrival, err := st.Sim.Route.Lead(st.Board, st.pen, p)
	if err != nil {
		st.refusal = text.Of(err)
		return false
	}
	if !slices.Equal(commands, st.Board.Commands) && !st.try(func(*grid.Edit) { st.Board.Commands = commands }) {
		return false
	}
	st.putPen(arrival)
	return true
}

// AddTurn adds a right turn at the step on show or, at the start or the end, after the last turn.
// It returns the new turn's place in the list.
func (st *Stage) AddTurn() (index int, added bool) {
	commands := st.Board.Commands
	if len(commands) >= st.Sim.Route.MostCommands {
		st.refusal = text.New("A board can have at most {0} turns.", "회전은 {0}번까지만 넣을 수 있어요.").With(text.Number(len(commands)))
		return 0, false
	}
	time := st.Player.Step()
	if time == 0 || st.Player.AtEnd() {
		time = st.penStep() + 1
	}
	for _, command := range commands {
		if command.Time == time {
			time++
		}
	}
	return st.putTurn(commands, grid.Command{Time: time, Turn: grid.TurnRight})
}

// SetTurn changes a turn, and returns its new place in the list.
func (st *Stage) SetTurn(index int, command grid.Command) (int, bool) {
	if st.Board.Commands[index] == command {
		return index, true
	}
	if moved, changed := st.putTurn(without(st.Board.Commands, index), command); changed {
		return moved, true
	}
	return index, false
}

// RemoveTurn takes a turn out of the list.
func (st *Stage) RemoveTurn(index int) {
	st.Change(func(*grid.Edit) { st.Board.Commands = without(st.Board.Commands, index) })
}

// ClearTurns empties the list.
func (st *Stage) ClearTurns() { st.Change(func(*grid.Edit) { st.Board.Commands = nil }) }

// NextTurn is the place in the list of the first turn that is not yet past.
func (st *Stage) NextTurn() int {
	index, _ := grid.FindCommand(st.Board.Commands, st.Player.Step())
	return index
}

func (st *Stage) putTurn(others []grid.Command, command grid.Command) (int, bool) {
	index, taken := grid.FindCommand(others, command.Time)
	switch latest := st.Sim.Route.LatestTime; {
	case command.Time < 1 || command.Time > latest:
		st.refusal = text.New("A turn's time must be from 1 to {0} seconds.", "회전 시각은 1초부터 {0}초까지 정할 수 있어요.").With(text.Number(latest))
	case taken:
		st.refusal = text.New("There is already a turn in second {0}.", "{0}초에는 이미 회전이 있어요.").With(command.Time)
	default:
		return index, st.Change(func(*grid.Edit) { st.Board.Commands = slices.Insert(slices.Clone(others), index, command) })
	}
	return 0, false
}

func without(commands []grid.Command, index int) []grid.Command {
	return slices.Delete(slices.Clone(commands), index, index+1)
}
