package app

import (
	"strings"

	"gridlab/app/internal/browser"
	"gridlab/core/link"
	"gridlab/core/sim"
	"gridlab/core/sims"
	"gridlab/core/text"
)

// section is an entry in the navigation. Its id is also its address.
type section struct {
	id   string
	name text.Msg
	// open makes its view. rest is what follows "id/" in the address.
	open func(p *page, rest string) view
}

const playgroundSection = "playground"

func sections() []section {
	return []section{
		{playgroundSection, text.New("Playground", "놀이터"), func(p *page, _ string) view { return &playgroundView{p.playground} }},
	}
}

// watchAddress opens what the address names, now and whenever it changes. Only this file touches the address bar.
func (p *page) watchAddress() {
	p.route(browser.Fragment())
	browser.Window().Listen("popstate", func(browser.Event) {
		p.closeDialog()
		p.route(browser.Fragment())
		p.refresh()
	})
}

// goTo opens an address, given without its #, as a new entry in the history.
func (p *page) goTo(address string) {
	if browser.Fragment() != "#"+address {
		browser.PushFragment("#" + address)
	}
	p.route("#" + address)
}

func (p *page) route(fragment string) {
	id, rest, _ := strings.Cut(strings.TrimPrefix(fragment, "#"), "/")
	if id == "" {
		id = playgroundSection
	}
	if s := sims.ByID(id); s != nil {
		p.playground.Choose(s)
		id = playgroundSection
	}
	for _, s := range sections() {
		if s.id == id {
			p.show(s.open(p, rest))
			return
		}
	}
	p.openLink(fragment)
}

// openLink opens a whole address or its fragment, or says why it cannot.
func (p *page) openLink(address string) {
	doc, err := link.Decode(address)
	if err != nil {
		p.problem = text.Of(err)
		return
	}
	p.show(p.viewOf(doc))
}

// viewOf makes the view for what a link holds.
func (p *page) viewOf(doc link.Doc) view {
	if doc.Board != nil {
		p.playground.Choose(doc.Sim)
		st := p.playground.Current.Stage
		st.Replace(doc.Board)
		st.Player.Seek(doc.Step)
	}
	return &playgroundView{p.playground}
}

// chooseSim changes the playground's tab, and drops an address that named another board.
func (p *page) chooseSim(s *sim.Sim) {
	p.playground.Choose(s)
	browser.ReplaceFragment("")
}
