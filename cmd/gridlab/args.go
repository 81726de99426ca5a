package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"gridlab/core/input"
	"gridlab/core/sim"
	"gridlab/core/sims"
	"gridlab/core/text"
)

// parseFlags takes flags from anywhere among the arguments, and returns the rest. Whatever follows
// "--" is returned as it is. The flags may be nil if the command has none.
func parseFlags(flags *flag.FlagSet, args []string) ([]string, error) {
	if flags == nil {
		flags = new(flag.FlagSet)
	}
	flags.Init("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	var rest, literal []string
	if end := slices.Index(args, "--"); end >= 0 {
		args, literal = args[:end], args[end+1:]
	}
	for {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, usageError{flagFault(err)}
		}
		if flags.NArg() == 0 {
			return append(rest, literal...), nil
		}
		rest, args = append(rest, flags.Arg(0)), flags.Args()[1:]
	}
}

// flagFault says in both languages what the flag package says only in English. Only integers can have an invalid value.
func flagFault(err error) text.Msg {
	var value, name string
	if n, _ := fmt.Sscanf(err.Error(), "invalid value %q for flag %s", &value, &name); n == 2 {
		return text.New("-{0} takes a whole number, not “{1}”.", "-{0} 옵션에는 정수가 필요해요: “{1}”").With(strings.TrimSuffix(name, ":"), value)
	}
	fault, name, _ := strings.Cut(err.Error(), ": ")
	if fault == "flag needs an argument" {
		return text.New("-{0} needs a value.", "-{0} 옵션에 값이 없어요.").With(name)
	}
	return text.New("Unknown option “{0}”.", "알 수 없는 옵션이에요: “{0}”").With(strings.TrimLeft(name, "-"))
}

// given reports whether a flag was on the command line.
func given(flags *flag.FlagSet, name string) (found bool) {
	flags.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

// takeSim reads SIM from the front of the arguments, after which there may be at most so many.
func takeSim(args []string, most int) (*sim.Sim, []string, error) {
	if len(args) == 0 {
		return nil, nil, usageError{text.New("Name a simulation.", "시뮬레이션 이름을 적어 주세요.")}
	}
	s, rest := sims.ByID(args[0]), args[1:]
	switch {
	case s == nil:
		return nil, nil, usageError{text.New("Unknown simulation “{0}”.", "알 수 없는 시뮬레이션이에요: “{0}”").With(args[0])}
	case len(rest) > most:
		return nil, nil, usageError{text.New("Unexpected argument “{0}”.", "필요 없는 인자가 있어요: “{0}”").With(rest[most])}
	}
	return s, rest, nil
}

// readBoard serves the commands whose arguments are SIM [FILE], with the given flags or nil.
func (c *console) readBoard(flags *flag.FlagSet, args []string) (*sim.Sim, sims.Input, error) {
	args, err := parseFlags(flags, args)
	if err != nil {
		return nil, sims.Input{}, err
	}
	s, files, err := takeSim(args, 1)
	if err != nil {
		return nil, sims.Input{}, err
	}
	name, src := "<stdin>", c.in
	if len(files) > 0 && files[0] != "-" {
		name = files[0]
		file, err := os.Open(name)
		if err != nil {
			return nil, sims.Input{}, inFile(name, err)
		}
		defer file.Close()
		src = file
	}
	if file, ok := src.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > sims.MaxBytes {
			return nil, sims.Input{}, inFile(name, &input.Error{Line: 1, Column: 1, Cause: text.Of(sims.ErrTooLarge)})
		}
	}
	in, err := sims.Read(s, src)
	if err != nil {
		return nil, sims.Input{}, inFile(name, err)
	}
	return s, in, nil
}

// inFile puts an error in the form that editors can jump to.
func inFile(name string, err error) error {
	var refusal *input.Error
	var failure *fs.PathError
	switch {
	case errors.As(err, &refusal):
		return text.New("{0}:{1}:{2}: {3}", "{0}:{1}:{2}: {3}").With(name, refusal.Line, refusal.Column, refusal.Cause)
	case errors.Is(err, fs.ErrNotExist):
		return text.New("{0}: There is no such file.", "{0}: 그런 파일이 없어요.").With(name)
	case errors.As(err, &failure):
		err = failure.Err
	}
	return text.New("{0}: The file cannot be read ({1}).", "{0}: 파일을 읽을 수 없어요({1}).").With(name, err.Error())
}
