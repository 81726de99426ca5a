package main

import (
	"context"
	"errors"
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"gridlab/core/text"
)

var checkCommand = command{
	name: "check", args: "SIM [--save FILE] [--timeout SECONDS] [--cases N] [--seed N] [--base URL] -- PROGRAM [ARG…]", run: check,
	summary: text.New("Test a solution, as in: gridlab check snake -- python3 sol.py. If it fails, print a small failing input and the known mistake that fits.",
		"풀이를 검사해요(예: gridlab check snake -- python3 sol.py). 틀리면 작은 반례와 원인으로 보이는 실수를 알려 줘요."),
}

const (
	// Unless --cases is given, a program that is slow to start gets fewer random boards, to be through them in casesTime.
	defaultCases, fewestCases = 300, 100
	casesTime                 = 20 * time.Second

	smallLimit   = 5 * time.Second
	largestLimit = 30 * time.Second
)

func check(c *console, args []string) error {
	j := &judge{progress: newProgress(c), smallLimit: smallLimit, largestLimit: largestLimit}
	var flags flag.FlagSet
	save, base, timeout := flags.String("save", "", ""), flags.String("base", "", ""), flags.String("timeout", "", "")
	flags.IntVar(&j.cases, "cases", defaultCases, "")
	flags.Int64Var(&j.seed, "seed", 1, "")
	args, err := parseFlags(&flags, args)
	if err != nil {
		return err
	}
	if j.sim, j.command, err = takeSim(args, len(args)); err != nil {
		return err
	}
	switch {
	case len(j.command) == 0:
		return usageError{text.New("After --, give the command that runs your program.", "-- 뒤에 프로그램을 실행하는 명령을 적어 주세요.")}
	case j.cases < 0:
		return usageError{text.New("--cases cannot be negative.", "--cases에는 음수를 쓸 수 없어요.")}
	case *timeout != "":
		if j.smallLimit, err = parseLimit(*timeout); err != nil {
			return err
		}
		j.largestLimit = j.smallLimit
	}

	if !given(&flags, "cases") {
		j.hurryAt = time.Now().Add(casesTime)
	}

	// The program is in a process group of its own, so the terminal's signals reach it only through the context.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	found, err := j.examine(ctx)
	j.progress.clear()
	switch {
	case ctx.Err() != nil:
		c.note(text.New("Interrupted after {0} right {0|answer|answers}.", "중단했어요. 그때까지 맞힌 입력: {0}개").With(j.passed))
	case err != nil:
		return cannotStart(j.command[0], err)
	case found == nil:
		c.reportPass(j)
		return nil
	}
	if found == nil {
		return errReported
	}
	c.reportFailure(j, found, *base)
	if *save != "" {
		return c.saveInput(*save, j.sim.Write(nil, found.smallest.board))
	}
	return errReported
}

// parseLimit takes seconds, or a number with its unit.
func parseLimit(value string) (time.Duration, error) {
	for _, form := range []string{value, value + "s"} {
		if limit, err := time.ParseDuration(form); err == nil && limit > 0 {
			return limit, nil
		}
	}
	return 0, usageError{text.New("--timeout takes a time above 0, such as 2, 1.5 or 500ms.", "--timeout에는 2, 1.5, 500ms처럼 0보다 큰 시간을 적어 주세요.")}
}

func cannotStart(name string, err error) error {
	_, statErr := os.Stat(name)
	missing := errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist)
	advice := text.Of(err)
	switch {
	case statErr == nil:
		advice = text.New("Put its interpreter first, as in “python3 sol.py”, or give an executable's path, as in “./a.out”.",
			"“python3 sol.py”처럼 인터프리터를 앞에 적거나, “./a.out”처럼 실행 파일의 경로를 적어 주세요.")
	case missing && strings.ContainsAny(name, " \t"):
		advice = text.New("No shell is used, so leave out the quotes round the command.", "셸을 거치지 않으니 명령을 감싼 따옴표를 빼 주세요.")
	case missing:
		advice = text.New("There is no such program.", "그런 프로그램이 없어요.")
	}
	return usageError{text.New("Cannot start “{0}”. {1}", "실행할 수 없어요: “{0}”. {1}").With(name, advice)}
}

// saveInput ends a failed check, so it returns an error even when the file is written.
func (c *console) saveInput(name string, input []byte) error {
	_ = c.out.Flush() // The verdict goes first, and the check has failed either way.
	if err := os.WriteFile(name, input, 0o666); err != nil {
		return text.New("{0}: The file cannot be written ({1}).", "{0}: 파일에 쓸 수 없어요({1}).").With(name, errors.Unwrap(err))
	}
	c.note(text.New("The input is saved in {0}.", "입력을 저장했어요: {0}").With(name))
	return errReported
}
