package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Now is the time in milliseconds.
func Now() float64 { return app.Window().Get("performance").Call("now").Float() }

// Frames returns a function that has frame called, once, before the next paint.
func Frames(frame func(now float64)) (request func()) {
	pending := false
	callback := app.FuncOf(func(_ app.Value, args []app.Value) any {
		pending = false
		frame(args[0].Float())
		return nil
	})
	return func() {
		if !pending {
			pending = true
			app.Window().Call("requestAnimationFrame", callback)
		}
	}
}

// WatchMedia calls changed with whether a media query matches, now and whenever that changes.
func WatchMedia(query string, changed func(matches bool)) {
	list := app.Window().Call("matchMedia", query)
	changed(list.Get("matches").Bool())
	Element{list}.Listen("change", func(e Event) { changed(e.value.Get("matches").Bool()) })
}

// Attribute is the value of one of <html>'s attributes, by which the loader hands over the user's choices.
func Attribute(name string) string {
	if value := Root().call("getAttribute", name); value.Truthy() {
		return value.String()
	}
	return ""
}

// SetTitle names the tab.
func SetTitle(title string) { document().Set("title", title) }

// Remember keeps a preference for the loader to find. One that cannot be kept lasts for this visit.
func Remember(key, value string) {
	// Blocked or full storage throws, which reaches Go as a panic.
	defer func() { _ = recover() }()
	app.Window().Get("localStorage").Call("setItem", key, value)
}
