package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/core/puzzle"
	"gridlab/core/text"
)

// verdict says how the attempt stands, and offers what to do next.
func (v *puzzleView) verdict(s Scope) app.UI {
	tone, words, actions := v.standing(s)
	won := v.Solved() && v.Showing == model.ShowingOwn
	confetti := nothing()
	if won && !s.still {
		confetti = app.Raw(`<div class="confetti" aria-hidden="true"><i></i><i></i><i></i><i></i><i></i><i></i><i></i><i></i><i></i><i></i><i></i><i></i></div>`)
	}
	return hook(el("div", "card verdict "+tone,
		el("p", "", when(won && v.Starred(), hook(el("span", "", glyphStar.ui()), "star")), s.say(words)).Attr("role", "status"),
		el("div", "verdict-actions", actions...),
		confetti,
	), "verdict").Attr("data-solved", strconv.FormatBool(v.Solved()))
}

func (v *puzzleView) standing(s Scope) (tone string, words text.Msg, actions []app.UI) {
	button := func(id, class string, label text.Msg, press func()) []app.UI {
		return []app.UI{hook(s.button(class, label, press), id)}
	}
	mine := button("back-to-mine", "primary", text.New("Try it myself", "직접 풀어 보기"), v.BackToOwn)
	switch own, predicts := v.Showing == model.ShowingOwn, v.Puzzle.Predicts(); {
	case v.Thinking():
		return "", text.New("Searching…", "찾는 중…"), button("stop-thinking", "", text.New("Cancel", "취소"), v.StopThinking)
	case !own && v.Solved():
		return "right", v.Verdict(), mine
	case !own && v.Ended():
		return "wrong", v.Verdict(), mine
	case v.Showing == model.ShowingSent:
		return "", text.New("This is the sender's solution.", "보낸 사람의 풀이예요."), mine
	case !own:
		return "", text.New("Here is a solution.", "이렇게 풀려요."), mine
	case v.Solved():
		return "right", v.Verdict(), v.afterSolving(s)
	case v.Ended() && predicts:
		return "wrong", v.Verdict(), button("guess-again", "", text.New("Again", "다시 풀기"), v.BackToOwn)
	case v.Ended() && (v.Remark.IsZero() || v.Stage.Player.Step() > 0):
		return "wrong", v.Verdict(), button("run", "", text.New("Replay", "다시 보기"), v.Stage.Player.Play)
	case v.Guess.Made:
		return "", text.New("Your guess: *{0}*. Now watch.", "내 예측: *{0}*. 맞는지 지켜보세요.").With(v.Guessed()), nil
	case predicts:
		return "", v.prompt(s), []app.UI{v.guessForm(s)}
	}
	return "", v.prompt(s), button("run", "primary", text.New("Run", "실행"), v.Stage.Player.Play)
}

// prompt says what to do, unless a hint has something better to say.
func (v *puzzleView) prompt(s Scope) text.Msg {
	switch {
	case !v.Remark.IsZero():
		return v.Remark
	case v.Guess.Picked && v.Puzzle.Ask == puzzle.PredictEnd:
		return text.New("Your guess: *{0}*", "내 예측: *{0}*").With(v.Guessed())
	case v.Puzzle.Ask == puzzle.PredictEnd:
		return text.New("Click the cell on the board.", "보드에서 그 칸을 누르세요.")
	case v.Puzzle.Predicts():
		return text.New("Follow the rules in your head.", "머릿속으로 규칙을 따라가 보세요.")
	case len(v.Moves()) == 0 && s.narrow:
		// A wide screen has this under the board.
		return v.Stage.InHand().Hint
	case len(v.Moves()) == 0:
		return text.New("Run it as often as you like, even before you change anything.", "몇 번이든 실행해 볼 수 있어요. 그대로 먼저 실행해 봐도 좋아요.")
	}
	return text.New("Run it to see whether the goal is met.", "실행해서 목표를 이뤘는지 확인해 보세요.")
}

func (v *puzzleView) guessForm(s Scope) app.UI {
	byNumber := v.Puzzle.Ask == puzzle.PredictAnswer
	field := s.labelled(hook(inputOf("number", ""), "guess"), text.New("Your guess", "내 예측")).
		Attr("id", "guess").Attr("min", 0).Attr("inputmode", "numeric").Attr("required", true).Attr("placeholder", "?")
	pencilled := ""
	if v.Guess.Picked {
		pencilled = strconv.Itoa(v.Guess.Number)
	}
	field = s.on(s.bind(field, "guess", pencilled), "input", func(e browser.Event) {
		n, err := strconv.Atoi(e.Target().Value())
		if err != nil {
			n = -1
		}
		v.Pencil(n)
	})
	check := flag(hook(s.line("button", "button primary", text.New("Check", "확인")), "check-guess"), "disabled", !byNumber && !v.Guess.Picked)
	return s.on(el("form", "row", when(byNumber, field), check), "submit", func(e browser.Event) {
		e.PreventDefault()
		v.Commit(numberIn("#guess"))
	})
}

func (v *puzzleView) afterSolving(s Scope) []app.UI {
	next := v.next
	if next.take == nil && v.free() {
		next = s.wayAfter(v.entry)
	}
	var actions []app.UI
	if v.free() && !v.Puzzle.Predicts() {
		send := text.New("Send my solution", "내 풀이 보내기")
		button := s.pressable("button", v.sendSolution, glyphSend.ui(), s.line("span", "wide-only", send))
		actions = append(actions, hook(s.labelled(button, send), "send-solution"))
	}
	if next.take != nil {
		actions = append(actions, hook(s.button("primary", next.label, next.take), "next-puzzle"))
	}
	return actions
}

const glyphSend glyph = "M12 15V4M8 8l4-4 4 4M5 13v6h14v-6"
