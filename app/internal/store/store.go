// Package store keeps the user's work in the browser: versioned records, drafts that are
// saved as they are edited, and named boards. docs/sharing.md writes the formats down.
package store

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"gridlab/core/text"
)

// Shelf is a table of strings, such as localStorage.
type Shelf interface {
	Get(key string) (value string, found bool)
	// Set reports whether the value was kept. If not, the old one still is.
	Set(key, value string) bool
	Delete(key string)
	Keys() []string
}

// Memory is a Shelf that lasts as long as the program.
type Memory map[string]string

// Get returns a key's value.
func (m Memory) Get(key string) (string, bool) { value, found := m[key]; return value, found }

// Set keeps a value.
func (m Memory) Set(key, value string) bool { m[key] = value; return true }

// Delete removes a key.
func (m Memory) Delete(key string) { delete(m, key) }

// Keys lists the keys.
func (m Memory) Keys() []string { return slices.Collect(maps.Keys(m)) }

// Kind is a sort of record. Its Name has no dot. Its Version goes up when its data changes form.
type Kind struct {
	Name    string
	Version int
}

const (
	prefix = "gridlab."
	// asidePrefix is where data that cannot be read goes when its key is needed.
	asidePrefix = prefix + "unreadable."
)

func (k Kind) key(id string) string { return prefix + k.Name + "." + id }
func (k Kind) header() string       { return strconv.Itoa(k.Version) + "\n" }

// ErrCannotSave is the error of every save that fails.
var ErrCannotSave error = text.New(
	"Gridlab cannot save: this browser's storage is full or blocked. To keep your work, share it as a link or a file.",
	"브라우저 저장 공간이 꽉 찼거나 막혀 있어서 저장할 수 없어요. 작업을 남기려면 링크나 파일로 공유해 두세요.")

// Store is one tab's view of what is kept.
type Store struct {
	// Wake, if set, is called when there is saving for Work to do.
	Wake func()

	// shared is seen by all tabs, and lasts. own is this tab's, and lasts through a reload.
	shared, own Shelf
	now         func() time.Time
	drafts      map[string]*Draft
	lessons     []*Lesson
	// unreadable holds the keys that were found so, and unsaved those whose latest save failed.
	unreadable, unsaved map[string]bool
}

const probeKey = prefix + "probe"

// Open begins a visit, on localStorage and sessionStorage or their like.
func Open(shared, own Shelf, now func() time.Time) *Store {
	s := &Store{shared: shared, own: own, now: now, drafts: map[string]*Draft{}, unreadable: map[string]bool{}, unsaved: map[string]bool{}}
	s.unsaved[probeKey] = !shared.Set(probeKey, "")
	shared.Delete(probeKey)
	return s
}

// Load gives a record's data to read, and reports whether there was one that read accepted.
// A record of another version, or one that read refuses, is unreadable and is never overwritten.
func (s *Store) Load(kind Kind, id string, read func(data string) error) bool {
	value, found := s.shared.Get(kind.key(id))
	if !found {
		return false
	}
	data, current := strings.CutPrefix(value, kind.header())
	if !current || read(data) != nil {
		s.unreadable[kind.key(id)] = true
		return false
	}
	return true
}

// Save writes a record, which should have been loaded first. Of two tabs that save the same one
// the later wins, so give each thing a record of its own, or use a Draft. A failure also shows in Failing.
func (s *Store) Save(kind Kind, id, data string) error {
	key := kind.key(id)
	saved := s.setAside(kind, key) && s.shared.Set(key, kind.header()+data)
	s.noteSave(key, saved)
	if !saved {
		return ErrCannotSave
	}
	return nil
}

func (s *Store) noteSave(what string, saved bool) {
	s.unsaved[what] = !saved
	if saved {
		delete(s.unsaved, probeKey)
	}
}

// setAside moves unreadable data out of a key's way, and reports whether the key is free to use.
func (s *Store) setAside(kind Kind, key string) bool {
	old, found := s.shared.Get(key)
	if !found || !s.unreadable[key] && strings.HasPrefix(old, kind.header()) {
		return true
	}
	if !s.shared.Set(asidePrefix+strings.TrimPrefix(key, prefix)+"."+newID(), old) {
		return false
	}
	s.shared.Delete(key)
	delete(s.unreadable, key)
	return true
}

// Delete removes a record.
func (s *Store) Delete(kind Kind, id string) {
	if key := kind.key(id); s.setAside(kind, key) {
		s.shared.Delete(key)
		delete(s.unsaved, key)
	}
}

// IDs lists the records of a kind, in order.
func (s *Store) IDs(kind Kind) []string {
	var ids []string
	for _, key := range s.shared.Keys() {
		if id, ok := strings.CutPrefix(key, kind.key("")); ok {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

// Failing reports whether something is not saved, or nothing could be.
func (s *Store) Failing() bool {
	for _, failed := range s.unsaved {
		if failed {
			return true
		}
	}
	return false
}

// Unreadable lists the keys of the data that is kept although it could not be read.
func (s *Store) Unreadable() []string {
	return slices.DeleteFunc(s.shared.Keys(), func(key string) bool {
		return !s.unreadable[key] && !strings.HasPrefix(key, asidePrefix)
	})
}

func newID() string { return strconv.FormatUint(rand.Uint64(), 36) }
