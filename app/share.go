package app

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/export"
	"gridlab/app/internal/model"
	"gridlab/core/link"
	"gridlab/core/text"
)

// longestField is the most characters that a field lays out without a long wait.
const longestField = 500_000

// sharing is the share dialog's state.
type sharing struct {
	*page
	box *dialog
	// doc has the title as typed. Its step goes into the link only with atStep.
	doc    link.Doc
	atStep bool
	// subject is the board that pictures are made of, or nil.
	subject *model.Stage

	base  string
	local bool
	// fragment is "" until the link is made. embedded is made only while the snippet shows.
	fragment, embedded, qr string
	embedding, enlarged    bool
	stopEncoding           func()

	status  outcome
	filming filming
}

// showShare shares what the view shows.
func (p *page) showShare() {
	if maker, making := p.view.(*makerView); making {
		maker.share(p)
	} else if doc, ok := p.view.doc(); ok {
		p.share(doc)
	}
}

// share opens the dialog on a doc, with pictures of the board in view.
func (p *page) share(doc link.Doc) {
	// In free play the step is only where the sender happens to be. Elsewhere it is the point.
	_, playing := p.view.(*playgroundView)
	s := p.newSharing(doc, !playing, text.New("Share", "공유"))
	if doc.Slides != nil {
		// A lesson is sent to be given, and no one slide's picture stands for it.
		s.doc.Present, s.subject = presentable(doc), nil
	}
	if s.subject != nil && s.subject == p.titled.stage && doc.Title == "" {
		s.doc.Title = p.titled.title
	}
	s.encode()
}

// typedTitle brings a title back when the same board is shared again.
type typedTitle struct {
	stage *model.Stage
	title string
}

func (p *page) newSharing(doc link.Doc, atStep bool, heading text.Msg) *sharing {
	s := &sharing{page: p, doc: doc, atStep: atStep, subject: p.view.stage(), stopEncoding: func() {}}
	s.base, s.local = export.Base(browser.Address(), p.site.PublicURL)
	if s.subject != nil {
		s.subject.Player.Pause()
	}
	s.box = p.showDialog(heading, func(Scope) app.UI { return s.render() })
	s.box.class = "share"
	s.box.closed = func() {
		s.stopEncoding()
		s.stopFilming()
	}
	return s
}

func (s *sharing) address() string { return s.base + s.fragment }

// name is the title, or failing that a word on what is shared.
func (s *sharing) name() string {
	return cmp.Or(strings.TrimSpace(s.doc.Title), s.words(text.New("Gridlab: {0}", "Gridlab: {0}").With(describeDoc(s.doc))))
}

func (s *sharing) encode() {
	doc, embedding := s.doc, s.embedding
	doc.Title = strings.TrimSpace(doc.Title)
	if !s.atStep {
		doc.Step = 0
	}
	s.stopEncoding()
	s.fragment, s.embedded, s.qr, s.status = "", "", "", outcome{}
	s.stopEncoding = s.perform(func(pause func() error) {
		fragment, err := link.EncodePaced(doc, pause)
		var embedded string
		if err == nil && embedding {
			doc.Embed = true
			embedded, err = link.EncodePaced(doc, pause)
		}
		switch {
		case pause() != nil:
		case err != nil:
			s.status = outcome{text.Of(err), true}
		default:
			s.fragment, s.embedded, s.qr = fragment, embedded, export.QR(s.base+fragment)
		}
	})
}

func (s *sharing) render() app.UI {
	if s.enlarged {
		return s.largeQR()
	}
	return el("div", "stack",
		el("div", "share-top", el("div", "stack", s.titleField(), s.stepChoice(), s.presentChoice(), s.linkField(), s.sendButtons()), s.smallQR()),
		s.localNote(),
		s.lengthNote(),
		s.exports(),
		s.snippet(),
		s.statusRemark(s.status),
	)
}

func (s *sharing) titleField() app.UI {
	field := hook(inputOf("text", ""), "share-title").Attr("maxlength", link.MaxTitle).Attr("autocomplete", "off").
		Attr("placeholder", s.words(text.New("Optional", "선택 사항")))
	return s.field(text.New("Title", "제목"), s.on(s.bind(field, "share-title", s.doc.Title), "input", func(e browser.Event) {
		s.doc.Title = e.Target().Value()
		s.titled = typedTitle{s.subject, s.doc.Title}
		s.encode()
	}))
}

