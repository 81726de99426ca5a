package sims

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// causes has, for each file in the folder refused, words that its refusal must contain.
var causes = map[string]string{
	"robot-bad-heading":             "heading must be",
	"robot-off-the-board":           "off the board",
	"robot-on-a-wall":               "on a wall",
	"snake-apple-at-start":          "where the snake starts",
	"snake-apple-off-the-board":     "off the board",
	"snake-more-apples-than-k":      "K (the number of apples) is 3, but more",
	"snake-negative-size":           "must be from 1",
	"snake-turn-at-zero":            "at second 0",
	"snake-two-turns-in-a-second":   "two turns",
	"snake-unknown-turn":            "Unknown turn",
	"wind-empty":                    "empty",
	"wind-extra-row":                "too many rows",
	"wind-is-robot-input":           "Robot cleaner",
	"wind-one-row-short-one-long":   "too few cells",
	"wind-row-missing":              "too few rows",
	"wind-row-too-long":             "too many cells",
	"wind-rows-and-columns-swapped": "swapped",
	"wind-too-large":                "to 4,000",
	"wind-two-cases":                "several cases",
	"wind-unknown-cell":             "Unknown cell",
}

// TestCases checks a folder of SIM/NAME.in and pastes/SIM-NAME.in, each with its answer in
// NAME.out, and refused/SIM-NAME.in.
func TestCases(t *testing.T) {
	folder := os.Getenv("GRIDLAB_CASES")
	if folder == "" {
		t.Skip("set GRIDLAB_CASES to the absolute path of a folder of cases")
	}
	files, _ := filepath.Glob(filepath.Join(folder, "*", "*.in"))
	if len(files) == 0 {
		t.Fatalf("no cases in %s", folder)
	}
	for _, file := range files {
		kind, name := filepath.Base(filepath.Dir(file)), strings.TrimSuffix(filepath.Base(file), ".in")
		t.Run(kind+"/"+name, func(t *testing.T) {
			s := ByID(kind)
			if s == nil {
				id, _, _ := strings.Cut(name, "-")
				s = ByID(id)
			}
			data, err := os.ReadFile(file)
			if err != nil || s == nil {
				t.Fatalf("unreadable, or of no simulation: %v", err)
			}
			in, err := Read(s, bytes.NewReader(data))
			if kind == "refused" {
				if cause, known := causes[name]; !known || err == nil || !strings.Contains(err.Error(), cause) {
					t.Fatalf("got %v, want a refusal with %q", err, cause)
				}
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			want, err := os.ReadFile(strings.TrimSuffix(file, ".in") + ".out")
			if answer := s.Answer(in.Board); strconv.Itoa(answer) != string(bytes.TrimSpace(want)) || in.HasExpected && in.Expected != answer {
				t.Fatalf("got %d, with %d read as expected; want %s (%v)", answer, in.Expected, want, err)
			}
		})
	}
	t.Logf("checked %d cases", len(files))
}
