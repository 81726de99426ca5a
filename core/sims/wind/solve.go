package wind

import (
	"encoding/binary"
	"math"
	"math/bits"
	"runtime"
	"slices"
	"sync/atomic"

	"gridlab/core/grid"
)

// This file finds the answer alone, as fast as it can. To learn the rules, read rules.go.
//
// Beams do not affect each other, so each is followed to its end in turn, and two walkers share
// them out where there are two cores. Cool seats are bits, since fresh memory costs more than
// most boards' beams do.
//
// A beam that ends at an air conditioner is that one's own beam backwards, so the way between need
// only be covered once. Each side of an air conditioner, and each face of a mirror in every 256th
// cell, has a gate that lets one beam through. A beam that finds one shut has met its reverse, which
// has covered the rest.

const (
	gateShift = 8
	// sharedFrom is the number of cells from which a second walker is worth starting.
	sharedFrom = 1 << 18
)

func solve(b *grid.Board) int {
	return solveWith(b, len(b.Cells) >= sharedFrom && runtime.GOMAXPROCS(0) > 1, gateShift)
}

// gates has a bit for each side of a cell. A mirror's two faces go by its north and south sides.
type gates struct{ shut atomic.Uint32 }

// pass reports whether the gate on a side was open, and shuts it.
func (g *gates) pass(side grid.Dir) bool { return g.shut.Or(1<<side)&(1<<side) == 0 }

// room is what the walkers share.
type room struct {
	board *grid.Board
	// sources are the air conditioners' places in the board's cells, rising.
	sources             []int
	atSources, alongWay []gates
	// A mirror has gates when its place is a multiple of 1<<shift.
	shift uint
}

func newRoom(b *grid.Board, shift uint) *room {
	r := &room{board: b, shift: shift}
	for _, p := range b.Find(conditioner) {
		r.sources = append(r.sources, b.Index(p))
	}
	r.atSources, r.alongWay = make([]gates, len(r.sources)), make([]gates, len(b.Cells)>>shift+1)
	return r
}

func solveWith(b *grid.Board, twoWalkers bool, shift uint) int {
	r := newRoom(b, shift)
	walkAll := func() []uint64 {
		w := r.newWalker()
		w.walk(math.MaxInt)
		return w.seats
	}
	if !twoWalkers {
		seats := walkAll()
		return countEither(seats, seats)
	}
	second := make(chan []uint64)
	go func() { second <- walkAll() }()
	return countEither(walkAll(), <-second)
}

// solveInSlices is solve for a page, which has one thread and must not hold it up.
func solveInSlices(b *grid.Board) func() (answer int, done bool) {
	const legs = 16
	w := newRoom(b, gateShift).newWalker()
	return func() (int, bool) {
		if !w.walk(legs) {
			return 0, false
		}
		return countEither(w.seats, w.seats), true
	}
}

func countEither(seats, others []uint64) (count int) {
	for i, word := range seats {
		count += bits.OnesCount64(word | others[i])
	}
	return count
}

func eight(cells []byte) uint64 { return binary.LittleEndian.Uint64(cells) }

// walker follows, one after another, the beams that are not yet taken.
type walker struct {
	*room
	seats []uint64
	// tried counts the beams tried, four to a source.
	tried int
	// at and dir are the beam in hand, unless dir is ends.
	at  uint
	dir grid.Dir
}

func (r *room) newWalker() *walker {
	return &walker{room: r, seats: make([]uint64, len(r.board.Cells)/64+2), dir: ends}
}

// walk goes from gate to gate at most so many times, and reports whether no beam is left.
func (w *walker) walk(legs int) (done bool) {
	for range legs {
		switch source, d := w.tried/4, grid.Dir(w.tried%4); {
		case w.dir != ends:
			w.at, w.dir = w.follow(w.seats, w.at, w.dir)
			w.dir = w.leave(w.at, w.dir)
		case source == len(w.sources):
			return true
		default:
			w.at, w.tried = uint(w.sources[source]), w.tried+1
			w.seats[w.at/64] |= 1 << (w.at % 64)
			if w.atSources[source].pass(d) {
				w.dir = d
			}
		}
	}
	return false
}

// leave is the heading with which a beam goes on from where follow left it, or ends.
func (r *room) leave(at uint, dir grid.Dir) grid.Dir {
	if dir == ends {
		return ends
	}
	out, face := onward[r.board.Cells[at]][dir], dir.Back()
	if out == ends {
		if source, found := slices.BinarySearch(r.sources, int(at)); found {
			r.atSources[source].pass(face)
		}
		return ends
	}
	if face == grid.East || face == grid.West {
		face = out
	}
	if !r.alongWay[at>>r.shift].pass(face) {
		return ends
	}
	return out
}

// follow cools a beam's way as far as a gate or a piece that stops it, and returns that cell and the heading
// into it, which is ends at the edge. Every mirror swaps up or down for left or right, so the two alternate.
// It makes no calls and few jumps, which are dear in WebAssembly.
// The sign is 1 towards the south or the east and -1 otherwise; it wraps, so one test finds both edges.
func (r *room) follow(seats []uint64, at uint, dir grid.Dir) (uint, grid.Dir) {
	cells, cols, gateMask := r.board.Cells, uint(r.board.Cols), uint(1)<<(r.shift&63)-1
	col, sign := at%cols, uint(1)
	if dir == grid.North || dir == grid.West {
		sign = -sign
	}
	var cell uint
	if dir == grid.East || dir == grid.West {
		goto across
	}

along:
	for step := sign * cols; ; {
		if at += step; at >= uint(len(cells)) {
			return 0, ends
		}
		seats[at/64] |= 1 << (at % 64)
		if cell = uint(cells[at]); cell > upright {
			break
		}
		if at += step; at >= uint(len(cells)) {
			return 0, ends
		}
		seats[at/64] |= 1 << (at % 64)
		if cell = uint(cells[at]); cell > upright {
			break
		}
	}
	if cell-slash > 1 || at&gateMask == 0 {
		return at, side(sign, grid.South)
	}
	sign *= 2*cell - (slash + backslash)

across:
	for {
		if at, col = at+sign, col+sign; col >= cols {
			return 0, ends
		}
		seats[at/64] |= 1 << (at % 64)
		if cell = uint(cells[at]); cell&^level != 0 {
			break
		}
		// Eight empty cells at a time, while both edges are further off than that.
		for ahead := uint(int(9*sign-7) / 2); col >= 8 && col+8 < cols; at, col = at+8*sign, col+8*sign {
			first := at + ahead
			if eight(cells[first:]) != 0 {
				break
			}
			seats[first/64] |= 0xff << (first % 64)
			seats[first/64+1] |= 0xff >> 1 >> (63 - first%64)
		}
	}
	if cell-slash > 1 || at&gateMask == 0 {
		return at, side(sign, grid.East)
	}
	sign *= 2*cell - (slash + backslash)
	goto along
}

// side is forward if the sign is 1, and its opposite if it is -1.
func side(sign uint, forward grid.Dir) grid.Dir { return forward ^ grid.Dir(sign&2) }
