package app

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/core/text"
	"gridlab/core/timeline"
)

// transport is the caption, and the controls that move through the run.
type transport struct {
	app.Compo
	Scope
	// Caption, if set, stands in for what the step did.
	Caption func() text.Msg
}

func (t *transport) Render() app.UI {
	player := t.stage.Player
	caption, _ := t.stage.Sim.Explain(t.stage.Told())
	if t.Caption != nil {
		caption = t.Caption()
	}
	toggle := t.iconButton("play", glyphPlay, text.New("Play", "재생"), player.Toggle)
	if player.Playing() {
		toggle = t.iconButton("play", glyphPause, text.New("Pause", "일시 정지"), player.Toggle)
	}
	return el("div", "card transport",
		hook(t.line("p", "caption", caption), "caption"),
		// A screen reader hears each step that is taken by hand, and where playing stops.
		el("p", "unseen", when(!player.Playing(), app.Text(t.words(caption)))).Attr("aria-live", "polite"),
		el("div", "controls",
			hook(t.iconButton("quiet", glyphStart, text.New("Go to the start", "처음으로"), func() { player.Seek(0) }), "start"),
			hook(t.iconButton("quiet", glyphBack, text.New("One step back", "한 단계 뒤로"), player.Back), "back"),
			hook(toggle, "play"),
			hook(t.iconButton("quiet", glyphForward, text.New("One step forward", "한 단계 앞으로"), player.Forward), "forward"),
			hook(t.iconButton("quiet", glyphEnd, text.New("Go to the end", "끝으로"), func() { player.Seek(timeline.End) }), "end"),
			t.timeline(),
			t.stepLabel(),
			t.speed(),
		),
	)
}

func (t *transport) timeline() app.UI {
	player := t.stage.Player
	at, last := player.Target(), player.Last()
	if t.stage.Concealed() {
		// How far there is to go would give the answer away.
		last = at + max(at, 10)
	}
	slider := t.labelled(hook(inputOf("range", ""), "timeline"), text.New("Timeline", "타임라인")).Attr("min", 0).Attr("max", last)
	slider = t.on(t.bind(slider, "timeline", strconv.Itoa(at)), "input", func(browser.Event) { player.Seek(numberIn("#timeline")) })
	t.afterRender(func() { browser.Find("#timeline").SetStyle("--played", percent(at, last)) })
	return el("div", "timeline", app.Raw(t.marks(last)), slider)
}

func percent(part, whole int) string {
	return strconv.FormatFloat(100*float64(part)/float64(max(whole, 1)), 'f', 1, 64) + "%"
}

// marks dots the steps in which something notable happens.
func (t *transport) marks(last int) string {
	var svg strings.Builder
	svg.WriteString(`<svg class="marks" aria-hidden="true">`)
	drawnTo := -last
	for _, step := range t.stage.Line.Marks() {
		const closest = 60
		if (step-drawnTo)*closest >= last && (!t.stage.Concealed() || step <= t.stage.Player.Step()) {
			svg.WriteString(`<circle cx="` + percent(step, last) + `" cy="3" r="2.2"/>`)
			drawnTo = step
		}
	}
	return svg.String() + "</svg>"
}

func (t *transport) stepLabel() app.UI {
	player := t.stage.Player
	last := text.Number(player.Last())
	if t.stage.Concealed() {
		last = "?"
	} else if !player.Indexed() {
		last += "…"
	}
	label := el("span", "step-label", t.line("span", "step-name", t.stage.Sim.StepName), app.Text(text.Number(player.Step())+" / "+last))
	return numberHook(label, "step", player.Step())
}

func (t *transport) speed() app.UI {
	player := t.stage.Player
	var options []app.UI
	for i, speed := range model.Speeds {
		option := el("option", "", app.Text(t.words(speed.Name))).Attr("value", i)
		options = append(options, flag(option, "selected", app.IsServer && i == player.Speed()))
	}
	menu := t.labelled(hook(el("select", "", options...), "speed"), text.New("Speed", "속도"))
	menu = t.on(t.bind(menu, "speed", strconv.Itoa(player.Speed())), "change", func(browser.Event) { player.SetSpeed(numberIn("#speed")) })
	// The menu itself is as wide as its longest choice, so it lies unseen over a label of the chosen one.
	face := el("span", "", t.say(model.Speeds[player.Speed()].Name)).Attr("aria-hidden", "true")
	return el("div", "button opener speed", face, glyphChevron.ui(), menu)
}
