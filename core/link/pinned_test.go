package link

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
)

// describe writes a doc on one line: its board as input text, and every other field that is set.
func describe(d Doc) string {
	var parts []string
	if d.Board != nil {
		parts = append(parts, d.Sim.ID+": "+strings.ReplaceAll(strings.TrimSpace(string(d.Sim.Write(nil, d.Board))), "\n", " / "))
	}
	if p := d.Puzzle; p != nil {
		parts = append(parts, fmt.Sprintf("puzzle: ask %d goal %v budget %v marks %v solution %v", p.Ask, p.Goal, p.Budget, p.Marks, p.Solution))
	}
	slides := d.Slides
	d.Sim, d.Board, d.Slides, d.Puzzle = nil, nil, nil, nil
	for field, value := range reflect.ValueOf(d).Fields() {
		if !value.IsZero() {
			written, _ := json.Marshal(value.Interface())
			parts = append(parts, field.Name+"="+string(written))
		}
	}
	for _, slide := range slides {
		parts = append(parts, "["+describe(slide)+"]")
	}
	return strings.Join(parts, " ")
}

func TestPinnedLinksStillOpen(t *testing.T) {
	file, err := os.ReadFile("testdata/pinned.txt")
	if err != nil {
		t.Fatal(err)
	}
	_, pins, _ := strings.Cut(strings.ReplaceAll(string(file), "\r", ""), "\n\n")
	for pin := range strings.SplitSeq(strings.TrimSpace(pins), "\n\n") {
		fragment, want, _ := strings.Cut(pin, "\n")
		d, err := Decode(fragment)
		if got := describe(d); err != nil || got != want {
			t.Errorf("%s: %v\n got %s\nwant %s", fragment, err, got, want)
		}
	}
}
