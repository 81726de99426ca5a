package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/model"
	"gridlab/core/sim"
	"gridlab/core/text"
)

// sideBySide is a comparison's two boards over their one transport. It fills the height that it is given.
func (p *page) sideBySide(c *model.Comparison) app.UI {
	p.findParting(c)
	return hook(el("div", "versus",
		p.panes(c, true),
		&transport{Scope: p.scope(c.Right), Caption: c.Verdict},
	), "side-by-side").Attr("data-mistake", c.Mistake.ID)
}

var firstDifference = text.New("First difference", "처음 달라지는 곳")

// panes are the two boards, with or without what each did.
func (p *page) panes(c *model.Comparison, captioned bool) app.UI {
	var right, wrong text.Msg
	if captioned {
		right, wrong = c.RightCaption(), c.WrongCaption()
	}
	// On a phone, wide boards are larger one above the other.
	wide := c.Right.Board.Cols > c.Right.Board.Rows
	return flag(el("div", "versus-panes",
		p.pane(c, c.Right, "", text.New("Right rules", "올바른 규칙"), right),
		p.pane(c, c.Wrong, "wrong-", text.New("With the mistake", "실수가 있을 때"), wrong),
	), "data-wide", wide)
}

// partingButton jumps to the first difference.
func (p *page) partingButton(c *model.Comparison) app.UI {
	button := p.button("", firstDifference, c.GoToParting)
	return flag(hook(button, "first-difference"), "disabled", !c.Parting.Found)
}

// findParting searches for as long as the comparison is on show.
func (p *page) findParting(c *model.Comparison) {
	if c.Parting.Done() || c.Searching {
		return
	}
	c.Searching = true
	p.background(func() bool {
		c.Searching = slices.ContainsFunc(p.boards, func(b *boardView) bool { return b.stage == c.Right }) && !c.Work()
		return !c.Searching
	})
}

// pane is one side. Its hooks and its class begin with prefix.
func (p *page) pane(c *model.Comparison, st *model.Stage, prefix string, title, caption text.Msg) app.UI {
	count := st.Frame().Run.Count()
	answer := p.line("span", "pane-answer working", text.Plain("…"))
	if outcome, known := c.Outcome(st); st.Concealed() && st.Frame().Run.Ending() == sim.Running {
		answer = p.line("span", "pane-answer", text.New("answer *{0}*", "답 *{0}*").With("?"))
	} else if known && outcome.Ending == sim.Finished {
		answer = p.line("span", "pane-answer", text.New("answer *{0}*", "답 *{0}*").With(text.Number(outcome.Answer))).Attr("data-value", outcome.Answer)
	} else if known {
		answer = p.line("span", "pane-answer", outcome.Name())
	}
	return el("section", "card pane "+prefix+"side",
		el("div", "pane-head",
			p.line("h3", "", title),
			numberHook(p.line("span", "pane-count", text.New("{0} so far", "지금까지 {0}").With(text.Number(count))), prefix+"count", count),
			hook(answer, prefix+"answer"),
		),
		&boardView{Scope: p.scope(st), Hook: prefix + "board"},
		hook(p.line("p", "pane-caption", caption), prefix+"did"),
	)
}
