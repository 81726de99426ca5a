package sims

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"gridlab/core/input"
	"gridlab/core/sim"
	"gridlab/core/text"
)

// In these tables "|" is a line break.
var tidy = map[string]string{
	"robot": "3 4|1 1 0|1 1 1 1|1 0 0 1|1 1 1 1|",
	"wind":  "2 3|9 0 4|0 1 3|",
	"snake": "6|3|2 5|3 4|5 3|3|3 D|15 L|17 D|",
}

func broken(s string) string { return strings.ReplaceAll(s, "|", "\n") }

func each(old, new string) func(string) string {
	return func(s string) string { return strings.ReplaceAll(s, old, new) }
}

func around(before, after string) func(string) string {
	return func(s string) string { return before + s + after }
}

func utf16(order unicode.Endianness) func(string) string {
	return func(s string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(broken("입력:|" + s))
		return encoded
	}
}

func TestUntidyTextGivesTheCleanBoard(t *testing.T) {
	const none = -1
	forms := []struct {
		name     string
		untidy   func(string) string
		expected int
	}{
		{"no last line break", func(s string) string { return strings.TrimSuffix(s, "|") }, none},
		{"CRLF", each("|", "\r\n"), none},
		{"CR", each("|", "\r"), none},
		{"tabs", each(" ", "\t"), none},
		{"no-break spaces", each(" ", "\u00a0"), none},
		{"wide spaces", each(" ", "\u3000"), none},
		{"blank lines", each("|", " | |"), none},
		{"indented", each("|", "|    "), none},
		{"one line", each("|", " "), none},
		{"slashes", each("|", " / "), none},
		{"UTF-8 mark", around("\ufeff", ""), none},
		{"UTF-16LE", utf16(unicode.LittleEndian), none},
		{"UTF-16BE", utf16(unicode.BigEndian), none},
		{"commas", each(" ", ", "), none},
		{"spreadsheet", strings.NewReplacer(" ", `";"`, "|", "\";;\r\n\"").Replace, none},
		{"list literal", strings.NewReplacer(" ", ",", "|", "],|[").Replace, none},
		{"headings", around("예제 입력 1|1번 테스트|TC 1 -> 9|Input:||", ""), none},
		{"label on the first line", around("Input: ", ""), none},
		{"fences", around("```text|", "```|"), none},
		{"comments", each("|", " # 1 2 3|// 4 5|"), none},
		{"comment above", around("# 7 7|", ""), none},
		{"commented out", func(s string) string { return "// " + each("|", "|// ")(s) }, none},
		{"commented out with #", func(s string) string { return "\ufeff#" + each("|", "|#")(s+"-> 57") }, 57},
		{"block comment", func(s string) string { return "/*| * " + each("|", "| * ")(s) + "*/" }, none},
		{"bare answer", around("", "57"), 57},
		{"arrow", around("", "-> 57|"), 57},
		{"arrow on the last line", func(s string) string { return strings.TrimSuffix(s, "|") + " => 57" }, 57},
		{"labelled answer", around("", "정답:4,000,000 # 1|"), 4000000},
		{"answer in a sentence", around("", "정답은 57입니다"), 57},
		{"answer, then a label", around("", "57 <- 정답"), 57},
		{"answer under a heading", around("```|", "```|예제 출력 1|```|57|```"), 57},
		{"answer under a numbered label", around("", "Output 1|57"), 57},
		{"heading without an answer", around("", "예제 출력 1|"), none},
		{"answer that could be a row, set apart", around("", "|1001"), 1001},
		{"answer on the one line", func(s string) string { return each("|", " ")(s) + "57" }, 57},
	}
	forEachSim(t, func(t *testing.T, s *sim.Sim) {
		for _, form := range forms {
			data := broken(form.untidy(tidy[s.ID]))
			for _, src := range []io.Reader{strings.NewReader(data), iotest.OneByteReader(strings.NewReader(data))} {
				in, err := Read(s, src)
				switch {
				case err != nil:
					t.Errorf("%s: %v", form.name, err)
				case string(s.Write(nil, in.Board)) != broken(tidy[s.ID]):
					t.Errorf("%s: read as\n%s", form.name, s.Write(nil, in.Board))
				case in.HasExpected != (form.expected != none) || in.HasExpected && in.Expected != form.expected:
					t.Errorf("%s: expected answer %d, %v", form.name, in.Expected, in.HasExpected)
				}
			}
		}
	})
}

