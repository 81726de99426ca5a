package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/app/internal/store"
	"gridlab/core/link"
	"gridlab/core/text"
)

var addLabel = text.New("Add to lesson", "수업에 넣기")

// addable is what the view shows, if that can be a slide.
func (p *page) addable() (link.Doc, bool) {
	doc, ok := p.view.doc()
	return doc, ok && doc.Board != nil && p.embedded == nil
}

// adding is the state of the dialog that makes a slide of what is in view.
type adding struct {
	*page
	slide   link.Doc
	lessons []*store.Lesson
	// target indexes lessons. One past the end is a new lesson.
	target int
	status outcome
}

func (p *page) showAdd() {
	doc, ok := p.addable()
	if !ok {
		return
	}
	a := &adding{page: p, slide: model.AsSlide(doc), lessons: p.store.Lessons()}
	// A class starts a puzzle afresh.
	if a.slide.Attempt = nil; a.slide.Puzzle != nil {
		a.slide.Step = 0
	}
	p.showDialog(addLabel, func(Scope) app.UI { return a.render() })
}

func (a *adding) render() app.UI {
	var names []text.Msg
	for _, l := range a.lessons {
		names = append(names, text.New("{0} ({1})", "{0} ({1})").With(lessonName(l.Doc), len(l.Doc.Slides)))
	}
	names = append(names, text.New("New lesson", "새 수업"))
	var kinds []app.UI
	for ask, name := range questionNames {
		tab := a.pressable("tab", func() { a.slide.Ask = link.Question(ask) }, a.say(name))
		kinds = append(kinds, aria(hook(tab, [...]string{"add-board", "add-where-next", "add-answer"}[ask]), "pressed", link.Question(ask) == a.slide.Ask))
	}
	what := slideTask(a.slide)
	if what.IsZero() {
		what = text.New("{0}, at step {1}", "{0}, {1}단계").With(describeDoc(a.slide), text.Number(a.slide.Step))
	}
	form := el("form", "stack",
		a.line("p", "remark", what),
		when(slideTask(a.slide).IsZero(), a.labelled(el("div", "tabs", kinds...).Attr("role", "group"), text.New("Shows", "보여 줄 내용"))),
		a.field(text.New("Title", "제목"), a.textInput(inputOf("text", "").Attr("autofocus", true), "add-title", link.MaxTitle, a.slide.Title, func(typed string) { a.slide.Title = typed })),
		a.field(noteLabel, a.textInput(el("textarea", "").Attr("rows", 3), "add-note", link.MaxNote, a.slide.Note, func(typed string) { a.slide.Note = typed })),
		a.choice("add-target", text.New("Lesson", "수업"), names, a.target, func(chosen int) { a.target = chosen }),
		a.statusRemark(a.status),
		el("div", "row fill",
			hook(a.button("", text.New("Add, and open the lesson", "넣고 수업 열기"), func() { a.add(true) }), "add-and-open"),
			hook(a.line("button", "button primary", text.New("Add", "넣기")), "add-slide"),
		),
	)
	return a.on(form, "submit", func(e browser.Event) {
		e.PreventDefault()
		a.add(false)
	})
}

func (a *adding) add(open bool) {
	var own *store.Lesson
	if a.target < len(a.lessons) {
		own = a.lessons[a.target]
	}
	// Another tab may have changed the lesson since the dialog opened.
	a.store.Lessons()
	v := a.newLessonView(own, emptyLesson())
	if err := v.Insert(len(v.Doc().Slides), a.slide); err != nil {
		a.status = outcome{text.Of(err), true}
		return
	}
	a.closeDialog()
	if open {
		a.show(v)
		return
	}
	a.notify(text.New("Added as slide {0} of: {1}", "{0}번 슬라이드로 넣었어요: {1}").With(v.Selected+1, lessonName(v.Doc())))
}
