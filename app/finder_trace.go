package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/core/diagnose"
	"gridlab/core/grid"
	"gridlab/core/sim"
	"gridlab/core/text"
)

var compareTrace = text.New("Compare my program's trace", "내 프로그램의 기록과 비교")

// traceOn opens the comparison of a trace, on a copy of a board.
func (p *page) traceOn(s *sim.Sim, b *grid.Board) {
	if err := p.finderFor(s).Tracing.Open(b); err != nil {
		p.notify(text.Of(err))
		return
	}
	p.goTo(finderAddress(s, tracePart))
}

func (v *finderView) trace(s Scope) app.UI {
	t := v.Tracing
	return el("div", "finder-trace",
		el("section", "card trace-form",
			s.line("h2", "unseen", compareTrace),
			el("div", "row spread", s.line("h3", "", text.New("1. An input that your program fails", "1. 내 프로그램이 틀리는 입력")).Attr("id", "trace-input-label"), s.copyButton("copy-trace-input", t.Input)),
			s.traceArea("trace-input", t.Input, t.SetInput),
			when(!t.InputProblem.IsZero(), hook(s.line("p", "remark wrong", t.InputProblem), "error").Attr("role", "alert")),
			s.line("h3", "", text.New("2. One line to add", "2. 출력문 한 줄 넣기")),
			s.line("p", "quiet-text", text.Join(v.Sim.Trace.Where, text.New("Use your own variables' names.", "변수 이름은 내 코드에 맞게 바꾸세요."))),
			v.printLines(s),
			el("div", "row spread", s.line("h3", "", text.New("3. Paste all that it prints", "3. 출력을 통째로 붙여 넣기")).Attr("id", "trace-label"), v.baseMenu(s)),
			s.traceArea("trace", t.Trace, t.SetTrace).Attr("placeholder", s.words(text.New("It should hold {0}.", "{0}").With(v.Sim.Trace.Holds))),
		),
		el("div", "trace-run",
			el("div", "", v.finding(s)).Attr("role", "status"),
			&boardView{Scope: s},
			&transport{Scope: s, Caption: t.Caption},
		),
	)
}

// traceArea is a text area that is named by the element id-label.
func (s Scope) traceArea(id, content string, set func(string)) app.HTMLElem {
	area := hook(el("textarea", ""), id).Attr("aria-labelledby", id+"-label").
		Attr("spellcheck", "false").Attr("autocapitalize", "off").Attr("autocomplete", "off")
	area = s.on(s.bind(area, id, content), "input", func(e browser.Event) {
		if set(e.Target().Value()); e.Pasted() && id == "trace" {
			s.afterRender(func() { browser.Find(".trace-run").Reveal() })
		}
	})
	return s.on(area, "paste", func(e browser.Event) {
		// Laying out the megabytes that an endless program prints would freeze the page.
		if len(e.Clipboard()) > diagnose.MostTraceBytes {
			e.PreventDefault()
			s.notify(text.Of(diagnose.ErrTraceTooLong))
		}
	})
}

func (v *finderView) printLines(s Scope) app.UI {
	var rows []app.UI
	for _, line := range [][2]string{{"Python", v.Sim.Trace.Python}, {"Java", v.Sim.Trace.Java}, {"C++", v.Sim.Trace.CPP}} {
		copyLine := s.labelled(s.copyButton("copy-print-line", line[1]), text.New("Copy the line for {0}", "{0} 출력문 복사").With(line[0]))
		rows = append(rows, el("li", "", el("span", "quiet-text", app.Text(line[0])), hook(el("code", "", app.Text(line[1])), "print-line"), copyLine))
	}
	return el("ul", "print-lines", rows...)
}

// baseMenu overrules the guess at how a list numbers its rows and columns.
func (v *finderView) baseMenu(s Scope) app.UI {
	t := v.Tracing
	option := func(base int, name text.Msg) app.UI {
		return el("option", "", app.Text(s.words(name))).Attr("value", base)
	}
	menu := s.labelled(hook(el("select", "",
		option(diagnose.AnyBase, text.New("From 0 or 1", "자동 판별")),
		option(0, text.New("From 0", "0부터 시작")),
		option(1, text.New("From 1", "1부터 시작")),
	), "trace-base"), text.New("How your program numbers rows and columns", "내 프로그램의 행·열 시작 번호"))
	menu = s.on(s.bind(menu, "trace-base", text.Number(t.Base)), "change", func(browser.Event) { t.SetBase(numberIn("#trace-base")) })
	return el("span", "", when(v.Sim.Trace.Form != sim.FinalMap, menu))
}

func (v *finderView) finding(s Scope) app.UI {
	t := v.Tracing
	switch {
	case !t.TraceProblem.IsZero():
		return hook(s.line("p", "remark wrong", t.TraceProblem), "trace-problem")
	case t.Finding == nil:
		return s.line("p", "remark calm", text.New("This is the right run. Paste your trace, and it jumps to the first difference.",
			"올바른 동작이에요. 내 기록을 붙여 넣으면 처음 달라지는 곳으로 가요."))
	}
	f := t.Finding
	var legend text.Msg
	if len(f.Missing) > 0 {
		legend = text.New("A ring marks what the rules give.", "테두리를 두른 칸이 규칙대로 가는 칸이에요.")
	}
	if len(f.Extra) > 0 {
		legend = text.Join(legend, text.New("A crossed disc marks yours.", "× 표시가 든 원은 내 프로그램이 간 칸이에요."))
	}
	return aria(hook(el("div", "remark calm finding",
		el("div", "", s.line("p", "", f.Says), s.line("p", "quiet-text", text.Join(f.Reading, legend))),
		when(f.Differs, hook(s.button("", firstDifference, t.GoToFinding), "first-difference")),
	), "finding"), "atomic", true).Attr("data-step", f.Step)
}
