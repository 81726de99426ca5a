package model

import (
	"slices"

	"gridlab/core/grid"
	"gridlab/core/text"
)

// historyBytes caps what undo holds. Only edits that replace a huge board come near it.
const historyBytes = 48 << 20

type history struct {
	done, undone []*grid.Edit
}

func (h *history) push(e *grid.Edit) {
	h.done, h.undone = append(h.done, e), nil
	held := 0
	for i, edit := range slices.Backward(h.done) {
		if held += edit.Size(); held > historyBytes && i < len(h.done)-1 {
			h.done = slices.Delete(h.done, 0, i+1)
			return
		}
	}
}

// CanUndo reports whether there is an edit to take back.
func (st *Stage) CanUndo() bool { return len(st.history.done) > 0 }

// CanRedo reports whether there is an undone edit to make again.
func (st *Stage) CanRedo() bool { return len(st.history.undone) > 0 }

// Undo takes back the latest edit.
func (st *Stage) Undo() { st.toggleLatest(&st.history.done, &st.history.undone) }

// Redo makes the latest undone edit again.
func (st *Stage) Redo() { st.toggleLatest(&st.history.undone, &st.history.done) }

func (st *Stage) toggleLatest(from, to *[]*grid.Edit) {
	if len(*from) == 0 || st.gesture.active {
		return
	}
	last := len(*from) - 1
	edit := (*from)[last]
	*from, *to = slices.Delete(*from, last, last+1), append(*to, edit)
	edit.Toggle()
	st.pen = unsetPen
	st.rerun()
	st.announceChange()
}

// Change makes one edit, undone as one, and reports whether it changed the board.
func (st *Stage) Change(apply func(e *grid.Edit)) bool {
	st.Release()
	edit := st.Board.Edit()
	apply(edit)
	return st.commit(edit)
}

// Replace shows another board, which the stage takes over, from its start. It can be undone.
func (st *Stage) Replace(b *grid.Board) bool {
	st.Release()
	if !st.commit(st.Board.Replace(b)) {
		return false
	}
	st.Player.Seek(0)
	return true
}

func (st *Stage) commit(edit *grid.Edit) bool {
	if !st.accept(edit) {
		return false
	}
	st.history.push(edit)
	st.pen = unsetPen
	st.rerun()
	st.announceChange()
	return true
}

// accept keeps an edit that has just been made, or takes it back if it is empty or not allowed.
func (st *Stage) accept(edit *grid.Edit) bool {
	if !edit.Changed() {
		edit.Toggle()
		return false
	}
	if st.Allow != nil {
		if err := st.Allow(st.Board); err != nil {
			edit.Toggle()
			st.refusal = text.Of(err)
			return false
		}
	}
	return true
}

func (st *Stage) announceChange() {
	if st.OnChange != nil {
		st.OnChange()
	}
}
