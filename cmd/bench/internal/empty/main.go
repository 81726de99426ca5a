// Command empty is the least go-app program, against which Gridlab's start is timed.
package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type empty struct{ app.Compo }

func (*empty) Render() app.UI { return app.Div() }

func (*empty) OnMount(app.Context) {
	app.Window().Get("document").Get("documentElement").Call("setAttribute", "data-ready", "")
}

func main() {
	app.RouteWithRegexp(".*", func() app.Composer { return &empty{} })
	app.RunWhenOnBrowser()
}
