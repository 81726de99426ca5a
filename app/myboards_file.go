package app

import (
	"gridlab/app/internal/browser"
	"gridlab/core/text"
)

func (m *myBoards) export() {
	browser.Download("gridlab-boards.json", "application/json", m.store.Export())
}

func (m *myBoards) chooseFile(file browser.File) {
	m.readFile(file, m.importFile, func(why text.Msg) { m.report(text.Msg{}, why) })
}

func (m *myBoards) importFile(data []byte) {
	m.report(text.New("Importing…", "가져오는 중…"), nil)
	m.perform(func(pause func() error) {
		count, err := m.store.Import(data, pause)
		done := text.New("Imported {0} {0|board|boards}.", "보드 {0}개를 가져왔어요.").With(count.Added)
		if count.Lessons > 0 {
			done = text.Join(done, text.New("Added {0} {0|lesson|lessons}.", "수업 {0}개를 더했어요.").With(count.Lessons))
		}
		if count.Solved > 0 {
			done = text.Join(done, text.New("Added {0} solved {0|puzzle|puzzles}.", "푼 퍼즐 {0}개를 추가했어요.").With(count.Solved))
		}
		if count.Present > 0 {
			done = text.Join(done, text.New("{0} {0|was|were} here already.", "{0}개는 이미 있어요.").With(count.Present))
		}
		if count.Unreadable > 0 {
			done = text.Join(done, text.New("{0} could not be read.", "{0}개는 읽지 못했어요.").With(count.Unreadable))
		}
		if err != nil && count.Added > 0 {
			err = text.Join(done, text.Of(err))
		}
		m.report(done, err)
		m.list()
	})
}
