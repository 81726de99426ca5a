package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/core/diagnose"
	"gridlab/core/grid"
	"gridlab/core/link"
	"gridlab/core/sim"
	"gridlab/core/text"
)

var errUnknownMistake = text.New("This version of Gridlab does not know the link's mistake, so it shows only the board.",
	"링크에 담긴 실수가 이 버전에는 없어서 보드만 보여 줘요.")

// comparisonView is one mistake beside the right rules, on any board.
type comparisonView struct{ *model.Comparison }

// newComparisonView opens at the doc's step or, without one, at the first difference.
func newComparisonView(doc link.Doc) *comparisonView {
	c := model.NewComparison(doc.Sim, doc.Board, doc.Sim.Mistake(doc.Mistake))
	if c.Right.Player.Seek(doc.Step); doc.Step == 0 {
		c.GoToParting()
	}
	return &comparisonView{c}
}

func (v *comparisonView) section() string     { return mistakeSection }
func (v *comparisonView) stage() *model.Stage { return v.Right }

func (v *comparisonView) doc() (link.Doc, bool) {
	return link.Doc{Sim: v.Right.Sim, Board: v.Right.Board, Step: v.Right.Player.Step(), Mistake: v.Mistake.ID}, true
}

func (v *comparisonView) render(s Scope) app.UI {
	st := v.Right
	return el("div", "comparison",
		el("div", "comparison-first",
			el("div", "comparison-top",
				el("h2", "", s.icon(st.Sim.Icon), hook(s.line("span", "", v.Mistake.Name), "mistake-name")),
				s.partingButton(v.Comparison),
			),
			s.sideBySide(v.Comparison),
		),
		el("div", "comparison-side",
			s.adviceCard(v.Mistake),
			s.boardCard(st.Sim, st.Board),
			el("div", "card stack tight",
				hook(s.button("", text.New("Edit this board", "이 보드 고쳐 보기"), func() { s.openBoard(link.Doc{Sim: st.Sim, Board: st.Board}) }), "edit-board"),
				hook(s.button("", exposedTitle, s.showExposed), "exposed"),
				hook(s.button("", text.New("All known mistakes", "실수 목록 보기"), func() { s.goTo(finderAddress(st.Sim, cataloguePart)) }), "to-catalogue"),
			),
		),
	)
}

func (p *page) adviceCard(m *sim.Mistake) app.UI {
	return p.card("advice", text.New("What to look for in your code", "내 코드에서 찾아볼 곳"), hook(p.line("p", "", m.Hint), "hint"))
}

// snippet is text to copy, which one click selects.
func (p *page) snippet(id, content string) app.HTMLElem {
	return hook(el("pre", "snippet", app.Text(content)), id).Attr("tabindex", 0)
}

func (p *page) copyButton(id, content string) app.HTMLElem {
	return hook(p.button("link", text.New("Copy", "복사"), func() { p.copySnippet(content) }), id)
}

// boardCard is a board as input to copy.
func (p *page) boardCard(s *sim.Sim, b *grid.Board) app.UI {
	const mostShown = 2500
	content := p.line("p", "quiet-text", msgTooLargeForText)
	if len(b.Cells)+len(b.Commands) <= mostShown {
		content = p.snippet("board-text", string(s.Write(nil, b)))
	}
	return p.card("snippet-card", text.New("Input", "입력"),
		el("div", "card-aside", p.button("link", text.New("Copy", "복사"), func() { p.copySnippet(string(s.Write(nil, b))) })),
		content,
	)
}

func (p *page) copySnippet(content string) {
	browser.Copy(content, func(ok bool) {
		if ok {
			p.notify(text.New("Copied.", "복사했어요."))
		} else {
			p.notify(text.New("The browser blocked copying. Select the text and copy it yourself.", "브라우저가 복사를 막았어요. 텍스트를 선택해서 직접 복사해 주세요."))
		}
		p.refresh()
	})
}

// openBoard opens a copy of a doc's board. Unless that is huge it gets an address, so that Back and reloading work.
func (p *page) openBoard(doc link.Doc) {
	const mostInAddress = 100_000
	if len(doc.Board.Cells) <= mostInAddress {
		if fragment, err := link.Encode(doc); err == nil {
			p.goTo(fragment[1:])
			return
		}
	}
	doc.Board = doc.Board.Clone()
	p.show(p.viewOf(doc))
}

var exposedTitle = text.New("Mistakes this board exposes", "이 보드로 드러나는 실수")

// showExposed lists the mistakes that get the board in view wrong.
func (s Scope) showExposed() {
	p, simulation, board := s.page, s.stage.Sim, s.stage.Board.Clone()
	survey := diagnose.NewSurvey(simulation, board)
	cancel := p.background(func() bool { return survey.Work(20_000) })
	p.showDialog(exposedTitle, func(Scope) app.UI {
		var rows []app.UI
		for _, found := range survey.Exposed {
			row := p.pressable("menu-item exposure", func() {
				p.closeDialog()
				p.openBoard(link.Doc{Sim: simulation, Board: board, Mistake: found.Mistake.ID})
			}, p.line("span", "", found.Mistake.Name), p.line("span", "pill bad", found.Got.Name()))
			rows = append(rows, hook(row, "exposure").Attr("data-mistake", found.Mistake.ID))
		}
		return el("div", "stack tight",
			hook(p.line("p", "", surveySummary(survey, len(simulation.Mistakes))), "exposed-summary").Attr("role", "status"),
			el("div", "exposures", rows...),
		)
	}).closed = cancel
}

func surveySummary(survey *diagnose.Survey, known int) text.Msg {
	switch {
	case !survey.Done():
		return text.New("Trying the known mistakes: {0} of {1}…", "알려진 실수를 하나씩 돌려 보고 있어요: {0} / {1}").With(survey.Tried(), known)
	case len(survey.Exposed) == 0:
		return text.New("None. All {0} known mistakes give the right answer here, *{1}*.",
			"없어요. 알려진 실수 {0}가지 모두 이 보드에서는 정답(*{1}*)을 내요.").With(known, survey.Right.Name())
	}
	return text.New("The answer is *{2}*. Of {1} known mistakes, *{0}* {0|gets|get} it wrong. Pick one to watch it beside the right rules.",
		"정답: *{2}*. 알려진 실수 {1}가지 중 *{0}가지*가 이 보드에서 틀려요. 하나를 고르면 올바른 규칙과 나란히 보여 줘요.").With(len(survey.Exposed), known, survey.Right.Name())
}
