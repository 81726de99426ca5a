package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
)

// report gathers the verdicts, and the tables of what they were worked out from.
type report struct {
	verdicts [][]string
	details  []*table
}

type table struct {
	title string
	// rows begin with the headings.
	rows [][]string
}

// judge records one target. The figure is a format with its arguments.
func (r *report) judge(what, target string, met bool, figure string, args ...any) {
	verdict := "met"
	if !met {
		verdict = "**missed**"
	}
	r.verdicts = append(r.verdicts, []string{what, fmt.Sprintf(figure, args...), target, verdict})
}

// detail begins a table. Its headings are separated by " | ", as are the cells of a row.
func (r *report) detail(title, headings string) *table {
	t := &table{title: title}
	t.add("%s", headings)
	r.details = append(r.details, t)
	return t
}

func (t *table) add(row string, args ...any) {
	t.rows = append(t.rows, strings.Split(fmt.Sprintf(row, args...), " | "))
}

func (t *table) write(out *strings.Builder) {
	fmt.Fprintf(out, "\n### %s\n\n", t.title)
	for i, row := range t.rows {
		fmt.Fprintf(out, "| %s |\n", strings.Join(row, " | "))
		if i == 0 {
			fmt.Fprintf(out, "|%s\n", strings.Repeat("---|", len(row)))
		}
	}
}

func (r *report) markdown(machine string) string {
	var out strings.Builder
	out.WriteString(machine + "\n")
	targets := &table{"Targets", append([][]string{{"what", "measured", "target", "verdict"}}, r.verdicts...)}
	for _, t := range append([]*table{targets}, r.details...) {
		t.write(&out)
	}
	return out.String()
}

const (
	openingMarker = "<!-- figures: written by cmd/bench -->\n"
	closingMarker = "<!-- end of figures -->"
)

// rewrite replaces what a file has between the markers.
func rewrite(path, figures string) error {
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	before, rest, _ := strings.Cut(string(old), openingMarker)
	_, after, found := strings.Cut(rest, closingMarker)
	if !found {
		return fmt.Errorf("%s has no %q followed by %q", path, openingMarker, closingMarker)
	}
	return os.WriteFile(path, []byte(before+openingMarker+"\n"+figures+"\n"+closingMarker+after), 0o644)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

const megabyte = 1e6
