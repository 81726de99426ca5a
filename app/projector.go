package app

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/core/link"
	"gridlab/core/text"
)

// projector lays out the presenter view. It has no timeline and no variables, which would give a question away.
type projector struct {
	app.Compo
	Scope
	v    *presenterView
	stop func()
}

const (
	glyphNext  glyph = "M5 12h14m-6-6 6 6-6 6"
	glyphPrior glyph = "M19 12H5m6-6-6 6 6 6"
	glyphQR    glyph = "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2h-2zm4 4h2v2h-2z"
	glyphHelp  glyph = "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.1-1.5 2.3m0 4v.1"
)

func (c *projector) OnMount(app.Context) {
	c.stop = browser.Of(c).WatchSize(fitWords)
}

func (c *projector) OnDismount() {
	c.stop()
	browser.SetFullScreen(false)
}

// fitWords brings all of a long note into sight, since a clicker cannot scroll: first the rules go, and then the type shrinks.
func fitWords() {
	const smallest, stride = 40, 6
	words := browser.Find(".projector-words")
	words.SetStyle("--fit", "100%")
	if words.SetAttribute("data-room", "enough"); !words.Overflows() {
		return
	}
	words.SetAttribute("data-room", "short")
	for percent := 100; percent >= smallest; percent -= stride {
		if words.SetStyle("--fit", strconv.Itoa(percent)+"%"); !words.Overflows() {
			return
		}
	}
}

func (c *projector) Render() app.UI {
	if v, ok := c.view.(*presenterView); ok {
		c.v = v
	}
	c.afterRender(fitWords)
	screen := hook(el("div", "projector", c.boards(), c.side(), c.foot()), "presenter")
	screen = flag(flag(screen, "data-versus", c.v.Comparison != nil), "data-editing", c.v.Editing)
	// What a pointer presses does not take the keyboard, so that Space and the arrows go on stepping.
	return c.on(screen, "mousedown", func(e browser.Event) {
		if !e.Within("input") {
			e.PreventDefault()
		}
	})
}

func (c *projector) boards() app.UI {
	v, tools, turns := c.v, nothing(), nothing()
	if v.Editing {
		tools = &toolbox{Scope: c.Scope}
	}
	if v.Stage.Sim.Route != nil {
		turns = &turnList{Scope: c.Scope}
	}
	var board app.UI = &boardView{Scope: c.Scope}
	if versus := v.Comparison; versus != nil {
		c.findParting(versus)
		board = c.panes(versus, !v.Asking())
	}
	return el("div", "projector-stage", tools, el("div", "projector-board", board, turns, c.statusLine()))
}

func (c *projector) side() app.UI {
	v := c.v
	slide := v.Slide()
	title := cmp.Or(slide.Title, v.Doc.Title)
	if v.Comparison != nil && slide.Title == "" {
		title = c.words(v.Comparison.Mistake.Name)
	}
	heading := c.line("h1", "unseen", v.Stage.Sim.Name)
	if title != "" {
		heading = hook(el("h1", "", app.Text(title)), "title")
	}
	explained := v.Explained() && slide.Explanation != ""
	// An explanation takes the note's place, unless both are due at once.
	noted := slide.Note != "" && (!explained || slide.Pace == link.PaceStill)
	words := el("div", "slide-words",
		when(noted, hook(el("p", "slide-note", app.Text(slide.Note)), "note")),
		when(explained, hook(el("p", "slide-note explanation", app.Text(slide.Explanation)), "explanation")),
	).Attr("aria-live", "polite")
	score, rules := nothing(), nothing()
	if v.Comparison == nil {
		score, rules = &scoreCard{Scope: c.Scope, Bare: true}, &rulesCard{Scope: c.Scope, Unlit: v.Asking()}
	}
	reset := c.pressable("button what-if", v.Reset, glyphUndo.ui(), c.say(resetLabel))
	return el("div", "projector-side",
		c.corner(),
		el("div", "projector-words", heading, score, words, rules).Attr("tabindex", 0),
		when(v.Altered || v.Solving != nil && len(v.Solving.Moves()) > 0, hook(reset, "reset")),
		c.actions(),
	)
}

// corner says where the lesson is, and has the buttons that are not about the board.
func (c *projector) corner() app.UI {
	v, step := c.v, c.v.Stage.Player.Step()
	place := numberHook(el("strong", "", app.Text(strconv.Itoa(v.Index+1)+" / "+strconv.Itoa(len(v.Doc.Slides)))), "slide", v.Index+1)
	return el("div", "projector-corner",
		el("p", "", when(v.IsLesson(), place), numberHook(c.line("span", "", text.New("{0} {1}", "{0} {1}").With(v.Stage.Sim.StepName, text.Number(step))), "step", step)),
		hook(c.iconButton("quiet", glyphQR, qrLabel, func() { v.showQR(c.page) }), "show-qr"),
		hook(c.iconButton("quiet wide-only", glyphHelp, text.New("Keys", "단축키"), c.showKeys), "keys"),
		hook(c.iconButton("quiet wide-only", glyphFit, screenLabel, v.toggleScreen), "full-screen"),
		when(c.embedded == nil, hook(c.iconButton("quiet", glyphClose, leaveLabel, func() { v.leave(c.page) }), "leave")),
	)
}

func (c *projector) actions() app.UI {
	v := c.v
	ask := func(id string, label text.Msg, what link.Question) app.UI {
		return aria(hook(c.button("", label, func() { v.Ask(what) }), id), "pressed", v.Asks(what))
	}
	edit := text.New("What if…", "만약에…")
	if v.Solving != nil {
		edit = text.New("Place pieces", "조각 놓기")
	}
	return el("div", "projector-actions",
		ask("ask-next", whereNextLabel, link.AskWhereNext),
		ask("ask-answer", answerLabel, link.AskAnswer),
		aria(hook(c.button("", edit, func() { v.Edit(!v.Editing) }), "what-if"), "pressed", v.Editing),
	)
}

func (c *projector) foot() app.UI {
	v := c.v
	next, caption, guess := v.Next(), v.Caption(), nothing()
	if q := v.Question; v.Asking() && !q.WantsCell() {
		label := text.New("Guess", "예측")
		field := c.labelled(hook(inputOf("text", "guess"), "guess"), label).Attr("inputmode", "numeric").Attr("autocomplete", "off").Attr("placeholder", c.words(label))
		field = c.on(c.bind(field, "guess", q.Typed), "input", func(e browser.Event) { q.Type(e.Target().Value()) })
		guess = c.on(el("form", "", field), "submit", func(e browser.Event) {
			e.PreventDefault()
			v.Forward()
		})
	}
	forward := c.pressable("button primary", func() { v.forward(c.page) }, c.say(next.Name), glyphNext.ui())
	if next.Do == nil {
		forward = c.pressable("button", func() {}, c.say(next.Name), glyphCheck.ui())
	}
	return flag(el("div", "projector-foot",
		hook(c.line("p", "projector-caption", caption), "caption"),
		el("p", "unseen", when(!v.Stage.Player.Playing(), app.Text(c.words(caption)))).Attr("aria-live", "polite"),
		guess,
		hook(c.iconButton("quiet", glyphPrior, text.New("Back", "뒤로"), v.Back), "back"),
		aria(hook(forward, "forward"), "disabled", next.Do == nil),
	), "data-asking", v.Asking())
}
