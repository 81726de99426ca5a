package store

import (
	"slices"
	"strings"

	"gridlab/app/internal/task"
	"gridlab/core/link"
)

var draftKind = Kind{"draft", 1}

const (
	// mostDrafts is how many drafts a slot keeps, of all tabs and visits together.
	mostDrafts = 12
	// instantCells is the most cells that are saved before Put returns.
	instantCells = 128 * 128
)

// Draft is something that is saved as it is edited, such as a simulation's board.
//
// A tab writes only to an entry that it made itself, so tabs cannot destroy each other's work.
// A reload gets the tab's own again, and a new tab begins from the newest.
type Draft struct {
	store *Store
	slot  string
	// entry is what this tab last wrote. It has no id before the first write, or after Fork.
	entry  Entry
	saving *task.Task
}

// Draft is the draft in a slot, whose name has no dot.
func (s *Store) Draft(slot string) *Draft {
	if s.drafts[slot] == nil {
		s.drafts[slot] = &Draft{store: s, slot: slot}
	}
	return s.drafts[slot]
}

func (d *Draft) ownKey() string { return draftKind.key(d.slot) }

// Load gives what was last put: by this tab if it has put anything, and otherwise by any.
func (d *Draft) Load() (link.Doc, bool) {
	d.saving.Finish()
	if own, ok := d.own(); ok {
		if doc, err := link.Decode(own.Link); err == nil {
			d.entry = own
			return doc, true
		}
	}
	for _, e := range d.store.entries(draftKind, d.slot+".") {
		if doc, err := d.store.Read(e); err == nil {
			d.entry = Entry{parent: e.id}
			return doc, true
		}
	}
	return link.Doc{}, false
}

// Find gives the newest of the slot's drafts that fits, without taking it up.
func (d *Draft) Find(fits func(link.Doc) bool) (link.Doc, bool) {
	d.saving.Finish()
	for _, e := range d.store.entries(draftKind, d.slot+".") {
		if doc, err := d.store.Read(e); err == nil && fits(doc) {
			return doc, true
		}
	}
	return link.Doc{}, false
}

// Latest reports whether the newest draft of all is in this slot.
func (d *Draft) Latest() bool {
	recent := d.store.Recent()
	return len(recent) > 0 && strings.HasPrefix(recent[0].id, d.slot+".")
}

func (d *Draft) own() (Entry, bool) {
	if d.entry.id != "" {
		return d.entry, true
	}
	value, _ := d.store.own.Get(d.ownKey())
	rest, current := strings.CutPrefix(value, draftKind.header())
	id, data, _ := strings.Cut(rest, "\n")
	e := Entry{kind: draftKind, id: id}
	return e, current && e.parse(data) == nil
}

// Fork has the next Put begin a new entry, so that what was put so far stays among the Recent.
func (d *Draft) Fork() {
	d.saving.Finish()
	d.entry = Entry{}
}

// Put saves doc: at once if it is small, and otherwise through Work or Flush, from a copy of its boards.
func (d *Draft) Put(doc link.Doc) {
	d.saving.Cancel()
	cells := Detach(&doc)
	d.saving = task.New(func(pause func() error) {
		fragment, err := link.EncodePaced(doc, pause)
		if pause() == nil {
			d.store.noteSave(d.ownKey(), err == nil && d.write(fragment))
		}
	})
	d.store.begin(d.saving, cells)
}

// begin does a small save at once, and leaves a large one to Work.
func (s *Store) begin(saving *task.Task, cells int) {
	if cells <= instantCells {
		saving.Finish()
	} else if s.Wake != nil {
		s.Wake()
	}
}

// Detach gives doc copies of its boards, and counts their cells.
func Detach(doc *link.Doc) (cells int) {
	if doc.Board != nil {
		doc.Board = doc.Board.Clone()
		cells = len(doc.Board.Cells)
	}
	if doc.Puzzle != nil {
		doc.Puzzle = doc.Puzzle.Clone()
	}
	doc.Slides = slices.Clone(doc.Slides)
	for i := range doc.Slides {
		cells += Detach(&doc.Slides[i])
	}
	return cells
}

func (d *Draft) write(fragment string) bool {
	s, e := d.store, d.entry
	// A duplicated tab inherits its twin's entry. Whichever finds it changed moves to a new one.
	stored, found := s.shared.Get(e.Key())
	if e.id == "" || found && stored != draftKind.header()+e.data() && !s.unsaved[d.ownKey()] {
		e = Entry{kind: draftKind, id: d.slot + "." + newID(), parent: e.parent}
		d.prune()
	}
	e.Saved, e.Link = s.now(), fragment
	d.entry = e
	if !s.own.Set(d.ownKey(), draftKind.header()+e.id+"\n"+e.data()) {
		s.own.Delete(d.ownKey())
	}
	return s.put(e) == nil || d.putInParentsPlace(e)
}

// putInParentsPlace makes room for a large draft at the cost of the one that it carries on from.
func (d *Draft) putInParentsPlace(e Entry) bool {
	s, key := d.store, draftKind.key(e.parent)
	parent, found := s.shared.Get(key)
	if !found {
		return false
	}
	s.shared.Delete(key)
	if s.put(e) != nil {
		s.shared.Set(key, parent)
		return false
	}
	return true
}

// prune makes room for one more entry. The oldest that was carried on from goes first.
func (d *Draft) prune() {
	list := d.store.entries(draftKind, d.slot+".")
	if len(list) < mostDrafts {
		return
	}
	victim := list[len(list)-1]
	for _, e := range list {
		if slices.ContainsFunc(list, func(child Entry) bool { return child.parent == e.id }) {
			victim = e
		}
	}
	if _, err := d.store.Read(victim); err == nil {
		d.store.Remove(victim)
	} else {
		d.store.Delete(draftKind, victim.id)
	}
}

// Work does a slice of the saving that is left, and reports whether all is done.
func (s *Store) Work() bool {
	for _, d := range s.drafts {
		if !d.saving.Work() {
			return false
		}
	}
	return !slices.ContainsFunc(s.lessons, func(l *Lesson) bool { return !l.saving.Work() })
}

// Flush finishes all saving, as it must before the page goes away.
func (s *Store) Flush() {
	for !s.Work() {
	}
}

// Recent lists the drafts of every slot and tab, the newest first.
func (s *Store) Recent() []Entry { return s.entries(draftKind, "") }

var lastKind = Kind{"last", 1}

// Use notes the slot that is being worked in.
func (s *Store) Use(slot string) {
	// Losing this loses no work, so a failure is not reported.
	key, value := lastKind.key("slot"), lastKind.header()+slot
	s.own.Set(key, value)
	if s.setAside(lastKind, key) {
		s.shared.Set(key, value)
	}
}

// LastUsed is the slot that this tab last used, or else that any did, or "".
func (s *Store) LastUsed() string {
	for _, shelf := range []Shelf{s.own, s.shared} {
		value, _ := shelf.Get(lastKind.key("slot"))
		if slot, ok := strings.CutPrefix(value, lastKind.header()); ok {
			return slot
		}
	}
	return ""
}
