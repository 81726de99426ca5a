package app

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/app/internal/store"
	"gridlab/app/internal/task"
	"gridlab/core/link"
	"gridlab/core/text"
)

// myBoards is the state of the dialog of that name.
type myBoards struct {
	*page
	// name is what is typed for the board in view.
	name          string
	named, recent []*boardCard
	unreadable    bool
	status        outcome
	// removed is what Undo would bring back.
	removed                  *store.Entry
	stopDrawing, stopKeeping func()
}

// boardCard is an entry with what is learnt by decoding it, which is done a card at a time.
type boardCard struct {
	store.Entry
	about     text.Msg
	thumbnail string
}

// describeDoc says in a few words what a doc is.
func describeDoc(doc link.Doc) text.Msg {
	if doc.Board == nil {
		return text.New("Lesson, {0} {0|slide|slides}", "수업, 슬라이드 {0}장").With(len(doc.Slides))
	}
	board := text.New("{0} {1}×{2}", "{0} {1}×{2}").With(doc.Sim.Name, doc.Board.Rows, doc.Board.Cols)
	if doc.Puzzle != nil {
		return text.New("Puzzle: {0}", "퍼즐: {0}").With(board)
	}
	return board
}

func (p *page) showBoards() *myBoards {
	doc, _ := p.view.doc()
	m := &myBoards{page: p, name: doc.Title, stopDrawing: func() {}, stopKeeping: func() {}}
	box := p.showDialog(text.New("My boards", "내 보드"), func(Scope) app.UI { return m.render() })
	box.class, box.closed = "my-boards", func() { m.stopDrawing() }
	p.store.Flush()
	m.list()
	return m
}

// list reads the entries afresh, and keeps the thumbnails that are already drawn.
func (m *myBoards) list() {
	known := slices.Concat(m.named, m.recent)
	cardOf := func(e store.Entry) *boardCard {
		card := &boardCard{Entry: e}
		for _, old := range known {
			if old.Link == e.Link {
				card.about, card.thumbnail = old.about, old.thumbnail
			}
		}
		return card
	}
	m.named, m.recent = nil, nil
	for _, e := range m.store.Boards() {
		m.named = append(m.named, cardOf(e))
	}
	for _, e := range m.store.Recent() {
		m.recent = append(m.recent, cardOf(e))
	}
	m.stopDrawing()
	cards := slices.Concat(m.named, m.recent)
	drawing := task.New(func(pause func() error) {
		for _, card := range cards {
			if card.about.IsZero() && pause() == nil {
				m.draw(card)
			}
		}
		m.unreadable = len(m.store.Unreadable()) > 0
	})
	m.stopDrawing = drawing.Cancel
	m.background(drawing.Work)
}

func (m *myBoards) draw(card *boardCard) {
	doc, err := m.store.Read(card.Entry)
	if err != nil {
		card.about = text.New("Cannot be read", "읽을 수 없어요")
		return
	}
	card.about = describeDoc(doc)
	if doc.Title != "" {
		card.about = text.Plain(doc.Title)
	}
	if len(doc.Slides) > 0 {
		doc = doc.Slides[0]
	}
	if doc.Puzzle != nil {
		card.thumbnail = model.PuzzleThumbnail(doc.Puzzle, m.theme)
	} else if doc.Board != nil {
		card.thumbnail = model.Thumbnail(doc.Sim, doc.Board, m.theme, false, nil)
	}
}

func (m *myBoards) render() app.UI {
	none := m.line("p", "quiet-text", text.New("Nothing here yet. Boards that you keep stay in this browser.", "아직 없어요. 보관한 보드는 이 브라우저에 남아요."))
	undo := hook(m.button("link", text.New("Undo", "되돌리기"), m.undo), "undo-remove")
	return el("div", "stack",
		m.keepForm(),
		m.statusRemark(m.status, when(m.removed != nil, undo)),
		when(len(m.named) == 0, none),
		m.cards("saved-board", m.named),
		when(len(m.recent) > 0, m.line("h3", "card-title", text.New("Recent work, saved as you edited", "고치는 동안 자동 저장된 최근 작업"))),
		m.cards("recent-board", m.recent),
		when(m.unreadable, hook(m.line("p", "remark warm", msgUnreadable), "unreadable")),
		el("div", "row",
			flag(hook(m.button("", text.New("Export all", "모두 내보내기"), m.export), "export-boards"), "disabled", !m.store.HasExport()),
			m.button("", text.New("Import…", "가져오기…"), func() { browser.Find("#import-boards").Click() }),
			m.fileInput("import-boards", m.chooseFile),
		),
	)
}

// namesake is the kept board that has the typed name, or nil.
func (m *myBoards) namesake() *boardCard {
	for _, card := range m.named {
		if card.Name != "" && card.Name == strings.TrimSpace(m.name) {
			return card
		}
	}
	return nil
}

