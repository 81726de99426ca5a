package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/core/grid"
	"gridlab/core/link"
	"gridlab/core/puzzle"
	"gridlab/core/sim"
	"gridlab/core/text"
)

// makerView is a puzzle being made, or tried by its author.
type makerView struct {
	*model.Maker
	// trial is set while the author plays the puzzle.
	trial *puzzleView
	// onForm is set while a phone shows the settings in place of the board.
	onForm  bool
	proving bool
}

func (p *page) makePuzzleOf(s *sim.Sim, b *grid.Board) {
	if err := puzzle.CheckBoard(b); err != nil {
		p.problem = text.Of(err)
		return
	}
	p.beginMaking(model.FirstDraft(s, b))
}

// beginMaking opens a copy in the maker. Until it is edited, its link is its address.
func (p *page) beginMaking(doc link.Doc) {
	doc.Making = true
	p.openDoc(doc)
}

func (p *page) newMakerView(doc link.Doc) *makerView {
	m := model.NewMaker(doc, p.store)
	m.OnFirstEdit = func() {
		p.maker = m
		p.replaceAddress("#" + makerAddress)
	}
	p.recalled = false
	return &makerView{Maker: m}
}

var resumeLabel = text.New("Continue my puzzle", "만들던 퍼즐 이어서")

// draftBar leads from the playground to the draft on which the last visit ended.
func (p *page) draftBar() app.UI {
	if _, playing := p.view.(*playgroundView); !playing || !p.recalled || p.playground.Current.Guest && !p.playground.OnRemix() {
		return nothing()
	}
	return el("div", "banner calm",
		p.line("p", "", text.New("Your draft is saved.", "초안이 저장돼 있어요.")),
		hook(p.button("link", resumeLabel, func() { p.goTo(makerAddress) }), "resume-draft"),
		p.iconButton("quiet", glyphClose, text.New("Dismiss", "닫기"), func() { p.recalled = false }),
	)
}

func (v *makerView) section() string { return puzzlesSection }

func (v *makerView) stage() *model.Stage {
	if v.trial != nil {
		return v.trial.Stage
	}
	return v.Stage
}

func (v *makerView) doc() (link.Doc, bool) {
	doc := link.OfPuzzle(v.Puzzle(), strings.TrimSpace(v.Title), strings.TrimSpace(v.Note))
	doc.Making = v.Proof.Finding() == model.Unfinished
	return doc, true
}

// prove keeps the search going while there is any to do and the maker is on show.
func (v *makerView) prove(p *page) {
	if !v.proving && v.Proof.Running() {
		v.proving = true
		p.background(func() bool {
			v.proving = p.view == view(v) && !v.Work()
			return !v.proving
		})
	}
}

func (v *makerView) render(s Scope) app.UI {
	v.prove(s.page)
	if v.trial != nil {
		return v.trial.render(s)
	}
	class := "puzzle maker"
	if v.onForm {
		class += " on-form"
	}
	return s.desk(deskParts{
		class: class,
		top:   v.tabs(s),
		bar:   []app.UI{s.dropdown("size", s.wordsOpener(s.sizeLabel()), s.sizeForm)},
		lead:  el("div", "puzzle-lead", v.proof(s), v.form(s)),
		thumb: func() []app.UI {
			opener := func(toggle func()) app.HTMLElem { return s.toolButton(glyphMore, moreLabel, toggle) }
			return []app.UI{s.thumbUndo(), s.dropdown("more", opener, func() []app.UI { return append(s.sizeForm(), s.foldedItems()) })}
		},
	})
}

