package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/export"
	"gridlab/app/internal/model"
	"gridlab/app/internal/store"
	"gridlab/core/link"
	"gridlab/core/text"
)

// lessonView is one lesson: its slides in a list, and the selected one to read or edit.
type lessonView struct {
	*model.Planner
	slidePictures
	// shipped, if set, gives the lesson in a language. lang is the one that it is in.
	shipped func(text.Lang) link.Doc
	lang    text.Lang
	// named is the id that was last put in the address.
	named string
}

func (p *page) newLessonView(own *store.Lesson, guest link.Doc) *lessonView {
	return &lessonView{Planner: model.NewPlanner(p.store, own, guest), lang: p.lang}
}

func (v *lessonView) section() string       { return lessonsSection }
func (v *lessonView) stage() *model.Stage   { return v.Stage }
func (v *lessonView) doc() (link.Doc, bool) { return v.Doc(), true }

func (v *lessonView) shortcuts(p *page) []shortcut {
	return []shortcut{
		{[]string{"Ctrl+z"}, "Ctrl+Z", text.New("Undo", "되돌리기"), func(*model.Stage) { v.Undo() }},
		{[]string{"Ctrl+y", "Ctrl+Shift+z"}, "Ctrl+Y", text.New("Redo", "다시 실행"), func(*model.Stage) { v.Redo() }},
		{[]string{"Ctrl+p"}, "Ctrl+P", worksheetLabel, func(*model.Stage) { p.showWorksheet(v) }},
	}
}

func (v *lessonView) render(s Scope) app.UI {
	if v.shipped != nil && v.Own == nil && v.lang != s.lang {
		v.lang = s.lang
		v.Visit(v.shipped(s.lang))
	}
	v.Follow()
	s = s.scope(v.Stage)
	s.afterRender(func() { v.nameOwn(s.page) })
	slide := el("div", "card lesson-empty",
		s.line("p", "", text.New("*This lesson has no slides yet.*", "*아직 슬라이드가 없어요.*")),
		s.line("p", "", msgHowToAdd),
		s.button("primary", text.New("Go to the playground", "놀이터로 가기"), func() { s.goTo(playgroundSection) }),
	)
	if v.Stage != nil {
		slide = v.slideEditor(s)
	}
	return el("div", "lesson", v.top(s), v.slideList(s), slide)
}

// nameOwn keeps the address on the user's own lesson, which a first edit makes. The original stays a step back in the history.
func (v *lessonView) nameOwn(p *page) {
	if v.Own != nil && v.Own.ID() != v.named && p.view == view(v) {
		v.named = v.Own.ID()
		p.pushAddress("#" + lessonAddress(v.Own))
	}
}

func (v *lessonView) top(s Scope) app.UI {
	doc := v.Doc()
	name := el("div", "lesson-name", hook(s.line("h2", "", lessonName(doc)), "title"), hook(el("p", "lesson-about", app.Text(doc.Note)), "note"))
	first := hook(s.button("", text.New("Adapt this lesson", "이 수업 고쳐 쓰기"), func() {
		v.Adapt()
		s.notify(text.New("This is now your own copy, saved as you edit.", "내 수업으로 복사했어요. 고치는 대로 저장돼요."))
		s.afterRender(func() { browser.Find("#lesson-title").Focus() })
	}), "adapt")
	if v.Own != nil {
		field := func(id string, label text.Msg, most int, value string, set func(d *link.Doc, typed string)) app.UI {
			input := s.textInput(inputOf("text", id), id, most, value, func(typed string) { v.Edit(id, func(d *link.Doc) { set(d, typed) }) })
			return s.labelled(input, label).Attr("placeholder", s.words(label))
		}
		name = el("div", "lesson-name", s.line("h2", "unseen", lessonName(doc)),
			field("lesson-title", text.New("The lesson's title", "수업 제목"), link.MaxTitle, doc.Title, func(d *link.Doc, typed string) { d.Title = typed }),
			field("lesson-note", text.New("What it is about", "수업 소개"), link.MaxNote, doc.Note, func(d *link.Doc, typed string) { d.Note = typed }))
		first = el("div", "row tight",
			flag(hook(s.iconButton("", glyphUndo, text.New("Undo", "되돌리기"), v.Undo), "undo"), "disabled", !v.CanUndo()),
			flag(hook(s.iconButton("", glyphRedo, text.New("Redo", "다시 실행"), v.Redo), "redo"), "disabled", !v.CanRedo()))
	}
	empty := !presentable(doc)
	return el("div", "lesson-top", name, el("div", "row wrap",
		first,
		flag(hook(s.button("", worksheetLabel, func() { s.showWorksheet(v) }), "worksheet"), "disabled", empty),
		flag(hook(s.button("", text.New("Save as one file", "파일 하나로 저장"), func() { v.savePage(s.page) }), "save-lesson"), "disabled", empty),
	))
}

// textInput keeps a field at value, and hands over what is typed in it.
func (p *page) textInput(field app.HTMLElem, id string, most int, value string, set func(typed string)) app.HTMLElem {
	field = p.bind(hook(field, id).Attr("maxlength", most).Attr("autocomplete", "off"), id, value)
	return p.on(field, "input", func(e browser.Event) {
		// A script or an input method can get past maxlength, and a link could not hold the rest.
		typed := []rune(e.Target().Value())
		set(string(typed[:min(len(typed), most)]))
	})
}

// savePage downloads all of Gridlab as a page that opens on the first slide, ready for a clicker.
func (v *lessonView) savePage(p *page) {
	doc := v.Doc()
	doc.Present = true
	name := export.FileName(doc.Title, "html")
	p.perform(func(pause func() error) {
		fragment, err := link.EncodePaced(doc, pause)
		if err != nil {
			p.problem = text.Of(err)
			return
		}
		browser.DownloadCopy(name, fragment, func(ok bool) {
			if ok {
				p.notify(text.New("Downloading {0}. It opens on this lesson, with no network.", "내려받는 파일: {0}. 인터넷 없이도 이 수업이 바로 열려요.").With(name))
			} else {
				p.problem = msgNoFile
			}
			p.refresh()
		})
	})
}

func (v *lessonView) slideList(s Scope) app.UI {
	var items []app.UI
	for i, slide := range v.Doc().Slides {
		name := text.Plain(slide.Title)
		if name.IsZero() {
			name = describeDoc(slide)
		}
		item := hook(s.pressable("slide-entry", func() { v.Select(i) },
			el("span", "slide-number", app.Text(strconv.Itoa(i+1))),
			v.thumbnail(slide, s.theme),
			el("span", "slide-name", s.line("strong", "", name), s.line("span", "", slideKind(slide))),
		), "slide-entry")
		if i == v.Selected {
			item = item.Attr("aria-current", "true")
		}
		items = append(items, el("li", "", item))
	}
	return when(len(items) > 0, s.labelled(el("ol", "slide-list", items...), text.New("Slides", "슬라이드")))
}

var questionNames = []text.Msg{
	link.AskNothing:   text.New("Board", "보드"),
	link.AskWhereNext: whereNextLabel,
	link.AskAnswer:    answerLabel,
}

func slideKind(slide link.Doc) text.Msg {
	switch {
	case slide.Puzzle != nil:
		return text.New("Puzzle", "퍼즐")
	case slide.Ask != link.AskNothing:
		return text.New("Question: {0}", "질문: {0}").With(questionNames[slide.Ask])
	case slide.Mistake != "":
		return text.New("Right and wrong", "정답과 실수 비교")
	}
	return questionNames[link.AskNothing]
}
