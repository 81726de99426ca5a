package store

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"gridlab/core/link"
	"gridlab/core/sims"
)

// tight is a shelf with a quota.
type tight struct {
	Memory
	room int
}

func (t *tight) Set(key, value string) bool {
	used := len(key) + len(value)
	for k, v := range t.Memory {
		if k != key {
			used += len(k) + len(v)
		}
	}
	return used <= t.room && t.Memory.Set(key, value)
}

// profile is a browser: one lasting shelf, and a clock that never stands still.
type profile struct {
	shelf tight
	clock int64
}

func newProfile() *profile { return &profile{shelf: tight{Memory{}, 5 << 20}} }

func (p *profile) open(own Shelf) *Store {
	return Open(&p.shelf, own, func() time.Time { p.clock++; return time.UnixMilli(p.clock) })
}

func (p *profile) newTab() *Store         { return p.open(Memory{}) }
func (p *profile) reload(s *Store) *Store { return p.open(s.own) }
func (p *profile) holds(value string) bool {
	return slices.Contains(slices.Collect(maps.Values(p.shelf.Memory)), value)
}

func titled(title string) link.Doc {
	return link.Doc{Sim: sims.First(), Board: sims.First().Blank(5, 5), Title: title}
}

func wantDraft(t *testing.T, s *Store, title string) {
	t.Helper()
	if doc, _ := s.Draft("slot").Load(); doc.Title != title {
		t.Errorf("the draft is %q, want %q", doc.Title, title)
	}
}

func recent(s *Store) (titles []string) {
	for _, e := range s.Recent() {
		doc, _ := s.Read(e)
		titles = append(titles, doc.Title)
	}
	return titles
}

func wantRecent(t *testing.T, s *Store, want ...string) {
	t.Helper()
	if got := recent(s); !slices.Equal(got, want) {
		t.Errorf("the recent drafts are %q, want %q", got, want)
	}
}

func TestRecords(t *testing.T) {
	p, kind := newProfile(), Kind{"score", 2}
	s := p.newTab()
	if err := errors.Join(s.Save(kind, "b", "two\nlines"), s.Save(kind, "a", ""), s.Save(Kind{"scores", 1}, "c", "")); err != nil {
		t.Fatal(err)
	}
	s = p.newTab()
	var got string
	if !s.Load(kind, "b", func(data string) error { got = data; return nil }) || got != "two\nlines" {
		t.Errorf("loaded %q", got)
	}
	s.Delete(kind, "b")
	if ids := s.IDs(kind); !slices.Equal(ids, []string{"a"}) {
		t.Errorf("ids %q", ids)
	}
}

func TestUnreadableRecordsAreKept(t *testing.T) {
	kind := Kind{"score", 1}
	for _, old := range []string{"2\nfrom a newer release", "junk", "1\nrefused by its reader"} {
		p := newProfile()
		p.shelf.Set(kind.key("a"), old)
		s := p.newTab()
		if s.Load(kind, "a", func(string) error { return errors.New("no") }) {
			t.Errorf("%q was loaded", old)
		}
		p.shelf.room = 60
		if s.Save(kind, "a", "new") == nil || !p.holds(old) {
			t.Errorf("%q was overwritten when there was no room to set it aside", old)
		}
		p.shelf.room = 1000
		if s.Save(kind, "a", "new") != nil || !p.holds(old) || !p.holds("1\nnew") || len(p.newTab().Unreadable()) != 1 || s.Failing() {
			t.Errorf("after %q the shelf has %q", old, p.shelf.Memory)
		}
	}
}

func TestDraftSurvivesReloadAndKilledTab(t *testing.T) {
	p := newProfile()
	s := p.newTab()
	wantDraft(t, s, "")
	for _, title := range []string{"one", "two", "three"} {
		s.Draft("slot").Put(titled(title))
		s = p.reload(s)
		wantDraft(t, s, title)
	}
	wantDraft(t, p.newTab(), "three")
	wantRecent(t, s, "three")
}

