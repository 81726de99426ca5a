// Package job runs long work a slice at a time, since WebAssembly shares the page's thread.
package job

import (
	"errors"
	"iter"
)

// ErrCancelled is what pause returns once the job is cancelled.
var ErrCancelled = errors.New("cancelled")

// Job is work that is under way. A nil Job has finished.
type Job struct {
	next func() (struct{}, bool)
	stop func()
}

// New prepares work, which must call pause often and return when that gives an error.
// The work runs only inside Work, so it needs no locks.
func New(work func(pause func() error)) *Job {
	next, stop := iter.Pull(func(yield func(struct{}) bool) {
		work(func() error {
			if !yield(struct{}{}) {
				return ErrCancelled
			}
			return nil
		})
	})
	return &Job{next, stop}
}

// Work goes on to the next pause, and reports whether the job is over.
func (j *Job) Work() (over bool) {
	if j == nil {
		return true
	}
	_, paused := j.next()
	return !paused
}

// Finish does all that is left.
func (j *Job) Finish() {
	for !j.Work() {
	}
}

// Cancel ends the job. It must not be called from the job's own work.
func (j *Job) Cancel() {
	if j != nil {
		j.stop()
	}
}