func TestFormsOfOneFormat(t *testing.T) {
	for _, c := range []struct{ sim, data string }{
		{"robot", "3 4|1 1 0|1111|1001|1 1 1 1|2"},
		{"robot", "3 4 1 1 0|1111|1001|1111"},
		{"robot", "3 4 1 1 0 1111 1001 1111"},
		{"wind", "2|3|904|013"},
		{"snake", "6|4|5 3|3 4|2 5|3 4|3|17 r|15 l|3 R"},
		{"snake", "6|3|(2, 5)|(3, 4)|(5, 3)|3|(3, 'd')|(15, 'L')|(17, 'D')"},
	} {
		s := ByID(c.sim)
		if in, err := Read(s, strings.NewReader(broken(c.data))); err != nil || string(s.Write(nil, in.Board)) != broken(tidy[c.sim]) {
			t.Errorf("%s is misread (%v)", c.data, err)
		}
	}
}

var refusals = []struct {
	sim, data    string
	line, column int
	cause        string
}{
	{"wind", "", 1, 1, "empty"},
	{"wind", "hello|world", 1, 1, "empty"},
	{"wind", "2", 1, 2, "M (columns) should come next"},
	{"wind", "2 x", 1, 3, "whole number, not “x”"},
	{"wind", "2.5 3", 1, 1, "whole number, not “2.5”"},
	{"wind", "0 3", 1, 1, "from 1 to 4,000, not 0"},
	{"wind", "3 4001", 1, 3, "from 1 to 4,000, not 4001"},
	{"wind", "18446744073709551618 3|9 0 4|0 1 3", 1, 1, "from 1 to 4,000"},
	{"wind", "2 3|9 0|0 0 1 3", 2, 1, "too few cells: 2, but M is 3"},
	{"wind", "2 3|9 0 4|0 1 3 0", 3, 1, "too many cells: 4"},
	{"wind", "2 3|904|0130", 3, 1, "too many cells: 4"},
	{"wind", "3 2|9 0 4|0 1 3", 2, 1, "swapped"},
	{"wind", "2 3|9 0 4|", 2, 6, "too few rows"},
	{"wind", "2 3|9 0 4|정답: 5", 3, 1, "too few rows"},
	{"wind", "2 3|9 0 4|0 1 3|0 0 0", 4, 1, "too many rows"},
	{"wind", "2 3|9 0 4|0 1 3||0 0 0", 5, 1, "too many rows"},
	{"wind", "2 3|9 0 4|0 1 3|x 0 0", 4, 1, "too many rows"},
	{"wind", "2 3|904|013|100", 4, 1, "If this is the expected answer"},
	{"wind", "2 3|904|013|0000", 4, 1, "too many rows"},
	{"wind", "2 1|9|0|2", 4, 1, "If this is the expected answer"},
	{"wind", "2 3|9 0 4|0\u00a07 3", 3, 3, "Unknown cell value “7”"},
	{"wind", "2 3|904|0:3", 3, 2, "Unknown cell value “:”"},
	{"wind", "2 3|904|083", 3, 2, "Unknown cell value “8”"},
	{"wind", "2 3|9 0 4|o 1 3", 3, 1, "Unknown cell value “o”"},
	{"wind", "2 3|9 0 4|0 -1 3", 3, 3, "Unknown cell value “-1”"},
	{"wind", "2 3|9 0 4|0 \x1b 3", 3, 3, "Unknown cell value “\ufffd”"},
	{"wind", "// 2 3|// 9 0 4|// 0 5 3", 3, 6, "Unknown cell value"},
	{"wind", "2 3 9 0 4|0 1 3", 1, 1, "a line of its own"},
	{"wind", "2 3 9 0 4 0 1", 1, 14, "too few cells"},
	{"wind", "2 3 9 0 4 0 1 3 0 0 0", 1, 17, "too many rows"},
	{"wind", "2 3|9 0 4|0 1 3|2 3|9 0 4|0 1 3", 4, 1, "several cases"},
	{"wind", "2 3|9 0 4|0 1 3|-> 5|예제 입력 2|1 1|9", 6, 1, "several cases"},
	{"wind", "2|2 3|9 0 4|0 1 3|1 1|9", 2, 3, "too many values"},
	{"wind", "1 1 9|1 1 0", 2, 1, "several cases"},
	{"wind", "3 4000|" + strings.Repeat(strings.Repeat("9 ", 4000)+"|", 3), 4, 1, "more than 10,000 air conditioners"},
	{"robot", "3 3|1 1 4|111|101|111", 2, 5, "heading must be"},
	{"robot", "3 3|3 1 0|111|101|111", 2, 1, "off the board"},
	{"robot", "3 3|0 1 0|111|101|111", 2, 1, "on a wall"},
	{"robot", "3 3|1 1 0|111|121|111", 4, 2, "Unknown cell value “2”"},
	{"robot", "1001 3|1 1 0", 1, 1, "from 1 to 1,000"},
	{"snake", "-6|0|0", 1, 1, "from 1 to 1,000, not -6"},
	{"snake", "6|10001", 2, 1, "from 0 to 10,000"},
	{"snake", "6|1|1 1|0", 3, 1, "cannot be at (1, 1)"},
	{"snake", "6|1|7 1|0", 3, 1, "off the board"},
	{"snake", "6|1|2 2|3 3|1|3 D", 4, 1, "K (the number of apples) is 1, but more"},
	{"snake", "6|2|2 2|1|3 D", 4, 1, "K (the number of apples) is 2, but the list ends after 1"},
	{"snake", "6|1|2 2 3 3|0", 3, 1, "has 4 values"},
	{"snake", "6|0|2|3 D", 4, 4, "L (the number of turns) is 2, but the list ends after 1"},
	{"snake", "6|0|1|3 D|5 L", 5, 1, "L (the number of turns) is 1, but more"},
	{"snake", "6|0|1|3 D|5 왼쪽", 5, 1, "L (the number of turns) is 1, but more"},
	{"snake", "6|0|1|3 D|5L", 5, 1, "L (the number of turns) is 1, but more"},
	{"snake", "6|0|1|0 D", 4, 1, "second 0"},
	{"snake", "6|0|1|10000001 D", 4, 1, "from 1 to 10,000,000"},
	{"snake", "6|0|2|3 D|3 L", 5, 1, "two turns in second 3"},
	{"snake", "6|0|1|3 left", 4, 3, "Unknown turn “left”"},
	{"snake", "6|0|1|3 오른쪽", 4, 3, "Unknown turn"},
	{"snake", "6|0|1|3 D|6|0|1|3 D", 6, 1, "several cases"},
}

