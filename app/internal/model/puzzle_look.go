package model

import (
	"slices"

	"gridlab/core/grid"
	"gridlab/core/picture"
	"gridlab/core/puzzle"
	"gridlab/core/sim"
)

var (
	starCorners = []picture.Spot{
		{X: 0, Y: -32}, {X: 9, Y: -11}, {X: 32, Y: -9}, {X: 15, Y: 7}, {X: 20, Y: 29},
		{X: 0, Y: 17}, {X: -20, Y: 29}, {X: -15, Y: 7}, {X: -32, Y: -9}, {X: -9, Y: -11},
	}
	starStyle  = picture.Style{Fill: picture.Robot, Stroke: picture.RobotEdge, Width: 4}
	crossStyle = picture.Style{Stroke: picture.Danger, Width: 10, Thinnest: 1.5}

	// StarIcon, CrossIcon and LockIcon are the three marks.
	StarIcon  = picture.Icon{{Style: starStyle, Shape: "m0-32l9 21 23 2-17 16 5 22-20-12-20 12 5-22-17-16 23-2z"}}
	CrossIcon = picture.Icon{{Style: crossStyle, Shape: "m-20-20l40 40m0-40l-40 40"}}
	LockIcon  = picture.Icon{
		{Style: picture.Style{Stroke: picture.Quiet, Width: 6}, Shape: "m-10-2v-9a10 10 0 0 1 20 0v9"},
		{Style: picture.Style{Fill: picture.Quiet, Stroke: picture.Quiet, Width: 5}, Shape: "m-15-1h30v21h-30z"},
	}
	// smallLock stands in the corner of a given piece that could be taken for the player's own.
	smallLock = picture.Icon{
		{Style: picture.Style{Stroke: picture.Quiet, Width: 3}, Shape: "m-4 37v-4a4 4 0 0 1 8 0v4"},
		{Style: picture.Style{Fill: picture.Quiet}, Shape: "m-7 36h14v10h-14z"},
	}
)

// corner is where a mark stands aside for whatever is on its cell.
var corner = picture.Spot{X: 29, Y: -29}

// drawMarks draws a puzzle's marks over a board. reached tells the cells that the run has come to.
func drawMarks(scene *picture.Scene, p *puzzle.Puzzle, b *grid.Board, reached func(index int) bool) {
	scene.Flood(picture.Style{Fill: picture.Quiet, Fade: 0.84}, func(i int) bool { return p.Marks[i] == puzzle.Locked })
	scene.Flood(picture.Style{Fill: picture.Danger, Fade: 0.88}, func(i int) bool { return p.Marks[i] == puzzle.Avoid })
	stars, won := scene.Layer(starStyle), scene.Layer(picture.Style{Fill: picture.Good, Stroke: picture.Floor, Width: 4})
	var crosses, locks []picture.Spot
	scene.EachCell(func(at grid.Point, index int) {
		spot := picture.Centre(at)
		taken := b.Cells[index] != 0 || p.Sim.Puzzles.End != nil && at == b.Start.At
		switch mark := p.Marks[index]; {
		case mark == puzzle.Avoid:
			crosses = append(crosses, spot)
		case mark == puzzle.Locked && !taken:
			locks = append(locks, spot)
		case mark != puzzle.Reach:
		case reached(index):
			won.Polygon(spot.Plus(corner), starCorners, 0, 0.62)
		case taken:
			stars.Polygon(spot.Plus(corner), starCorners, 0, 0.62)
		default:
			stars.Polygon(spot, starCorners, 0, 1)
		}
	})
	scene.Stamp(CrossIcon, 0, crosses...)
	scene.Stamp(LockIcon, 0.4, locks...)
}

func nothingReached(int) bool { return false }

// PuzzleThumbnail is a small SVG picture of a puzzle with its marks.
func PuzzleThumbnail(p *puzzle.Puzzle, theme picture.Theme) string {
	return Thumbnail(p.Sim, p.Board, theme, false, func(scene *picture.Scene) { drawMarks(scene, p, p.Board, nothingReached) })
}

func (s *Solving) draw(scene *picture.Scene, step int) {
	o := s.judged()
	drawMarks(scene, s.Puzzle, s.Stage.Board, func(index int) bool { return o.Reached(index, step) })
	s.drawLocks(scene)
	for _, m := range s.moves {
		if m.Does == sim.Paint {
			scene.Ring(m.At, picture.Beam)
		}
	}
	if s.hinted != nil && s.hinted.Does != sim.Steer {
		scene.Ring(s.hinted.At, picture.Focus)
	}
	for _, part := range s.partsAt(step, 0) {
		for _, at := range slices.DeleteFunc(part.Cells, func(at grid.Point) bool { return !scene.Shows(at) }) {
			scene.Ring(at, picture.Danger)
		}
	}
	if s.Guess.Picked {
		scene.Ring(s.Guess.Cell, picture.Action)
		scene.Stamp(flagIcon, 0, picture.Centre(s.Guess.Cell))
	}
	if s.Puzzle.Ask == puzzle.PredictEnd && step == o.Last {
		scene.Ring(o.End, picture.Good)
	}
}

var flagIcon = picture.Icon{{Style: picture.Style{Fill: picture.Action, Stroke: picture.Action, Width: 6}, Shape: "m-14 28v-56l36 14-36 14"}}

// drawLocks marks the given pieces of which the tray has more. Nobody takes a wall of the room for their own.
func (s *Solving) drawLocks(scene *picture.Scene) {
	p := s.Puzzle
	var locks []picture.Spot
	scene.EachCell(func(at grid.Point, index int) {
		cell := p.Board.Cells[index]
		if cell == 0 || p.Sim.Puzzles.Solid != nil && p.Sim.Puzzles.Solid(cell) {
			return
		}
		if stock := puzzle.StockOf(p.Sim, sim.Tool{Cell: cell}); stock >= 0 && p.Budget[stock] > 0 {
			locks = append(locks, picture.Centre(at))
		}
	})
	scene.Stamp(smallLock, 0, locks...)
}
