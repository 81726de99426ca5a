package model

import (
	"time"

	"gridlab/app/internal/store"
	"gridlab/core/sim"
)

// Bench is a board with its text.
type Bench struct {
	Stage  *Stage
	Source *Source
	// Guest is set on a board from a link, which may have a Title and a Note.
	Guest       bool
	Title, Note string
}

// Playground keeps a bench for each simulation, so that changing tabs loses nothing.
type Playground struct {
	// Current is the bench on show.
	Current *Bench
	// OnEdit, if set, is called when an edit has been saved.
	OnEdit func()

	benches map[*sim.Sim]*Bench
	// own is the simulation of the user's own bench that was last on show; remix is the guest last edited.
	own   *sim.Sim
	remix *Bench
	saved *store.Store
}

// NewPlayground opens on a first visit's example.
func NewPlayground() *Playground {
	p := &Playground{benches: map[*sim.Sim]*Bench{}}
	p.Resume(store.Open(store.Memory{}, store.Memory{}, time.Now))
	return p
}

// Choose shows the user's own bench for a simulation.
func (p *Playground) Choose(s *sim.Sim) {
	p.show(p.ownBench(s))
	p.saved.Use(s.ID)
}

func (p *Playground) show(b *Bench) {
	if p.Current != nil {
		p.Current.Stage.Player.Pause()
	}
	p.Current = b
}

// OpenWhereItFits moves refused input to the simulation that it is for.
func (p *Playground) OpenWhereItFits() {
	state := p.Current.Source.State()
	if state.Fits == nil {
		return
	}
	p.Current.Source.Restore()
	p.Choose(state.Fits)
	p.Current.Source.Load(state.Refused)
}
