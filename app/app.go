// Package app is Gridlab's interface: go-app components over the model.
package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
)

// Run starts the page and never returns. Outside a browser it does nothing.
func Run() {
	// One component serves every path, so that one build runs under any sub-path.
	app.RouteWithRegexp(".*", func() app.Composer { return &shell{} })
	app.RunWhenOnBrowser()
}

// FirstScreen is the markup that stands in the page until the program has loaded.
func FirstScreen() string {
	return app.HTMLString(&shell{page: newPage()})
}

// shell is the root component. Every render starts here and renders all that is under it.
type shell struct {
	app.Compo
	page *page
}

func (s *shell) OnInit() {
	s.page = newPage()
	s.page.start()
}

func (s *shell) OnMount(ctx app.Context) {
	s.page.mount(ctx)
	s.page.afterRender(func() {
		s.page.drawBoards()
		browser.Root().SetAttribute("data-ready", "")
	})
}

func (s *shell) Render() app.UI {
	p := s.page
	p.beginRender()
	scope := p.scope(p.view.stage())
	return el("div", "shell",
		scope.top(),
		p.notices(),
		p.problemBanner(),
		el("main", "view", p.view.render(scope)).Attr("tabindex", -1),
		p.toastBar(),
		p.modal(),
	)
}
