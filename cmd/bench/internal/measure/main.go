//go:build unix

// Measure runs a command, and then prints a line of its exit status, its wall and processor time in
// milliseconds, and its peak memory in bytes. It is a program of its own because Linux counts a
// parent's memory towards its child's peak, and this parent is small.
//
//	measure COMMAND [ARG…]
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: measure COMMAND [ARG…]")
	}
	cmd := exec.Command(os.Args[1], os.Args[2:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	began := time.Now()
	err := cmd.Run()
	wall, state := time.Since(began), cmd.ProcessState
	if state == nil {
		log.Fatal(err)
	}
	peak := state.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	fmt.Println(state.ExitCode(), wall.Seconds()*1000, (state.UserTime()+state.SystemTime()).Seconds()*1000, peak)
}
