package puzzle

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gridlab/core/sims"
)

func hintFor(p *Puzzle, placed []Move) *Hinter {
	h := NewHinter(p, placed)
	for !h.Work(Slice) {
	}
	return h
}

func TestHintsLeadFromAnyPiecesToASolution(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for _, s := range sims.All() {
		for _, e := range slices.DeleteFunc(shipped(t, s), func(e Entry) bool { return e.Predicts() }) {
			for round := range 6 {
				p, all := e.Clone(), everyMove(e.Puzzle)
				if round%2 == 1 {
					p.Solution = nil
				}
				var placed []Move
				for range round {
					if next := append(slices.Clone(placed), all[rng.IntN(len(all))]); p.CheckMoves(next) == nil {
						placed = next
					}
				}
				for hints, from := 0, p.WriteMoves(placed); !p.SolvedBy(placed); hints++ {
					hint, found := hintFor(p, placed).Hint()
					if placed = hint.Apply(placed); !found || p.CheckMoves(placed) != nil || hints > 2*p.pieces() {
						t.Fatalf("%s from %q: hint %d leads to %q", e.ID, from, hints, p.WriteMoves(placed))
					}
				}
			}
		}
	}
}

func TestAHintBuildsOnThePlayersOwnWay(t *testing.T) {
	p := sample(t)
	p.Goal, p.Marks[4] = Goal{}, Unmarked
	placed, _ := p.ReadMoves("backslash 0 1")
	if hint, _ := hintFor(p, placed).Hint(); hint.TakeBack || p.WriteMoves([]Move{hint.Move}) != "backslash 2 1" {
		t.Errorf("got %+v", hint)
	}
}

func TestAHintSaysWhenThereIsNoSolution(t *testing.T) {
	p := sample(t)
	p.Goal.N, p.Solution = 9, nil
	placed, _ := p.ReadMoves("backslash 0 1")
	if h := hintFor(p, placed); !h.Unsolvable() {
		t.Errorf("got %+v", h.hint)
	}
}
