package robot

import (
	"gridlab/core/grid"
	"gridlab/core/sim"
	"gridlab/core/text"
)

var largeExamples = []sim.Example{
	{Title: text.New("Round hall, 301 × 301", "둥근 강당 301 × 301"), Large: true, Board: func() *grid.Board { return roundHall(301) }},
}

// roundHall starts the robot in the middle of a circle, where its square spiral has to meet a curved wall.
func roundHall(side int) *grid.Board {
	b, radius := blank(side, side), side/2
	for i := range b.Cells {
		p := b.Point(i)
		if down, across := p.Row-radius, p.Col-radius; down*down+across*across >= radius*radius {
			b.Cells[i] = wall
		}
	}
	return b
}
