package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func location() app.Value { return app.Window().Get("location") }

// Fragment is the address's fragment with its #, or "".
func Fragment() string { return location().Get("hash").String() }

// Address is the page's address without query or fragment.
func Address() string {
	address := location().Get("href").String()
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		return address[:end]
	}
	return address
}

// PushFragment goes to a fragment as a new entry in the history, without an event.
func PushFragment(fragment string) { setFragment("pushState", fragment) }

// ReplaceFragment changes the fragment of the current entry in the history, without an event.
func ReplaceFragment(fragment string) { setFragment("replaceState", fragment) }

func setFragment(method, fragment string) {
	address, _, _ := strings.Cut(location().Get("href").String(), "#")
	app.Window().Get("history").Call(method, nil, "", address+fragment)
}

// DropQuery takes a parameter out of the address.
func DropQuery(name string) {
	address := app.Window().Get("URL").New(location().Get("href"))
	if address.Get("searchParams").Call("has", name).Bool() {
		address.Get("searchParams").Call("delete", name)
		app.Window().Get("history").Call("replaceState", app.Window().Get("history").Get("state"), "", address.Get("href"))
	}
}

// GoBack does what the browser's Back button does.
func GoBack() { app.Window().Get("history").Call("back") }
