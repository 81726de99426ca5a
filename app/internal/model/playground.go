package model

import (
	"gridlab/core/sim"
	"gridlab/core/sims"
)

// Bench is a board with its text.
type Bench struct {
	Stage  *Stage
	Source *Source
}

// Playground keeps a bench for each simulation, so that changing tabs loses nothing.
type Playground struct {
	// Current is the bench on show.
	Current *Bench
	benches map[*sim.Sim]*Bench
}

// NewPlayground opens on a first visit's example.
func NewPlayground() *Playground {
	p := &Playground{benches: map[*sim.Sim]*Bench{}}
	p.Choose(sims.First())
	return p
}

// Choose shows a simulation's bench, which begins with its first example.
func (p *Playground) Choose(s *sim.Sim) {
	if p.benches[s] == nil {
		st := NewStage(s, s.Examples[0].Board())
		p.benches[s] = &Bench{Stage: st, Source: NewSource(st)}
	}
	if p.Current != nil {
		p.Current.Stage.Player.Pause()
	}
	p.Current = p.benches[s]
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
