// Package app is Gridlab's interface: go-app components over the model.
package app

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Run starts the page and never returns. Outside a browser it does nothing.
func Run() {
	// One component serves every path, so that one build runs under any sub-path.
	app.RouteWithRegexp(".*", func() app.Composer { return &shell{} })
	app.RunWhenOnBrowser()
}

// FirstScreen is the markup that stands in the page until the program has loaded.
func FirstScreen() string {
	return app.HTMLString(&shell{})
}

type shell struct{ app.Compo }

func (s *shell) OnMount(app.Context) {
	app.Window().Get("document").Get("documentElement").Call("setAttribute", "data-ready", "")
}

func (s *shell) Render() app.UI {
	return app.Div().Class("shell").Text("Gridlab")
}
