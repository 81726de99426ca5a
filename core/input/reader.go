package input

import (
	"bytes"
	"io"

	"gridlab/core/text"
)

// Reader hands a Format the values of a text. The first failure sticks, and every later call
// returns at once with a zero value, so a Format need only ask Failed before it relies on one.
type Reader struct {
	lines *lines
	line  cursor
	// first is the line on which the data begins, and firstWidth how many fields that has.
	first, firstWidth int
	// oneLine is set once a row or an item has turned out to share the first line.
	oneLine bool
	// last describes the rows or the list read last, to tell one too many from an expected answer.
	last series
	err  *Error
}

// series is a run of rows or of items.
type series struct {
	width   int
	surplus text.Msg
	// cells is set for rows, and unspaced if any of them was written without spaces.
	cells    *Cells
	unspaced bool
}

// Fail refuses the text, unless it has been refused already.
func (r *Reader) Fail(at Position, cause text.Msg) {
	if r.err == nil {
		r.err = &Error{at.Line, at.Column, cause}
	}
}

// Failed reports whether the text has been refused.
func (r *Reader) Failed() bool { return r.err != nil }

func (r *Reader) at(f field) Position { return Position{max(r.lines.number, 1), f.column} }

// here is the position of the next field, or of the end of the line.
func (r *Reader) here() Position { return r.at(r.line.peek()) }

// advance moves to the next field, on whichever line, and reports whether there is one.
func (r *Reader) advance() bool {
	for !r.line.more() {
		line, ok := r.lines.next()
		if !ok {
			return false
		}
		r.line = cursor{rest: line}
	}
	return true
}

// skipHeadings moves to the first line that begins with a number. If none does, the block may be
// commented out, so the lines passed are read again with their comment marks blanked.
func (r *Reader) skipHeadings() {
	var passed []byte
	if !r.findData(&passed) && r.lines.failure() == nil {
		r.lines = &lines{unread: passed, err: io.EOF}
		if !r.findData(nil) {
			r.Fail(Position{1, 1}, text.New("The input is empty: no line begins with a number.", "입력이 비어 있어요. 숫자로 시작하는 줄이 없어요."))
		}
	}
	r.first, r.firstWidth = r.lines.number, r.line.count()
}

func (r *Reader) findData(passed *[]byte) bool {
	for {
		line, ok := r.lines.next()
		if !ok {
			r.line = cursor{}
			return false
		}
		r.line = pastInputLabel(cursor{rest: line})
		if r.line.peek().looksNumeric() {
			return true
		}
		if passed != nil {
			bare := bytes.TrimLeft(line, "\ufeff\u00a0 \t#/*>")
			indent := len(bytes.Runes(line[:len(line)-len(bare)]))
			*passed = append(append(append(*passed, bytes.Repeat([]byte{' '}, indent)...), bare...), '\n')
		}
	}
}

// pastInputLabel skips the label in "Input: 4 5".
func pastInputLabel(c cursor) cursor {
	after := c
	if label := after.next().text; bytes.EqualFold(label, []byte("input:")) || string(label) == "입력:" {
		return after
	}
	return c
}

// Value is a number and where it was written.
type Value struct {
	N  int
	At Position
	// Written is the number as it was written, for messages.
	Written string
}

// Number reads a whole number. The name says what it stands for.
func (r *Reader) Number(name text.Msg) Value {
	f, ok := r.field(name)
	if !ok {
		return Value{}
	}
	n, ok := f.number()
	if !ok {
		r.Fail(r.at(f), text.New("{0} must be a whole number, not “{1}”.", "{0}: 정수를 적어야 해요. 지금 값: “{1}”").With(name, f.shown()))
	}
	return Value{n, r.at(f), f.shown()}
}

// Between reads a whole number from least to most.
func (r *Reader) Between(name text.Msg, least, most int) Value {
	v := r.Number(name)
	if v.N < least || v.N > most {
		r.Fail(v.At, outOfRange(name, least, most, v.Written))
	}
	if r.Failed() {
		return Value{}
	}
	return v
}

func outOfRange(name text.Msg, least, most int, written string) text.Msg {
	return text.New("{0} must be from {1} to {2}, not {3}.", "{0}: {1} 이상 {2} 이하여야 해요. 지금 값: {3}").
		With(name, text.Number(least), text.Number(most), written)
}

// Word reads a value as it is written, cut short if it is very long.
func (r *Reader) Word(name text.Msg) (string, Position) {
	f, _ := r.field(name)
	return f.shown(), r.at(f)
}

func (r *Reader) field(name text.Msg) (field, bool) {
	if r.Failed() {
		return field{}, false
	}
	if !r.moreData() {
		r.Fail(r.here(), text.New("The input ends too soon. {0} should come next.", "입력이 너무 일찍 끝났어요. 빠진 값: {0}").With(name))
		return field{}, false
	}
	return r.line.next(), true
}

// moreData is advance, except that data which began on one line must stay on it.
func (r *Reader) moreData() bool {
	if !r.advance() {
		return false
	}
	if r.oneLine && r.lines.number != r.first {
		if r.line.peek().looksNumeric() {
			r.Fail(Position{r.first, 1}, crowded)
		}
		return false
	}
	return true
}

var crowded = text.New("This line has too many values. Give each row or item a line of its own, or put all the data on one line.",
	"이 줄에 값이 너무 많아요. 행이나 항목마다 줄을 바꾸거나, 전부 한 줄에 적어 주세요.")

// beginRecord moves to a row or an item, and reports whether the data goes on.
func (r *Reader) beginRecord() bool {
	if r.line.more() && !r.oneLine {
		switch {
		case r.line.peek().isArrow():
			return false
		case r.lines.number != r.first:
			r.Fail(r.here(), crowded)
			return false
		}
		r.oneLine = true
	}
	return r.moreData() && !r.line.isLabel()
}

// List describes a count followed by that many items.
type List struct {
	// Count names the count, and Item says what one item consists of.
	Count, Item text.Msg
	// Most is the largest count, and Width the number of values in an item.
	Most, Width int
}

// List reads a list's count, and then calls item to read each item's values.
func (r *Reader) List(l List, item func()) {
	if r.last.width > 0 && !r.Failed() && !r.oneLine && r.lines.number != r.first && r.advance() && r.line.count() == r.last.width {
		r.Fail(r.here(), text.Join(r.last.surplus,
			text.New("{0} should come here, alone on its line.", "이 줄에는 값이 하나만 와야 해요: {0}").With(l.Count)))
	}
	count := r.Between(l.Count, 0, l.Most).N
	for done := 0; done < count && !r.Failed(); done++ {
		if !r.beginRecord() || !r.oneLine && r.line.count() < l.Width {
			r.Fail(r.here(), text.New("{0} is {1}, but the list ends after {2}. Each line should be {3}.",
				"{0} 값은 {1}인데 목록은 {2}개에서 끝나요. 한 줄의 형식: {3}").With(l.Count, count, done, l.Item))
		} else if !r.oneLine && r.line.count() > l.Width {
			r.Fail(r.here(), text.New("This line has {0} values, but should be {1}.",
				"이 줄에는 값이 {0}개 있어요. 한 줄의 형식: {1}").With(r.line.count(), l.Item))
		} else {
			item()
		}
	}
	r.last = series{width: l.Width, surplus: text.New("{0} is {1}, but more than that are listed.",
		"{0} 값은 {1}인데 목록은 그보다 길어요.").With(l.Count, count)}
}
