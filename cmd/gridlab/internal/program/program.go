// Package program runs someone's solution on one input, and leaves nothing of it running.
package program

import (
	"bytes"
	"context"
	"errors"
	"os/exec"
	"time"
)

const (
	// MostOutput is how many bytes a program may print before it is ended.
	MostOutput = 1 << 20
	// keptErrors is how many bytes are kept of the end of its error output.
	keptErrors = 4 << 10
	// pipeGrace is how long a child that outlives the program may hold its output open.
	pipeGrace = time.Second
)

// Ending is how a run ended.
type Ending uint8

// The endings.
const (
	Exited Ending = iota
	Crashed
	TimedOut
	Flooded
)

// Result is what one run did.
type Result struct {
	Ending Ending
	// Status is the exit status or the signal, in the system's words.
	Status string
	// Output is standard output, and Errors the end of standard error.
	Output, Errors []byte
	Took           time.Duration
}

var errTimedOut, errFlooded = errors.New("timed out"), errors.New("flooded")

// Run starts a command line without a shell. The error is the context's, or says why it could not start.
func Run(ctx context.Context, command []string, input []byte, limit time.Duration) (Result, error) {
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	output, errs := &head{full: func() { stop(errFlooded) }}, &tail{}
	cmd := exec.CommandContext(running, command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = bytes.NewReader(input), output, errs, pipeGrace

	began := time.Now()
	endFamily, err := startFamily(cmd)
	if err != nil {
		return Result{}, err
	}
	defer endFamily()
	defer context.AfterFunc(running, endFamily)()
	timer := time.AfterFunc(limit, func() { stop(errTimedOut) })
	defer timer.Stop()
	if err := cmd.Wait(); cmd.ProcessState == nil {
		return Result{}, err
	}

	r := Result{Status: cmd.ProcessState.String(), Output: output.data, Errors: errs.data, Took: time.Since(began)}
	switch cause := context.Cause(running); {
	case errors.Is(cause, errFlooded):
		r.Ending = Flooded
	case cmd.ProcessState.Success():
	case errors.Is(cause, errTimedOut):
		r.Ending = TimedOut
	default:
		r.Ending = Crashed
	}
	return r, ctx.Err()
}

// head keeps the first MostOutput bytes, and calls full if more come.
type head struct {
	data []byte
	full func()
}

func (h *head) Write(p []byte) (int, error) {
	room := MostOutput - len(h.data)
	if h.data = append(h.data, p[:min(len(p), room)]...); len(p) > room {
		h.full()
	}
	return len(p), nil
}

// tail keeps the last keptErrors bytes.
type tail struct{ data []byte }

func (t *tail) Write(p []byte) (int, error) {
	t.data = append(t.data, p...)
	t.data = append(t.data[:0], t.data[max(0, len(t.data)-keptErrors):]...)
	return len(p), nil
}
