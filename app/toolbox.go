package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/core/puzzle"
	"gridlab/core/text"
)

// toolbox is the stage's tools, with the one in hand marked.
type toolbox struct {
	app.Compo
	Scope
	// Extra, if set, gives buttons to follow the tools.
	Extra func() []app.UI
}

func (t *toolbox) Render() app.UI {
	st := t.stage
	var buttons []app.UI
	for i, tool := range st.Tools {
		face := tool.Short
		if face.IsZero() {
			face = tool.Name
		}
		label, badge := tool.Name, nothing()
		if !strings.Contains(strings.ToLower(t.words(label)), strings.ToLower(t.words(face))) {
			// Voice control goes by the word on show.
			label = text.New("{0}: {1}", "{0}: {1}").With(face, label)
		}
		if st.Stock != nil {
			if left, counted := st.Stock(tool); counted {
				label, badge = text.New("{0}, {1} left", "{0}, {1}개 남음").With(label, left), t.badge(i, left)
			}
		}
		button := t.pressable("tool", func() {
			st.Tool = i
			// A phone has no room for the status line.
			if t.narrow {
				t.notify(tool.Hint)
			}
		}, t.icon(tool.Icon), t.line("span", "tool-name wide-only", tool.Name), t.line("span", "tool-name narrow-only", face), badge)
		buttons = append(buttons, aria(hook(t.labelled(button, label), "tool-"+tool.ID), "pressed", i == st.Tool))
	}
	if t.Extra != nil {
		buttons = append(buttons, t.Extra()...)
	}
	return t.labelled(el("div", "card toolbox", buttons...).Attr("role", "group"), text.New("Tools", "도구"))
}

// badge counts the pieces left. Two tools that draw on one stock have one badge between them.
func (t *toolbox) badge(index, left int) app.UI {
	st := t.stage
	shares := func(other int) bool {
		return other >= 0 && other < len(st.Tools) && puzzle.StockOf(st.Sim, st.Tools[other]) == puzzle.StockOf(st.Sim, st.Tools[index])
	}
	return when(!shares(index+1), flag(numberHook(el("span", "tool-left"), "left", left), "data-shared", shares(index-1)))
}

// toolButton is a button that looks like a tool, but acts at once.
func (p *page) toolButton(g glyph, label text.Msg, press func()) app.HTMLElem {
	return p.pressable("tool", press, el("span", "icon", g.ui()), p.line("span", "tool-name", label))
}
