package app

import (
	"cmp"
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
	// open makes its view. rest is what follows "id/" in the address; if that names nothing, it sets the page's problem.
	open func(p *page, rest string) view
}

const playgroundSection = "playground"

func sections() []section {
	return []section{
		{playgroundSection, text.New("Playground", "놀이터"), func(p *page, _ string) view { return &playgroundView{p.playground} }},
		{puzzlesSection, text.New("Puzzles", "퍼즐"), (*page).openPuzzles},
		{lessonsSection, text.New("Lessons", "수업"), openLessons},
		{mistakeSection, findMyMistake, openFinder},
	}
}

// Addresses beside the sections'. A simulation's id is also one, of the user's own board in it.
const (
	// remixAddress is a board from a link once it is edited. One address for all edits keeps them out of the history.
	remixAddress = "#remix"
	// longestAddress is well within what every browser's address bar takes.
	longestAddress = 60_000
)

// place is what the page remembers of how it came to its view.
type place struct {
	// guestAddress is the link of the playground's guest, until that is edited.
	guestAddress string
	// embedded is the doc on show if the page is a frame's compact player, and unembedded its link to the whole page.
	embedded   *link.Doc
	unembedded string
}

// watchAddress opens what the address names, now and whenever it changes. Only this file touches the address bar.
func (p *page) watchAddress() {
	p.playground.OnEdit = p.followEdit
	fragment := browser.Fragment()
	switch {
	case fragment != "":
	case p.site.Start != "":
		fragment = p.site.Start
		p.replaceAddress(fragment)
	case p.playground.LeftOnRemix():
		fragment = remixAddress
		p.replaceAddress(fragment)
	}
	p.route(fragment)
	browser.Window().Listen("popstate", func(browser.Event) {
		p.closeDialog()
		p.route(browser.Fragment())
		p.refresh()
	})
}

// replaceAddress changes the current entry of the history, and reports whether the fragment is short enough for that.
func (p *page) replaceAddress(fragment string) bool {
	if len(fragment) > longestAddress {
		return false
	}
	browser.ReplaceFragment(fragment)
	return true
}

func (p *page) pushAddress(fragment string) {
	if browser.Fragment() != fragment {
		browser.PushFragment(fragment)
	}
}

// goTo opens an address, given without its #, as a new entry in the history.
func (p *page) goTo(address string) {
	if address == playgroundSection && p.playground.Current.Guest {
		// The playground is as it was left.
		p.show(&playgroundView{p.playground})
		p.pushAddress(p.guestAddress)
		return
	}
	p.pushAddress("#" + address)
	p.route("#" + address)
}

func (p *page) route(fragment string) {
	p.embedded = nil
	id, rest, _ := strings.Cut(strings.TrimPrefix(fragment, "#"), "/")
	switch s := sims.ByID(id); {
	case s != nil:
		p.playground.Choose(s)
		id = playgroundSection
	case fragment == remixAddress && p.playground.ShowRemix():
		p.guestAddress, id = remixAddress, playgroundSection
	case fragment == remixAddress, id == "", id == playgroundSection:
		p.playground.Leave()
		id = playgroundSection
	}
	for _, s := range sections() {
		if s.id == id {
			p.problem = text.Msg{}
			opened := s.open(p, rest)
			problem := p.problem
			p.show(opened)
			p.problem = problem
			return
		}
	}
	if doc, ok := p.readLink(fragment); ok {
		p.showDoc(doc, fragment)
	}
}

// readLink decodes a whole address or its fragment, or says why it cannot.
func (p *page) readLink(address string) (link.Doc, bool) {
	doc, err := link.Decode(address)
	if err != nil {
		p.problem = text.Of(err)
	}
	return doc, err == nil
}

// openLink opens a link that was pasted, or came in a file.
func (p *page) openLink(address string) {
	if doc, ok := p.readLink(address); ok {
		doc.Embed = false
		p.openDoc(doc)
	}
}

// openDoc shows a doc, which it takes over, as a new entry in the history. It never touches the user's own boards.
func (p *page) openDoc(doc link.Doc) {
	fragment := shortLink(doc)
	p.showDoc(doc, fragment)
	if _, playing := p.view.(*playgroundView); playing && fragment == "" {
		// With no address to hold it, only saving brings it through a reload.
		p.playground.Save(p.playground.Current)
		p.guestAddress, fragment = remixAddress, remixAddress
	}
	p.pushAddress(fragment)
}

// shortLink is a doc's fragment, or "" if that is too long for the address bar or too slow to make.
func shortLink(doc link.Doc) string {
	const mostPauses = 400
	pauses := 0
	fragment, _ := link.EncodePaced(doc, func() error {
		if pauses++; pauses > mostPauses {
			return link.ErrTooLarge
		}
		return nil
	})
	if len(fragment) > longestAddress {
		return ""
	}
	return fragment
}

func (p *page) showDoc(doc link.Doc, fragment string) {
	before := p.playground.Current
	p.show(p.viewOf(doc))
	if p.playground.Current != before {
		p.guestAddress = fragment
	}
	if doc.Embed {
		doc.Embed = false
		p.embedded, p.unembedded = &doc, cmp.Or(shortLink(doc), fragment)
	}
}

// viewOf makes the view for what a link holds.
func (p *page) viewOf(doc link.Doc) view {
	switch {
	case (doc.Present || doc.Ask != link.AskNothing || doc.Embed && doc.Slides != nil) && presentable(doc):
		return newPresenterView(doc)
	case doc.Slides != nil:
		return p.newLessonView(nil, doc)
	case doc.Puzzle != nil:
		return p.puzzleViewOf(doc)
	case doc.Embed:
		return newPlayerView(doc)
	case doc.Sim.Mistake(doc.Mistake) != nil:
		return newComparisonView(doc)
	default:
		if doc.Mistake != "" {
			p.notify(errUnknownMistake)
		}
		p.playground.Visit(doc)
	}
	return &playgroundView{p.playground}
}

// followEdit keeps the address true of the playground's board, so that a reload shows the edit.
func (p *page) followEdit() {
	if p.playground.OnRemix() {
		p.guestAddress = remixAddress
	}
	switch _, playing := p.view.(*playgroundView); {
	case !playing:
	case p.playground.Current.Guest:
		p.pushAddress(remixAddress)
	default:
		p.nameOwnBoard()
	}
}

// nameOwnBoard makes the address the bare one. A link that it held stays one step back in the history.
func (p *page) nameOwnBoard() {
	switch fragment := browser.Fragment(); {
	case fragment == p.guestAddress:
		p.pushAddress("")
	case fragment != "":
		p.replaceAddress("")
	}
}

// chooseSim changes the playground's tab.
func (p *page) chooseSim(s *sim.Sim) {
	if s != p.playground.Current.Stage.Sim {
		p.playground.Choose(s)
		p.nameOwnBoard()
	}
}

// leaveGuest goes from a link's board to the user's own.
func (p *page) leaveGuest() {
	p.playground.Leave()
	p.nameOwnBoard()
}
