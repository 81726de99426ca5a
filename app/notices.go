package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/store"
	"gridlab/core/link"
	"gridlab/core/text"
)

// keeping is what the page knows of saving, sharing and its own release.
type keeping struct {
	store  *store.Store
	site   browser.Site
	titled typedTitle
	// saveNoted and updateNoted are set once those notices are dismissed.
	saveNoted, updateNoted bool
}

// watchStore takes up the work that was saved, and goes on saving.
func (p *page) watchStore() {
	p.store = store.Open(browser.LocalStorage, browser.SessionStorage, time.Now)
	p.store.Wake = func() { p.background(p.store.Work) }
	browser.WatchLeaving(p.store.Flush)
	browser.WatchSite(func(site browser.Site) {
		p.site = site
		p.refresh()
	})
	p.playground.Resume(p.store)
	if len(p.store.Unreadable()) > 0 && len(p.store.Recent()) == 0 {
		p.notify(msgUnreadable)
	}
}

var msgUnreadable = text.New("Some saved work could not be read. It is kept as it is, and is included when you export My boards.",
	"저장된 작업 일부를 읽지 못했어요. 지우지 않고 그대로 두었고, ‘내 보드’에서 내보낼 때 함께 담겨요.")

// notices are the bars under the header.
func (p *page) notices() app.UI {
	if p.embedded != nil || p.store == nil || p.presenting() {
		return el("div", "notices")
	}
	return el("div", "notices", p.saveNotice(), p.updateOffer(), p.guestBar(), p.draftBar())
}

func (p *page) saveNotice() app.UI {
	if !p.store.Failing() {
		// A later failure is news again.
		p.saveNoted = false
		return nothing()
	}
	return when(!p.saveNoted, el("div", "banner warm",
		hook(p.line("p", "", text.Of(store.ErrCannotSave)), "cannot-save").Attr("role", "status"),
		p.iconButton("quiet", glyphClose, text.New("Dismiss", "닫기"), func() { p.saveNoted = true }),
	))
}

func (p *page) updateOffer() app.UI {
	if !p.site.UpdateReady || p.updateNoted {
		return nothing()
	}
	offer := text.New("A new version of Gridlab is ready.", "Gridlab 새 버전이 준비됐어요.")
	if p.store.Failing() {
		offer = text.Join(offer, text.New("A reload loses all unsaved work except what is on screen.",
			"새로 고치면 저장되지 않은 작업 중 지금 보이는 것만 남아요."))
	}
	return el("div", "banner calm",
		p.line("p", "", offer).Attr("role", "status"),
		hook(p.button("link", text.New("Reload", "새로 고침"), p.update), "update"),
		p.iconButton("quiet", glyphClose, text.New("Later", "나중에"), func() { p.updateNoted = true }),
	)
}

// update reloads into the new release. Work that could not be saved goes along in the address, or stops it.
func (p *page) update() {
	p.store.Flush()
	if doc, ok := p.view.doc(); ok && p.store.Failing() {
		fragment, err := link.Encode(doc)
		if err != nil || !p.replaceAddress(fragment) {
			p.problem = text.New("This work is not saved, and a reload would lose it. Save it as a file from Share, then reload the page yourself.",
				"지금 작업이 저장되지 않아서 새로 고치면 사라져요. ‘공유’에서 파일로 저장한 다음 직접 새로 고쳐 주세요.")
			return
		}
	}
	browser.ApplyUpdate()
}

// guestBar says that the board came from a link, and leads back to the user's own.
func (p *page) guestBar() app.UI {
	bench := p.playground.Current
	if _, playing := p.view.(*playgroundView); !playing || !bench.Guest {
		return nothing()
	}
	title := text.Plain(bench.Title)
	if title.IsZero() {
		title = text.New("Shared board", "공유된 보드")
	}
	return el("div", "banner calm guest",
		el("p", "", hook(p.line("strong", "", title), "title"), hook(p.line("span", "", text.Plain(bench.Note)), "note")).Attr("tabindex", 0),
		hook(p.button("link", text.New("Keep", "보관"), func() { p.showBoards() }), "keep-guest"),
		hook(p.button("link", text.New("Back to mine", "하던 보드로"), p.leaveGuest), "leave-guest"),
	)
}

// keepingItems are the main menu's entries for keeping boards, and Gridlab itself.
func (p *page) keepingItems() app.UI {
	saveCopy := func() {
		browser.DownloadCopy("gridlab.html", "", func(ok bool) {
			if !ok {
				p.problem = msgNoFile
				p.refresh()
			}
		})
	}
	return el("div", "menu-group",
		p.menuItem("my-boards", text.New("My boards", "내 보드"), func() { p.showBoards() }),
		when(p.site.CanInstall, p.menuItem("install", text.New("Install as an app", "앱으로 설치"), browser.Install)),
		p.menuItem("download-copy", text.New("Download Gridlab as one file", "Gridlab을 파일 하나로 내려받기"), saveCopy),
	)
}
