package app

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/core/link"
	"gridlab/core/sim"
	"gridlab/core/text"
)

var worksheetLabel = text.New("Worksheet", "활동지")

// worksheetView is a lesson as it prints: the exercises, and then the answers on a page of their own.
type worksheetView struct {
	lesson    *lessonView
	exercises []model.Exercise
}

func (p *page) showWorksheet(from *lessonView) {
	v := &worksheetView{lesson: from}
	p.show(v)
	p.perform(func(pause func() error) {
		for _, slide := range from.Doc().Slides {
			exercise, err := model.NewExercise(slide, pause)
			if err != nil || p.view != view(v) {
				return
			}
			v.exercises = append(v.exercises, exercise)
		}
	})
}

func (v *worksheetView) section() string       { return lessonsSection }
func (v *worksheetView) stage() *model.Stage   { return nil }
func (v *worksheetView) doc() (link.Doc, bool) { return v.lesson.doc() }

func (v *worksheetView) render(s Scope) app.UI {
	doc := v.lesson.Doc()
	var tasks, answers []app.UI
	for i, e := range v.exercises {
		tasks = append(tasks, exerciseItem(s, i, e))
		if !e.Task.IsZero() || e.Explanation != "" {
			answers = append(answers, answerItem(s, i, e))
		}
	}
	return el("div", "worksheet",
		el("div", "row spread worksheet-bar",
			hook(s.pressable("button", func() { s.show(v.lesson) }, glyphPrior.ui(), s.say(text.New("Back to the lesson", "수업으로 돌아가기"))), "leave-worksheet"),
			flag(hook(s.button("primary", text.New("Print", "인쇄"), browser.Print), "print"), "disabled", len(v.exercises) < len(doc.Slides)),
		),
		hook(el("section", "paper",
			el("div", "paper-head", s.line("h2", "", lessonName(doc)), s.line("p", "paper-name", text.New("Name", "이름"))),
			el("div", "paper-rules", printedRules(s, doc)...),
			el("ol", "exercises", tasks...),
		), "exercises"),
		when(len(answers) > 0, hook(el("section", "paper answer-key",
			el("div", "paper-head", s.line("h2", "", text.New("Answers: {0}", "정답: {0}").With(lessonName(doc)))),
			el("ol", "exercises", answers...),
		), "answers")),
	)
}

// printedRules lists the rules of each simulation in a lesson.
func printedRules(s Scope, doc link.Doc) (lists []app.UI) {
	var listed []*sim.Sim
	for _, slide := range doc.Slides {
		if slices.Contains(listed, slide.Sim) {
			continue
		}
		listed = append(listed, slide.Sim)
		var rules []app.UI
		for _, rule := range slide.Sim.Rules {
			rules = append(rules, s.line("li", "", rule))
		}
		lists = append(lists, el("div", "", s.line("h3", "", text.New("{0}: the rules", "{0} 규칙").With(slide.Sim.Name)), el("ol", "", rules...)))
	}
	return lists
}

func exerciseHeading(index int, e model.Exercise) app.UI {
	return el("h3", "", app.Text(strconv.Itoa(index+1)+". "+e.Title))
}

func exerciseItem(s Scope, index int, e model.Exercise) app.UI {
	return el("li", "", el("div", "exercise-picture", app.Raw(e.Picture)), el("div", "exercise-words",
		exerciseHeading(index, e),
		el("p", "slide-note", app.Text(e.Note)),
		s.line("p", "", e.Given),
		s.line("p", "exercise-task", e.Task),
		when(!e.Task.IsZero(), el("div", "exercise-blank")),
	))
}

func answerItem(s Scope, index int, e model.Exercise) app.UI {
	picture := e.AnswerPicture
	if picture == "" {
		picture = e.Picture
	}
	return el("li", "", el("div", "exercise-picture", app.Raw(picture)), el("div", "exercise-words",
		exerciseHeading(index, e),
		s.line("p", "", e.Answer),
		el("p", "slide-note", app.Text(e.Explanation)),
	))
}
