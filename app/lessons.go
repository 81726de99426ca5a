package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/app/internal/store"
	"gridlab/core/grid"
	"gridlab/core/lesson"
	"gridlab/core/link"
	"gridlab/core/picture"
	"gridlab/core/text"
)

const lessonsSection = "lessons"

// lessonsView lists the shipped lessons and the user's own.
type lessonsView struct {
	slidePictures
	// removed is what Undo would bring back.
	removed *store.Lesson
}

var shippedByLang = map[text.Lang][]lesson.Lesson{}

func shippedLessons(lang text.Lang) []lesson.Lesson {
	if shippedByLang[lang] == nil {
		// The files are part of the program, and its tests read them.
		shippedByLang[lang], _ = lesson.Shipped(lang)
	}
	return shippedByLang[lang]
}

// openLessons opens the list, or the lesson with an id.
func openLessons(p *page, id string) view {
	if at := slices.IndexFunc(shippedLessons(p.lang), func(l lesson.Lesson) bool { return l.ID == id }); at >= 0 {
		v := p.newLessonView(nil, shippedLessons(p.lang)[at].Doc)
		v.shipped = func(lang text.Lang) link.Doc { return shippedLessons(lang)[at].Doc }
		return v
	}
	for _, own := range p.store.Lessons() {
		if own.ID() == id {
			return p.newLessonView(own, link.Doc{})
		}
	}
	if id != "" {
		p.problem = text.New("That lesson is not in this browser. To send a lesson, use Share.", "이 브라우저에는 그 수업이 없어요. 수업을 보낼 때는 ‘공유’에서 링크를 만드세요.")
	}
	return &lessonsView{}
}

// watchLessons keeps the lessons on show in step with other tabs.
func (p *page) watchLessons() {
	browser.Window().Listen("storage", func(browser.Event) {
		if p.view.section() == lessonsSection {
			p.store.Lessons()
			p.refresh()
		}
	})
}

func (v *lessonsView) section() string       { return lessonsSection }
func (v *lessonsView) stage() *model.Stage   { return nil }
func (v *lessonsView) doc() (link.Doc, bool) { return link.Doc{}, false }

func (v *lessonsView) render(s Scope) app.UI {
	var shipped, own []app.UI
	for _, l := range shippedLessons(s.lang) {
		shipped = append(shipped, v.card(s, l.ID, l.Doc, nothing()))
	}
	for _, l := range s.store.Lessons() {
		remove := s.iconButton("quiet", glyphBin, text.New("Delete {0}", "삭제: {0}").With(lessonName(l.Doc)), func() {
			l.Remove()
			v.removed = l
			s.afterRender(func() { browser.Find(`[data-testid="undo-remove"]`).Focus() })
		})
		own = append(own, v.card(s, l.ID(), l.Doc, hook(remove, "delete-lesson")).Attr("data-own", true))
	}
	return el("div", "lessons",
		s.line("h2", "", text.New("Lessons", "수업")),
		s.line("p", "lessons-lead", text.New("About twenty minutes each, with a clicker and no network. Teach one as it is, or make it your own.",
			"리모컨 하나로, 인터넷 없이 하는 20분짜리 수업이에요. 그대로 써도 되고, 고쳐 써도 돼요.")),
		el("ul", "lesson-cards", shipped...),
		el("div", "row wrap lessons-own",
			s.line("h2", "", text.New("My lessons", "내 수업")),
			hook(s.button("", text.New("New lesson", "새 수업"), func() { s.goTo(lessonAddress(s.store.NewLesson(emptyLesson()))) }), "new-lesson"),
			s.button("", text.New("Open a file…", "파일 열기…"), func() { browser.Find("#file").Click() }),
			s.fileInput("file", s.openFile),
		),
		v.undoOffer(s),
		when(len(s.store.Unreadable()) > 0, hook(s.line("p", "remark warm", msgUnreadable), "unreadable")),
		when(len(own) == 0, s.line("p", "lessons-lead", msgHowToAdd)),
		when(len(own) > 0, el("ul", "lesson-cards", own...)),
	)
}

var msgHowToAdd = text.New("On any board, comparison or puzzle, choose *Add to lesson* from the menu, or press *L*.",
	"보드, 비교, 퍼즐 화면의 메뉴에서 *수업에 넣기*를 고르거나 *L* 키를 누르세요.")

func emptyLesson() link.Doc { return link.Doc{Slides: []link.Doc{}} }

func lessonAddress(l *store.Lesson) string { return lessonsSection + "/" + l.ID() }

func lessonName(doc link.Doc) text.Msg {
	if doc.Title == "" {
		return text.New("Untitled lesson", "제목 없는 수업")
	}
	return text.Plain(doc.Title)
}

func (v *lessonsView) undoOffer(s Scope) app.UI {
	var said outcome
	if v.removed != nil {
		said.Msg = text.New("Deleted: {0}", "삭제했어요: {0}").With(lessonName(v.removed.Doc))
	}
	return s.statusRemark(said, hook(s.button("link", text.New("Undo", "되돌리기"), func() {
		v.removed.Put(v.removed.Doc)
		v.removed = nil
	}), "undo-remove"))
}

func (v *lessonsView) card(s Scope, id string, doc link.Doc, remove app.UI) app.HTMLElem {
	const mostPictures = 3
	var pictures []app.UI
	for i := range min(len(doc.Slides), mostPictures) {
		// The first, a middle one and the last.
		pictures = append(pictures, v.thumbnail(doc.Slides[i*(len(doc.Slides)-1)/max(1, min(len(doc.Slides), mostPictures)-1)], s.theme))
	}
	open := s.pressable("lesson-open", func() { s.goTo(lessonsSection + "/" + id) },
		el("span", "lesson-pictures", pictures...), s.line("strong", "", lessonName(doc)), el("span", "lesson-about", app.Text(doc.Note)))
	present := s.labelled(s.button("", presentLabel, func() { s.present(doc) }), text.New("Present: {0}", "발표: {0}").With(lessonName(doc)))
	return el("li", "card lesson-card",
		hook(open, "lesson-card"),
		el("div", "row",
			s.line("span", "quiet-text", text.New("{0} {0|slide|slides}", "슬라이드 {0}장").With(len(doc.Slides))),
			remove,
			flag(hook(present, "present-lesson"), "disabled", !presentable(doc)),
		),
	)
}

// slidePictures saves drawing every slide again at every render. A slide's board is never changed in place.
type slidePictures map[slideKey]string

type slideKey struct {
	board *grid.Board
	ask   link.Question
	theme picture.Theme
}

func (t *slidePictures) thumbnail(slide link.Doc, theme picture.Theme) app.UI {
	key := slideKey{slide.Board, slide.Ask, theme}
	if *t == nil {
		*t = slidePictures{}
	}
	if (*t)[key] == "" {
		(*t)[key] = model.SlideThumbnail(slide, theme)
	}
	return el("span", "slide-picture", app.Raw((*t)[key]))
}
