package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/core/grid"
	"gridlab/core/text"
)

// turnList is the board's timed turns as a row of chips, each of which opens to be edited.
type turnList struct {
	app.Compo
	Scope
	// centred is the turn that the row was last scrolled to, and first the first that it then listed.
	centred, first int
}

// chipsAround is how many turns are listed either side of the next one. The input text has them all.
// While the run plays, the list changes many times a second, so it has only those that can be in sight.
const chipsAround, chipsAroundInPlay = 40, 10

// mostWrapped is the longest list that is shown whole where it is only read: a question may turn on its last turn.
const mostWrapped = 12

var turnGlyphs = [...]glyph{grid.TurnLeft: glyphLeft, grid.TurnRight: glyphRight}

func (l *turnList) Render() app.UI {
	st := l.stage
	commands, next, editable := st.Board.Commands, st.NextTurn(), st.Steerable()
	around := chipsAround
	if st.Player.Playing() {
		around = chipsAroundInPlay
	}
	first, limit := max(0, next-around), min(len(commands), next+around)
	chips := []app.UI{l.hiddenTurns(first)}
	for i := first; i < limit; i++ {
		chips = append(chips, flag(l.chip(i, i == next), "disabled", !editable))
	}
	chips = append(chips, l.hiddenTurns(len(commands)-limit), when(len(commands) == 0, l.line("span", "quiet-text", text.New("No turns yet", "아직 회전이 없어요"))))
	if next != l.centred || first != l.first {
		l.centred, l.first = next, first
		l.afterRender(func() { browser.Find(`.chips [aria-current]`).CentreInParent() })
	}
	add := l.pressable("button", func() {
		if index, added := st.AddTurn(); added {
			l.editTurn(index)
		}
	}, glyphPlus.ui(), l.say(text.New("Turn", "회전")))
	row := el("div", "chips", chips...)
	if !editable {
		// With no button in it, the row itself has to take the keyboard to be scrolled.
		row = flag(row.Attr("tabindex", 0), "data-wraps", len(commands) <= mostWrapped)
	}
	return el("div", "turns",
		l.line("span", "card-title wide-only", text.New("Turns", "회전 목록")),
		l.labelled(row.Attr("role", "group"), text.New("Turns", "회전 목록")),
		when(editable, l.labelled(hook(add, "add-turn"), text.New("Add a turn", "회전 추가"))),
	)
}

func (l *turnList) hiddenTurns(count int) app.UI {
	return when(count > 0, l.line("span", "quiet-text", text.New("{0} more", "{0}개 더").With(text.Number(count))))
}

func (l *turnList) chip(index int, next bool) app.HTMLElem {
	command := l.stage.Board.Commands[index]
	chip := l.pressable("button chip", func() { l.editTurn(index) },
		l.say(text.New("{0} s", "{0}초").With(command.Time)), turnGlyphs[command.Turn].ui(), l.line("span", "unseen", command.Turn.Name()))
	if next {
		chip = chip.Attr("aria-current", "step")
	}
	return hook(chip, "turn")
}

func (l *turnList) editTurn(index int) {
	p, st := l.page, l.stage
	p.showDialog(text.New("Edit the turn", "회전 고치기"), func(Scope) app.UI {
		command := st.Board.Commands[index]
		set := func(turn grid.Turn) (ok bool) {
			index, ok = st.SetTurn(index, grid.Command{Time: numberIn("#turn-second"), Turn: turn})
			return ok
		}
		side := func(id string, turn grid.Turn, label text.Msg) app.UI {
			return aria(hook(p.pressable("tab", func() { set(turn) }, turnGlyphs[turn].ui(), p.say(label)), id), "pressed", turn == command.Turn)
		}
		leave := func(id string, label text.Msg, act func()) app.UI {
			return hook(p.button("quiet danger", label, func() { p.closeDialog(); act() }), id)
		}
		return p.on(el("form", "stack",
			p.numberField("turn-second", text.New("At the end of second", "몇 초가 끝날 때"), command.Time),
			el("div", "tabs", side("turn-left", grid.TurnLeft, text.New("Left (L)", "왼쪽 (L)")), side("turn-right", grid.TurnRight, text.New("Right (D)", "오른쪽 (D)"))),
			el("div", "row spread",
				leave("remove-turn", text.New("Remove", "삭제"), func() { st.RemoveTurn(index) }),
				leave("clear-turns", text.New("Remove all", "모두 삭제"), st.ClearTurns),
				hook(p.line("button", "button primary", text.New("Done", "완료")), "turn-done"),
			),
		), "submit", func(e browser.Event) {
			e.PreventDefault()
			if set(command.Turn) {
				p.closeDialog()
			}
		})
	})
}
