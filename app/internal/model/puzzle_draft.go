package model

import (
	"slices"

	"gridlab/app/internal/store"
	"gridlab/core/link"
	"gridlab/core/puzzle"
)

// makerSlot holds the drafts of puzzles.
const makerSlot = "puzzle"

// remixKind leads from the key of a puzzle to the key of the draft that it has become.
var remixKind = store.Kind{Name: "remix", Version: 1}

func remixKey(saved *store.Store, origin string) (key string) {
	saved.Load(remixKind, origin, func(data string) error {
		key = data
		return nil
	})
	return key
}

// RemixOf finds the latest draft that began as a copy of a puzzle.
func RemixOf(saved *store.Store, p *puzzle.Puzzle) (link.Doc, bool) {
	key := remixKey(saved, p.Key())
	if key == "" {
		return link.Doc{}, false
	}
	return saved.Draft(makerSlot).Find(func(doc link.Doc) bool { return doc.Puzzle != nil && doc.Puzzle.Key() == key })
}

// originsOf lists the keys of the puzzles that a draft is the remix of.
func originsOf(saved *store.Store, draft *puzzle.Puzzle) []string {
	key := draft.Key()
	return slices.DeleteFunc(saved.IDs(remixKind), func(origin string) bool { return remixKey(saved, origin) != key })
}

// LeftInMaker reports whether the latest edit of any board was to a puzzle's draft.
func LeftInMaker(saved *store.Store) bool { return saved.Draft(makerSlot).Latest() }

// NewMaker opens a copy of a doc's puzzle. It becomes a draft, beside the earlier ones, only once it is edited.
func NewMaker(doc link.Doc, saved *store.Store) *Maker {
	m := newMaker(doc, saved)
	m.origins, m.unedited = append(m.origins, doc.Puzzle.Key()), m.content()
	return m
}

// ResumeMaker takes up the latest draft, or returns nil if there is none.
func ResumeMaker(saved *store.Store) *Maker {
	if doc, found := saved.Draft(makerSlot).Load(); found && doc.Puzzle != nil {
		return newMaker(doc, saved)
	}
	return nil
}

// content is equal for two drafts that differ at most in their solutions.
func (m *Maker) content() string { return m.Draft().Key() + "\n" + m.Title + "\n" + m.Note }

// Save stores the draft, as must be done after changing its title or note.
func (m *Maker) Save() {
	if m.unedited == m.content() {
		return
	}
	slot := m.saved.Draft(makerSlot)
	if m.unedited != "" {
		m.unedited = ""
		slot.Fork()
		if m.OnFirstEdit != nil {
			m.OnFirstEdit()
		}
	}
	doc := link.OfPuzzle(m.Draft().Clone(), m.Title, m.Note)
	doc.Making, doc.Puzzle.Solution = true, m.Proof.Solution()
	slot.Put(doc)
	for _, origin := range m.origins {
		// The page tells of a failure by itself.
		_ = m.saved.Save(remixKind, origin, doc.Puzzle.Key())
	}
}