func (s *sharing) stepChoice() app.UI {
	if s.doc.Step == 0 || s.doc.Sim == nil {
		return nothing()
	}
	box := s.on(flag(hook(inputOf("checkbox", ""), "share-step"), "checked", s.atStep), "change", func(browser.Event) {
		s.atStep = !s.atStep
		s.encode()
	})
	return el("label", "row choice", box, s.say(text.New("Open at this step ({0})", "지금 단계({0})에서 열기").With(text.Number(s.doc.Step))))
}

func (s *sharing) presentChoice() app.UI {
	box := s.on(flag(hook(inputOf("checkbox", ""), "share-present"), "checked", s.doc.Present), "change", func(browser.Event) {
		s.doc.Present = !s.doc.Present
		s.encode()
	})
	return when(presentable(s.doc), el("label", "row choice", box, s.say(text.New("Open in the presenter view", "발표 화면으로 열기"))))
}

// fits reports whether the link is made, and can be handed over as text.
func (s *sharing) fits() bool { return s.fragment != "" && len(s.fragment) <= longestField }

func (s *sharing) linkField() app.UI {
	address, absent := "", text.New("Making the link…", "링크를 만드는 중…")
	if s.fits() {
		address = s.address()
	} else if s.fragment != "" {
		absent = text.New("Too long for a link", "링크로 보내기엔 너무 길어요")
	}
	return s.field(text.New("Link", "링크"), s.selectable(inputOf("text", ""), "link", address).Attr("placeholder", s.words(absent)))
}

// selectable is a field that cannot be changed, and that one tap selects whole.
func (p *page) selectable(field app.HTMLElem, id, content string) app.HTMLElem {
	field = p.bind(hook(field, id).Attr("readonly", true).Class("selectable"), id, content)
	return p.on(field, "click", func(e browser.Event) { e.Target().Select() })
}

func (s *sharing) sendButtons() app.UI {
	copyLink := func() { s.copy("#link") }
	button := func(id, class string, label text.Msg, press func()) app.HTMLElem {
		return flag(hook(s.button(class, label, press), id), "disabled", !s.fits())
	}
	copyLabel := text.New("Copy link", "링크 복사")
	if !browser.CanShare() {
		return el("div", "row fill", button("copy-link", "primary", copyLabel, copyLink).Attr("autofocus", true))
	}
	return el("div", "row fill",
		button("send", "primary", text.New("Send…", "보내기…"), func() { browser.Share(s.name(), s.address(), copyLink) }).Attr("autofocus", true),
		button("copy-link", "", copyLabel, copyLink),
	)
}

func (s *sharing) copy(selector string) {
	browser.Find(selector).CopyField(func(ok bool) {
		s.status = outcome{Msg: text.New("Copied.", "복사했어요.")}
		if !ok {
			s.status = outcome{text.New("The browser blocked copying. The text is selected: press and hold it, or press Ctrl+C.",
				"브라우저가 복사를 막았어요. 선택해 두었으니 길게 누르거나 Ctrl+C를 눌러 복사하세요."), true}
		}
		s.refresh()
	})
}

func (s *sharing) localNote() app.UI {
	return when(s.local, hook(s.line("p", "remark warm", text.New(
		"This address works only on this machine. Elsewhere, paste it into any Gridlab page.",
		"이 주소는 이 기기에서만 열려요. 다른 기기에서는 Gridlab 페이지에 링크를 붙여 넣으면 돼요.")), "local-note"))
}

func (s *sharing) lengthNote() app.UI {
	if len(s.address()) <= link.ChatLength {
		return nothing()
	}
	return el("div", "remark warm",
		hook(s.line("p", "", text.New("This link has {0} characters, and chat apps may cut it. Send it as a file instead.",
			"링크가 {0}자라서 메신저에서 잘릴 수 있어요. 파일로 보내는 편이 안전해요.").With(text.Number(len(s.address())))), "too-long"),
		el("div", "row", hook(s.button("link", text.New("Save it as a file", "파일로 저장하기"), s.saveLink), "too-long-file")),
	)
}

func (s *sharing) snippet() app.UI {
	if !s.embedding {
		return nothing()
	}
	code := ""
	if s.fits() {
		code = export.Snippet(s.base+s.embedded, s.name())
	}
	return el("div", "share-snippet",
		s.field(text.New("Paste this into a blog post's HTML", "블로그 글의 HTML에 붙여 넣으세요"), s.selectable(el("textarea", "").Attr("rows", 3), "snippet", code)),
		hook(s.button("", text.New("Copy", "복사"), func() { s.copy("#snippet") }), "copy-snippet"),
	)
}
