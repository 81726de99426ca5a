package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/core/text"
)

// deskParts are what differs between the views that have a board, tools and a transport.
type deskParts struct {
	// class is added to the desk's own.
	class string
	// top stands above the board, and bar beside undo, redo and zoom.
	top app.UI
	bar []app.UI
	// lead is cards that belong on a phone's first screen, which the desk's class has to place.
	lead app.UI
	// thumb, if set, takes the bar's place on a phone, with buttons that follow the tools.
	thumb func() []app.UI
	// side is the column of cards under the score. On a phone it follows the first screen.
	side []app.UI
}

// desk lays out the scope's stage.
func (s Scope) desk(parts deskParts) app.UI {
	st := s.stage
	turns := nothing()
	if st.Sim.Route != nil {
		turns = &turnList{Scope: s}
	}
	bar, tools := nothing(), &toolbox{Scope: s}
	if parts.thumb != nil && s.narrow {
		tools.Extra = parts.thumb
	} else {
		bar = flag(el("div", "bar", append([]app.UI{s.undoButtons(), s.zoomButtons()}, parts.bar...)...), "data-folds", parts.thumb != nil)
	}
	return el("div", "desk "+parts.class,
		el("div", "desk-first",
			el("div", "desk-top", parts.top, bar),
			when(parts.lead != nil, parts.lead),
			tools,
			el("div", "desk-board", &boardView{Scope: s}, s.statusLine()),
			turns,
			&scoreCard{Scope: s},
			&transport{Scope: s},
		),
		el("div", "desk-side", parts.side...),
	)
}

func (s Scope) undoButtons() app.UI {
	st := s.stage
	return el("div", "row tight undo-buttons",
		flag(hook(s.iconButton("", glyphUndo, text.New("Undo", "되돌리기"), st.Undo), "undo"), "disabled", !st.CanUndo()),
		flag(hook(s.iconButton("", glyphRedo, text.New("Redo", "다시 실행"), st.Redo), "redo"), "disabled", !st.CanRedo()),
	)
}

func (s Scope) zoomButtons() app.UI {
	camera := &s.stage.Camera
	return flag(el("div", "joined zoom-buttons",
		hook(s.iconButton("roomy-only", glyphMinus, text.New("Zoom out", "축소"), func() { camera.ZoomMiddle(1 / zoomStep) }), "zoom-out"),
		hook(s.iconButton("", glyphFit, text.New("Show the whole board", "보드 전체 보기"), camera.Fit), "fit"),
		hook(s.iconButton("roomy-only", glyphPlus, text.New("Zoom in", "확대"), func() { camera.ZoomMiddle(zoomStep) }), "zoom-in"),
	), "data-moved", camera.Moved())
}

// statusLine says how to use the tool in hand, and tells of the cell under the cursor.
func (s Scope) statusLine() app.UI {
	st := s.stage
	var hint, cell text.Msg
	if st.Editable() && st.Pick == nil {
		hint = st.InHand().Hint
	}
	if st.Cursor.Shown {
		cell = st.DescribeCell(st.Cursor.At)
	}
	return el("div", "status",
		s.line("p", "status-hint", hint),
		hook(s.line("p", "status-cell", cell), "cell"),
		// A screen reader hears only of the keyboard's cursor; the mouse's would flood it.
		el("p", "unseen", when(st.Cursor.ByKey, app.Text(s.words(cell)))).Attr("aria-live", "polite"),
	)
}
