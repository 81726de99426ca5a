package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/core/picture"
	"gridlab/core/sims"
	"gridlab/core/text"
)

// header is the bar at the top: the sections, and what applies to all of them.
type header struct {
	app.Compo
	Scope
}

const mainMenu = "main-menu"

// langNames are each in their own language, so that whoever needs the switch can read it.
var langNames = [...]string{text.English: "English", text.Korean: "한국어"}

func (h *header) Render() app.UI {
	doc, shareable := h.view.doc()
	_, addable := h.addable()
	other := h.otherLang()
	return flag(el("header", "header",
		when(h.view.stage() != nil, hook(h.button("primary skip", toBoardLabel, focusBoard), "skip")),
		el("h1", "brand", app.Raw(logo), app.Text("Gridlab")),
		h.nav(),
		el("div", "header-actions",
			hook(h.button("quiet wide-only", text.Plain(langNames[other]), h.switchLang), "lang").Attr("lang", other.Tag()),
			when(addable, hook(h.pressable("button quiet roomy-only", h.showAdd, glyphPlus.ui(), h.say(addLabel)), "add-to-lesson")),
			when(shareable && presentable(doc), hook(h.button("", presentLabel, h.presentView), "present")),
			when(shareable, hook(h.button("primary", text.New("Share", "공유"), h.showShare), "share")),
			h.dropdown(mainMenu, func(toggle func()) app.HTMLElem {
				return h.iconButton("", glyphMenu, text.New("Menu", "메뉴"), toggle)
			}, h.menuItems),
		),
	), "data-menu", h.menu == mainMenu)
}

func (h *header) nav() app.UI {
	var entries []app.UI
	for _, s := range sections() {
		entry := hook(h.pressable("nav-entry", func() { h.goTo(s.id) }, h.say(s.name)), "nav-"+s.id)
		if s.id == h.view.section() {
			entry = entry.Attr("aria-current", "page")
		}
		entries = append(entries, entry)
	}
	return h.labelled(el("nav", "nav", entries...), text.New("Sections", "주 메뉴"))
}

func (h *header) menuItems() []app.UI {
	theme := text.New("Dark theme", "다크 모드")
	if h.theme == picture.Dark {
		theme = text.New("Light theme", "라이트 모드")
	}
	other := h.otherLang()
	_, addable := h.addable()
	return []app.UI{
		when(addable, h.menuItem("menu-add-to-lesson", addLabel, h.showAdd)),
		h.menuItem("menu-lang", text.Plain(langNames[other]), h.switchLang).Attr("lang", other.Tag()).Class("narrow-only"),
		h.keepingItems(),
		h.menuItem("theme", theme, h.switchTheme),
		h.menuItem("keys", text.New("Keys", "단축키"), h.showKeys),
		h.menuItem("about", text.New("About Gridlab", "Gridlab 소개"), h.showAbout),
	}
}

func (p *page) showAbout() {
	p.showDialog(text.New("About Gridlab", "Gridlab 소개"), func(Scope) app.UI {
		var problems []app.UI
		for _, s := range sims.All() {
			problems = append(problems, el("li", "", p.icon(s.Icon), p.say(text.New("{0}: problem {1}", "{0}: {1}번").With(s.Name, s.Problem))))
		}
		return el("div", "stack",
			p.line("p", "", text.New("Edit a board, watch the rules play out, and send it as a link. Everything runs in this browser, and nothing is uploaded.",
				"보드를 고치고, 규칙대로 움직이는 모습을 보고, 링크로 보내 보세요. 모두 이 브라우저 안에서 돌아가고, 아무것도 서버로 보내지 않아요.")),
			p.line("p", "", text.New("The simulations are classic problems from the Baekjoon Online Judge, told here in our own words.",
				"세 시뮬레이션 모두 백준 온라인 저지의 유명한 문제이고, 설명과 그림은 새로 만들었어요.")),
			el("ul", "icon-list", problems...),
		)
	})
}
