package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/core/link"
	"gridlab/core/puzzle"
	"gridlab/core/text"
)

// puzzleView is a puzzle being played. Inside another view it leaves out whatever leads elsewhere.
type puzzleView struct {
	*model.Solving
	page  *page
	entry puzzle.Entry
	// remixed is set if a draft began as a copy of this puzzle.
	remixed bool
	// back and next, if set, stand in for the way to the gallery and to its next puzzle.
	back, next way
}

// way is a button that leads somewhere.
type way struct {
	label text.Msg
	take  func()
}

func (p *page) newPuzzleView(entry puzzle.Entry) *puzzleView {
	_, remixed := model.RemixOf(p.store, entry.Puzzle)
	return &puzzleView{Solving: model.NewSolving(entry.Puzzle, p.store), page: p, entry: entry, remixed: remixed}
}

// puzzleViewOf opens a doc's puzzle: in the maker if it is a draft, and replaying the sender's pieces if it has any.
func (p *page) puzzleViewOf(doc link.Doc) view {
	if doc.Making {
		return p.newMakerView(doc)
	}
	v := p.newPuzzleView(p.entryOf(doc))
	if len(doc.Attempt) > 0 {
		v.Replay(doc.Attempt)
	}
	return v
}

func (v *puzzleView) section() string     { return puzzlesSection }
func (v *puzzleView) stage() *model.Stage { return v.Stage }

func (v *puzzleView) doc() (link.Doc, bool) {
	return link.OfPuzzle(v.Puzzle, v.page.words(v.entry.Title), v.page.words(v.entry.Note)), true
}

// free reports whether the view has the whole page to itself, and so may lead away.
func (v *puzzleView) free() bool { return v.page.view == view(v) && v.page.embedded == nil }

func (v *puzzleView) shortcuts(*page) []shortcut {
	return []shortcut{{[]string{"h"}, "H", hintLabel, func(*model.Stage) { v.think(v.Hint) }}}
}

var (
	hintLabel     = text.New("Hint", "힌트")
	solutionLabel = text.New("Solution", "풀이 보기")
)

const (
	glyphBulb     glyph = "M9.5 18h5m-4 3h3M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z"
	glyphEye      glyph = "M2.5 12q9.5-13 19 0-9.5 13-19 0zm7 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0"
	glyphPrevious glyph = "m14 6-6 6 6 6"
	glyphCircle   glyph = "M6 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0"
	glyphStar     glyph = " m12 5 2.1 4.7 5 .5-3.8 3.4 1.1 5L12 16l-4.4 2.6 1.1-5-3.8-3.4 5-.5z"
)

// think asks for help, and does in the background whatever search that takes.
func (v *puzzleView) think(ask func()) {
	if ask(); !v.Think() {
		v.page.background(v.Think)
	}
}

func (v *puzzleView) render(s Scope) app.UI {
	s = s.scope(v.Stage)
	v.Note()
	return s.desk(deskParts{
		class: "puzzle",
		top:   v.heading(s),
		bar:   []app.UI{v.menu(s)},
		lead:  el("div", "puzzle-lead", v.task(s), v.verdict(s), v.helpButtons(s)),
		thumb: func() []app.UI { return v.thumbButtons(s) },
		side:  []app.UI{&rulesCard{Scope: s}},
	})
}

func (v *puzzleView) heading(s Scope) app.UI {
	back, title := v.back, v.entry.Title
	if back.take == nil && v.free() {
		back = s.wayToGallery()
	}
	if title.IsZero() {
		title = text.New("{0} puzzle", "{0} 퍼즐").With(v.Puzzle.Sim.Name)
	}
	return el("div", "puzzle-heading",
		when(back.take != nil, hook(s.iconButton("quiet", glyphPrevious, back.label, back.take), "leave-puzzle")),
		hook(s.line("h2", "", title), "puzzle-title"),
		when(v.Puzzle.Par() > 0 && v.Counted(), numberHook(s.line("span", "tag", text.New("Par {0}", "기준 {0}개").With(v.Puzzle.Par())), "par", v.Puzzle.Par())),
		when(s.narrow && v.free() && v.crowded(), hook(s.iconButton("", glyphPencil, v.remixLabel(), v.remix), "remix")),
		when(s.narrow, v.menu(s)),
	)
}

var partLooks = [...]struct {
	id    string
	glyph glyph
	name  text.Msg
}{
	puzzle.Open:   {"open", glyphCircle, text.New("Not yet:", "아직:")},
	puzzle.Met:    {"met", glyphCheck, text.New("Done:", "완료:")},
	puzzle.Failed: {"failed", glyphClose, text.New("Missed:", "실패:")},
}

