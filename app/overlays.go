package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/core/text"
)

const toastTime = 4 * time.Second

// overlays are what lies over the view: at most one menu, one dialog and one toast.
type overlays struct {
	// menu is the id of the open menu, or "".
	menu       string
	dialog     *dialog
	toast      text.Msg
	toastTimer *time.Timer
}

type dialog struct {
	title   text.Msg
	content func(Scope) app.UI
	// class is added to the dialog's own.
	class string
	// closed, if set, is called however the dialog is closed.
	closed func()
	// closeKeys close it, as Escape does.
	closeKeys []string
}

// notify shows a short message for a few seconds.
func (p *page) notify(m text.Msg) {
	if m.IsZero() {
		return
	}
	p.toast = m
	if p.toastTimer != nil {
		p.toastTimer.Stop()
	}
	p.toastTimer = time.AfterFunc(toastTime, func() {
		p.toast = text.Msg{}
		p.refresh()
	})
}

func (p *page) toastBar() app.UI {
	return el("div", "toasts", when(!p.toast.IsZero(), hook(p.line("p", "toast", p.toast), "toast"))).Attr("role", "status")
}

func (p *page) problemBanner() app.UI {
	if p.problem.IsZero() {
		return nothing()
	}
	return el("div", "banner",
		hook(p.line("p", "", p.problem), "error").Attr("role", "alert"),
		p.iconButton("quiet", glyphClose, text.New("Dismiss", "닫기"), func() { p.problem = text.Msg{} }),
	)
}

// showDialog opens a dialog, in place of any other. Its content is rendered afresh with the page.
func (p *page) showDialog(title text.Msg, content func(Scope) app.UI) *dialog {
	p.closeDialog()
	p.dialog, p.menu = &dialog{title: title, content: content}, ""
	return p.dialog
}

func (p *page) closeDialog() {
	if p.dialog == nil {
		return
	}
	closed := p.dialog.closed
	p.dialog = nil
	browser.Find("dialog").CloseModal()
	if closed != nil {
		closed()
	}
}

func (p *page) modal() app.UI {
	d := p.dialog
	if d == nil {
		return nothing()
	}
	p.afterRender(func() { browser.Find("dialog").ShowModal() })
	box := el("dialog", "dialog "+d.class, el("div", "dialog-body",
		el("div", "dialog-head",
			p.line("h2", "", d.title).Attr("id", "dialog-title"),
			hook(p.iconButton("quiet", glyphClose, text.New("Close", "닫기"), p.closeDialog), "close-dialog"),
		),
		d.content(p.scope(p.view.stage())),
	)).Attr("aria-labelledby", "dialog-title")
	// A file input inside the dialog sends up a cancel event of its own.
	dismiss := func(e browser.Event) {
		if e.Is("dialog") {
			p.closeDialog()
		}
	}
	return p.on(p.on(box, "cancel", dismiss), "click", dismiss)
}

// dropdown is a button that opens a panel. id is also the button's hook.
func (p *page) dropdown(id string, opener func(toggle func()) app.HTMLElem, content func() []app.UI) app.HTMLElem {
	open := p.menu == id
	panel := nothing()
	if open {
		panel = el("div", "menu", content()...)
	}
	return el("div", "dropdown", aria(hook(opener(func() { p.toggleMenu(id) }), id), "expanded", open), panel)
}

// wordsOpener is a dropdown's usual button.
func (p *page) wordsOpener(label text.Msg) func(func()) app.HTMLElem {
	return func(toggle func()) app.HTMLElem {
		return p.pressable("button opener", toggle, p.say(label), glyphChevron.ui())
	}
}

func (p *page) toggleMenu(id string) {
	if p.menu == id {
		id = ""
	}
	p.menu = id
	p.afterRender(func() { browser.Find(".menu").Reveal() })
}

// closeMenu hands the keyboard back to the menu's button, since what had it is about to go.
func (p *page) closeMenu() {
	browser.Find(`[data-testid="` + p.menu + `"]`).Focus()
	p.menu = ""
}

// menuItem closes the menu and acts.
func (p *page) menuItem(id string, label text.Msg, act func()) app.HTMLElem {
	return hook(p.pressable("menu-item", func() {
		p.closeMenu()
		act()
	}, p.say(label)), id)
}

func (p *page) watchOutsideClicks() {
	browser.Window().Listen("pointerdown", func(e browser.Event) {
		if p.menu != "" && !e.Within(".dropdown, .nav") {
			p.menu = ""
			p.refresh()
		}
	})
}

// outcome is the result of the latest action in a dialog, which would hide a toast.
type outcome struct {
	text.Msg
	failed bool
}

func (p *page) statusRemark(s outcome, actions ...app.UI) app.UI {
	class := "remark right"
	if s.failed {
		class = "remark wrong"
	}
	remark := el("div", class+" row spread", hook(p.line("p", "", s.Msg), "status"), el("span", "", actions...))
	return el("div", "dialog-status", when(!s.IsZero(), remark)).Attr("role", "status")
}
