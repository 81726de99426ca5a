package store

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"gridlab/core/link"
)

// Entry is a stored board, puzzle or lesson: a named one, or a draft.
type Entry struct {
	// Name is empty for a draft.
	Name  string
	Saved time.Time
	// Link is the fragment that holds it.
	Link string

	kind Kind
	id   string
	// parent is the draft that this one carries on from.
	parent string
}

// Key tells an entry from all others.
func (e Entry) Key() string { return e.kind.key(e.id) }

func (e Entry) data() string {
	return strings.Join([]string{strconv.FormatInt(e.Saved.UnixMilli(), 10), e.Name, e.parent, e.Link}, "\n")
}

// record is the entry as it is stored.
func (e Entry) record() string { return e.kind.header() + e.data() }

func (e *Entry) parse(data string) error {
	fields := strings.Split(data, "\n")
	if len(fields) != 4 {
		return errors.New("an entry has four lines")
	}
	saved, err := strconv.ParseInt(fields[0], 10, 64)
	e.Saved, e.Name, e.parent, e.Link = time.UnixMilli(saved), fields[1], fields[2], fields[3]
	return err
}

// entries lists those of a kind whose ids begin so, the newest first.
func (s *Store) entries(kind Kind, idPrefix string) []Entry {
	var list []Entry
	for _, id := range s.IDs(kind) {
		if e := (Entry{kind: kind, id: id}); strings.HasPrefix(id, idPrefix) && s.Load(kind, id, e.parse) {
			list = append(list, e)
		}
	}
	slices.SortStableFunc(list, func(a, b Entry) int { return cmp.Compare(b.Saved.UnixMilli(), a.Saved.UnixMilli()) })
	return list
}

// Read decodes an entry, and notes it as unreadable if that fails.
func (s *Store) Read(e Entry) (link.Doc, error) {
	doc, err := link.Decode(e.Link)
	if err != nil {
		s.unreadable[e.Key()] = true
	}
	return doc, err
}

// Remove deletes an entry, as the user asked.
func (s *Store) Remove(e Entry) {
	s.shared.Delete(e.Key())
	delete(s.unreadable, e.Key())
}

// Restore puts back an entry that was removed.
func (s *Store) Restore(e Entry) error { return s.put(e) }

// put leaves a failure to the caller to report: it does not show in Failing.
func (s *Store) put(e Entry) error {
	if !s.shared.Set(e.Key(), e.record()) {
		return ErrCannotSave
	}
	return nil
}
