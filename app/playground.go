package app

import (
	"math/rand/v2"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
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
	st := v.stage()
	return link.Doc{Sim: st.Sim, Board: st.Board, Step: st.Player.Step()}, true
}

func (v *playgroundView) render(s Scope) app.UI {
	return s.desk(deskParts{
		top:  s.simTabs(s.stage.Sim, s.chooseSim),
		bar:  []app.UI{s.sizeMenu(), s.examplesMenu(), s.boardMenu()},
		side: []app.UI{&rulesCard{Scope: s}, &inputCard{Scope: s}},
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

func (s Scope) examplesMenu() app.UI {
	return s.dropdown("examples", s.wordsOpener(text.New("Examples", "예제")), func() []app.UI {
		var items []app.UI
		large := false
		for _, example := range s.stage.Sim.Examples {
			if example.Large && !large {
				large = true
				items = append(items, s.line("p", "menu-title", text.New("Large boards", "큰 보드")))
			}
			items = append(items, s.menuItem("example", example.Title, func() { s.stage.Replace(example.Board()) }))
		}
		return items
	})
}

// boardMenu holds what is done to a board only now and then.
func (s Scope) boardMenu() app.UI {
	opener := func(toggle func()) app.HTMLElem {
		return s.iconButton("", glyphMore, text.New("More", "더 보기"), toggle)
	}
	return s.dropdown("more", opener, func() []app.UI {
		return []app.UI{
			s.menuItem("random", text.New("Random board", "무작위 보드"), func() { s.stage.Randomise(newRandom()) }),
			s.menuItem("clear", text.New("Clear the board", "보드 비우기"), s.stage.Clear),
		}
	})
}

func newRandom() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

func (s Scope) sizeMenu() app.UI {
	st := s.stage
	size := text.Plain(strconv.Itoa(st.Board.Rows) + " × " + strconv.Itoa(st.Board.Cols))
	return s.dropdown("size", s.wordsOpener(size), func() []app.UI {
		side := func(id string, label text.Msg, value int) app.UI {
			return s.field(label, hook(inputOf("number", ""), id).Attr("id", id).Attr("value", value).Attr("inputmode", "numeric"))
		}
		fields := el("div", "row", side("rows", text.New("Rows", "행"), st.Board.Rows), side("columns", text.New("Columns", "열"), st.Board.Cols))
		if st.Sim.Square {
			fields = el("div", "row", side("rows", text.New("Side", "한 변"), st.Board.Rows))
		}
		apply := hook(s.line("button", "button primary", text.New("Resize", "크기 바꾸기")), "resize")
		return []app.UI{s.on(el("form", "menu-form", fields, apply), "submit", func(e browser.Event) {
			e.PreventDefault()
			if st.Resize(numberIn("#rows"), numberIn("#columns")) {
				s.closeMenu()
			}
		})}
	})
}

// numberIn is the whole number in a field, or 0 if it holds anything else.
func numberIn(selector string) int {
	n, _ := strconv.Atoi(browser.Find(selector).Value())
	return n
}
