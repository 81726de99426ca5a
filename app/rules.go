package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/core/text"
)

// rulesCard lists the rules, and lights the one that the step on show followed.
type rulesCard struct {
	app.Compo
	Scope
	// Unlit leaves every rule dark.
	Unlit bool
}

func (c *rulesCard) Render() app.UI {
	st := c.stage
	_, fired := st.Sim.Explain(st.Told())
	var items []app.UI
	for i, rule := range st.Sim.Rules {
		item := el("li", "", el("span", "rule-number", app.Text(i+1)), c.line("span", "", rule))
		// At step 0 no rule has fired, unless setting the scene already counts something.
		if f := st.Frame(); int(fired.Rule) == i && !c.Unlit && (f.Step > 0 || f.Run.Count() > 0) {
			item = item.Attr("aria-current", "step")
		}
		items = append(items, item)
	}
	return c.card("rules", text.New("Rules", "규칙"),
		c.line("p", "card-aside", text.New("Baekjoon problem {0}", "백준 {0}번").With(st.Sim.Problem)),
		hook(el("ol", "rule-list", items...), "rules"),
	)
}
