package app

import (
	"gridlab/app/internal/browser"
	"gridlab/core/picture"
	"gridlab/core/text"
)

// watchPreferences takes the language and the theme that the loader has put on <html>, and follows the system's.
func (p *page) watchPreferences() {
	p.useLang(text.LangOf(browser.Attribute("lang")))
	browser.WatchMedia("(prefers-color-scheme: dark)", func(dark bool) {
		chosen := browser.Attribute("data-theme-chosen")
		p.useTheme(chosen == "dark" || chosen == "" && dark)
		p.refresh()
	})
	browser.WatchMedia("(max-width: 899px)", func(narrow bool) {
		p.narrow = narrow
		p.refresh()
	})
	browser.WatchMedia("(prefers-reduced-motion: reduce)", func(reduced bool) { p.still = reduced })
}

func (p *page) useLang(lang text.Lang) {
	p.lang = lang
	browser.Root().SetAttribute("lang", lang.Tag())
	browser.SetTitle(p.words(text.New("Gridlab: grid simulations to edit, run and share", "Gridlab: 고치고 돌려 보고 공유하는 격자 시뮬레이션")))
}

func (p *page) otherLang() text.Lang {
	if p.lang == text.Korean {
		return text.English
	}
	return text.Korean
}

func (p *page) switchLang() {
	p.useLang(p.otherLang())
	browser.Remember("gridlab.lang", p.lang.Tag())
	// Left in the address, it would undo the switch at the next reload.
	browser.DropQuery("lang")
}

func (p *page) useTheme(dark bool) (name string) {
	p.theme, name = picture.Light, "light"
	if dark {
		p.theme, name = picture.Dark, "dark"
	}
	browser.Root().SetAttribute("data-theme", name)
	return name
}

func (p *page) switchTheme() {
	name := p.useTheme(p.theme != picture.Dark)
	browser.Root().SetAttribute("data-theme-chosen", name)
	browser.Remember("gridlab.theme", name)
}
