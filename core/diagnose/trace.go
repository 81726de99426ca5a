package diagnose

import (
	"slices"
	"strings"

	"gridlab/core/grid"
	"gridlab/core/sim"
	"gridlab/core/text"
)

// The largest board, in cells, and the longest trace, in bytes, that CompareTrace takes.
const (
	MostTracedCells = 100 * 100
	MostTraceBytes  = 200_000
)

// The refusals of a board and of a trace that pass those limits.
var (
	ErrTooLargeToTrace error = text.New("A trace can be compared on a board of up to {0} cells. Find a smaller failing input first.",
		"기록은 {0}칸 이하의 보드에서만 비교할 수 있어요. 먼저 더 작은 반례를 찾아보세요.").With(text.Number(MostTracedCells))
	ErrTraceTooLong error = text.New("The text is over {0} kB. Paste only its beginning.", "내용이 {0}kB를 넘어요. 앞부분만 붙여 넣으세요.").With(MostTraceBytes / 1000)
)

// AnyBase leaves it to CompareTrace to tell whether rows and columns are numbered from 0 or from 1.
const AnyBase = -1

// Finding is how a program's trace stands to the right run.
type Finding struct {
	// Differs is set when the two part in Step. Otherwise Step is the last.
	Differs bool
	Step    int
	// Event is what the right rules did there.
	Event sim.Event
	// Missing are cells that the program should have reached there, and Extra those that it reached instead.
	// Either may be off the board.
	Missing, Extra []grid.Point
	// Says is the finding in words, and Reading says how the trace was understood.
	Says, Reading text.Msg
}

// visit is a cell that the right run comes to.
type visit struct {
	step int
	sim.Event
}

// tracer holds a trace and the right run.
type tracer struct {
	sim   *sim.Sim
	board *grid.Board
	// lines has the numbers on each line of the trace that has any.
	lines [][]int
	// ending is Running unless the trace tells of a crash or an endless run.
	ending sim.Ending
	// events is all that the right run does, and visits is what its trace would list.
	events, visits []visit
	answer         int
}

// CompareTrace finds where a program's trace, in the simulation's Trace.Form, first differs from the right run.
// base is the number of its first row and column, or AnyBase. The error is a text.Msg.
func CompareTrace(s *sim.Sim, b *grid.Board, trace string, base int) (Finding, error) {
	switch {
	case len(b.Cells) > MostTracedCells:
		return Finding{}, ErrTooLargeToTrace
	case len(trace) > MostTraceBytes:
		return Finding{}, ErrTraceTooLong
	}
	t := &tracer{sim: s, board: b}
	tidied, ending := tidy(trace)
	lines, echoed := afterEcho(t.linesOf(tidied), t.linesOf(string(s.Write(nil, b))), slices.Equal)
	if t.lines, t.ending = lines, ending; echoed && len(lines) == 0 && ending == sim.Running {
		return Finding{}, errOnlyInput
	}
	t.runRight()

	var readings []reading
	if s.Trace.Form != sim.CellEachStep {
		readings = t.gridReadings()
	}
	if s.Trace.Form != sim.FinalMap {
		readings = append(readings, t.listReadings(base, readings != nil)...)
	}
	if len(readings) == 0 {
		return Finding{}, t.unreadable()
	}
	best := slices.MaxFunc(readings, func(a, b reading) int { return a.agreement - b.agreement })
	return t.conclude(best), nil
}

// reading is one way to understand the trace. The one that agrees most with the right run is taken, or the first of equals.
type reading struct {
	Finding
	agreement int
	// rest are the lines after the cells.
	rest [][]int
	// unfinished is set when only the move that ends the run is left out, as it is by a print line after the test for that.
	unfinished bool
}

