package input

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridlab/core/text"
)

var severalCases = text.New("There seem to be several cases here. Give one at a time.", "입력이 여러 개 들어 있는 것 같아요. 한 번에 하나씩만 넣어 주세요.")

// isLabel tells a line of words, such as "Output:", "9개" or "9 <- answer", from data, even data
// with a slip in it, such as "o 1 3" or "5L".
func (c cursor) isLabel() bool {
	first, second := c.next(), c.next()
	switch {
	case first.looksNumeric():
		return bytes.HasPrefix(second.text, []byte("<")) || bytes.HasPrefix(second.text, []byte("←"))
	case utf8.RuneCount(first.text) < len(first.text):
		return true
	case len(first.text) == 1:
		return !second.looksNumeric() || !c.next().looksNumeric() && !unicode.IsLetter(rune(first.text[0]))
	}
	return !isDigit(first.text[0])
}

// readTail reads what follows the data: fences, labels, and at most one expected answer.
func (r *Reader) readTail() (expected int, found bool) {
	dataEnd, labelled, bare := r.lines.number, false, false
	for ; !r.Failed() && r.advance(); r.line = (cursor{}) {
		at, first := r.here(), r.line.peek()
		if r.line.isLabel() {
			labelled = true
			n, ok, several := labelledAnswer(r.line)
			if several || ok && bare && n != expected {
				r.Fail(at, severalCases)
			}
			if ok {
				expected, found = n, true
			}
			continue
		}
		apart := labelled || at.Line > dataEnd+1
		n, whole := first.number()
		width := r.line.count()
		switch {
		case bare:
			r.Fail(at, severalCases)
		case width > 1 || !apart && !first.looksNumeric():
			r.refuseSurplus(at, width, apart)
		case !apart && r.last.couldBeRow(first):
			r.Fail(at, text.Join(r.last.surplus, text.New("If this is the expected answer, put a blank line or “->” before it.",
				"예상 답을 적은 거라면 앞에 빈 줄이나 “->”를 넣어 주세요.")))
		case !whole || n == huge:
			r.Fail(at, text.New("The expected answer must be a whole number of at most nine digits, not “{0}”.",
				"예상 답은 아홉 자리 이하의 정수여야 해요. 지금 값: “{0}”").With(first.shown()))
		}
		expected, found, bare = n, true, true
	}
	return expected, found
}

// refuseSurplus names a line of several values after the data: another case, or one row or item too many.
func (r *Reader) refuseSurplus(at Position, width int, apart bool) {
	cause := r.last.surplus
	switch {
	case r.oneLine && at.Line == r.first:
		cause = text.Join(cause, text.New("Or are there several cases? Give one at a time.", "입력이 여러 개라면 한 번에 하나씩만 넣어 주세요."))
	case r.oneLine:
		cause = severalCases
	case width == r.firstWidth && (apart || width != r.last.width):
		if r.line = (cursor{}); r.advance() {
			cause = severalCases
		}
	}
	r.Fail(at, cause)
}

// couldBeRow reports whether a lone value is also a row, of one cell or without spaces.
func (s series) couldBeRow(f field) bool {
	if s.cells == nil {
		return false
	}
	for _, c := range f.text {
		if !s.cells.allows(c - '0') {
			return false
		}
	}
	// No answer begins with a zero, and next to unspaced rows a long value is a miscounted one.
	long := len(f.text) > 1 && f.text[0] == '0' || s.unspaced && len(f.text) > 2 && len(f.text) >= s.width-1
	return len(f.text) == s.width || long
}

// labelledAnswer finds the number in a line such as "-> 9", "정답: 9" or "the answer is 9".
// The number of a heading such as "예제 출력 1" is not one. Three numbers or more are data.
func labelledAnswer(c cursor) (n int, ok, several bool) {
	line := c.rest
	for c.more() {
		c.next()
		if ahead := c; !ahead.more() {
			line = line[:len(line)-len(c.rest)]
		}
	}
	words := strings.ToLower(string(line))
	if mark := strings.LastIndexAny(words, ":>=→："); mark >= 0 {
		words = words[mark:]
	} else if isHeading(words) {
		return 0, false, false
	}
	numbers := strings.FieldsFunc(words, func(c rune) bool { return c != ',' && (c < '0' || c > '9') })
	count := 0
	for _, written := range numbers {
		if value, whole := (field{text: []byte(strings.ReplaceAll(written, ",", ""))}).number(); whole {
			n = value
			count++
		}
	}
	return n, count == 1 && n < huge, count > 2
}

func isHeading(words string) bool {
	for _, word := range [...]string{"예제", "예시", "입력", "테스트", "sample", "example", "input", "case", "test", "tc"} {
		if strings.Contains(words, word) {
			return true
		}
	}
	return false
}
