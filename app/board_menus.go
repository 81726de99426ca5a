package app

import (
	"math/rand/v2"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/core/text"
)

var (
	examplesLabel = text.New("Examples", "예제")
	moreLabel     = text.New("More", "더 보기")
)

// boardMenus are the playground's menus on a wide screen.
func (s Scope) boardMenus() []app.UI {
	more := func(toggle func()) app.HTMLElem { return s.iconButton("", glyphMore, moreLabel, toggle) }
	return []app.UI{
		s.dropdown("size", s.wordsOpener(s.sizeLabel()), s.sizeForm),
		s.dropdown("examples", s.wordsOpener(examplesLabel), s.exampleItems),
		s.dropdown("more", more, s.boardItems),
	}
}

// thumbButtons are undo and one menu that holds the rest, which leaves a phone's screen to the board.
func (s Scope) thumbButtons() []app.UI {
	panel := nothing()
	switch s.menu {
	case "size":
		panel = el("div", "menu", s.sizeForm()...)
	case "examples":
		panel = el("div", "menu", s.exampleItems()...)
	case "more":
		panel = el("div", "menu", append([]app.UI{
			s.menuItem("examples", examplesLabel, func() { s.toggleMenu("examples") }),
			s.menuItem("size", text.New("Size: {0}", "크기: {0}").With(s.sizeLabel()), func() { s.toggleMenu("size") }),
			s.foldedItems(),
			s.menuItem("to-input", text.New("Rules and input text", "규칙과 입력 보기"), browser.Find(".input-card").Reveal),
		}, s.boardItems()...)...)
	}
	return []app.UI{
		s.thumbUndo(),
		el("div", "dropdown", aria(hook(s.toolButton(glyphMore, moreLabel, func() { s.toggleMenu("more") }), "more"), "expanded", s.menu == "more"), panel),
	}
}

func (s Scope) thumbUndo() app.UI {
	return flag(hook(s.toolButton(glyphUndo, text.New("Undo", "되돌리기"), s.stage.Undo), "undo"), "disabled", !s.stage.CanUndo())
}

// foldedItems are the buttons of a wide screen's bar that a phone keeps in its menu.
func (s Scope) foldedItems() app.UI {
	st := s.stage
	return el("div", "menu-group",
		when(st.CanRedo(), s.menuItem("redo", text.New("Redo", "다시 실행"), st.Redo)),
		when(st.Camera.Moved(), s.menuItem("fit", text.New("Show the whole board", "보드 전체 보기"), st.Camera.Fit)),
	)
}

func (s Scope) exampleItems() []app.UI {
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
}

// boardItems are what is done to a board only now and then.
func (s Scope) boardItems() []app.UI {
	return []app.UI{
		s.navigationItems(),
		s.menuItem("random", text.New("Random board", "무작위 보드"), func() { s.stage.Randomise(newRandom()) }),
		s.menuItem("clear", text.New("Clear the board", "보드 비우기"), s.stage.Clear),
		s.menuItem("make-puzzle", text.New("Make it a puzzle", "퍼즐로 만들기"), func() { s.makePuzzleOf(s.stage.Sim, s.stage.Board) }),
		s.menuItem("exposed", exposedTitle, s.showExposed),
		s.menuItem("compare-trace", compareTrace, func() { s.traceOn(s.stage.Sim, s.stage.Board) }),
	}
}

func newRandom() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

func (s Scope) sizeLabel() text.Msg {
	return text.Plain(strconv.Itoa(s.stage.Board.Rows) + " × " + strconv.Itoa(s.stage.Board.Cols))
}

func (s Scope) sizeForm() []app.UI {
	st := s.stage
	fields := el("div", "row", s.numberField("rows", text.New("Rows", "행"), st.Board.Rows), s.numberField("columns", text.New("Columns", "열"), st.Board.Cols))
	if st.Sim.Square {
		fields = el("div", "row", s.numberField("rows", text.New("Side", "한 변"), st.Board.Rows))
	}
	apply := hook(s.line("button", "button primary", text.New("Resize", "크기 바꾸기")), "resize")
	return []app.UI{s.on(el("form", "menu-form", fields, apply), "submit", func(e browser.Event) {
		e.PreventDefault()
		if st.Resize(numberIn("#rows"), numberIn("#columns")) {
			s.closeMenu()
		}
	})}
}
