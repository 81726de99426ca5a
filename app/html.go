package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/core/text"
)

// el is an element with classes and children. Each of go-app's own element types adds to the
// download, so everything is built from this one.
func el(tag, class string, children ...app.UI) app.HTMLElem {
	return app.Elem(tag).Attr("class", class).Body(children...)
}

// inputOf is an <input> of a type.
func inputOf(kind, class string) app.HTMLElem { return el("input", class).Attr("type", kind) }

// nothing holds a child's place. go-app pairs children by position, so leaving one out would rebuild those after it.
func nothing() app.UI { return app.Text("") }

// when is ui if shown, and otherwise nothing.
func when(shown bool, ui app.UI) app.UI {
	if !shown {
		return nothing()
	}
	return ui
}

// hook gives an element the name by which scripts and tests find it.
func hook(e app.HTMLElem, id string) app.HTMLElem { return e.Attr("data-testid", id) }

// numberHook is hook for an element that also carries a bare number.
func numberHook(e app.HTMLElem, id string, value int) app.HTMLElem {
	return hook(e, id).Attr("data-value", value)
}

// flag sets an attribute such as disabled, or leaves it out: go-app prerenders a false one as true.
func flag(e app.HTMLElem, name string, set bool) app.HTMLElem {
	if set {
		return e.Attr(name, true)
	}
	return e
}

// aria sets a state such as pressed or expanded.
func aria(e app.HTMLElem, state string, value bool) app.HTMLElem {
	return e.Attr("aria-"+state, strconv.FormatBool(value))
}

// words is a message as plain text, for an attribute.
func (p *page) words(m text.Msg) string { return m.In(p.lang) }

// say is a message in the page. The first screen, made before the language is known, holds both.
func (p *page) say(m text.Msg) app.UI {
	if app.IsServer && m.In(text.English) != m.In(text.Korean) {
		return el("span", "", el("span", "only-en", spans(m, text.English)), el("span", "only-ko", spans(m, text.Korean)))
	}
	return spans(m, p.lang)
}

func spans(m text.Msg, lang text.Lang) app.UI {
	runs := m.Spans(lang)
	if len(runs) == 1 && !runs[0].Strong {
		return app.Text(runs[0].Text)
	}
	children := make([]app.UI, len(runs))
	for i, run := range runs {
		children[i] = app.Text(run.Text)
		if run.Strong {
			children[i] = el("strong", "", children[i])
		}
	}
	return el("span", "", children...)
}

// line is an element that holds one message.
func (p *page) line(tag, class string, m text.Msg) app.HTMLElem { return el(tag, class, p.say(m)) }

// labelled names an element that shows no words of its own.
func (p *page) labelled(e app.HTMLElem, label text.Msg) app.HTMLElem {
	return e.Attr("aria-label", p.words(label))
}

// pressable is a button with any content.
func (p *page) pressable(class string, press func(), content ...app.UI) app.HTMLElem {
	return p.on(el("button", class, content...).Attr("type", "button"), "click", func(browser.Event) { press() })
}

// button is a button with words. The classes primary and quiet change its weight.
func (p *page) button(class string, label text.Msg, press func()) app.HTMLElem {
	return p.pressable("button "+class, press, p.say(label))
}

// iconButton is a button with a glyph, named for screen readers and on hover.
func (p *page) iconButton(class string, g glyph, label text.Msg, press func()) app.HTMLElem {
	return p.labelled(p.pressable("button square "+class, press, g.ui()), label).Attr("title", p.words(label))
}

// card is a panel with a heading.
func (p *page) card(class string, title text.Msg, content ...app.UI) app.HTMLElem {
	return el("section", "card "+class, append([]app.UI{p.line("h2", "card-title", title)}, content...)...)
}

// field is a control under its label.
func (p *page) field(label text.Msg, control app.UI) app.HTMLElem {
	return el("label", "field", p.line("span", "", label), control)
}

// numberField asks for a whole number, which numberIn reads back by the field's id.
func (p *page) numberField(id string, label text.Msg, value int) app.HTMLElem {
	return p.field(label, hook(inputOf("number", ""), id).Attr("id", id).Attr("value", value).Attr("inputmode", "numeric"))
}

// numberIn is the whole number in a field, or 0 if it holds anything else.
func numberIn(selector string) int {
	n, _ := strconv.Atoi(browser.Find(selector).Value())
	return n
}

// choice is a labelled list to pick one from.
func (p *page) choice(id string, label text.Msg, names []text.Msg, chosen int, choose func(int)) app.UI {
	options := make([]app.UI, len(names))
	for i, name := range names {
		options[i] = el("option", "", app.Text(p.words(name))).Attr("value", i)
	}
	menu := p.bind(hook(el("select", "", options...), id), id, strconv.Itoa(chosen))
	return p.field(label, p.on(menu, "change", func(browser.Event) { choose(numberIn("#" + id)) }))
}
