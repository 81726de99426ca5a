package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/model"
	"gridlab/core/link"
	"gridlab/core/picture"
	"gridlab/core/puzzle"
	"gridlab/core/sim"
	"gridlab/core/sims"
	"gridlab/core/text"
)

const (
	puzzlesSection = "puzzles"
	makerAddress   = puzzlesSection + "/make"
	trialAddress   = puzzlesSection + "/try"
)

// puzzling is what the page keeps of puzzles from one view to the next.
type puzzling struct {
	shipped []puzzle.Entry
	// maker is the latest draft. recalled is set while the playground offers the way back to it.
	maker    *model.Maker
	recalled bool
}

// gallery lists the shipped puzzles, which are read when first wanted.
func (p *page) gallery() []puzzle.Entry {
	if p.shipped == nil {
		for _, s := range sims.All() {
			// The files are part of the program, and a test reads them all.
			entries, _ := puzzle.Gallery(s)
			p.shipped = append(p.shipped, entries...)
		}
	}
	return p.shipped
}

// entryOf gives a doc's puzzle its words: in both languages, if it is a shipped one sent as it was.
func (p *page) entryOf(doc link.Doc) puzzle.Entry {
	for _, e := range p.gallery() {
		for _, lang := range [...]text.Lang{text.English, text.Korean} {
			if doc.Title == e.Title.In(lang) && doc.Note == e.Note.In(lang) && doc.Puzzle.Key() == e.Key() {
				return e
			}
		}
	}
	return puzzle.Entry{Puzzle: doc.Puzzle, Title: text.Plain(doc.Title), Note: text.Plain(doc.Note)}
}

func (p *page) shippedAt(id string) int {
	return slices.IndexFunc(p.gallery(), func(e puzzle.Entry) bool { return e.ID == id })
}

// openPuzzles opens the gallery, one of its puzzles, or the maker.
func (p *page) openPuzzles(rest string) view {
	if p.maker == nil {
		p.maker = model.ResumeMaker(p.store)
	}
	p.recalled = false
	switch at, address := p.shippedAt(rest), puzzlesSection+"/"+rest; {
	case at >= 0:
		return p.newPuzzleView(p.shipped[at])
	case address == makerAddress || address == trialAddress:
		if p.maker != nil {
			p.replaceAddress("#" + makerAddress)
			return &makerView{Maker: p.maker}
		}
	case rest != "":
		p.problem = text.New("That puzzle was not found. Pick one of these.", "그 퍼즐은 찾지 못했어요. 여기 있는 퍼즐 중에서 골라 보세요.")
	}
	v := &galleryView{}
	for _, e := range p.shipped {
		v.cards = append(v.cards, &puzzleCard{Entry: e, standing: model.StandingOf(p.store, e.Puzzle)})
	}
	return v
}

func (p *page) wayToGallery() way {
	return way{text.New("All puzzles", "퍼즐 목록"), func() { p.goTo(puzzlesSection) }}
}

// wayAfter leads on from a solved puzzle: to the gallery's next one, or else to the gallery.
func (p *page) wayAfter(e puzzle.Entry) way {
	if at := p.shippedAt(e.ID) + 1; at > 0 && at < len(p.shipped) {
		return way{text.New("Next", "다음 퍼즐"), func() { p.goTo(puzzlesSection + "/" + p.shipped[at].ID) }}
	}
	return way{text.New("More puzzles", "다른 퍼즐"), func() { p.goTo(puzzlesSection) }}
}

// generate makes a new puzzle and opens it, unless the user has gone elsewhere by then.
func (p *page) generate(s *sim.Sim, level puzzle.Level) {
	generator, from := puzzle.NewGenerator(s, level, newRandom()), p.view
	p.notify(text.New("Making a new puzzle…", "새 퍼즐을 만드는 중…"))
	p.background(func() bool {
		made := generator.Work(puzzle.Slice)
		if made != nil && p.view == from {
			p.toast = text.Msg{}
			p.openDoc(link.OfPuzzle(made, p.words(text.New("New puzzle: {0}", "새 퍼즐: {0}").With(level.Name())), ""))
			if v, opened := p.view.(*puzzleView); opened {
				v.next = way{text.New("Another", "하나 더"), func() { p.generate(s, level) }}
			}
		}
		return p.view != from
	})
}

// galleryView is all the shipped puzzles, with the player's progress.
type galleryView struct{ cards []*puzzleCard }

type puzzleCard struct {
	puzzle.Entry
	standing   model.Standing
	thumbnails [picture.Dark + 1]string
}

