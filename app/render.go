package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
)

// rendering is what lasts from one render to the next.
type rendering struct {
	ctx     app.Context
	mounted bool
	// handlers are those of the latest render.
	handlers []func(browser.Event)
	after    []func()
	// renderedAt is the time of the latest render, in milliseconds.
	renderedAt float64
}

// refresh renders the page again. Handlers given to on need not call it; callbacks from the browser do.
func (p *page) refresh() {
	if p.mounted {
		p.ctx.Update()
	}
}

func (p *page) beginRender() {
	clear(p.handlers)
	p.handlers = p.handlers[:0]
	if !p.mounted {
		return
	}
	if st := p.view.stage(); st != nil {
		p.notify(st.TakeRefusal())
	}
	p.renderedAt = browser.Now()
	p.ctx.Defer(func(app.Context) {
		after := p.after
		p.after = nil
		for _, do := range after {
			do()
		}
	})
}

// afterRender has do called once the page matches the render that is due or under way.
func (p *page) afterRender(do func()) {
	if app.IsClient {
		p.after = append(p.after, do)
	}
}

// on handles an element's event, then renders and redraws.
//
// go-app keeps an old handler whose code is the same as the new one's, with the variables that it
// captured. So it is given only a number, and the handler is looked up when the event comes.
func (p *page) on(e app.HTMLElem, event string, handle func(browser.Event)) app.HTMLElem {
	number := len(p.handlers)
	p.handlers = append(p.handlers, handle)
	return e.On(event, func(_ app.Context, e app.Event) {
		p.handlers[number](browser.EventOf(e))
		p.wake()
	}, app.EventScope(number))
}

// bind gives a field an id and keeps its content at value. go-app cannot empty a field, and may set
// a range's value before its maximum.
func (p *page) bind(field app.HTMLElem, id, value string) app.HTMLElem {
	p.afterRender(func() { browser.Find("#" + id).SetValue(value) })
	return field.Attr("id", id)
}
