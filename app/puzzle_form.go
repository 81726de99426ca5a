package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/core/link"
	"gridlab/core/puzzle"
	"gridlab/core/sim"
	"gridlab/core/text"
)

// form is all of a puzzle that is not on its board.
func (v *makerView) form(s Scope) app.UI {
	draft := v.Draft()
	words := func(field app.HTMLElem, id string, label text.Msg, most int, content *string) app.UI {
		field = hook(field, id).Attr("maxlength", most).Attr("autocomplete", "off").Attr("placeholder", s.words(text.New("Optional", "선택 사항")))
		return s.field(label, s.on(s.bind(field, id, *content), "input", func(e browser.Event) {
			*content = e.Target().Value()
			v.Save()
		}))
	}
	return el("div", "card maker-form",
		v.questionTabs(s, draft),
		when(draft.Predicts(), s.line("p", "", draft.Lead())),
		when(!draft.Predicts(), v.goalFields(s, draft)),
		when(!draft.Predicts(), v.budgetFields(s, draft)),
		words(inputOf("text", ""), "maker-title", text.New("Title", "제목"), link.MaxTitle, &v.Title),
		words(el("textarea", "").Attr("rows", 2), "maker-note", text.New("Note for the player", "푸는 사람에게 한마디"), link.MaxNote, &v.Note),
	)
}

func (v *makerView) questionTabs(s Scope, draft *puzzle.Puzzle) app.UI {
	tab := func(id string, ask puzzle.Question, label text.Msg) app.UI {
		return aria(hook(s.pressable("tab", func() { v.Ask(ask) }, s.say(label)), id), "pressed", draft.Ask == ask)
	}
	return s.labelled(el("div", "tabs",
		tab("ask-build", puzzle.Build, text.New("Place pieces", "조각 놓기")),
		tab("ask-answer", puzzle.PredictAnswer, text.New("Guess answer", "답 예측")),
		when(draft.Sim.Puzzles.End != nil, tab("ask-end", puzzle.PredictEnd, text.New("Guess cell", "칸 예측"))),
	).Attr("role", "group"), text.New("Kind of puzzle", "퍼즐 종류"))
}

func (s Scope) checkbox(id string, label text.Msg, checked bool, toggle func()) app.UI {
	box := el("span", "tick", when(checked, glyphCheck.ui()))
	return aria(hook(s.pressable("row tick-row", toggle, box, s.line("span", "", label)), id).Attr("role", "checkbox"), "checked", checked)
}

var comparisonNames = [...]text.Msg{
	puzzle.Any:     text.New("any number", "상관없음"),
	puzzle.AtLeast: text.New("at least", "최소"),
	puzzle.AtMost:  text.New("at most", "최대"),
	puzzle.Exactly: text.New("exactly", "정확히"),
}

func (v *makerView) goalFields(s Scope, draft *puzzle.Puzzle) app.UI {
	const largestAnswer = 99_999
	goal := draft.Goal
	compare := s.choice("goal-compare", draft.Sim.CountName, comparisonNames[:], int(goal.Compare), func(chosen int) {
		v.Change(func(p *puzzle.Puzzle) {
			if p.Goal.Compare == puzzle.Any {
				p.Goal.N = p.Sim.Answer(p.Board)
			}
			if p.Goal.Compare = puzzle.Comparison(chosen); p.Goal.Compare == puzzle.Any {
				p.Goal.N = 0
			}
		})
	})
	return el("div", "form-group",
		s.line("h3", "card-title", text.New("Goals besides the marks", "표시 외의 목표")),
		s.checkbox("goal-whole", draft.Sim.Puzzles.Words.Whole, goal.Whole, func() { v.Change(func(p *puzzle.Puzzle) { p.Goal.Whole = !p.Goal.Whole }) }),
		el("div", "row goal-answer", compare,
			when(goal.Compare != puzzle.Any, s.stepper("goal-number", draft.Sim.CountName, goal.N, largestAnswer, func(n int) {
				v.Change(func(p *puzzle.Puzzle) { p.Goal.N = n })
			})),
		),
	)
}

func (v *makerView) budgetFields(s Scope, draft *puzzle.Puzzle) app.UI {
	rows := []app.UI{s.line("h3", "card-title", text.New("The player gets", "푸는 사람이 쓸 조각"))}
	for index, stock := range draft.Sim.Puzzles.Stocks {
		id, count := "budget-"+stock.ID, draft.Budget[index]
		set := func(n int) { v.Change(func(p *puzzle.Puzzle) { p.Budget[index] = n }) }
		if stock.Does == sim.PlaceStart {
			rows = append(rows, s.checkbox(id, stock.Name, count > 0, func() { set(1 - count) }))
		} else {
			rows = append(rows, el("div", "row spread", s.line("span", "", stock.Name), s.stepper(id, stock.Name, count, puzzle.Most(stock), set)))
		}
	}
	if len(draft.Board.Commands) > 0 {
		rows = append(rows, hook(s.button("link", text.New("Clear the route for the player to find", "경로를 지우고 푸는 사람이 찾게 하기"), v.HandOverTurns), "hand-over"))
	} else if v.CanRestoreTurns() {
		rows = append(rows, hook(s.button("link", text.New("Keep my route, and hand out apples", "내 경로를 고정하고 사과를 놓게 하기"), v.RestoreTurns), "restore-turns"))
	}
	return el("div", "form-group", rows...)
}

// stepper is a number from 0 to most, to type or to nudge.
func (p *page) stepper(id string, label text.Msg, value, most int, set func(int)) app.UI {
	within := func(n int) { set(min(max(n, 0), most)) }
	field := p.labelled(hook(inputOf("number", ""), id), label).Attr("id", id).Attr("inputmode", "numeric").Attr("placeholder", "0")
	// A field emptied for retyping stands for 0, and is left empty.
	p.afterRender(func() {
		if numberIn("#"+id) != value {
			browser.Find("#" + id).SetValue(strconv.Itoa(value))
		}
	})
	return el("div", "joined stepper",
		hook(p.iconButton("", glyphMinus, text.New("{0}: one fewer", "{0}: 하나 줄이기").With(label), func() { within(value - 1) }), id+"-less"),
		p.on(field, "input", func(browser.Event) { within(numberIn("#" + id)) }),
		hook(p.iconButton("", glyphPlus, text.New("{0}: one more", "{0}: 하나 늘리기").With(label), func() { within(value + 1) }), id+"-more"),
	)
}
