package app

import (
	"runtime/debug"
	"slices"

	"gridlab/app/internal/browser"
)

const (
	// frameBudget is the milliseconds of each frame given to long work. Once nothing has moved for
	// calmAfter, no one would see a dropped frame, and the work gets calmBudget.
	frameBudget, calmBudget, calmAfter = 8, 40, 120
	// renderGap is the fewest milliseconds between renders while things move; words that change faster cannot be read.
	renderGap = 90
)

// loop runs playing, long work and drawing, outside the component tree. It sleeps when there is none to do.
type loop struct {
	requestFrame func()
	// lastFrame is the time of the previous frame, or 0 after a sleep.
	lastFrame float64
	// stirredAt is the time of the latest frame in which something moved, or that followed a wake.
	stirredAt float64
	woken     bool
	// thrifty is set while garbage is collected early.
	thrifty bool
	boards  []*boardView
	jobs    []*job
	// stale is set when the words in the page are behind the boards.
	stale bool
}

// job is long work. Each call of slice does a millisecond or two of it, and reports whether it is all done.
type job struct{ slice func() bool }

func (p *page) startLoop() { p.requestFrame = browser.Frames(p.frame) }

// wake has the boards drawn again, and keeps frames coming for as long as there is work.
func (p *page) wake() {
	p.woken = true
	if p.requestFrame != nil {
		p.requestFrame()
	}
}

// background does work a slice at a time between frames, rendering its progress, until it is done or cancelled.
func (p *page) background(slice func() (done bool)) (cancel func()) {
	j := &job{slice}
	p.jobs = append(p.jobs, j)
	p.wake()
	return func() { p.jobs = slices.DeleteFunc(p.jobs, func(other *job) bool { return other == j }) }
}

func (p *page) frame(now float64) {
	moving := p.advancePlayers(now)
	if moving || p.woken {
		p.stirredAt, p.woken = now, false
	}
	budget := float64(frameBudget)
	if now-p.stirredAt > calmAfter {
		budget = calmBudget
	}
	p.paceCollector()
	working := p.work(budget)
	p.drawBoards()

	awake := moving || working
	if p.stale && (!awake || now-p.renderedAt >= renderGap) {
		p.stale = false
		p.refresh()
	}
	p.lastFrame = 0
	if awake {
		p.lastFrame = now
		p.requestFrame()
	}
}

func (p *page) advancePlayers(now float64) (moving bool) {
	// A tab that comes back from the background goes on from where it was.
	const longestFrame = 0.25
	seconds := 0.0
	if p.lastFrame > 0 {
		seconds = min((now-p.lastFrame)/1000, longestFrame)
	}
	for i, b := range p.boards {
		player := b.stage.Player
		if slices.ContainsFunc(p.boards[:i], func(other *boardView) bool { return other.stage.Player == player }) {
			continue
		}
		step, playing := player.Step(), player.Playing()
		player.Still = p.still
		player.Advance(seconds)
		p.stale = p.stale || player.Step() != step || player.Playing() != playing
		moving = moving || player.Moving()
	}
	for _, b := range p.boards {
		moving = b.stage.Pursue(seconds) || moving
	}
	return moving
}

// work spends the frame's budget, on the boards first, and reports whether any is left.
func (p *page) work(budget float64) (left bool) {
	deadline := browser.Now() + budget
	run := func(slice func() bool) (done bool) {
		p.stale = true
		for !slice() {
			if browser.Now() >= deadline {
				left = true
				return false
			}
		}
		return true
	}
	for _, b := range p.boards {
		switch st := b.stage; {
		case st.Line.Indexed() && st.Line.Arrived():
		case b.drawn != (drawn{st, st.Revision}):
			// An edit is shown before its consequences are worked out.
			left, deadline = true, 0
		default:
			run(st.Work)
		}
	}
	for _, j := range slices.Clone(p.jobs) {
		cancelled := func() bool { return !slices.Contains(p.jobs, j) }
		if run(func() bool { return cancelled() || j.slice() }) {
			p.jobs = slices.DeleteFunc(p.jobs, func(other *job) bool { return other == j })
		}
	}
	return left || len(p.jobs) > 0
}

// paceCollector keeps a huge board's garbage, which is copies of the board, from doubling the memory.
// WebAssembly never gives memory back.
func (p *page) paceCollector() {
	const hugeCells, usualPercent, thriftyPercent = 1 << 20, 100, 20
	huge := slices.ContainsFunc(p.boards, func(b *boardView) bool { return len(b.stage.Board.Cells) > hugeCells })
	if huge == p.thrifty {
		return
	}
	if p.thrifty = huge; huge {
		debug.SetGCPercent(thriftyPercent)
	} else {
		debug.SetGCPercent(usualPercent)
	}
}

func (p *page) drawBoards() {
	for _, b := range p.boards {
		b.draw()
	}
}
