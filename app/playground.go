package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/model"
	"gridlab/core/link"
	"gridlab/core/sim"
	"gridlab/core/sims"
	"gridlab/core/text"
)

// playgroundView is free play: any board, all the tools, and its input text.
type playgroundView struct{ playground *model.Playground }

func (v *playgroundView) section() string     { return playgroundSection }
func (v *playgroundView) stage() *model.Stage { return v.playground.Current.Stage }

func (v *playgroundView) doc() (link.Doc, bool) {
	doc := v.playground.Current.Doc()
	doc.Step = v.stage().Player.Step()
	return doc, true
}

func (v *playgroundView) render(s Scope) app.UI {
	return s.desk(deskParts{
		top:   el("div", "", s.simTabs(s.stage.Sim, s.chooseSim), s.finderInvitation()),
		bar:   s.boardMenus(),
		thumb: s.thumbButtons,
		side:  []app.UI{&rulesCard{Scope: s}, &inputCard{Scope: s}},
	})
}

// simTabs is the choice between the simulations.
func (p *page) simTabs(current *sim.Sim, choose func(*sim.Sim)) app.UI {
	var tabs []app.UI
	for _, s := range sims.All() {
		tab := p.pressable("tab", func() { choose(s) }, p.icon(s.Icon), p.say(s.Name))
		tabs = append(tabs, aria(hook(tab, "sim-"+s.ID), "pressed", s == current))
	}
	return p.labelled(el("div", "tabs", tabs...).Attr("role", "group"), text.New("Simulation", "시뮬레이션"))
}
