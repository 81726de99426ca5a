// Package diagnose works out what is wrong with a program from what it prints: which known
// mistakes fit, what to ask next, how small a failing board can be, and where two runs first part.
package diagnose

import (
	"slices"
	"strconv"

	"gridlab/core/grid"
	"gridlab/core/sim"
	"gridlab/core/text"
)

// Outcome is what a program did with one input. The zero value stands for anything else,
// such as printing no number, and agrees with no rules.
type Outcome struct {
	Ending sim.Ending
	// Answer is set only when Ending is Finished.
	Answer int
}

// Printed is the outcome of a program that printed an answer.
func Printed(answer int) Outcome { return Outcome{sim.Finished, answer} }

// OutcomeOf runs to the end.
func OutcomeOf(r sim.Run) Outcome {
	sim.Finish(r, nil)
	if r.Ending() == sim.Finished {
		return Printed(r.Count())
	}
	return Outcome{Ending: r.Ending()}
}

// Name is the answer, or a word for what happened instead.
func (o Outcome) Name() text.Msg {
	switch o.Ending {
	case sim.Finished:
		return text.Plain(strconv.Itoa(o.Answer))
	case sim.Crashed:
		return text.New("crashes", "런타임 에러")
	case sim.Endless:
		return text.New("never ends", "끝나지 않음")
	}
	return text.New("no answer", "답 없음")
}

// Observation is what a program did with a board.
type Observation struct {
	Board *grid.Board
	Got   Outcome
}

// suspect is one exact behaviour that a program may have.
type suspect struct {
	// mistake is nil for the right rules.
	mistake *sim.Mistake
	start   func(*grid.Board) sim.Run
	// overflows is set for a program that recurses, and so crashes where a loop would never end.
	overflows bool
}

func suspects(s *sim.Sim) []suspect {
	all := []suspect{{start: s.Start}}
	for i := range s.Mistakes {
		m := &s.Mistakes[i]
		all = append(all, suspect{mistake: m, start: m.Run})
		for _, start := range m.Also {
			all = append(all, suspect{mistake: m, start: start})
		}
		if OutcomeOf(m.Run(m.Smallest())).Ending == sim.Endless {
			all = append(all, suspect{mistake: m, start: m.Run, overflows: true})
		}
	}
	return all
}

func (p suspect) predict(b *grid.Board) Outcome {
	o := OutcomeOf(p.start(b))
	if p.overflows && o.Ending == sim.Endless {
		o.Ending = sim.Crashed
	}
	return o
}

func (p suspect) fits(seen []Observation) bool {
	return !slices.ContainsFunc(seen, func(o Observation) bool { return p.predict(o.Board) != o.Got })
}

func fitting(s *sim.Sim, seen []Observation) []suspect {
	return slices.DeleteFunc(suspects(s), func(p suspect) bool { return !p.fits(seen) })
}

func mistakesOf(some []suspect) []*sim.Mistake {
	var mistakes []*sim.Mistake
	for _, p := range some {
		if p.mistake != nil && !slices.Contains(mistakes, p.mistake) {
			mistakes = append(mistakes, p.mistake)
		}
	}
	return mistakes
}

// Fitting lists the mistakes that agree with every observation.
func Fitting(s *sim.Sim, seen []Observation) []*sim.Mistake { return mistakesOf(fitting(s, seen)) }
