package app

import (
	"reflect"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/core/link"
	"gridlab/core/text"
)

// presenterView gives the whole screen to a board or a lesson.
type presenterView struct {
	*model.Show
	// from is the view that it was opened from, at fromAddress, or nil if a link opened it.
	from        view
	fromAddress string
	// addressed is the slide that the address names.
	addressed int
	// screenAsked is set once the whole screen has been asked for.
	screenAsked bool
}

var presentLabel = text.New("Present", "발표")

// presentable reports whether a doc has a board to show.
func presentable(doc link.Doc) bool { return doc.Board != nil || len(doc.Slides) > 0 }

func newPresenterView(doc link.Doc) *presenterView {
	if doc.Slides == nil {
		doc = model.AsSlide(doc)
	}
	doc.Present = true
	show := model.NewShow(doc)
	return &presenterView{Show: show, addressed: show.Index}
}

func (p *page) presenting() bool {
	_, is := p.view.(*presenterView)
	return is
}

// presentView presents what the view shows, if it shows anything.
func (p *page) presentView() {
	if doc, ok := p.view.doc(); ok && presentable(doc) && p.embedded == nil {
		p.present(doc)
	}
}

// present is a new entry in the history, so that Back leaves it.
func (p *page) present(doc link.Doc) {
	v := newPresenterView(doc)
	v.from, v.fromAddress = p.view, browser.Fragment()
	p.show(v)
	p.toast = text.Msg{}
	v.askForScreen()
	if fragment := shortLink(v.Doc); fragment != "" {
		p.pushAddress(fragment)
	}
}

func (v *presenterView) askForScreen() {
	if !v.screenAsked {
		v.screenAsked = true
		browser.SetFullScreen(true)
	}
}

func (v *presenterView) leave(p *page) {
	if p.embedded != nil {
		return
	}
	if v.from != nil {
		p.show(v.from)
		p.replaceAddress(v.fromAddress)
		return
	}
	doc := v.Doc
	if doc.Present, doc.Ask = false, link.AskNothing; v.IsLesson() {
		doc.Step = v.Index
	}
	// After a reload only the link is left, which may be of one of the teacher's own lessons.
	for _, own := range p.store.Lessons() {
		if v.IsLesson() && own.Doc.Title == doc.Title && reflect.DeepEqual(own.Doc.Slides, doc.Slides) {
			p.show(p.newLessonView(own, doc))
			return
		}
	}
	p.openDoc(doc)
}

// followSlide keeps the slide in the address, so that a reload in mid-lesson loses nothing.
func (v *presenterView) followSlide(p *page) {
	if v.addressed == v.Index {
		return
	}
	doc := v.Doc
	v.addressed, doc.Step = v.Index, v.Index
	if fragment := shortLink(doc); fragment != "" {
		p.replaceAddress(fragment)
	}
}

func (v *presenterView) section() string       { return lessonsSection }
func (v *presenterView) stage() *model.Stage   { return v.Stage }
func (v *presenterView) doc() (link.Doc, bool) { return v.Current(), true }

func (v *presenterView) render(s Scope) app.UI {
	v.Follow()
	s.afterRender(func() { v.followSlide(s.page) })
	return &projector{Scope: s}
}

func (v *presenterView) forward(p *page) {
	solving := v.Solving
	idle := solving != nil && !solving.Thinking()
	if v.Forward(); idle && solving.Thinking() {
		p.background(solving.Think)
	}
}

func (v *presenterView) showQR(p *page) {
	p.showQR(v.Current())
	p.dialog.closeKeys = []string{"q", "PageDown", "PageUp"}
}

var (
	whereNextLabel = text.New("Where next?", "다음은 어디?")
	answerLabel    = text.New("What answer?", "답은 얼마?")
	resetLabel     = text.New("Back to the prepared board", "준비한 보드로 돌아가기")
	qrLabel        = text.New("QR code of what is showing", "지금 화면의 QR 코드")
	screenLabel    = text.New("Full screen", "전체 화면")
	leaveLabel     = text.New("Stop presenting", "발표 끝내기")
)

func (v *presenterView) toggleScreen() {
	v.screenAsked = true
	browser.SetFullScreen(!browser.FullScreen())
}

func (v *presenterView) shortcuts(p *page) []shortcut {
	key := func(shown string, label text.Msg, do func(), keys ...string) shortcut {
		return shortcut{keys, shown, label, func(*model.Stage) {
			// A link cannot take the whole screen by itself, so the first key does.
			if do(); p.presenting() && p.embedded == nil {
				v.askForScreen()
			}
		}}
	}
	player := v.Stage.Player
	list := []shortcut{
		key("PageDown Space →", text.New("Forward: step, reveal, next slide", "앞으로: 한 단계, 정답, 다음 슬라이드"), func() { v.forward(p) }, "PageDown", " ", "ArrowRight", "ArrowDown"),
		key("PageUp ←", text.New("Back", "뒤로"), v.Back, "PageUp", "ArrowLeft", "ArrowUp"),
		key(".", text.New("Exactly one step forward", "딱 한 단계 앞으로"), player.Forward, "."),
		key(",", text.New("Exactly one step back", "딱 한 단계 뒤로"), player.Back, ","),
		key("Enter", text.New("Play or pause", "재생/일시 정지"), v.playOrReveal, "Enter"),
		key("W", text.New("Ask: where next?", "질문: 다음은 어디?"), func() { v.Ask(link.AskWhereNext) }, "w"),
		key("A", text.New("Ask: what will the answer be?", "질문: 답은 얼마?"), func() { v.Ask(link.AskAnswer) }, "a"),
		key("S", text.New("Show or hide the answer and the path ahead", "답과 앞으로 갈 길 보이기/숨기기"), v.ToggleSecret, "s"),
		key("E", text.New("What if: edit the board", "만약에: 보드 고치기"), func() { v.Edit(!v.Editing) }, "e"),
		key("R", resetLabel, v.Reset, "r"),
		key("C", text.New("Clear the marks", "표시 지우기"), func() { v.Marks = nil }, "c"),
		key("Q", qrLabel, func() { v.showQR(p) }, "q"),
		// A clicker's "start the show" button sends F5, which would reload.
		key("F", screenLabel, v.toggleScreen, "f", "F5"),
		key("Esc", leaveLabel, func() { v.leave(p) }, "Escape"),
		key("", text.Msg{}, v.EraseDigit, "Backspace"),
		key("", text.Msg{}, func() {}, "p"),
	}
	if v.IsLesson() {
		list = append(list,
			key("]", text.New("Next slide", "다음 슬라이드"), func() { v.Skip(1) }, "]"),
			key("[", text.New("Previous slide", "이전 슬라이드"), func() { v.Skip(-1) }, "["))
	}
	for digit := range 10 {
		list = append(list, key("", text.Msg{}, func() { v.Digit(digit) }, strconv.Itoa(digit)))
	}
	return list
}

func (v *presenterView) playOrReveal() {
	if v.Asking() {
		v.Forward()
	} else {
		v.Stage.Player.Toggle()
	}
}
