package input

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// field is one value or word on a line.
type field struct {
	text   []byte
	column int
}

// cursor walks the fields of a line, up to any comment. Copying one looks ahead.
type cursor struct {
	rest []byte
	// passed is how many characters lie before rest.
	passed int
}

type class uint8

const (
	wordly class = iota
	separator
	// mayComment is the class of characters that can begin a comment.
	mayComment
)

var asciiClass = func() (classes [utf8.RuneSelf]class) {
	for _, c := range " \t\v\f\x1a,;[](){}'\"`" {
		classes[c] = separator
	}
	for _, c := range "#/*" {
		classes[c] = mayComment
	}
	return classes
}()

// classify tells what the first character of s is, and its length. A comment separates up to the end.
func classify(s []byte) (separates bool, size int) {
	if s[0] >= utf8.RuneSelf {
		c, size := utf8.DecodeRune(s)
		return unicode.IsSpace(c) || strings.ContainsRune("\ufeff\u200b\u2060，、‘’“”", c), size
	}
	switch asciiClass[s[0]] {
	case wordly:
		return false, 1
	case mayComment:
		if s[0] == '#' || len(s) > 1 && (s[1] == '/' || s[0] == '/' && s[1] == '*') {
			return true, len(s)
		}
		return s[0] == '/', 1
	}
	return true, 1
}

// more moves up to the next field, and reports whether there is one.
func (c *cursor) more() bool {
	c.pass(true)
	return len(c.rest) > 0
}

// pass moves over separators, or over all that is not one.
func (c *cursor) pass(separators bool) {
	for len(c.rest) > 0 {
		separates, size := classify(c.rest)
		if separates != separators {
			return
		}
		c.rest = c.rest[size:]
		c.passed++
	}
}

// next takes a field, whose text is empty at the end of the line.
func (c *cursor) next() field {
	c.pass(true)
	from, column := c.rest, c.passed+1
	c.pass(false)
	return field{from[:len(from)-len(c.rest)], column}
}

func (c cursor) peek() field { return c.next() }

// count is how many fields are left, before any arrow that leads to the expected answer.
func (c cursor) count() int {
	n := 0
	for f := c.next(); len(f.text) > 0 && !f.isArrow(); f = c.next() {
		n++
	}
	return n
}

func (f field) isArrow() bool {
	return bytes.HasPrefix(f.text, []byte("->")) || bytes.HasPrefix(f.text, []byte("=>")) || bytes.HasPrefix(f.text, []byte("→"))
}

// huge stands for every number too large for any limit, and fits an int on every platform.
const huge = 1<<31 - 1

// number reads a whole number with an optional sign.
func (f field) number() (n int, ok bool) {
	digits, sign := f.text, 1
	if len(digits) > 1 && (digits[0] == '-' || digits[0] == '+') {
		if digits[0] == '-' {
			sign = -1
		}
		digits = digits[1:]
	}
	for _, c := range digits {
		if !isDigit(c) {
			return 0, false
		}
		n = int(min(int64(n)*10+int64(c-'0'), huge))
	}
	return sign * n, len(digits) > 0
}

// looksNumeric is true of numbers and of attempts at them, such as 2.5, but not of a list's "1.".
func (f field) looksNumeric() bool {
	return len(f.text) > 0 && isDigit(f.text[len(f.text)-1]) && len(bytes.Trim(f.text, "+-.0123456789")) == 0
}

func isDigit(c byte) bool { return c-'0' <= 9 }

// shown is the field as a message quotes it: short, and safe to print in a terminal.
func (f field) shown() string {
	const most = 20
	var out []rune
	for _, c := range string(f.text[:min(len(f.text), utf8.UTFMax*(most+1))]) {
		if len(out) == most {
			return string(out) + "…"
		}
		if !unicode.IsPrint(c) {
			c = utf8.RuneError
		}
		out = append(out, c)
	}
	return string(out)
}