func (v *galleryView) section() string       { return puzzlesSection }
func (v *galleryView) stage() *model.Stage   { return nil }
func (v *galleryView) doc() (link.Doc, bool) { return link.Doc{}, false }

func (v *galleryView) render(s Scope) app.UI {
	solved := 0
	for _, card := range v.cards {
		if card.standing >= model.Solved {
			solved++
		}
	}
	parts := []app.UI{el("div", "gallery-top",
		el("div", "",
			s.line("h2", "", text.New("Puzzles", "퍼즐")),
			numberHook(s.line("p", "", text.New("*{0}* of {1} solved. Match par without help for a star.",
				"{1}개 중 *{0}개*를 풀었어요. 도움 없이 기준 개수로 풀면 별을 받아요.").With(solved, len(v.cards))), "solved-count", solved),
		),
		el("div", "row",
			when(s.maker != nil, hook(s.button("", resumeLabel, func() { s.goTo(makerAddress) }), "resume-draft")),
			s.dropdown("make", s.wordsOpener(text.New("Make a puzzle", "퍼즐 만들기")), s.makeItems),
		),
	)}
	for _, simulation := range sims.All() {
		parts = append(parts, v.shelf(s, simulation))
	}
	return el("div", "gallery", parts...)
}

func (s Scope) makeItems() []app.UI {
	const side = 7
	st := s.playground.Current.Stage
	items := []app.UI{s.menuItem("make-puzzle", text.New("From the playground's board", "놀이터의 보드로"), func() { s.makePuzzleOf(st.Sim, st.Board) })}
	for _, simulation := range sims.All() {
		items = append(items, s.menuItem("make-"+simulation.ID, text.New("{0}: an empty board", "{0}: 빈 보드로").With(simulation.Name), func() {
			s.makePuzzleOf(simulation, simulation.Blank(side, side))
			if v, opened := s.view.(*makerView); opened {
				v.Mark(false)
			}
		}))
	}
	return items
}

// shelf is one simulation's puzzles.
func (v *galleryView) shelf(s Scope, simulation *sim.Sim) app.UI {
	var cards []app.UI
	for _, card := range v.cards {
		if card.Sim == simulation {
			cards = append(cards, el("li", "", card.render(s, len(cards)+1)))
		}
	}
	label := text.New("New puzzle", "새 퍼즐")
	fresh := []app.UI{s.line("span", "quiet-text", label)}
	for level, id := range [...]string{"easy", "medium", "hard"} {
		fresh = append(fresh, hook(s.button("", puzzle.Level(level).Name(), func() { s.generate(simulation, puzzle.Level(level)) }), "new-"+simulation.ID+"-"+id))
	}
	return el("section", "shelf",
		el("div", "shelf-top",
			el("h3", "", s.icon(simulation.Icon), s.say(simulation.Name)),
			s.labelled(el("div", "row tight", fresh...).Attr("role", "group"), text.New("{0}: {1}", "{0}: {1}").With(simulation.Name, label)),
		),
		el("ul", "puzzle-cards", cards...),
	)
}

var standingLooks = [...]struct {
	id    string
	glyph glyph
	name  text.Msg
}{
	model.Untried: {"untried", glyphCircle, text.Msg{}},
	model.Begun:   {"begun", glyphPencil, text.New("Started", "푸는 중")},
	model.Solved:  {"solved", glyphCheck, text.New("Solved", "해결")},
	model.Perfect: {"perfect", glyphStar, text.New("Perfect", "완벽")},
}

func (c *puzzleCard) render(s Scope, number int) app.UI {
	if c.thumbnails[s.theme] == "" {
		c.thumbnails[s.theme] = model.PuzzleThumbnail(c.Puzzle, s.theme)
	}
	look := standingLooks[c.standing]
	return hook(s.pressable("card puzzle-card", func() { s.goTo(puzzlesSection + "/" + c.ID) },
		el("span", "puzzle-picture", app.Raw(c.thumbnails[s.theme])).Attr("aria-hidden", "true"),
		s.line("strong", "", text.New("{0}. {1}", "{0}. {1}").With(number, c.Title)),
		s.line("span", "quiet-text", text.New("{0} · {1}", "{0} · {1}").With(c.Level.Name(), c.Kind())),
		when(c.standing != model.Untried, el("span", "tag standing", look.glyph.ui(), s.say(look.name))),
	), "puzzle-card").Attr("data-puzzle", c.ID).Attr("data-standing", look.id)
}
