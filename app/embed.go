package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/core/link"
	"gridlab/core/text"
)

// playerView is the compact player that a blog post's frame opens. It plays a board, and saves nothing.
type playerView struct {
	shown  link.Doc
	player *model.Stage
}

func newPlayerView(doc link.Doc) *playerView {
	st := model.NewStage(doc.Sim, doc.Board)
	st.Tools = nil
	st.Player.Seek(doc.Step)
	return &playerView{doc, st}
}

func (v *playerView) section() string       { return playgroundSection }
func (v *playerView) stage() *model.Stage   { return v.player }
func (v *playerView) doc() (link.Doc, bool) { return v.shown, true }

func (v *playerView) render(s Scope) app.UI {
	return el("div", "player", &boardView{Scope: s}, &scoreCard{Scope: s}, &transport{Scope: s})
}

// top is the header, or in a frame only a title and the way out to the whole page.
func (s Scope) top() app.UI {
	doc := s.embedded
	if doc == nil && s.presenting() {
		return nothing()
	}
	if doc == nil {
		return &header{Scope: s}
	}
	title := text.Plain(doc.Title)
	if title.IsZero() {
		title = describeDoc(*doc)
	}
	return el("header", "player-bar",
		app.Raw(logo),
		hook(s.line("h1", "", title), "title"),
		hook(s.button("link", text.New("Open in Gridlab", "Gridlab에서 열기"), func() { browser.OpenTab(browser.Address() + s.unembedded) }), "open-full"),
	)
}
