package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"iter"
	"strconv"
	"time"

	"gridlab/cmd/gridlab/internal/program"
	"gridlab/core/diagnose"
	"gridlab/core/grid"
	"gridlab/core/sim"
	"gridlab/core/text"
)

// judge tries a program on boards until one fails, and then looks into that failure.
type judge struct {
	sim                      *sim.Sim
	command                  []string
	cases                    int
	seed                     int64
	smallLimit, largestLimit time.Duration
	progress                 *progress
	// hurryAt, unless zero, is when the random boards beyond fewestCases are given up.
	hurryAt time.Time

	lineup *diagnose.Lineup
	// tried holds every run by its input, so that none is made twice.
	tried map[[sha256.Size]byte]*attempt
	// passed counts the cases before the first failure. slowest is the longest of them that took, on slowestCase.
	passed      int
	slowest     time.Duration
	slowestCase text.Msg
}

// attempt is one run of the program.
type attempt struct {
	program.Result
	board *grid.Board
	limit time.Duration
	want  int
	got   diagnose.Outcome
}

func (a *attempt) failed() bool { return a.got != diagnose.Printed(a.want) }

// failure is the first case that a program fails, and what was made of it.
type failure struct {
	title           text.Msg
	first, smallest *attempt
	// fitting are the mistakes that agree with every run. They count only once settled is set.
	fitting []*sim.Mistake
	settled bool
}

// examine returns nil if every case passes. A failure that comes with an error was not looked into fully.
func (j *judge) examine(ctx context.Context) (*failure, error) {
	j.lineup, j.tried = diagnose.NewLineup(j.sim), map[[sha256.Size]byte]*attempt{}
	fixed := len(diagnose.Chosen(j.sim)) + len(diagnose.Largest(j.sim))
	for example := range j.boards() {
		j.progress.show(text.New("Testing {0} of {1}", "검사하는 중 {0} / {1}").With(j.passed+1, fixed+j.cases))
		limit := j.smallLimit
		if example.Large {
			limit = j.largestLimit
		}
		a, err := j.try(ctx, example.Board(), limit)
		if err != nil {
			return nil, err
		}
		if a.Took > j.slowest && a.Ending != program.TimedOut {
			j.slowest, j.slowestCase = a.Took, example.Title
		}
		if a.failed() {
			f := &failure{title: example.Title, first: a, smallest: a}
			if err := j.shrink(ctx, f, example.Large); err != nil {
				return f, err
			}
			return f, j.name(ctx, f)
		}
		j.passed++
	}
	return nil, nil
}

func (j *judge) boards() iter.Seq[sim.Example] {
	return func(yield func(sim.Example) bool) {
		for _, c := range diagnose.Chosen(j.sim) {
			if !yield(c.Example) {
				return
			}
		}
		for i := range int64(j.cases) {
			if i >= fewestCases && !j.hurryAt.IsZero() && time.Now().After(j.hurryAt) {
				j.cases = int(i)
				break
			}
			title := text.Plain("gridlab gen " + j.sim.ID + " --seed " + strconv.FormatInt(j.seed+i, 10))
			if !yield(sim.Example{Title: title, Board: func() *grid.Board { return diagnose.Random(j.sim, uint64(j.seed+i), 0) }}) {
				return
			}
		}
		for _, c := range diagnose.Largest(j.sim) {
			if !yield(c.Example) {
				return
			}
		}
	}
}

func (j *judge) try(ctx context.Context, b *grid.Board, limit time.Duration) (*attempt, error) {
	input := j.sim.Write(nil, b)
	key := sha256.Sum256(input)
	if a := j.tried[key]; a != nil && (a.Ending != program.TimedOut || a.limit >= limit) {
		return a, nil
	}
	result, err := program.Run(ctx, j.command, input, limit)
	if err != nil {
		return nil, err
	}
	a := &attempt{Result: result, board: b, limit: limit, want: j.sim.Answer(b), got: outcomeOf(result)}
	// Only the start of the output is ever shown, and there may be thousands of runs.
	a.Output = bytes.Clone(a.Output[:min(len(a.Output), mostQuoted)])
	j.tried[key] = a
	j.lineup.Observe(diagnose.Observation{Board: b, Got: a.got})
	return a, nil
}

// outcomeOf is as strict as a judge: the output is the number, and white space.
func outcomeOf(r program.Result) diagnose.Outcome {
	printed := string(bytes.TrimSpace(r.Output))
	answer, err := strconv.Atoi(printed)
	switch {
	case r.Ending == program.Crashed:
		return diagnose.Outcome{Ending: sim.Crashed}
	case r.Ending == program.TimedOut:
		return diagnose.Outcome{Ending: sim.Endless}
	case r.Ending == program.Exited && err == nil && printed == strconv.Itoa(answer):
		return diagnose.Printed(answer)
	}
	return diagnose.Outcome{}
}

// shrink looks for a smaller board that fails in the same way.
func (j *judge) shrink(ctx context.Context, f *failure, large bool) (err error) {
	const patience = 30 * time.Second
	if large && f.first.Ending == program.TimedOut {
		// A program that is only slow would be shrunk to a board that it fails by chance.
		return nil
	}
	deadline := time.Now().Add(patience)
	diagnose.Shrink(j.sim, f.first.board, func(b *grid.Board) (failed, more bool) {
		j.progress.show(text.New("Found a failure. Shrinking it: {0}×{1}", "반례를 찾았어요. 줄이는 중: {0}×{1}").With(f.smallest.board.Rows, f.smallest.board.Cols))
		var a *attempt
		if a, err = j.try(ctx, b, f.first.limit); err != nil {
			return false, false
		}
		if failed = a.failed() && a.Ending == f.first.Ending; failed {
			f.smallest = a
		}
		return failed, time.Now().Before(deadline)
	})
	return err
}

// name tries to refute each mistake that fits so far.
func (j *judge) name(ctx context.Context, f *failure) error {
	for b := range j.lineup.Refuters() {
		j.progress.show(text.New("Comparing with the known mistakes: {0} runs", "알려진 실수와 맞춰 보는 중: {0}번 실행").With(len(j.tried)))
		if _, err := j.try(ctx, b, j.smallLimit); err != nil {
			return err
		}
	}
	f.fitting, f.settled = j.lineup.Mistakes(), true
	return nil
}
