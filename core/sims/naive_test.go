package sims

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlab/core/sim"
)

// The solvers here follow the original problems' own wording, from text to answer, and share
// nothing with the simulations.

type naive struct {
	input func(t *rapid.T) string
	solve func(in io.Reader) int
}

var naives = map[string]naive{
	"robot": {robotInput, naiveRobot},
	"wind":  {windInput, naiveWind},
	"snake": {snakeInput, naiveSnake},
}

func TestEachSimulationAgreesWithANaiveSolver(t *testing.T) {
	forEachSim(t, func(t *testing.T, s *sim.Sim) {
		n, ok := naives[s.ID]
		if !ok {
			t.Fatal("no naive solver")
		}
		rapid.Check(t, func(t *rapid.T) {
			data := n.input(t)
			in, err := Read(s, strings.NewReader(data))
			if err != nil {
				t.Fatal(err)
			}
			run := s.Start(in.Board)
			sim.Finish(run, nil)
			if want := n.solve(strings.NewReader(data)); run.Count() != want || s.Answer(in.Board) != want {
				t.Fatalf("stepped %d, answer %d, want %d on\n%s", run.Count(), s.Answer(in.Board), want, data)
			}
		})
	})
}

func scanInt(in io.Reader) (n int) {
	if _, err := fmt.Fscan(in, &n); err != nil {
		panic(err)
	}
	return n
}

type spot [2]int

func scanCells(in io.Reader, n, m int) map[spot]int {
	cells := map[spot]int{}
	for i := range n * m {
		cells[spot{i / m, i % m}] = scanInt(in)
	}
	return cells
}

func rowsOf(cells []int, m int) string {
	var out strings.Builder
	for i := 0; i < len(cells); i += m {
		fmt.Fprintln(&out, strings.Trim(fmt.Sprint(cells[i:i+m]), "[]"))
	}
	return out.String()
}

func robotInput(t *rapid.T) string {
	n, m := rapid.IntRange(1, 9).Draw(t, "n"), rapid.IntRange(1, 9).Draw(t, "m")
	cells := rapid.SliceOfN(rapid.SampledFrom([]int{0, 0, 1, 0, 0}), n*m, n*m).Draw(t, "cells")
	at := rapid.IntRange(0, n*m-1).Draw(t, "at")
	cells[at] = 0
	return fmt.Sprintln(n, m) + fmt.Sprintln(at/m, at%m, rapid.IntRange(0, 3).Draw(t, "d")) + rowsOf(cells, m)
}

func naiveRobot(in io.Reader) int {
	n, m, r, c, d := scanInt(in), scanInt(in), scanInt(in), scanInt(in), scanInt(in)
	cells, cleaned := scanCells(in, n, m), map[spot]bool{}
	dr, dc := [4]int{-1, 0, 1, 0}, [4]int{0, 1, 0, -1}
	open := func(r, c int) bool { cell, inside := cells[spot{r, c}]; return inside && cell == 0 }
	dirty := func(r, c int) bool { return open(r, c) && !cleaned[spot{r, c}] }
	for {
		cleaned[spot{r, c}] = true
		if dirty(r-1, c) || dirty(r+1, c) || dirty(r, c-1) || dirty(r, c+1) {
			if d = (d + 3) % 4; dirty(r+dr[d], c+dc[d]) {
				r, c = r+dr[d], c+dc[d]
			}
		} else if r, c = r-dr[d], c-dc[d]; !open(r, c) {
			return len(cleaned)
		}
	}
}

func windInput(t *rapid.T) string {
	n, m := rapid.IntRange(1, 9).Draw(t, "n"), rapid.IntRange(1, 24).Draw(t, "m")
	cells := rapid.SliceOfN(rapid.SampledFrom([]int{0, 0, 3, 4, 0, 9, 1, 2, 0, 3, 4}), n*m, n*m).Draw(t, "cells")
	return fmt.Sprintln(n, m) + rowsOf(cells, m)
}

// naiveWind bounces wind off screens and lets it through air conditioners, with a visited set.
func naiveWind(in io.Reader) int {
	n, m := scanInt(in), scanInt(in)
	cells, cool, seen := scanCells(in, n, m), map[spot]bool{}, map[[4]int]bool{}
	var blow func(r, c, dr, dc int)
	blow = func(r, c, dr, dc int) {
		cell, inside := cells[spot{r, c}]
		if !inside || seen[[4]int{r, c, dr, dc}] {
			return
		}
		seen[[4]int{r, c, dr, dc}], cool[spot{r, c}] = true, true
		switch cell {
		case 1:
			dc = -dc
		case 2:
			dr = -dr
		case 3:
			dr, dc = -dc, -dr
		case 4:
			dr, dc = dc, dr
		}
		blow(r+dr, c+dc, dr, dc)
	}
	for at, cell := range cells {
		if cell == 9 {
			for _, d := range []spot{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				blow(at[0], at[1], d[0], d[1])
			}
		}
	}
	return len(cool)
}

func snakeInput(t *rapid.T) string {
	n := rapid.IntRange(2, 7).Draw(t, "n")
	apples := rapid.SliceOfN(rapid.IntRange(1, n*n-1), 0, 2*n*n).Draw(t, "apples")
	data := fmt.Sprintln(n) + fmt.Sprintln(len(apples))
	for _, at := range apples {
		data += fmt.Sprintln(at/n+1, at%n+1)
	}
	// Short legs and mostly right turns keep the snake alive long enough to meet itself.
	legs := rapid.SliceOfN(rapid.IntRange(1, n-1), 0, 16).Draw(t, "legs")
	data += fmt.Sprintln(len(legs))
	second := 0
	for _, leg := range legs {
		second += leg
		data += fmt.Sprintln(second, rapid.SampledFrom([]string{"D", "D", "D", "L"}).Draw(t, "turn"))
	}
	return data
}

// naiveSnake keeps only the second in which the head last entered each cell.
func naiveSnake(in io.Reader) int {
	n, apples, turns := scanInt(in), map[spot]bool{}, map[int]string{}
	for range scanInt(in) {
		apples[spot{scanInt(in), scanInt(in)}] = true
	}
	for range scanInt(in) {
		second, letter := scanInt(in), ""
		if _, err := fmt.Fscan(in, &letter); err != nil {
			panic(err)
		}
		turns[second] = letter
	}
	r, c, dr, dc, length, entered := 1, 1, 0, 1, 1, map[spot]int{{1, 1}: 0}
	for second := 1; ; second++ {
		r, c = r+dr, c+dc
		if last, ever := entered[spot{r, c}]; min(r, c) < 1 || max(r, c) > n || ever && second-last <= length {
			return second
		}
		entered[spot{r, c}] = second
		if apples[spot{r, c}] {
			delete(apples, spot{r, c})
			length++
		}
		switch turns[second] {
		case "L":
			dr, dc = -dc, dr
		case "D":
			dr, dc = dc, -dr
		}
	}
}
