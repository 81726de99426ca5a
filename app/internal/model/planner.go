package model

import (
	"slices"

	"gridlab/app/internal/store"
	"gridlab/core/link"
	"gridlab/core/picture"
)

// Planner is a lesson being read or edited. One that is not the user's own becomes a copy of their own at the first edit.
type Planner struct {
	// Own is the saved lesson, or nil.
	Own *store.Lesson
	// Selected is the slide on Stage, which is nil in a lesson without slides.
	Selected int
	Stage    *Stage

	guest        link.Doc
	saved        *store.Store
	arrivals     int
	done, undone []plan
	// typing names the field of the latest change, so that a run of keys is undone as one.
	typing string
}

type plan struct {
	doc      link.Doc
	selected int
}

// NewPlanner opens one of the user's lessons or, where own is nil, a doc from elsewhere.
func NewPlanner(saved *store.Store, own *store.Lesson, guest link.Doc) *Planner {
	p := &Planner{saved: saved, Own: own}
	if own != nil {
		p.arrivals = own.Arrivals
	}
	p.Selected = guest.Step
	p.Visit(guest)
	return p
}

// Visit replaces the doc from elsewhere, as when the language changes.
func (p *Planner) Visit(guest link.Doc) {
	p.guest = link.Doc{Title: guest.Title, Note: guest.Note, Slides: guest.Slides}
	p.Select(p.Selected)
}

// Doc is the lesson as it stands.
func (p *Planner) Doc() link.Doc {
	if p.Own != nil {
		return p.Own.Doc
	}
	return p.guest
}

// Slide is the selected slide.
func (p *Planner) Slide() link.Doc { return p.Doc().Slides[p.Selected] }

// Select puts a slide on the stage.
func (p *Planner) Select(index int) {
	slides := p.Doc().Slides
	p.Selected, p.Stage, p.typing = max(0, min(index, len(slides)-1)), nil, ""
	if len(slides) == 0 {
		return
	}
	slide := p.Slide()
	st := NewStage(slide.Sim, slide.Board.Clone())
	st.Player.Seek(slide.Step)
	st.OnChange = func() { p.EditSlide("", func(d *link.Doc) { d.Board = st.Board.Clone() }) }
	if slide.Puzzle != nil {
		st.Overlay = func(scene *picture.Scene) { drawMarks(scene, slide.Puzzle, st.Board, nothingReached) }
	}
	if p.Own == nil || slide.Puzzle != nil {
		st.Tools = nil
	}
	p.Stage = st
}

// Follow takes up a change that another tab made. Undo would take that back too, so it starts afresh.
func (p *Planner) Follow() {
	if p.Own != nil && p.arrivals != p.Own.Arrivals {
		p.arrivals, p.done, p.undone = p.Own.Arrivals, nil, nil
		p.Select(p.Selected)
	}
}

// Adapt makes the lesson the user's own, beside any others.
func (p *Planner) Adapt() {
	if p.Own == nil {
		p.Own = p.saved.NewLesson(p.guest)
		p.Select(p.Selected)
	}
}

// Edit makes a change that can be undone. field names the text being typed, or is "".
func (p *Planner) Edit(field string, change func(d *link.Doc)) {
	p.Adapt()
	doc := p.Doc()
	if field == "" || field != p.typing {
		p.done = append(p.done, plan{doc, p.Selected})
	}
	p.undone, p.typing = nil, field
	doc.Slides = slices.Clone(doc.Slides)
	change(&doc)
	p.Own.Put(doc)
}

// EditSlide is Edit for the selected slide.
func (p *Planner) EditSlide(field string, change func(slide *link.Doc)) {
	p.Edit(field, func(d *link.Doc) { change(&d.Slides[p.Selected]) })
}

// Insert puts a slide at a place and selects it, or says why the lesson cannot hold it.
func (p *Planner) Insert(at int, slide link.Doc) error {
	longer := p.Doc()
	longer.Slides = slices.Insert(slices.Clone(longer.Slides), at, slide)
	if _, err := link.Encode(longer); err != nil {
		return err
	}
	p.Edit("", func(d *link.Doc) { *d = longer })
	p.Select(at)
	return nil
}

// Move puts the selected slide at another place.
func (p *Planner) Move(to int) {
	if to < 0 || to >= len(p.Doc().Slides) || to == p.Selected {
		return
	}
	slide := p.Slide()
	p.Edit("", func(d *link.Doc) {
		d.Slides = slices.Insert(slices.Delete(d.Slides, p.Selected, p.Selected+1), to, slide)
	})
	p.Selected = to
}

// Remove deletes the selected slide.
func (p *Planner) Remove() {
	p.Edit("", func(d *link.Doc) { d.Slides = slices.Delete(d.Slides, p.Selected, p.Selected+1) })
	p.Select(p.Selected)
}

// CanUndo reports whether there is a change to take back.
func (p *Planner) CanUndo() bool { return len(p.done) > 0 }

// CanRedo reports whether there is an undone change to make again.
func (p *Planner) CanRedo() bool { return len(p.undone) > 0 }

// Undo takes back the latest change.
func (p *Planner) Undo() { p.restore(&p.done, &p.undone) }

// Redo makes the latest undone change again.
func (p *Planner) Redo() { p.restore(&p.undone, &p.done) }

func (p *Planner) restore(from, to *[]plan) {
	if last := len(*from) - 1; last >= 0 {
		earlier := (*from)[last]
		*from, *to = (*from)[:last], append(*to, plan{p.Doc(), p.Selected})
		p.Own.Put(earlier.doc)
		p.Select(earlier.selected)
	}
}

// SlideThumbnail is a small SVG picture of a slide.
func SlideThumbnail(slide link.Doc, theme picture.Theme) string {
	if slide.Puzzle != nil {
		return PuzzleThumbnail(slide.Puzzle, theme)
	}
	return Thumbnail(slide.Sim, slide.Board, theme, slide.Ask == link.AskNothing, nil)
}
