package diagnose

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gridlab/core/grid"
	"gridlab/core/sim"
	"gridlab/core/text"
)

// This file reads what people copy from a console: the program's output, among prompts, echoed input and an editor's remarks.

// pattern compiles on first use, which keeps it out of the page's start.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

var (
	endlessWords = pattern(`\b(never|endless|infinite|for ?ever|hangs?|hung|timed?[ -]?out|time limit|tle|keyboardinterrupt)\b|\^c|끝나지|안 ?끝|무한|시간 ?초과`)
	crashWords   = pattern(`crash|error|exception|traceback|segmentation|segfault|panic|abort|에러|오류|예외`)
	// footer is where an editor starts to say how the program ended, and failedExit is a status in that other than 0.
	footer     = pattern(`process (finished|returned|exited)|program finished|\[done\]|exit(ed with)? (code|status)|종료 코드`)
	failedExit = pattern(`(code|코드|returned|value|status)[ =:]*-?[1-9]`)
	// A path or a file's name has digits and words that say nothing of the run.
	pathOrFile = pattern(`\S*([a-z~:][/\\]|[/\\][a-z]|\.(py|java|cpp|c|js|kt|exe|out|txt|in)\b)\S*`)
	thousands  = pattern(`(\d),(\d{3})\b`)
	// value also takes in words and fractions, so that the digits in them are not read as numbers.
	value = pattern(`[a-z_]\w*|-?\d+(\.\d+)*`)
)

// tidy is the pasted text in lower case with plain digits, without paths or an editor's footer.
// ending is Running unless the text tells of a crash or of a run that had to be stopped.
func tidy(pasted string) (tidied string, ending sim.Ending) {
	tidied = pathOrFile().ReplaceAllString(strings.ToLower(strings.Map(plainRune, strings.ReplaceAll(pasted, "\r\n", "\n"))), " ")
	end := len(tidied)
	if at := footer().FindStringIndex(tidied); at != nil {
		end = at[0]
	}
	switch {
	case endlessWords().MatchString(tidied):
		ending = sim.Endless
	case crashWords().MatchString(tidied), failedExit().MatchString(tidied[end:]):
		ending = sim.Crashed
	}
	return tidied[:end], ending
}

func plainRune(r rune) rune {
	switch {
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '−':
		return '-'
	case r == '\r':
		return '\n'
	}
	return r
}

// numbersIn lists the whole numbers in tidied text, with true as 1 and false as 0.
func numbersIn(tidied string) []int {
	var numbers []int
	for _, word := range value().FindAllString(tidied, -1) {
		n, err := strconv.Atoi(strings.TrimSuffix(word, ".0"))
		switch {
		case err == nil, word == "false":
			numbers = append(numbers, n)
		case word == "true":
			numbers = append(numbers, 1)
		}
	}
	return numbers
}

// afterEcho is what follows the input, where a console has shown that too.
func afterEcho[T any](pasted, input []T, equal func(a, b T) bool) (rest []T, echoed bool) {
	for end := len(input); end <= len(pasted); end++ {
		if slices.EqualFunc(pasted[end-len(input):end], input, equal) {
			return pasted[end:], true
		}
	}
	return pasted, false
}

var errOnlyInput = text.New("That is the input itself. Give it to your program, and paste what it prints.",
	"출력이 아니라 입력을 붙여 넣었어요. 이 입력으로 프로그램을 돌려서 나온 출력을 넣어 주세요.")

// ReadOutcome reads what someone typed or pasted as their program's result on a board. The error is a text.Msg.
func ReadOutcome(s *sim.Sim, b *grid.Board, typed string) (Outcome, error) {
	tidied, ending := tidy(typed)
	if ending != sim.Running {
		return Outcome{Ending: ending}, nil
	}
	numbers := numbersIn(thousands().ReplaceAllString(tidied, "$1$2"))
	numbers, echoed := afterEcho(numbers, numbersIn(string(s.Write(nil, b))), func(a, b int) bool { return a == b })
	switch {
	case len(numbers) == 1:
		return Printed(numbers[0]), nil
	case len(numbers) > 1:
		return Outcome{}, text.New("There are {0} numbers here. Give only the one that your program printed as its answer.",
			"수가 {0}개 들어 있어요. 프로그램이 답으로 출력한 수 하나만 적어 주세요.").With(len(numbers))
	case echoed:
		return Outcome{}, errOnlyInput
	}
	return Outcome{}, text.New("Type the whole number that your program printed, or pick what happened instead.",
		"프로그램이 출력한 정수를 적어 주세요. 수가 나오지 않았다면 어떻게 됐는지 골라 주세요.")
}
