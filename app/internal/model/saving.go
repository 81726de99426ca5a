package model

import (
	"gridlab/app/internal/store"
	"gridlab/core/link"
	"gridlab/core/sim"
	"gridlab/core/sims"
)

// remixSlot holds the drafts of boards that came from links. Each simulation's own slot is its id.
const remixSlot = "remix"

// Doc is the bench's board with its words.
func (b *Bench) Doc() link.Doc {
	return link.Doc{Sim: b.Stage.Sim, Board: b.Stage.Board, Title: b.Title, Note: b.Note}
}

// Resume starts afresh from what a store holds, on the user's own board that was last used, and saves every edit there.
func (p *Playground) Resume(saved *store.Store) {
	p.saved = saved
	clear(p.benches)
	last := sims.ByID(saved.LastUsed())
	if last == nil {
		last = sims.First()
	}
	p.show(p.ownBench(last))
}

// LeftOnRemix reports whether the board last used came from a link.
func (p *Playground) LeftOnRemix() bool { return p.saved.LastUsed() == remixSlot }

// ownBench begins with the saved board, or else with the first example.
func (p *Playground) ownBench(s *sim.Sim) *Bench {
	if p.benches[s] == nil {
		doc, found := p.saved.Draft(s.ID).Load()
		if !found || doc.Sim != s {
			doc = link.Doc{Sim: s, Board: s.Examples[0].Board()}
		}
		p.benches[s] = p.newBench(doc, false)
	}
	p.own = s
	return p.benches[s]
}

func (p *Playground) newBench(doc link.Doc, guest bool) *Bench {
	st := NewStage(doc.Sim, doc.Board)
	st.Player.Seek(doc.Step)
	b := &Bench{Stage: st, Source: NewSource(st), Guest: guest, Title: doc.Title, Note: doc.Note}
	st.OnChange = func() {
		p.Save(b)
		if p.OnEdit != nil {
			p.OnEdit()
		}
	}
	return b
}

// Save stores a bench, as every edit does. A guest becomes the remix, beside the user's own boards and earlier remixes.
func (p *Playground) Save(b *Bench) {
	slot := b.Stage.Sim.ID
	if b.Guest {
		slot = remixSlot
		if p.remix != b {
			p.saved.Draft(slot).Fork()
			p.remix = b
		}
	}
	p.saved.Draft(slot).Put(b.Doc())
	p.saved.Use(slot)
}

// Visit shows a board from elsewhere as a guest, leaving the user's own as they are.
func (p *Playground) Visit(doc link.Doc) { p.show(p.newBench(doc, true)) }

// ShowRemix shows the guest that was last edited, and reports whether there is one.
func (p *Playground) ShowRemix() bool {
	if p.remix == nil {
		doc, found := p.saved.Draft(remixSlot).Load()
		if !found || doc.Board == nil {
			return false
		}
		p.remix = p.newBench(doc, true)
	}
	p.show(p.remix)
	p.saved.Use(remixSlot)
	return true
}

// OnRemix reports whether the bench on show is the guest that was last edited.
func (p *Playground) OnRemix() bool { return p.Current == p.remix }

// Leave goes back from a guest to the user's own board.
func (p *Playground) Leave() {
	if p.Current.Guest {
		p.Choose(p.own)
	}
}
