// Package grid holds the board that every simulation runs on, and edits to it.
package grid

import "gridlab/core/text"

// Point is a cell, counted from 0 at the top left.
type Point struct{ Row, Col int }

// Dir is a heading.
type Dir uint8

// The headings, clockwise, numbered as the robot's input numbers them.
const (
	North Dir = iota
	East
	South
	West
)

var offsets = [4]Point{North: {-1, 0}, East: {0, 1}, South: {1, 0}, West: {0, -1}}

// Next is the neighbouring cell towards d.
func (p Point) Next(d Dir) Point {
	o := offsets[d&3]
	return Point{p.Row + o.Row, p.Col + o.Col}
}

// Left is d turned 90° anticlockwise.
func (d Dir) Left() Dir { return (d + 3) & 3 }

// Right is d turned 90° clockwise.
func (d Dir) Right() Dir { return (d + 1) & 3 }

// Back is the opposite of d.
func (d Dir) Back() Dir { return d ^ 2 }

// Turned is d after the turn t.
func (d Dir) Turned(t Turn) Dir {
	if t == TurnLeft {
		return d.Left()
	}
	return d.Right()
}

var dirNames = [4]text.Msg{
	North: text.New("north", "북쪽"),
	East:  text.New("east", "동쪽"),
	South: text.New("south", "남쪽"),
	West:  text.New("west", "서쪽"),
}

// Name is the heading as a word.
func (d Dir) Name() text.Msg { return dirNames[d&3] }

// Pose is a place and a heading.
type Pose struct {
	At  Point
	Dir Dir
}

// Turn is a quarter turn.
type Turn uint8

// The two turns.
const (
	TurnLeft Turn = iota
	TurnRight
)

// Name is the side turned to, as a word.
func (t Turn) Name() text.Msg {
	if t == TurnLeft {
		return text.New("left", "왼쪽")
	}
	return text.New("right", "오른쪽")
}

// Command is a turn made at the end of a given step.
type Command struct {
	Time int
	Turn Turn
}
