package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/core/link"
	"gridlab/core/sim"
	"gridlab/core/text"
)

var (
	noteLabel        = text.New("Note", "설명")
	explanationLabel = text.New("Explanation, shown after it plays", "재생이 끝나면 보여 줄 해설")
	paceNames        = []text.Msg{
		link.PaceBrisk:     text.New("A few steps, then the rest", "몇 단계 뒤 끝까지 재생"),
		link.PaceEveryStep: text.New("Every step", "한 단계씩 끝까지"),
		link.PaceOnePress:  text.New("All in one press", "한 번에 끝까지 재생"),
		link.PaceStill:     text.New("Straight to the next slide", "바로 다음 슬라이드로"),
	}
)

const (
	glyphUp   glyph = "M12 19V5m-6 6 6-6 6 6"
	glyphDown glyph = "M12 5v14m-6-6 6 6 6-6"
	glyphCopy glyph = "M9 9h11v11H9zM5 15H4V4h11v1"
)

// slideEditor is the selected slide's board beside its words.
func (v *lessonView) slideEditor(s Scope) app.HTMLElem {
	slide, tools, turns := v.Slide(), nothing(), nothing()
	if v.Stage.Editable() {
		tools = &toolbox{Scope: s}
	}
	if slide.Sim.Route != nil {
		turns = &turnList{Scope: s}
	}
	words := v.slideWords(s)
	if v.Own != nil {
		words = v.slideFields(s)
	}
	from := v.Doc()
	from.Step = v.Selected
	return el("div", "slide-editor",
		el("div", "slide-stage", el("div", "slide-board", tools, &boardView{Scope: s}), s.statusLine(), turns, &transport{Scope: s}),
		el("div", "card slide-form", words,
			hook(s.button("", text.New("Present from this slide", "이 슬라이드부터 발표"), func() { s.present(from) }), "present-slide")),
	)
}

// slideTask is what a puzzle or a comparison adds to its board.
func slideTask(slide link.Doc) text.Msg {
	if slide.Puzzle != nil {
		return slide.Puzzle.Sentence()
	}
	if mistake := slide.Sim.Mistake(slide.Mistake); mistake != nil {
		return text.New("Beside the mistake: *{0}*", "나란히 보여 줄 실수: *{0}*").With(mistake.Name)
	}
	return text.Msg{}
}

func (v *lessonView) slideWords(s Scope) app.UI {
	slide := v.Slide()
	return el("div", "stack",
		s.line("p", "card-title", slideKind(slide)),
		when(slide.Title != "", el("h3", "", app.Text(slide.Title))),
		hook(el("p", "slide-note", app.Text(slide.Note)), "slide-note"),
		when(!slideTask(slide).IsZero(), s.line("p", "remark", slideTask(slide))),
		when(slide.Explanation != "", el("div", "", s.line("p", "card-title", explanationLabel), el("p", "slide-note", app.Text(slide.Explanation)))),
	)
}

func (v *lessonView) slideFields(s Scope) app.UI {
	slide := v.Slide()
	field := func(id string, label text.Msg, input app.HTMLElem, most int, part func(*link.Doc) *string) app.UI {
		return s.field(label, s.textInput(input, id, most, *part(&slide), func(typed string) {
			v.EditSlide(id, func(d *link.Doc) { *part(d) = typed })
		}))
	}
	area := func() app.HTMLElem { return el("textarea", "").Attr("rows", 3) }
	var settings app.UI = s.line("p", "remark", slideTask(slide))
	if slide.Puzzle == nil {
		settings = v.slideSettings(s)
	}
	return el("div", "stack tight",
		v.slideActions(s),
		field("slide-title", text.New("Title", "제목"), inputOf("text", ""), link.MaxTitle, func(d *link.Doc) *string { return &d.Title }),
		field("slide-note", noteLabel, area(), link.MaxNote, func(d *link.Doc) *string { return &d.Note }),
		field("slide-explanation", explanationLabel, area(), link.MaxNote, func(d *link.Doc) *string { return &d.Explanation }),
		settings,
	)
}

