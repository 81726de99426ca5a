package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/model"
	"gridlab/core/link"
	"gridlab/core/picture"
	"gridlab/core/sim"
	"gridlab/core/text"
)

// page is the state that all components share.
type page struct {
	lang  text.Lang
	theme picture.Theme
	still bool
	// narrow is set while the stylesheet has its phone layout.
	narrow     bool
	playground *model.Playground
	finders    map[*sim.Sim]*model.Finder
	view       view

	// problem is why a link or a file could not be opened. It stays until it is dismissed.
	problem text.Msg
	place
	scrolling
	keeping
	puzzling
	overlays
	loop
	rendering
}

// view is what fills the page under the header.
type view interface {
	render(s Scope) app.UI
	// section is the id of the navigation entry that it belongs under.
	section() string
	// stage is the board that the keys control, or nil.
	stage() *model.Stage
	// doc is what Share and Present take, if the view has any such thing.
	doc() (link.Doc, bool)
}

// Scope is what a component is given: the page, and the stage that it is about, if any.
//
// go-app hands a component new fields only when they are exported and reflect.DeepEqual finds them
// changed, which would compare whole boards and miss changes behind a pointer. No function equals
// another, so with one first in line the comparison ends at once and the component always follows.
type Scope struct {
	always func()
	*page
	stage *model.Stage
}

func (p *page) scope(st *model.Stage) Scope { return Scope{always: func() {}, page: p, stage: st} }

func newPage() *page {
	p := &page{playground: model.NewPlayground(), scrolling: scrolling{scrolls: map[string]float64{}}}
	p.view = &playgroundView{p.playground}
	return p
}

// start reads the browser's settings and the address, before the first render.
func (p *page) start() {
	p.startLoop()
	p.watchPreferences()
	p.watchStore()
	p.recalled = model.LeftInMaker(p.store)
	p.watchAddress()
}

// mount starts to take input.
func (p *page) mount(ctx app.Context) {
	p.ctx, p.mounted = ctx, true
	p.watchKeys()
	p.watchFiles()
	p.watchOutsideClicks()
	p.watchLessons()
}

// show puts a view on the page, leaving the address alone.
func (p *page) show(v view) {
	if st := p.view.stage(); st != nil {
		st.Player.Pause()
	}
	p.view, p.problem, p.menu = v, text.Msg{}, ""
	p.arrive()
}
