package store

import (
	"slices"

	"gridlab/app/internal/task"
	"gridlab/core/link"
)

var lessonKind = Kind{"lesson", 1}

// Lesson is one of the user's own lessons. All tabs share its record, and where two have changed
// it at once, the later one's becomes a lesson of its own. One that cannot be saved lasts for the visit.
type Lesson struct {
	// Doc is changed only through Put, and its boards are never changed in place.
	Doc link.Doc
	// Arrivals counts the changes that came from other tabs.
	Arrivals int

	store *Store
	entry Entry
	// seen is the record as this tab last read or wrote it, and behind is set while Doc is newer.
	seen   string
	behind bool
	saving *task.Task
}

// ID names the lesson in an address.
func (l *Lesson) ID() string { return l.entry.id }

// NewLesson saves a doc beside the user's other lessons.
func (s *Store) NewLesson(doc link.Doc) *Lesson {
	l := &Lesson{store: s, entry: Entry{kind: lessonKind, id: newID()}}
	l.Put(doc)
	return l
}

// Lessons takes up what other tabs have done, and lists the lessons, the latest edited first.
func (s *Store) Lessons() []*Lesson {
	stored := s.entries(lessonKind, "")
	s.lessons = slices.DeleteFunc(s.lessons, func(l *Lesson) bool {
		return !l.behind && !slices.ContainsFunc(stored, func(e Entry) bool { return e.id == l.ID() })
	})
	for _, e := range stored {
		l := &Lesson{store: s}
		if known := slices.IndexFunc(s.lessons, func(l *Lesson) bool { return l.ID() == e.id }); known >= 0 {
			l = s.lessons[known]
		}
		if !l.behind && l.seen != e.record() {
			l.take(e)
		}
	}
	slices.SortStableFunc(s.lessons, func(a, b *Lesson) int { return b.entry.Saved.Compare(a.entry.Saved) })
	return slices.Clone(s.lessons)
}

func (l *Lesson) take(e Entry) {
	doc, err := l.store.Read(e)
	if err != nil || doc.Slides == nil {
		l.store.unreadable[e.Key()] = true
		return
	}
	l.Doc, l.entry, l.seen = doc, e, e.record()
	l.Arrivals++
	l.enlist()
}

func (l *Lesson) enlist() {
	if !slices.Contains(l.store.lessons, l) {
		l.store.lessons = slices.Insert(l.store.lessons, 0, l)
	}
}

// Put saves doc: at once if it is small, and otherwise through Work or Flush. It brings back a removed lesson.
func (l *Lesson) Put(doc link.Doc) {
	l.Doc, l.entry.Saved, l.behind = doc, l.store.now(), true
	l.enlist()
	l.saving.Cancel()
	l.saving = task.New(func(pause func() error) {
		fragment, err := link.EncodePaced(doc, pause)
		if pause() == nil {
			delete(l.store.unsaved, l.entry.Key())
			l.behind = err != nil || !l.write(fragment)
			l.store.noteSave(l.entry.Key(), !l.behind)
		}
	})
	l.store.begin(l.saving, cellsOf(doc))
}

func (l *Lesson) write(fragment string) bool {
	if stored, found := l.store.shared.Get(l.entry.Key()); found && stored != l.seen {
		l.entry.id = newID()
	}
	l.entry.Link = fragment
	if l.store.put(l.entry) != nil {
		return false
	}
	l.seen = l.entry.record()
	return true
}

// Remove deletes the lesson, as the user asked.
func (l *Lesson) Remove() {
	l.saving.Cancel()
	l.store.Remove(l.entry)
	delete(l.store.unsaved, l.entry.Key())
	l.store.lessons = slices.DeleteFunc(l.store.lessons, func(other *Lesson) bool { return other == l })
}

func cellsOf(doc link.Doc) (cells int) {
	for _, slide := range doc.Slides {
		cells += len(slide.Board.Cells)
	}
	return cells
}
