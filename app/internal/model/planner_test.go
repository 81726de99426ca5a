package model

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gridlab/app/internal/store"
	"gridlab/core/grid"
	"gridlab/core/link"
)

func titles(doc link.Doc) (list []string) {
	for _, slide := range doc.Slides {
		list = append(list, slide.Title)
	}
	return list
}

func tabOn(shared store.Shelf) *store.Store { return store.Open(shared, store.Memory{}, time.Now) }

func (p *Planner) retitle(title string) { p.Edit("title", func(d *link.Doc) { d.Title = title }) }

func TestAdaptingEditsACopyAndSavesIt(t *testing.T) {
	shared, original := store.Memory{}, shippedLessons(t)[0].Doc
	was := titles(original)
	p := NewPlanner(tabOn(shared), nil, original)
	if p.Select(1); len(shared) != 0 || p.Stage.Editable() {
		t.Error("a lesson that was only read was saved, or can be drawn on")
	}
	p.Move(0)
	p.Select(2)
	p.Remove()
	p.Select(0)
	p.Stage.Click(grid.Point{Row: 1, Col: 1})
	p.retitle("M")
	p.retitle("Mine")
	want := slices.Concat([]string{was[1], was[0]}, was[3:])
	saved := tabOn(shared).Lessons()
	if len(saved) != 1 || saved[0].Doc.Title != "Mine" || !slices.Equal(titles(saved[0].Doc), want) || saved[0].Doc.Slides[0].Board.Equal(original.Slides[1].Board) {
		t.Fatalf("%d lessons are saved; the editor has %v", len(saved), titles(p.Doc()))
	}
	if fresh := shippedLessons(t)[0]; !slices.Equal(titles(original), was) || !original.Slides[1].Board.Equal(fresh.Slides[1].Board) {
		t.Error("the original was changed")
	}
	for range 4 {
		p.Undo()
	}
	if got := tabOn(shared).Lessons()[0].Doc; p.CanUndo() || got.Title != original.Title || !slices.Equal(titles(got), was) {
		t.Errorf("four undos leave %q with %v", got.Title, titles(got))
	}
	if p.Redo(); p.Doc().Slides[0].Title != was[1] {
		t.Error("redo does not move the slide again")
	}
}

func TestALessonCanBeEmptiedAndFilledToItsLimit(t *testing.T) {
	slide := deadEnd(t)
	p := NewPlanner(tabOn(store.Memory{}), nil, link.Doc{Slides: []link.Doc{slide}})
	if p.Remove(); p.Stage != nil || p.Doc().Slides == nil {
		t.Fatal("an emptied lesson has a stage, or is no lesson")
	}
	p.Edit("", func(d *link.Doc) { d.Slides = slices.Repeat([]link.Doc{slide}, link.MaxSlides) })
	if err := p.Insert(0, slide); err == nil || len(p.Doc().Slides) != link.MaxSlides {
		t.Errorf("one slide too many gives %v", err)
	}
}

func TestTwoTabsShareALessonAndLoseNothing(t *testing.T) {
	shared := store.Memory{}
	here, there := tabOn(shared), tabOn(shared)
	a := NewPlanner(here, nil, shippedLessons(t)[2].Doc)
	a.retitle("first")
	b := NewPlanner(there, there.Lessons()[0], link.Doc{})
	b.Remove()
	here.Lessons()
	if a.Follow(); len(a.Doc().Slides) != len(b.Doc().Slides) || a.CanUndo() {
		t.Error("a tab does not follow the other, or could undo its work")
	}
	a.retitle("here")
	b.retitle("there")
	var kept []string
	for _, l := range tabOn(shared).Lessons() {
		kept = append(kept, l.Doc.Title)
	}
	if slices.Sort(kept); !slices.Equal(kept, []string{"here", "there"}) {
		t.Errorf("after edits at once there are %v", kept)
	}
}

// fullShelf refuses to save while full is set.
type fullShelf struct {
	store.Memory
	full bool
}

func (s *fullShelf) Set(key, value string) bool { return !s.full && s.Memory.Set(key, value) }

func TestALessonOutlastsFullStorage(t *testing.T) {
	shelf := &fullShelf{store.Memory{}, true}
	tab := tabOn(shelf)
	p := NewPlanner(tab, nil, shippedLessons(t)[0].Doc)
	if p.retitle("unsaved"); !tab.Failing() || len(tab.Lessons()) != 1 {
		t.Error("the failure is not told, or the lesson is gone")
	}
	shelf.full = false
	if p.retitle("saved"); tab.Failing() || tabOn(shelf).Lessons()[0].Doc.Title != "saved" {
		t.Error("it is not saved once there is room")
	}
}

func TestLargeRemovedAndUnreadableLessons(t *testing.T) {
	shared := store.Memory{"gridlab.lesson.newer": "2\nwho knows", "gridlab.lesson.cut": "1\n5\n\n\n#1cut"}
	tab := tabOn(shared)
	large := tab.NewLesson(shippedLessons(t)[1].Doc)
	if tab.Flush(); len(tabOn(shared).Lessons()) != 1 {
		t.Fatal("a lesson with a large board is not saved")
	}
	if large.Remove(); len(tab.Lessons()) != 0 || len(tab.Unreadable()) != 2 || !strings.Contains(string(tab.Export()), "who knows") {
		t.Errorf("left: %d lessons, and unreadable %v", len(tab.Lessons()), tab.Unreadable())
	}
	large.Put(large.Doc)
	if tab.Flush(); len(tabOn(shared).Lessons()) != 1 {
		t.Error("a removed lesson cannot be brought back")
	}
}

func TestPinnedLessonRecordStillOpens(t *testing.T) {
	got := tabOn(store.Memory{"gridlab.lesson.abc": "1\n1798200000000\n\n\n#10KgZQuv6043OMAiWAhV5eg2xYUf3kJ7eFFmF9EqyREbu6Zvv2c2oEOeSvbrmrxb4LsEqC1kpKN3A9mtm42VAG3Q7uzTjebEhGtLux77AyXzLqG9QTv94rX22iXZHdqBuXKpIEgZVwwKr5wvfIOB2hHeI5CIt5OVJNM6NC62TfvSxs7bfWMNuPc8vD7bbdlmdKq926uf4j1WXI829b7kkKBbsmH31"}).Lessons()
	if len(got) != 1 || got[0].ID() != "abc" || got[0].Doc.Title != "뱀 수업" || len(got[0].Doc.Slides) != 4 {
		t.Errorf("%d lessons", len(got))
	}
}
