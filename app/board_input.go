package app

import (
	"math"
	"time"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/core/grid"
)

// listen takes the board's events directly, since a pointer moves far more often than the page should render.
func (b *boardView) listen() {
	on := func(event string, handle func(browser.Event)) {
		b.stops = append(b.stops, b.element.Listen(event, func(e browser.Event) {
			if !e.Within(".minimap") {
				handle(e)
			}
		}))
	}
	on("pointerdown", b.pointerDown)
	on("pointermove", b.pointerMove)
	on("pointerup", func(e browser.Event) { b.pointerUp(e, false) })
	on("pointercancel", func(e browser.Event) { b.pointerUp(e, true) })
	on("pointerleave", func(browser.Event) {
		b.pointers.Leave(b.stage)
		b.changed()
	})
	on("blur", b.hideCursor)
	// Left alone, a quick swipe, on the minimap too, becomes a fling, which swallows the next tap.
	b.stops = append(b.stops, b.element.Listen("touchmove", browser.Event.PreventDefault))
	on("contextmenu", browser.Event.PreventDefault)
	on("wheel", b.wheel)
	on("keydown", b.keyDown)
	on("keyup", b.keyUp)
}

func pointerOf(e browser.Event) model.Pointer {
	id, x, y := e.Pointer()
	return model.Pointer{ID: id, X: x, Y: y}
}

func (b *boardView) changed() {
	b.wake()
	b.refresh()
}

func (b *boardView) pointerDown(e browser.Event) {
	if b.menu != "" {
		// This press only closes the menu.
		return
	}
	e.Capture()
	const holdTime = 450 * time.Millisecond
	pressed := pointerOf(e)
	b.pointers.Down(b.stage, pressed, !e.Primary())
	b.presses++
	if press := b.presses; e.Touch() {
		time.AfterFunc(holdTime, func() {
			if b.presses == press {
				b.pointers.Hold(b.stage, pressed)
				b.changed()
			}
		})
	}
	b.changed()
}

func (b *boardView) pointerMove(e browser.Event) {
	redraw, refresh := b.pointers.Move(b.stage, pointerOf(e))
	b.stale = b.stale || refresh
	if redraw {
		b.wake()
	}
}

func (b *boardView) pointerUp(e browser.Event, cancelled bool) {
	b.pointers.Up(b.stage, pointerOf(e).ID, cancelled)
	b.changed()
}

func (b *boardView) hideCursor(browser.Event) {
	b.stage.Cursor.Shown = false
	b.changed()
}

func (b *boardView) wheel(e browser.Event) {
	camera := &b.stage.Camera
	// A board that is only looked at lets the page round it scroll. A touchpad's pinch comes with Ctrl.
	if !b.stage.Editable() && !camera.Moved() && !e.Command() {
		return
	}
	e.PreventDefault()
	moved := camera.Moved()
	if dx, dy := e.Wheel(); math.Abs(dx) > math.Abs(dy) && !e.Command() {
		camera.Pan(-dx, -dy)
	} else {
		const pixelsToDouble, mostAtOnce = 240, 120
		if e.Command() {
			dy *= 3
		}
		at := pointerOf(e)
		camera.Zoom(math.Exp2(-min(max(dy, -mostAtOnce), mostAtOnce)/pixelsToDouble), at.X, at.Y)
	}
	b.stale = b.stale || moved != camera.Moved()
	b.wake()
}

var arrowKeys = map[string]grid.Dir{"ArrowUp": grid.North, "ArrowRight": grid.East, "ArrowDown": grid.South, "ArrowLeft": grid.West}

func (b *boardView) keyDown(e browser.Event) {
	st, key := b.stage, e.Key()
	dir, arrow := arrowKeys[key]
	switch {
	case e.Command() || e.Alt():
		return
	case arrow && (st.Editable() || st.Pick != nil || st.Cursor.ByKey || dir == grid.North || dir == grid.South):
		st.MoveCursor(dir, e.Shift())
	case key == "Enter":
		st.Cursor.Shown, st.Cursor.ByKey = true, true
		st.Click(st.Cursor.At)
	case (key == "Delete" || key == "Backspace") && st.Cursor.Shown:
		st.Erase(st.Cursor.At)
	default:
		return
	}
	e.PreventDefault()
	b.changed()
}

func (b *boardView) keyUp(e browser.Event) {
	if e.Key() == "Shift" {
		b.stage.Release()
		b.changed()
	}
}