func (m *myBoards) keepForm() app.UI {
	doc, ok := m.view.doc()
	if !ok {
		return nothing()
	}
	field := hook(inputOf("text", ""), "board-name").Attr("maxlength", link.MaxTitle).Attr("autocomplete", "off").Attr("placeholder", m.words(describeDoc(doc)))
	field = m.on(m.bind(field, "board-name", m.name), "input", func(e browser.Event) { m.name = e.Target().Value() })
	label := text.New("Keep", "보관")
	if m.namesake() != nil {
		label = text.New("Replace", "덮어쓰기")
	}
	form := el("form", "keep-form", m.field(text.New("Keep this board as", "지금 보드를 보관할 이름"), field), hook(m.line("button", "button primary", label), "keep"))
	return m.on(form, "submit", func(e browser.Event) {
		e.PreventDefault()
		m.keep(doc)
	})
}

// keep goes on if the dialog is closed meanwhile, and so works from a copy.
func (m *myBoards) keep(doc link.Doc) {
	name, old := cmp.Or(strings.TrimSpace(m.name), m.words(describeDoc(doc))), m.namesake()
	if _, playing := m.view.(*playgroundView); playing {
		doc.Step = 0
	}
	store.Detach(&doc)
	m.stopKeeping()
	m.report(text.New("Keeping…", "보관하는 중…"), nil)
	m.stopKeeping = m.perform(func(pause func() error) {
		fragment, err := link.EncodePaced(doc, pause)
		if errors.Is(err, task.ErrCancelled) {
			return
		}
		if err == nil {
			err = m.store.Keep(name, fragment)
		}
		m.report(text.New("Kept: {0}", "보관했어요: {0}").With(name), err)
		if err != nil && m.dialog == nil {
			m.problem = text.Of(err)
		}
		if err == nil {
			m.name = ""
			if old != nil && old.Link != fragment {
				m.remove(old, text.New("Replaced: {0}", "덮어썼어요: {0}").With(name))
			}
		}
		m.list()
	})
}

// report says that something is done, unless there is an error to tell of instead.
func (m *myBoards) report(done text.Msg, err error) {
	m.status, m.removed = outcome{Msg: done}, nil
	if err != nil {
		m.status = outcome{text.Of(err), true}
	}
}

func (m *myBoards) remove(card *boardCard, done text.Msg) {
	m.store.Remove(card.Entry)
	m.report(done, nil)
	m.removed = &card.Entry
	m.list()
}

func (m *myBoards) undo() {
	if m.removed == nil {
		return
	}
	if err := m.store.Restore(*m.removed); err != nil {
		m.status = outcome{text.Of(err), true}
		return
	}
	m.report(text.New("Restored.", "되살렸어요."), nil)
	m.list()
}

func (m *myBoards) cards(id string, cards []*boardCard) app.UI {
	items := make([]app.UI, len(cards))
	for i, card := range cards {
		name := card.about
		var label app.UI = m.on(m.line("p", "board-name", name), "click", func(browser.Event) { m.open(card) })
		if id == "saved-board" {
			name, label = text.Plain(card.Name), m.nameField(card, i)
		}
		thumbnail := nothing()
		if card.thumbnail != "" {
			thumbnail = app.Raw(card.thumbnail)
		}
		remove := func() { m.remove(card, text.New("Deleted: {0}", "삭제했어요: {0}").With(name)) }
		items[i] = hook(el("li", "board-card",
			m.labelled(hook(m.pressable("thumbnail", func() { m.open(card) }, thumbnail), "open-board"), text.New("Open {0}", "열기: {0}").With(name)),
			label,
			el("div", "row spread",
				el("span", "quiet-text", app.Text(card.Saved.Format("2006-01-02 15:04"))),
				hook(m.iconButton("quiet", glyphBin, text.New("Delete {0}", "삭제: {0}").With(name), remove), "delete-board"),
			),
		), id)
	}
	return when(len(items) > 0, el("ul", "board-cards", items...))
}

const glyphBin glyph = "M5 7h14M10 4h4M7 7l1 13h8l1-13"

func (m *myBoards) nameField(card *boardCard, place int) app.UI {
	field := m.labelled(hook(inputOf("text", "board-name"), "rename-board"), text.New("Name", "이름")).Attr("maxlength", link.MaxTitle)
	return m.on(m.bind(field, "board-name-"+strconv.Itoa(place), card.Name), "input", func(e browser.Event) {
		card.Name = e.Target().Value()
		if err := m.store.Rename(card.Entry, card.Name); err != nil {
			m.report(text.Msg{}, err)
		}
	})
}

func (m *myBoards) open(card *boardCard) {
	doc, err := m.store.Read(card.Entry)
	if err != nil {
		m.report(text.Msg{}, err)
		return
	}
	// With its name for a title, keeping it again offers to replace it.
	doc.Title = cmp.Or(doc.Title, card.Name)
	m.closeDialog()
	m.openDoc(doc)
}
