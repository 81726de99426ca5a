package model

import (
	"gridlab/core/grid"
	"gridlab/core/puzzle"
	"gridlab/core/text"
)

// Guess is a player's prediction: the number or the cell, whichever is asked for.
type Guess struct {
	Number int
	Cell   grid.Point
	// Picked is set once there is a cell, and Made once the guess is final.
	Picked, Made bool
}

func (s *Solving) awaitGuess() {
	s.Guess, s.noted = Guess{}, false
	if s.Puzzle.Ask == puzzle.PredictEnd {
		s.Stage.Pick = func(at grid.Point, _ bool) {
			if !s.Guess.Made {
				s.Guess.Cell, s.Guess.Picked = at, true
			}
		}
	}
}

// Commit makes the guess final, and plays the run. The number counts only where one is asked for.
func (s *Solving) Commit(number int) {
	s.Guess.Number, s.Guess.Made, s.Remark, s.noted = number, true, text.Msg{}, false
	s.Stage.Player.Play()
}

func (s *Solving) guessedRight() bool {
	if s.Puzzle.Ask == puzzle.PredictEnd {
		return s.Guess.Made && s.Guess.Cell == s.judged().End
	}
	return s.Guess.Made && s.Guess.Number == s.judged().Answer
}

// Guessed is the guess in words.
func (s *Solving) Guessed() text.Msg {
	if s.Puzzle.Ask == puzzle.PredictEnd {
		return s.Puzzle.Sim.Place(s.Guess.Cell)
	}
	return text.Plain(text.Number(s.Guess.Number))
}

func (s *Solving) guessVerdict() text.Msg {
	p, o := s.Puzzle, s.judged()
	fact := p.Sim.Puzzles.Words.Answered.With(o.Answer)
	if p.Ask == puzzle.PredictEnd {
		fact = p.Sim.Puzzles.Words.Ended.With(p.Sim.Place(o.End))
	}
	switch {
	case s.Showing == ShowingSolution || !s.Guess.Made:
		return fact
	case s.guessedRight():
		return text.Join(text.New("*Right!*", "*맞혔어요!*"), fact)
	}
	return text.Join(fact, text.New("Your guess was {0}.", "내 예측: {0}").With(s.Guessed()))
}

func (s *Solving) revealAnswer() {
	o := s.judged()
	s.Showing, s.Guess = ShowingSolution, Guess{Cell: o.End, Picked: s.Puzzle.Ask == puzzle.PredictEnd}
	s.Commit(o.Answer)
}

// peek is a prediction's hint: another third of what is left of the run, and never its end.
func (s *Solving) peek() {
	player := s.Stage.Player
	if left := s.judged().Last - player.Step(); left > 1 {
		player.Seek(player.Step() + max(left/3, 1))
	}
	s.Remark = text.New("Hint: this is how the run begins. Carry on from here in your head.", "힌트: 여기까지는 이렇게 움직여요. 다음은 머릿속으로 이어 가 보세요.")
}
