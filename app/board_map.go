package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/core/picture"
	"gridlab/core/text"
)

const (
	glyphGoTo   glyph = "M12 20s6-5.5 6-10a6 6 0 0 0-12 0c0 4.5 6 10 6 10zm0-10.5v1"
	glyphFollow glyph = "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zm0-3v3m0 12v3M3 12h3m12 0h3m-9-.5v1"
)

var (
	goToLabel   = text.New("Go to a cell", "칸 찾아가기")
	followLabel = text.New("Follow the action", "움직임 따라가기")
)

// minimap is the whole of a large board in a corner of its view, while that shows only a part.
type minimap struct {
	canvas *browser.Canvas
	scene  picture.Scene
	// shown and following are as they were last rendered.
	shown, following bool
	dragging         bool
}

func (b *boardView) renderMinimap() app.UI {
	st, m := b.stage, &b.minimap
	m.shown, m.following = st.Mapped(), st.Following()
	if !m.shown {
		m.canvas = nil
		return nothing()
	}
	if m.canvas == nil {
		b.afterRender(b.wake)
	}
	return el("div", "minimap",
		hook(el("canvas", ""), "minimap").Attr("aria-hidden", "true"),
		el("div", "minimap-buttons",
			hook(b.iconButton("quiet", glyphGoTo, goToLabel, func() { b.showGoTo(st) }), "map-go-to"),
			aria(hook(b.iconButton("quiet", glyphFollow, followLabel, st.ToggleFollowing), "map-follow"), "pressed", m.following),
		),
	)
}

func (b *boardView) drawMinimap() {
	st, m := b.stage, &b.minimap
	if m.shown != st.Mapped() || m.following != st.Following() {
		b.stale = true
	}
	if !m.shown {
		return
	}
	if m.canvas == nil {
		element := b.element.Find(".minimap canvas")
		if !element.Exists() {
			return
		}
		m.canvas = element.Canvas()
	}
	st.DrawMap(&m.scene, b.theme)
	// The browser shrinks the canvas to its place, and that smooths it.
	m.canvas.Draw(&m.scene, 1, picture.None)
}

func (b *boardView) listenToMinimap() {
	m := &b.minimap
	on := func(event string, dragging func(e browser.Event) bool) {
		b.stops = append(b.stops, b.element.Listen(event, func(e browser.Event) {
			if m.dragging = e.Is(".minimap canvas") && dragging(e); m.dragging {
				_, x, y := e.Pointer()
				width, height := e.Target().Size()
				b.stage.PointOnMap(x/width, y/height)
				b.wake()
			}
		}))
	}
	on("pointerdown", func(e browser.Event) bool {
		e.Capture()
		return true
	})
	on("pointermove", func(browser.Event) bool { return m.dragging })
	for _, event := range [...]string{"pointerup", "pointercancel"} {
		on(event, func(browser.Event) bool { return false })
	}
}

// showGoTo asks for a cell, and then gives the keyboard to the board, with its cursor there.
func (p *page) showGoTo(st *model.Stage) {
	var problem text.Msg
	at, base := st.Cursor.At, st.Sim.Base
	fresh := true
	p.showDialog(goToLabel, func(Scope) app.UI {
		if fresh {
			fresh = false
			p.afterRender(func() { browser.Find("#go-row").Select() })
		}
		return p.on(el("form", "stack",
			el("div", "row",
				p.numberField("go-row", text.New("Row", "행"), at.Row+base),
				p.numberField("go-column", text.New("Column", "열"), at.Col+base),
			),
			when(!problem.IsZero(), hook(p.line("p", "remark wrong", problem), "no-such-cell").Attr("role", "alert")),
			hook(p.line("button", "button primary", text.New("Go", "찾아가기")), "go"),
		).Attr("novalidate", true), "submit", func(e browser.Event) {
			e.PreventDefault()
			if err := st.GoTo(browser.Find("#go-row").Value(), browser.Find("#go-column").Value()); err != nil {
				problem = text.Of(err)
				return
			}
			p.closeDialog()
			for _, b := range p.boards {
				if b.stage == st {
					b.element.Focus()
				}
			}
		})
	}).class = "go-to"
}

// navigationItems are menu entries for a board that is, or may be, only partly in sight.
func (s Scope) navigationItems() app.UI {
	st := s.stage
	label := followLabel
	if st.Following() {
		label = text.New("Stop following", "따라가기 중지")
	}
	return when(st.Large() || st.Camera.Moved(), el("div", "menu-group",
		s.menuItem("go-to", goToLabel, func() { s.showGoTo(st) }),
		s.menuItem("follow", label, st.ToggleFollowing),
	))
}
