package app

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/core/text"
	"gridlab/core/timeline"
)

const zoomStep = 1.5

// shortcut is what some keys do to the stage in view. One without do is only listed, and one without shown is not.
type shortcut struct {
	keys  []string
	shown string
	label text.Msg
	do    func(st *model.Stage)
}

// keyed is a view with keys of its own, which come before the common ones.
type keyed interface{ shortcuts(p *page) []shortcut }

var stageShortcuts = []shortcut{
	{[]string{" "}, "Space", text.New("Play or pause", "재생/일시 정지"), func(st *model.Stage) { st.Player.Toggle() }},
	{[]string{"ArrowRight", "PageDown", "."}, "→ PageDown .", text.New("One step forward", "한 단계 앞으로"), func(st *model.Stage) { st.Player.Forward() }},
	{[]string{"ArrowLeft", "PageUp", ","}, "← PageUp ,", text.New("One step back", "한 단계 뒤로"), func(st *model.Stage) { st.Player.Back() }},
	{[]string{"n"}, "N", text.New("Skip to the next event", "다음 이벤트로 건너뛰기"), func(st *model.Stage) { st.Player.NextEvent() }},
	{[]string{"Home"}, "Home", text.New("Go to the start", "처음으로"), func(st *model.Stage) { st.Player.Seek(0) }},
	{[]string{"End"}, "End", text.New("Go to the end", "끝으로"), func(st *model.Stage) { st.Player.Seek(timeline.End) }},
	{[]string{"+", "="}, "+", text.New("Zoom in", "확대"), func(st *model.Stage) { st.Camera.ZoomMiddle(zoomStep) }},
	{[]string{"-"}, "−", text.New("Zoom out", "축소"), func(st *model.Stage) { st.Camera.ZoomMiddle(1 / zoomStep) }},
	{[]string{"0"}, "0", text.New("Show the whole board", "보드 전체 보기"), func(st *model.Stage) { st.Camera.Fit() }},
	{[]string{"Ctrl+z"}, "Ctrl+Z", text.New("Undo", "되돌리기"), (*model.Stage).Undo},
	{[]string{"Ctrl+y", "Ctrl+Shift+z"}, "Ctrl+Y", text.New("Redo", "다시 실행"), (*model.Stage).Redo},
	{nil, "1–9", text.New("Pick a tool", "도구 고르기"), nil},
	{nil, "← ↑ → ↓", text.New("On the board: move over the cells", "보드에서: 칸 이동"), nil},
	{nil, "Enter", text.New("On the board: use the tool", "보드에서: 도구 쓰기"), nil},
	{nil, "Shift+→", text.New("On the board: drag", "보드에서: 끌기"), nil},
	{nil, "Delete", text.New("On the board: empty the cell", "보드에서: 칸 비우기"), nil},
}

var toBoardLabel = text.New("Go to the board", "보드로 가기")

func focusBoard() {
	board := browser.Find(`[data-testid="board"]`)
	board.Reveal()
	board.Focus()
}

func (p *page) shortcuts() []shortcut {
	var own []shortcut
	if v, ok := p.view.(keyed); ok {
		own = v.shortcuts(p)
	}
	common := append([]shortcut{
		{[]string{"b"}, "B", toBoardLabel, func(*model.Stage) { focusBoard() }},
		{[]string{"p"}, "P", presentLabel, func(*model.Stage) { p.presentView() }},
		{[]string{"l"}, "L", addLabel, func(*model.Stage) { p.showAdd() }},
		{[]string{"g"}, "G", goToLabel, p.showGoTo},
		{[]string{"t"}, "T", followLabel, (*model.Stage).ToggleFollowing},
	}, stageShortcuts...)
	return append(own, slices.DeleteFunc(common, func(s shortcut) bool {
		return s.keys != nil && slices.ContainsFunc(own, func(mine shortcut) bool { return slices.Contains(mine.keys, s.keys[0]) })
	})...)
}

func (p *page) watchKeys() {
	browser.Window().Listen("keydown", func(e browser.Event) {
		if !e.Handled() && !e.Alt() && p.pressKey(e) {
			e.PreventDefault()
			p.wake()
			p.refresh()
		}
	})
}

// pressKey reports whether the key did anything.
func (p *page) pressKey(e browser.Event) bool {
	key, st := chord(e), p.view.stage()
	switch {
	case key == "Escape" && p.menu != "":
		p.closeMenu()
		return true
	case (key == "ArrowDown" || key == "ArrowUp") && p.menu != "" && !belongsToControl(e, key):
		browser.FocusAmong(".menu button:enabled, .menu input", key == "ArrowUp")
		return true
	case p.dialog != nil && slices.Contains(p.dialog.closeKeys, key):
		p.closeDialog()
		return true
	case p.dialog != nil || belongsToControl(e, key):
		return false
	case key == "?":
		p.showKeys()
		return true
	case st == nil:
		return false
	}
	for _, s := range p.shortcuts() {
		if slices.Contains(s.keys, key) {
			s.do(st)
			return true
		}
	}
	isTool := len(key) == 1 && key[0] >= '1' && int(key[0]-'1') < min(len(st.Tools), 9)
	if isTool {
		st.Tool = int(key[0] - '1')
	}
	return isTool
}

func chord(e browser.Event) string {
	switch {
	case e.Command() && e.Shift():
		return "Ctrl+Shift+" + e.Key()
	case e.Command():
		return "Ctrl+" + e.Key()
	}
	return e.Key()
}

// belongsToControl reports whether the focused control has its own use for a key.
func belongsToControl(e browser.Event, key string) bool {
	if key == "PageDown" || key == "PageUp" {
		return e.Within("textarea, select")
	}
	if key == " " || key == "Enter" {
		return e.Within("button, a, summary, textarea, select, input:not([type=range])")
	}
	return e.Within("textarea, select, input:not([type=range], [type=checkbox])")
}

func (p *page) showKeys() {
	p.showDialog(text.New("Keys", "단축키"), func(Scope) app.UI {
		var rows []app.UI
		for _, s := range p.shortcuts() {
			var keys []app.UI
			for key := range strings.FieldsSeq(s.shown) {
				keys = append(keys, el("kbd", "", app.Text(key)))
			}
			if keys != nil {
				rows = append(rows, el("div", "", el("dt", "", keys...), p.line("dd", "", s.label)))
			}
		}
		return el("dl", "keys", rows...)
	})
}