// task is the goal as a sentence, with each part ticked as it is met.
func (v *puzzleView) task(s Scope) app.UI {
	var parts []app.UI
	for _, part := range v.Parts() {
		look := partLooks[part.State]
		parts = append(parts, hook(el("li", "", look.glyph.ui(), s.line("span", "unseen", look.name), s.line("span", "", part.Text),
			when(part.Total > 0, el("span", "part-count", app.Text(text.Number(part.Done)+"/"+text.Number(part.Total)))),
		), "goal-part").Attr("data-state", look.id))
	}
	return el("section", "card task",
		hook(el("div", "goal", s.line("p", "", v.Puzzle.Lead()), when(len(parts) > 0, el("ul", "", parts...))), "goal"),
		when(!v.entry.Note.IsZero(), hook(s.line("p", "task-note", v.entry.Note), "note").Attr("tabindex", 0)),
	)
}

func (v *puzzleView) helpButtons(s Scope) app.UI {
	button := func(id string, g glyph, label text.Msg, press func()) app.UI {
		return hook(s.pressable("button", press, g.ui(), s.say(label)), id)
	}
	return when(!s.narrow, el("div", "row fill puzzle-help",
		button("hint", glyphBulb, hintLabel, func() { v.think(v.Hint) }),
		button("solution", glyphEye, solutionLabel, func() { v.think(v.Reveal) }),
		when(v.free(), button("remix", glyphPencil, v.remixLabel(), v.remix)),
	))
}

func (v *puzzleView) thumbButtons(s Scope) []app.UI {
	return []app.UI{
		s.thumbUndo(),
		hook(s.toolButton(glyphBulb, hintLabel, func() { v.think(v.Hint) }), "hint"),
		hook(s.toolButton(glyphEye, solutionLabel, func() { v.think(v.Reveal) }), "solution"),
		when(v.free() && !v.crowded(), hook(s.toolButton(glyphPencil, v.remixLabel(), v.remix), "remix")),
	}
}

// crowded reports whether the tools leave a phone's bottom row no room for Remix.
func (v *puzzleView) crowded() bool { return len(v.Stage.Tools) > 3 }

func (v *puzzleView) menu(s Scope) app.UI {
	opener := func(toggle func()) app.HTMLElem { return s.iconButton("", glyphMore, moreLabel, toggle) }
	return s.dropdown("more", opener, func() []app.UI { return v.menuItems(s) })
}

func (v *puzzleView) remixLabel() text.Msg {
	if v.remixed {
		return text.New("My remix", "이어 고치기")
	}
	return text.New("Remix", "고쳐 만들기")
}

const glyphPencil glyph = "m5 19 1-4L16 5l3 3L9 18zm9-12 3 3"

func (v *puzzleView) menuItems(s Scope) []app.UI {
	_, solved := v.Best()
	return []app.UI{
		s.menuItem("start-over", text.New("Start over", "처음부터 다시"), v.StartOver),
		when(solved && !v.Puzzle.Predicts(), s.menuItem("my-best", text.New("My best solution", "내 최고 풀이 불러오기"), v.ShowBest)),
		when(v.free() && v.remixed, s.menuItem("remix-afresh", text.New("Start a new remix", "원본에서 다시 고치기"), v.remixAfresh)),
		when(v.free(), s.menuItem("to-playground", text.New("Open in the playground", "놀이터에서 열기"), func() {
			s.openDoc(link.Doc{Sim: v.Puzzle.Sim, Board: v.Stage.Board.Clone(), Title: s.words(v.entry.Title)})
		})),
		when(s.narrow, s.menuItem("to-rules", text.New("Rules", "규칙 보기"), browser.Find(".rules").Reveal)),
		when(s.narrow, s.foldedItems()),
	}
}

// remix carries on with the draft that began from this puzzle, if there is one.
func (v *puzzleView) remix() {
	doc, found := model.RemixOf(v.page.store, v.Puzzle)
	if !found {
		v.remixAfresh()
		return
	}
	v.page.beginMaking(doc)
	v.page.notify(text.New("This is your remix as you left it. To start a new one, go back and open the ⋯ menu.",
		"고치던 퍼즐을 이어서 열었어요. 새로 시작하려면 뒤로 가서 ⋯ 메뉴를 여세요."))
}

func (v *puzzleView) remixAfresh() {
	doc, _ := v.doc()
	v.page.beginMaking(doc)
}

// sendSolution shares the puzzle with the pieces on the board, which the link replays.
func (v *puzzleView) sendSolution() {
	doc, _ := v.doc()
	doc.Attempt = v.Moves()
	v.page.share(doc)
	v.page.dialog.title = text.New("Send my solution", "내 풀이 보내기")
}