func (v *lessonView) slideActions(s Scope) app.UI {
	button := func(id string, g glyph, label text.Msg, possible bool, act func()) app.UI {
		// A button that was disabled under the keyboard would drop it, so this one only says that it is.
		return aria(hook(s.iconButton("quiet", g, label, func() {
			act()
			s.afterRender(func() { browser.Find(".slide-entry[aria-current]").Reveal() })
		}), id), "disabled", !possible)
	}
	return el("div", "row slide-actions",
		s.line("h3", "card-title", text.New("Slide {0}", "슬라이드 {0}").With(v.Selected+1)),
		button("slide-up", glyphUp, text.New("Move earlier", "앞으로 옮기기"), v.Selected > 0, func() { v.Move(v.Selected - 1) }),
		button("slide-down", glyphDown, text.New("Move later", "뒤로 옮기기"), v.Selected+1 < len(v.Doc().Slides), func() { v.Move(v.Selected + 1) }),
		button("slide-copy", glyphCopy, text.New("Duplicate", "복제"), true, func() {
			if err := v.Insert(v.Selected+1, v.Slide()); err != nil {
				s.notify(text.Of(err))
			}
		}),
		button("slide-delete", glyphBin, text.New("Delete", "삭제"), true, func() {
			v.Remove()
			s.notify(text.New("Slide deleted. Undo brings it back.", "슬라이드를 삭제했어요. ‘되돌리기’로 되살릴 수 있어요."))
		}),
	)
}

// slideSettings choose what the slide does with its board.
func (v *lessonView) slideSettings(s Scope) app.UI {
	slide, step := v.Slide(), v.Stage.Player.Step()
	mistakes := slide.Sim.Mistakes
	kinds, kind := slices.Clone(questionNames), int(slide.Ask)
	kinds[link.AskWhereNext], kinds[link.AskAnswer] = slideKind(link.Doc{Ask: link.AskWhereNext}), slideKind(link.Doc{Ask: link.AskAnswer})
	for _, m := range mistakes {
		kinds = append(kinds, text.New("Mistake: {0}", "실수: {0}").With(m.Name))
	}
	if at := slices.IndexFunc(mistakes, func(m sim.Mistake) bool { return m.ID == slide.Mistake }); at >= 0 && slide.Ask == link.AskNothing {
		kind = len(questionNames) + at
	}
	opens := text.New("Opens at step {0}", "{0}단계에서 시작").With(text.Number(slide.Step))
	if slide.Mistake != "" && slide.Step == 0 {
		opens = text.New("Opens at the first difference", "처음 달라지는 곳에서 시작")
	}
	useStep := s.button("link", text.New("Use step {0}", "{0}단계로 바꾸기").With(text.Number(step)), func() {
		v.EditSlide("", func(d *link.Doc) { d.Step = step })
	})
	return el("div", "stack tight",
		s.choice("slide-kind", text.New("Shows", "보여 줄 내용"), kinds, kind, func(chosen int) {
			v.EditSlide("", func(d *link.Doc) {
				if d.Ask, d.Mistake = link.Question(chosen), ""; chosen >= len(questionNames) {
					d.Ask, d.Mistake = link.AskNothing, mistakes[chosen-len(questionNames)].ID
				}
			})
		}),
		when(slide.Ask == link.AskNothing, s.choice("slide-pace", text.New("Clicker pace", "리모컨을 누르면"), paceNames, int(slide.Pace), func(chosen int) {
			v.EditSlide("", func(d *link.Doc) { d.Pace = link.Pace(chosen) })
		})),
		el("div", "row spread slide-step", s.line("p", "", opens), when(step != min(slide.Step, v.Stage.Player.Last()), hook(useStep, "use-step"))),
	)
}
