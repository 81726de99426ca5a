package app

import "gridlab/app/internal/browser"

// scrolling remembers how far down each list was left, by its address. A view with a board always opens at its top.
type scrolling struct {
	scrolls map[string]float64
	// listed is the address of the list on show, or "".
	listed string
}

// arrive does for a new view what a browser does for a new page: it sets the scroll, and hands it the keyboard.
func (p *page) arrive() {
	if p.listed != "" {
		p.scrolls[p.listed] = browser.Find("main").Scroll()
	}
	// A frame must not take the keyboard from the post round it.
	takesFocus := p.mounted
	p.afterRender(func() {
		p.listed = ""
		if p.view.stage() == nil {
			p.listed = browser.Fragment()
		}
		main := browser.Find("main")
		main.ScrollTo(p.scrolls[p.listed])
		if takesFocus && !browser.Find("main :focus, dialog").Exists() {
			main.Focus()
		}
	})
}
