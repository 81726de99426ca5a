package diagnose

import (
	"slices"

	"gridlab/core/grid"
	"gridlab/core/sim"
	"gridlab/core/text"
)

// mostListed is the most numbers that a line of a list may hold, such as a time, a row, a column and a heading.
const mostListed = 6

// listed picks the lines that have the commonest count of numbers, or cuts a list on one line into pairs.
func (t *tracer) listed() (items, rest [][]int) {
	var widths [mostListed + 1]int
	var several []int
	for i, line := range t.lines {
		if len(line) > 1 {
			several = append(several, i)
			if len(line) <= mostListed {
				widths[len(line)]++
			}
		}
	}
	if len(several) == 1 && len(t.lines[several[0]]) > 3 {
		chunks := slices.Collect(slices.Chunk(t.lines[several[0]], 2))
		pairs := len(t.lines[several[0]]) / 2
		return chunks[:pairs], slices.Concat(chunks[pairs:], t.lines[several[0]+1:])
	}
	width := slices.Index(widths[:], slices.Max(widths[:]))
	for i, line := range t.lines {
		if len(line) == width {
			items, rest = append(items, line), t.lines[i+1:]
		}
	}
	return items, rest
}

// listReadings tries each place on the line for the row and the column, each base, and the column first.
func (t *tracer) listReadings(base int, mayBeGrid bool) []reading {
	items, rest := t.listed()
	// A room's first and last rows are the same wall, but a list ends elsewhere than it begins.
	if len(items) == 0 || mayBeGrid && slices.Equal(items[0], items[len(items)-1]) {
		return nil
	}
	bases := []int{base}
	if base == AnyBase {
		bases = []int{t.sim.Base, 1 - t.sim.Base}
	}
	var readings []reading
	for _, swapped := range []bool{false, true} {
		for first := range len(items[0]) - 1 {
			for _, base := range bases {
				cells := make([]grid.Point, len(items))
				for i, item := range items {
					if cells[i] = (grid.Point{Row: item[first] - base, Col: item[first+1] - base}); swapped {
						cells[i] = grid.Point{Row: cells[i].Col, Col: cells[i].Row}
					}
				}
				how := text.New("Read as {0} {0|cell|cells}, numbered from {1}.", "{1}부터 시작하는 좌표 {0}개로 읽었어요.").With(len(cells), base)
				for _, r := range t.sequenceReadings(cells, base, how) {
					// A run that goes wrong at once may mirror the right one for a move or two.
					const mirroredByChance = 2
					if !t.board.Has(cells[0]) {
						r.agreement--
					}
					if r.rest = rest; swapped {
						r.agreement -= mirroredByChance
						r.Reading = text.Join(r.Reading, text.New("The column comes first.", "열이 먼저 적힌 것으로 봤어요."))
					}
					readings = append(readings, r)
				}
			}
		}
	}
	return readings
}

// sequenceReadings allows for a print line that stands a little before or after where it was asked for.
func (t *tracer) sequenceReadings(cells []grid.Point, base int, how text.Msg) []reading {
	if t.sim.Trace.Form == sim.CellEachStep {
		return []reading{t.follow(cells, t.visits[1:], base, how), t.follow(cells, t.visits, base, how)}
	}
	listed := map[grid.Point]bool{}
	once := slices.DeleteFunc(slices.Clone(cells), func(p grid.Point) bool {
		again := listed[p]
		listed[p] = true
		return again
	})
	skipping := text.Join(how, text.New("Cells listed again are skipped.", "다시 나온 칸은 건너뛰었어요."))
	return []reading{t.follow(cells, t.visits, base, how), t.follow(once, t.visits, base, skipping), t.follow(cells, t.visits[1:], base, how)}
}

// follow compares cells in order. Its words number them as the board on show does, and as the trace does if that differs.
func (t *tracer) follow(cells []grid.Point, want []visit, base int, how text.Msg) reading {
	same := 0
	for same < min(len(cells), len(want)) && cells[same] == want[same].At {
		same++
	}
	r := reading{Finding: Finding{Reading: how}, agreement: same}
	if same == len(cells) && same == len(want) {
		r.agreement++
		return r
	}
	place := func(p grid.Point) text.Msg {
		if base == t.sim.Base {
			return t.sim.Place(p)
		}
		return text.New("{0} [your {1}]", "{0} [내 기록의 {1}]").With(t.sim.Place(p), sim.Place(p, base))
	}
	at := t.last()
	if same < len(want) {
		at = want[same]
		r.Missing = []grid.Point{at.At}
	}
	r.Differs, r.Step, r.Event = true, at.step, at.Event
	switch {
	case same == len(cells):
		r.unfinished = !at.Reaches
		r.Says = text.New("*Your trace ends too soon*, after {0} {0|cell|cells}. By the rules *{1}* comes next.",
			"*기록이 너무 일찍 끝나요.* 칸 {0}개까지는 맞고, 규칙대로라면 다음은 *{1}* 칸이에요.").With(same, place(at.At))
	case same == len(want):
		r.Extra = cells[same : same+1]
		r.Says = text.New("*Your trace goes on too long.* By the rules the run ends here, but yours goes on to *{0}*.",
			"*기록이 끝나야 할 곳에서 끝나지 않아요.* 규칙대로라면 여기서 끝나는데, 내 기록은 *{0}* 칸으로 이어져요.").With(place(cells[same]))
	default:
		r.Extra = cells[same : same+1]
		r.Says = text.New("*Your trace first differs at its cell number {0}.* It has *{1}*, where the rules give *{2}*.",
			"*{0}번째 칸에서 처음 달라져요.* 내 기록은 *{1}* 칸인데, 규칙대로라면 *{2}* 칸이에요.").With(same+1, place(cells[same]), place(at.At))
	}
	return r
}
