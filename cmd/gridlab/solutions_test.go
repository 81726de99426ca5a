package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
)

// solution is a learner's program: "solution SIM BUG[+BUG…]". It shares no code with Gridlab's rules or mistakes.
// A bug that it does not know, such as "none", changes nothing.
func solution() {
	words := bufio.NewScanner(os.Stdin)
	words.Split(bufio.ScanWords)
	l := learner{words, strings.Split(os.Args[2], "+")}
	fmt.Println(map[string]func() int{"robot": l.robot, "wind": l.wind, "snake": l.snake}[os.Args[1]]())
}

type learner struct {
	words *bufio.Scanner
	bugs  []string
}

func (l learner) has(bug string) bool { return slices.Contains(l.bugs, bug) }

func (l learner) word() string {
	l.words.Scan()
	return l.words.Text()
}

func (l learner) number() int {
	n, _ := strconv.Atoi(l.word())
	return n
}

func (l learner) table(n, m int) [][]int {
	rows := make([][]int, n)
	for r := range rows {
		rows[r] = make([]int, m)
		for c := range m {
			rows[r][c] = l.number()
		}
	}
	return rows
}

var dr, dc = []int{-1, 0, 1, 0}, []int{0, 1, 0, -1}

func (l learner) robot() int {
	n, m, r, c, d := l.number(), l.number(), l.number(), l.number(), l.number()
	room := l.table(n, m)
	if l.has("east-west-swapped") && d%2 == 1 {
		d = 4 - d
	}
	looks := 4
	if l.has("three-looks") {
		looks = 3
	}
	count, reversals := 0, 0
next:
	for {
		if room[r][c] == 0 {
			count++
			room[r][c], reversals = 2, 0
			if l.has("start-becomes-wall") {
				room[r][c] = count
			}
		}
		for i := range looks {
			to := (d + 3 - i) % 4
			switch {
			case l.has("clockwise"):
				to = (d + 1 + i) % 4
			case l.has("fixed-order"):
				to = i
			}
			if room[r+dr[to]][c+dc[to]] == 0 {
				r, c, d = r+dr[to], c+dc[to], to
				continue next
			}
		}
		r, c = r-dr[d], c-dc[d]
		if reversals++; room[r][c] == 1 || l.has("three-reversals") && reversals > 3 {
			return count
		}
		if l.has("back-turns-round") {
			d = (d + 2) % 4
		}
	}
}

func (l learner) wind() int {
	n, m := l.number(), l.number()
	room, cool := l.table(n, m), make([]bool, n*m)
	count, bent := 0, map[int]bool{}
	mark := func(r, c int) {
		if !cool[r*m+c] {
			count++
		}
		cool[r*m+c] = true
	}
	blow := func(r, c, d int) {
		for steps := 1; ; steps++ {
			if r, c = r+dr[d], c+dc[d]; r < 0 || r >= n || c < 0 || c >= m || room[r][c] == 9 {
				return
			}
			if l.has("shallow-stack") && steps > 1000 {
				panic("maximum recursion depth exceeded")
			}
			if l.has("visited-no-direction") && cool[r*m+c] {
				return
			}
			piece := room[r][c]
			blocked := piece == 1 && d%2 == 1 || piece == 2 && d%2 == 0 || piece == 1 && l.has("solid-screen")
			if blocked && l.has("blocker-not-counted") || l.has("short-breath") && steps > n+m {
				return
			}
			if mark(r, c); blocked || bent[r*m+c] {
				return
			}
			if piece >= 3 && l.has("mirror-used-once") {
				bent[r*m+c] = true
			}
			switch {
			case piece >= 3 && (piece == 3) != l.has("mirrors-swapped"):
				d ^= 1
			case piece >= 3:
				d = 3 - d
			}
		}
	}
	for i := range n * m {
		if r, c := i/m, i%m; room[r][c] == 9 {
			mark(r, c)
			for _, d := range []int{0, 2, 3, 1} {
				blow(r, c, d)
			}
		}
	}
	return count
}

func (l learner) snake() int {
	type cell struct{ r, c int }
	n, apples, turns := l.number(), map[cell]bool{}, map[int]string{}
	for range l.number() {
		apples[cell{l.number(), l.number()}] = true
	}
	for range l.number() {
		second := l.number()
		if turn := l.word(); second <= 100 || !l.has("short-turn-table") {
			turns[second] = turn
		}
	}
	body, d := []cell{{1, 1}}, 0
	for second := 1; ; second++ {
		head := body[len(body)-1]
		head = cell{head.r + []int{0, 1, 0, -1}[d%4], head.c + []int{1, 0, -1, 0}[d%4]}
		solid := body
		if l.has("tail-first") {
			solid = body[1:]
		}
		if head.r < 1 || head.r > n || head.c < 1 || head.c > n || slices.Contains(solid, head) ||
			l.has("start-never-freed") && head == (cell{1, 1}) {
			return second
		}
		ate := apples[head]
		if body = append(body, head); !ate || l.has("short-queue") && len(body) > 8 {
			body = body[1:]
		}
		if !l.has("apple-stays") {
			delete(apples, head)
		}
		switch {
		case ate && l.has("no-turn-on-apple"):
		case turns[second] == "D":
			d++
		case turns[second] == "L" && l.has("negative-direction"):
			d--
		case turns[second] == "L":
			d += 3
		}
	}
}