func TestRefusalsNameThePlaceAndTheCause(t *testing.T) {
	for _, c := range refusals {
		_, err := Read(ByID(c.sim), strings.NewReader(broken(c.data)))
		refusal, ok := errors.AsType[*input.Error](err)
		if !ok || refusal.Line != c.line || refusal.Column != c.column || !strings.Contains(text.Of(err).Error(), c.cause) {
			t.Errorf("%.40q: got %v, want %d:%d %s", c.data, err, c.line, c.column, c.cause)
		}
	}
}

func TestAnotherSimulationsTextIsNamed(t *testing.T) {
	forEachSim(t, func(t *testing.T, s *sim.Sim) {
		for _, other := range All() {
			for _, data := range [][]byte{[]byte(broken(tidy[other.ID])), other.Write(nil, other.Blank(700, 700))} {
				_, err := Read(s, bytes.NewReader(data))
				misfit, ok := errors.AsType[*Misfit](err)
				if ok != (other != s) || ok && (misfit.Fits != other || !strings.Contains(text.Of(err).In(text.Korean), other.Name.In(text.Korean))) {
					t.Errorf("given %.20q of %s: %v", data, other.ID, err)
				}
			}
		}
	})
}

// endless repeats its text, and counts what it has given.
type endless struct {
	text  string
	given int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.given%len(e.text):])
	e.given += n
	return n, nil
}

func TestInputPastALimitIsNotReadOn(t *testing.T) {
	for _, first := range []string{"4001 4001\n", "4001 4001 "} {
		rest := &endless{text: strings.Repeat("0 ", 4000) + "0" + first[len(first)-1:]}
		if _, err := Read(First(), io.MultiReader(strings.NewReader(first), rest)); err == nil || !strings.Contains(err.Error(), "4,000") || rest.given > 1<<20 {
			t.Errorf("%q: read %d bytes on, to say %v", first, rest.given, err)
		}
	}
	_, err := Read(First(), io.MultiReader(strings.NewReader("1 1\n9\n"), &endless{text: "#" + strings.Repeat(" ", 9999) + "\n"}))
	if err == nil || !strings.Contains(err.Error(), "64 MB") {
		t.Errorf("an endless text gives %v", err)
	}
}

func TestAFailingSourceIsNotARefusal(t *testing.T) {
	if _, err := Read(First(), io.MultiReader(strings.NewReader("1 1\n9\n"), iotest.ErrReader(io.ErrClosedPipe))); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, data := range tidy {
		f.Add([]byte(broken(data + "정답: 5")))
	}
	for _, c := range refusals {
		f.Add([]byte(broken(c.data[:min(len(c.data), 200)])))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, s := range All() {
			in, err := Read(s, bytes.NewReader(data))
			if err != nil {
				if refusal, ok := errors.AsType[*input.Error](err); !ok || refusal.Line < 1 || refusal.Column < 1 || refusal.Cause.IsZero() {
					t.Fatalf("%s: the refusal is %#v", s.ID, err)
				}
				continue
			}
			if err := s.Check(in.Board); err != nil {
				t.Fatalf("%s: read a board that fails its check: %v", s.ID, err)
			}
			if again, err := Read(s, bytes.NewReader(s.Write(nil, in.Board))); err != nil || !again.Board.Equal(in.Board) {
				t.Fatalf("%s: does not read back: %v", s.ID, err)
			}
		}
	})
}
