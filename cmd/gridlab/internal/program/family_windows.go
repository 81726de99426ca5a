package program

import (
	"os/exec"
	"sync"

	"golang.org/x/sys/windows"
)

// startFamily starts a command in a job object, which its children inherit, and returns a function that ends the whole job.
func startFamily(cmd *exec.Cmd) (end func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	end = sync.OnceFunc(func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = windows.CloseHandle(job)
	})
	if err := cmd.Start(); err != nil {
		end()
		return nil, err
	}
	// This fails for a program that has already ended.
	_ = cmd.Process.WithHandle(func(process uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(process)) })
	return end, nil
}
