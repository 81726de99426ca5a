package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/core/text"
)

// scoreCard is the count so far, the final answer, and what a program would hold.
type scoreCard struct {
	app.Compo
	Scope
	// Bare leaves the variables out.
	Bare bool
}

func (c *scoreCard) Render() app.UI {
	st := c.stage
	f := st.Frame()
	count := f.Run.Count()
	var variables []app.UI
	for _, v := range st.Sim.Variables(st.Told()) {
		variables = append(variables, el("div", "", c.line("dt", "", v.Name), c.line("dd", "", v.Value)))
	}
	return c.card("score", st.Sim.CountName,
		el("p", "score-line",
			numberHook(el("strong", "count", app.Text(text.Number(count))), "count", count),
			el("span", "score-final", c.line("span", "", text.New("so far ·", "/")), c.answer()),
		),
		when(!c.Bare, el("dl", "variables", variables...)),
	)
}

func (c *scoreCard) answer() app.UI {
	atEnd := text.New("*{0}* at the end", "최종 *{0}*")
	switch answer, known := c.stage.Answer(); {
	case c.stage.Concealed():
		return hook(c.line("span", "", atEnd.With("?")), "answer")
	case known:
		return numberHook(c.line("span", "", atEnd.With(text.Number(answer))), "answer", answer)
	}
	return hook(c.line("span", "working", text.New("working it out…", "계산하는 중…")), "answer")
}
