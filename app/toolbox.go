package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/core/text"
)

// toolbox is the stage's tools, with the one in hand marked.
type toolbox struct {
	app.Compo
	Scope
}

// narrow is the width at which the stylesheet changes to a phone's layout.
const narrow = "(max-width: 899px)"

func (t *toolbox) Render() app.UI {
	st := t.stage
	var buttons []app.UI
	for i, tool := range st.Tools {
		button := t.pressable("tool", func() {
			st.Tool = i
			// A phone has no room for the status line.
			if browser.Media(narrow) {
				t.notify(tool.Hint)
			}
		}, t.icon(tool.Icon), t.line("span", "tool-name", tool.Name))
		buttons = append(buttons, aria(hook(button, "tool-"+tool.ID), "pressed", i == st.Tool))
	}
	return t.labelled(el("div", "card toolbox", buttons...).Attr("role", "group"), text.New("Tools", "도구"))
}