func TestTabsKeepTheirOwnWork(t *testing.T) {
	for name, second := range map[string]func(*profile, *Store) *Store{
		"new":        func(p *profile, _ *Store) *Store { return p.newTab() },
		"duplicated": func(p *profile, a *Store) *Store { return p.open(maps.Clone(a.own.(Memory))) },
	} {
		t.Run(name, func(t *testing.T) {
			p := newProfile()
			a := p.newTab()
			a.Draft("slot").Put(titled("a1"))
			a.Use("slot")
			b := second(p, a)
			wantDraft(t, b, "a1")
			b.Draft("slot").Put(titled("b1"))
			b.Use("other")
			wantDraft(t, p.reload(a), "a1")
			a.Draft("slot").Put(titled("a2"))
			b.Draft("slot").Put(titled("b2"))
			wantDraft(t, p.reload(a), "a2")
			wantDraft(t, p.reload(b), "b2")
			wantRecent(t, p.newTab(), "b2", "a2")
			if own, latest := p.reload(a).LastUsed(), p.newTab().LastUsed(); own != "slot" || latest != "other" {
				t.Errorf("last used: %q in the first tab, %q in a new one", own, latest)
			}
		})
	}
}

func TestForkedDraftOutlastsManyVisits(t *testing.T) {
	p := newProfile()
	d := p.newTab().Draft("slot")
	d.Put(titled("left behind"))
	d.Fork()
	d.Put(titled("carried on"))
	for range 3 * mostDrafts {
		s := p.newTab()
		wantDraft(t, s, "carried on")
		s.Draft("slot").Put(titled("carried on"))
	}
	if got := recent(p.newTab()); len(got) != mostDrafts || got[mostDrafts-1] != "left behind" {
		t.Errorf("the recent drafts are %q", got)
	}
}

func TestUnreadableDraftsAreKept(t *testing.T) {
	p := newProfile()
	p.newTab().Draft("slot").Put(titled("good"))
	bad := []string{"junk", "2\nnewer", "1\n0\n\n\n#1cut", "1\n99\n\n\n#2FromANewerRelease"}
	for i, value := range bad {
		p.shelf.Set(draftKind.key("slot."+string(rune('a'+i))), value)
	}
	wantDraft(t, p.newTab(), "good")
	s := p.newTab()
	for range 3 * mostDrafts {
		p.clock += 100
		s.Draft("slot").Fork()
		s.Draft("slot").Put(titled("more"))
	}
	for _, value := range bad {
		if !p.holds(value) {
			t.Errorf("%q is gone", value)
		}
	}
	if export := string(s.Export()); !strings.Contains(export, "FromANewerRelease") || !strings.Contains(export, "junk") {
		t.Errorf("the export lacks the unreadable data: %s", export)
	}
}

func TestFullStorage(t *testing.T) {
	p := newProfile()
	first := p.newTab()
	first.Draft("slot").Put(titled("old"))
	p.shelf.room = 120 // One draft fits, and two do not.
	s := p.newTab()
	wantDraft(t, s, "old")

	long := titled("long")
	long.Note = "0123456789 the quick brown fox jumps over the lazy dog, 다람쥐 헌 쳇바퀴에 타고파"
	s.Draft("slot").Put(long)
	if !s.Failing() {
		t.Error("a failed save is not reported")
	}
	wantRecent(t, s, "old")
	wantDraft(t, p.reload(s), "long")

	s.Draft("slot").Put(titled("new"))
	if s.Failing() {
		t.Error("a failure is still reported after a save")
	}
	wantRecent(t, s, "new")
}

func TestBlockedStorage(t *testing.T) {
	s := Open(&tight{}, &tight{}, time.Now)
	if !s.Failing() {
		t.Error("blocked storage is not reported")
	}
	s.Draft("slot").Put(titled("unsaved"))
	wantDraft(t, s, "unsaved")
	if s.Keep("name", "#1") == nil || !s.Failing() {
		t.Error("saving into blocked storage seems to work")
	}
}

func TestLargeDraftIsSavedInSlicesFromACopy(t *testing.T) {
	p := newProfile()
	s, doc := p.newTab(), titled("superseded")
	doc.Board = doc.Sim.Blank(1000, 1000)
	s.Draft("slot").Put(doc)
	s.Work()
	doc.Title = "large"
	s.Draft("slot").Put(doc)
	doc.Board.Cells[0] = doc.Sim.Tools[0].Cell
	wantRecent(t, s)
	slices := 0
	for !s.Work() {
		slices++
	}
	got, _ := p.newTab().Draft("slot").Load()
	if slices < 20 || got.Title != "large" || got.Board.Cells[0] != 0 || s.Failing() {
		t.Errorf("after %d slices the draft is %q", slices, got.Title)
	}
}
