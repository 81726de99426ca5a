package store

import (
	"testing"
	"time"
)

// These are as released, and must open for good. Add to them; never change one.
const (
	pinnedLink   = "#121NRP3H05WwC3fUP5d018OWG"
	pinnedExport = `{"format": "gridlab-boards", "version": 1,
		"boards": [{"name": "From a file", "saved": 1798200000002, "link": "` + pinnedLink + `"}],
		"lessons": [{"name": "A lesson", "saved": 1798200000003, "link": "#10NsmBse50AognaiLF1X9Z8Zv5LeZcL9p8OCnsKO4V001IYJaxgdEEWGb3GKzg5Y0GAGHHRgGuP9TdU16PAtUb0tMHi5HnpTi93ALifKe2Er1iTrzP6eSTr8fkF8st5B3N05MeVHTZElb0Nm2PkEeOxs002jDwTwUs00FcVmUTpRv"}],
		"solved": {"key": "alone\nwall 1 2"}}`
)

func TestPinnedRecordsAndFilesStillOpen(t *testing.T) {
	s := Open(Memory{
		"gridlab.draft.wind.abc": "1\n1798200000000\n\nwind.xyz\n" + pinnedLink,
		"gridlab.board.abc":      "1\n1798200000001\n방 하나\n\n" + pinnedLink,
		"gridlab.last.slot":      "1\nwind",
	}, Memory{}, time.Now)
	if doc, found := s.Draft(s.LastUsed()).Load(); !found || doc.Sim.ID != "wind" || len(doc.Board.Cells) != 1 {
		t.Errorf("the draft is %+v", doc)
	}
	if count, err := s.Import([]byte(pinnedExport), goOn); err != nil || count != (Imported{Added: 1, Lessons: 1, Solved: 1}) {
		t.Errorf("imported %+v, %v", count, err)
	}
	wantBoards(t, s, "From a file", "방 하나")
	if lost := s.Unreadable(); len(lost) > 0 {
		t.Errorf("unreadable: %q", lost)
	}
}