func (v *makerView) tabs(s Scope) app.UI {
	onForm := v.onForm && s.narrow
	tab := func(id string, label text.Msg, chosen bool, press func()) app.HTMLElem {
		return aria(hook(s.pressable("tab", press, s.say(label)), id), "pressed", chosen)
	}
	tools := func(id string, label text.Msg, marking bool) app.HTMLElem {
		return tab(id, label, !onForm && v.Marking() == marking, func() {
			v.onForm = false
			v.Mark(marking)
		})
	}
	heading := text.New("Make a puzzle", "퍼즐 만들기")
	back := s.wayToGallery()
	return el("div", "puzzle-heading",
		hook(s.iconButton("quiet", glyphPrevious, back.label, back.take), "leave-maker"),
		s.line("h2", "", heading),
		s.labelled(el("div", "tabs",
			tools("edit-board", text.New("Board", "보드"), false),
			when(!v.Draft().Predicts(), tools("edit-marks", text.New("Marks", "표시"), true)),
			tab("edit-goal", text.New("Goal and title", "목표와 제목"), onForm, func() { v.onForm = true }).Class("narrow-only"),
		).Attr("role", "group"), heading),
	)
}

var findingTones = map[model.Finding]string{
	model.Best: "right", model.Solvable: "right", model.Prediction: "right", model.Unsolvable: "wrong", model.Trivial: "warm",
}

// proof is what the search has found, and the way to try the puzzle.
func (v *makerView) proof(s Scope) app.UI {
	proof := &v.Proof
	control, bar := nothing(), nothing()
	if proof.Running() {
		control = hook(s.button("", text.New("Stop", "멈추기"), proof.Stop), "stop-search")
		bar = s.labelled(el("progress", ""), text.New("Search", "탐색")).Attr("max", 100).Attr("value", int(100*proof.Progress()))
	} else if proof.Open() {
		control = hook(s.button("", text.New("Resume", "더 찾기"), proof.Resume), "search-on")
	} else if proof.Finding() == model.Unsolvable {
		control = hook(s.button("", text.New("+1 piece", "조각 +1"), v.AddPiece), "add-piece")
	}
	try := hook(s.button("primary", text.New("Try it", "풀어 보기"), func() { v.try(s.page) }), "try-puzzle")
	return hook(el("div", "card verdict "+findingTones[proof.Finding()],
		s.line("p", "", proof.Text()).Attr("role", "status"),
		el("div", "verdict-actions", control, flag(try, "disabled", proof.Finding() == model.Unfinished)),
		bar,
	), "proof").Attr("data-finding", string(proof.Finding()))
}

func (v *makerView) try(p *page) {
	solving, err := v.Try()
	if err != nil {
		p.notify(text.Of(err))
		return
	}
	v.Stage.Player.Pause()
	back := way{text.New("Back to editing", "편집으로"), browser.GoBack}
	// An entry of its own in the history lets Back return to the maker.
	p.pushAddress("#" + trialAddress)
	v.trial = &puzzleView{Solving: solving, page: p, back: back, next: back}
	v.trial.entry = puzzle.Entry{Title: text.Plain(v.Title), Note: text.Plain(v.Note)}
	p.afterRender(func() { browser.Find("main").ScrollToTop() })
}

// share warns first, unless the puzzle is known to be fit to send.
func (v *makerView) share(p *page) {
	send := func() {
		doc, _ := v.doc()
		p.share(doc)
	}
	// A search that is about to end should not raise a warning.
	for slices := 0; slices < 50 && !v.Work(); slices++ {
	}
	if v.Proof.Finding().Sound() {
		send()
		return
	}
	p.showDialog(text.New("Before you share it", "공유하기 전에"), func(Scope) app.UI {
		finding := v.Proof.Finding()
		label := text.New("Share anyway", "그래도 공유")
		if finding.Sound() {
			label = text.New("Share", "공유")
		} else if finding == model.Unfinished {
			label = text.New("Share it as a draft", "초안으로 공유")
		}
		return el("div", "stack",
			hook(p.line("p", "remark "+findingTones[finding], v.Proof.Text()), "share-warning").Attr("role", "status"),
			el("div", "row fill",
				hook(p.button("", label, send), "share-anyway"),
				hook(p.button("primary", text.New("Keep editing", "계속 고치기"), p.closeDialog), "keep-editing").Attr("autofocus", true),
			),
		)
	})
}
