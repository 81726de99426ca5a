package wind

import (
	"encoding/binary"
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

func solveWith(b *grid.Board, twoWalkers bool, shift uint) int {
	r := &room{board: b, sources: findSources(b.Cells), shift: shift}
	r.atSources, r.alongWay = make([]gates, len(r.sources)), make([]gates, len(b.Cells)>>shift+1)
	var second chan []uint64
	if twoWalkers {
		second = make(chan []uint64)
		go func() { second <- r.walk() }()
	}
	seats := r.walk()
	others := seats
	if twoWalkers {
		others = <-second
	}
	count := 0
	for i, word := range seats {
		count += bits.OnesCount64(word | others[i])
	}
	return count
}

func findSources(cells []byte) (sources []int) {
	// Of all the cells, only an air conditioner has this bit.
	const telltale = conditioner &^ 7 * 0x0101010101010101
	for rest := cells; len(rest) > 0; {
		for len(rest) >= 32 && (eight(rest)|eight(rest[8:])|eight(rest[16:])|eight(rest[24:]))&telltale == 0 {
			rest = rest[32:]
		}
		block := rest[:min(32, len(rest))]
		for i, cell := range block {
			if cell == conditioner {
				sources = append(sources, len(cells)-len(rest)+i)
			}
		}
		rest = rest[len(block):]
	}
	return sources
}

func eight(cells []byte) uint64 { return binary.LittleEndian.Uint64(cells) }

// walk follows every beam that is not yet taken, and returns the seats that they cool.
func (r *room) walk() []uint64 {
	seats := make([]uint64, len(r.board.Cells)/64+2)
	for i, at := range r.sources {
		seats[at/64] |= 1 << (at % 64)
		for d := range grid.Dir(4) {
			if r.atSources[i].pass(d) {
				r.follow(seats, uint(at), d)
			}
		}
	}
	return seats
}

// follow cools a beam's way to its end. Every mirror swaps up or down for left or right, so the two
// alternate. The usual path makes no calls and few jumps, which are dear in WebAssembly.
// The sign is 1 towards the south or the east and -1 otherwise; it wraps, so one test finds both edges.
func (r *room) follow(seats []uint64, at uint, dir grid.Dir) {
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
			return
		}
		seats[at/64] |= 1 << (at % 64)
		if cell = uint(cells[at]); cell > upright {
			break
		}
		if at += step; at >= uint(len(cells)) {
			return
		}
		seats[at/64] |= 1 << (at % 64)
		if cell = uint(cells[at]); cell > upright {
			break
		}
	}
	if cell-slash > 1 {
		r.arrive(at, side(-sign, grid.South))
		return
	}
	if at&gateMask == 0 && !r.alongWay[at>>r.shift].pass(side(-sign, grid.South)) {
		return
	}
	sign *= 2*cell - (slash + backslash)

across:
	for {
		if at, col = at+sign, col+sign; col >= cols {
			return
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
	if cell-slash > 1 {
		r.arrive(at, side(-sign, grid.East))
		return
	}
	sign *= 2*cell - (slash + backslash)
	if at&gateMask == 0 && !r.alongWay[at>>r.shift].pass(side(sign, grid.South)) {
		return
	}
	goto along
}

// side is forward if the sign is 1, and its opposite if it is -1.
func side(sign uint, forward grid.Dir) grid.Dir { return forward ^ grid.Dir(sign&2) }

// arrive ends a beam at a screen or an air conditioner, which it has come into by a side.
func (r *room) arrive(at uint, by grid.Dir) {
	if source, found := slices.BinarySearch(r.sources, int(at)); found {
		r.atSources[source].pass(by)
	}
}