func (t *tracer) linesOf(tidied string) [][]int {
	var lines [][]int
	if strings.Contains(tidied, "[[") {
		tidied = strings.ReplaceAll(tidied, "],", "\n")
	}
	spaced := false
	for line := range strings.Lines(tidied) {
		numbers, drawn := numbersIn(line), t.drawnRow(line)
		// After a row of separate numbers, "10" is the answer and not another row.
		if drawn != nil && !(spaced && len(numbers) == 1 && len(lines) >= t.board.Rows) {
			spaced, numbers = len(numbers) > 1, drawn
		} else if len(numbers) > 0 {
			spaced = len(numbers) == t.board.Cols
		}
		if len(numbers) > 0 {
			lines = append(lines, numbers)
		}
	}
	return lines
}

func (t *tracer) runRight() {
	run, reached := t.sim.Start(t.board), make([]bool, len(t.board.Cells))
	sim.Finish(run, func(step int, events []sim.Event) {
		if t.sim.Trace.Form == sim.CellEachStep {
			t.visits = append(t.visits, visit{step, events[0]})
			events = events[:1]
		}
		for _, e := range events {
			t.events = append(t.events, visit{step, e})
			if e.Reaches && t.sim.Trace.Form != sim.CellEachStep && !reached[t.board.Index(e.At)] {
				reached[t.board.Index(e.At)] = true
				t.visits = append(t.visits, visit{step, e})
			}
		}
	})
	t.answer = run.Count()
}

func (t *tracer) last() visit { return t.events[len(t.events)-1] }

func (t *tracer) unreadable() error {
	if t.sim.Trace.Form == sim.FinalMap {
		return text.New("This trace has no map of {0} {0|row|rows} and {1} {1|column|columns}. Is it from the same input?",
			"기록에서 {0}행 {1}열 지도를 찾지 못했어요. 같은 입력으로 돌린 기록이 맞나요?").With(t.board.Rows, t.board.Cols)
	}
	return text.New("This trace has no cells. It should hold {0}.", "기록에서 칸을 찾지 못했어요. 필요한 내용: {0}").With(t.sim.Trace.Holds)
}

// conclude adds what the end of the trace says of the program's answer.
func (t *tracer) conclude(r reading) Finding {
	f, got := r.Finding, Outcome{Ending: t.ending}
	if t.ending == sim.Running && len(r.rest) == 1 && len(r.rest[0]) == 1 {
		got = Printed(r.rest[0][0])
	}
	known, right := got != Outcome{}, got == Printed(t.answer)
	answers := text.New("Your program: *{0}*. The right answer: *{1}*.", "내 프로그램: *{0}*, 정답: *{1}*.").With(got.Name(), t.answer)
	switch {
	case f.Differs && (!r.unfinished || known && !right):
		if known && !right {
			f.Says = text.Join(f.Says, answers)
		}
		return f
	case right:
		f.Says = text.New("*Your trace agrees with the rules*, and so does your answer, {0}. Try another input.",
			"*기록이 규칙과 일치해요.* 답({0})도 맞아요. 다른 입력으로 해 보세요.").With(t.answer)
	case known:
		f.Says = text.Join(text.New("*Every cell agrees, but the result does not.* Look at how your program counts and ends.",
			"*칸은 모두 맞는데 결과가 달라요.* 답을 세는 부분과 종료 조건을 보세요."), answers)
	case r.unfinished:
		f.Says = text.New("*Your trace agrees up to the last move, which it leaves out.* The answer is *{0}*. If yours is less, your program ends too soon or does not count that move.",
			"*마지막 이동만 빠졌고 나머지는 모두 일치해요.* 정답: *{0}*. 내 답이 더 작다면 너무 일찍 끝나거나 마지막 이동을 세지 않는 거예요.").With(t.answer)
	default:
		f.Says = text.New("*Every cell agrees with the rules.* The answer is *{0}*. If yours is not, look at how your program counts.",
			"*칸이 모두 규칙과 일치해요.* 정답: *{0}*. 내 답이 다르다면 답을 세는 부분을 보세요.").With(t.answer)
	}
	return Finding{Step: t.last().step, Event: t.last().Event, Says: f.Says, Reading: f.Reading}
}
