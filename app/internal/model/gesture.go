package model

import (
	"gridlab/core/grid"
	"gridlab/core/sim"
	"gridlab/core/text"
)

// gesture is one press, drag and release. All that it changes is undone as one.
type gesture struct {
	active bool
	edit   *grid.Edit
	// last is the latest cell under the pointer, and dragged whether that has left the first.
	last    grid.Point
	dragged bool
	// drag is given each further cell that the pointer crosses; click is called if there was none.
	drag  func(grid.Point)
	click func()
	// changed is set until the run has caught up with the board.
	changed bool
}

// Press begins a gesture on a cell. It reports false if there is nothing to do there, and dragging should move the view.
func (st *Stage) Press(p grid.Point) bool {
	st.Release()
	if !st.Board.Has(p) {
		return false
	}
	st.gesture = gesture{edit: st.Board.Edit(), last: p}
	st.gesture.active = st.begin(p)
	st.catchUp()
	return st.gesture.active
}

func (st *Stage) begin(p grid.Point) bool {
	g, tool, piece := &st.gesture, st.InHand(), st.Board.At(p)
	onStart := p == st.Board.Start.At && has(st.Tools, sim.PlaceStart)
	switch {
	case st.Pick != nil:
		st.Pick(p, false)
		g.drag = func(next grid.Point) { st.Pick(next, true) }
	case !st.Editable():
		return false
	case tool.ID == Eraser.ID && st.TakeBack != nil:
		st.TakeBack(p)
		g.drag = st.TakeBack
	case tool.Does == sim.Steer:
		st.beginRoute(p)
	case onStart && tool.ID != Eraser.ID:
		g.drag, g.click = st.placeStart, st.turnStart
	case tool.Does == sim.PlaceStart:
		st.placeStart(p)
		g.drag = st.placeStart
	case tool.ID == Mover.ID:
		g.drag = st.carry(p)
		return piece != 0
	case piece == 0 || tool.ID == Eraser.ID:
		st.paint(p, tool)
		g.drag = func(next grid.Point) { st.paint(next, tool) }
	default:
		st.beginOnPiece(p, tool)
	}
	return true
}

// beginOnPiece has a click remove or replace the piece, and a drag carry it or extend its line.
func (st *Stage) beginOnPiece(p grid.Point, tool sim.Tool) {
	g := &st.gesture
	g.click = func() { st.paint(p, tool) }
	if st.Board.At(p) == tool.Cell {
		g.click = func() { st.paint(p, Eraser) }
	}
	g.drag = st.carry(p)
	for d := range grid.Dir(4) {
		if next := p.Next(d); tool.Joins && st.Board.Has(next) && st.Board.At(next) == tool.Cell {
			g.drag = func(next grid.Point) { st.paint(next, tool) }
		}
	}
}

// Drag continues the gesture to a cell, through every cell on the way, since a fast pointer skips some.
func (st *Stage) Drag(to grid.Point) {
	g := &st.gesture
	if !g.active {
		return
	}
	from := g.last
	down, across := to.Row-from.Row, to.Col-from.Col
	steps := max(down, -down, across, -across)
	for i := 1; i <= steps; i++ {
		p := grid.Point{Row: from.Row + share(down, i, steps), Col: from.Col + share(across, i, steps)}
		if st.Board.Has(p) {
			g.drag(p)
		}
		g.dragged = true
	}
	g.last = to
	st.catchUp()
}

// share is part/whole of a distance, to the nearest cell.
func share(distance, part, whole int) int {
	if distance < 0 {
		return -share(-distance, part, whole)
	}
	return (2*distance*part + whole) / (2 * whole)
}

// Release ends the gesture.
func (st *Stage) Release() {
	g := &st.gesture
	if !g.active {
		return
	}
	if !g.dragged && g.click != nil {
		g.click()
	}
	st.catchUp()
	g.active = false
	if g.edit.Changed() {
		st.history.push(g.edit)
		st.announceChange()
	}
}

// Cancel ends the gesture and takes back what it did, as when a second finger comes down to zoom.
func (st *Stage) Cancel() {
	g := &st.gesture
	if g.active && g.edit.Changed() {
		g.edit.Toggle()
		st.pen = unsetPen
		st.rerun()
	}
	g.active = false
}

// try makes one change within the gesture, and reports whether it was kept.
func (st *Stage) try(apply func(e *grid.Edit)) bool {
	edit := st.Board.Edit()
	apply(edit)
	if !st.accept(edit) {
		return false
	}
	st.gesture.edit.Absorb(edit)
	st.gesture.changed = true
	return true
}

func (st *Stage) catchUp() {
	if !st.gesture.changed {
		return
	}
	st.gesture.changed = false
	st.rerun()
	st.penSetAt = st.Player.target
}

func (st *Stage) holdsMover(p grid.Point) bool {
	return p == st.Board.Start.At && (has(st.Sim.Tools, sim.PlaceStart) || st.Sim.Route != nil)
}

func (st *Stage) paint(p grid.Point, tool sim.Tool) {
	switch {
	case st.Board.At(p) == tool.Cell:
	case st.holdsMover(p):
		st.refusal = text.New("The starting cell has to stay empty.", "시작 칸은 비워 두어야 해요.")
	case tool.Most > 0 && len(st.Board.Cells) > tool.Most && st.Board.Count(tool.Cell) >= tool.Most:
		st.refusal = text.New("A board can hold at most {0} of these.", "한 보드에 {0}개까지만 놓을 수 있어요.").With(text.Number(tool.Most))
	default:
		st.try(func(e *grid.Edit) { e.Set(p, tool.Cell) })
	}
}

// carry moves a piece along with the pointer, over other pieces without harming them.
func (st *Stage) carry(at grid.Point) func(grid.Point) {
	return func(to grid.Point) {
		if st.Board.At(to) != 0 || st.holdsMover(to) {
			return
		}
		if st.try(func(e *grid.Edit) { e.Set(to, st.Board.At(at)); e.Set(at, 0) }) {
			at = to
		}
	}
}

func (st *Stage) placeStart(p grid.Point) {
	if st.Board.At(p) != 0 {
		st.refusal = text.New("It can start only on an empty cell.", "빈칸에서만 시작할 수 있어요.")
		return
	}
	st.changeStart(grid.Pose{At: p, Dir: st.Board.Start.Dir})
}

func (st *Stage) turnStart() {
	st.changeStart(grid.Pose{At: st.Board.Start.At, Dir: st.Board.Start.Dir.Right()})
}

// changeStart also rewinds, since only step 0 shows which way the mover starts.
func (st *Stage) changeStart(pose grid.Pose) {
	st.Player.Seek(0)
	st.try(func(*grid.Edit) { st.Board.Start = pose })
}
