package app

import (
	"bytes"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/app/internal/store"
	"gridlab/core/input"
	"gridlab/core/link"
	"gridlab/core/text"
)

// watchFiles takes a file dropped anywhere, and a paste into the playground outside any field.
func (p *page) watchFiles() {
	window := browser.Window()
	window.Listen("dragover", func(e browser.Event) {
		if e.CarriesFiles() {
			e.PreventDefault()
		}
	})
	window.Listen("drop", func(e browser.Event) {
		if file, ok := e.File(); ok {
			e.PreventDefault()
			p.openFile(file)
		}
	})
	window.Listen("paste", func(e browser.Event) {
		if _, playing := p.view.(*playgroundView); playing && p.dialog == nil && !e.Within("textarea, input:not([type=range])") {
			p.openText(e.Clipboard())
		}
	})
}

// fileInput is the hidden input behind a button that chooses a file.
func (p *page) fileInput(id string, take func(browser.File)) app.UI {
	return p.on(hook(inputOf("file", "").Attr("id", id).Attr("hidden", true), id), "change", func(e browser.Event) {
		if file, ok := e.File(); ok {
			take(file)
		}
		// Otherwise choosing the same file again would go unnoticed.
		e.Target().SetValue("")
	})
}

func (p *page) openFile(file browser.File) {
	// A file larger than the largest original board may be past a limit. If its head shows that, the rest is never read.
	const large, head = 10 << 20, 256 << 10
	refuse := func(why text.Msg) { p.problem = why }
	if file.Size() <= large || file.Size() > input.MaxBytes {
		p.readFile(file, p.openText, refuse)
		return
	}
	file.Head(head).Read(func(data []byte, ok bool) {
		if ok && model.Hopeless(data) {
			p.openText(data)
		} else {
			p.readFile(file, p.openText, refuse)
		}
	})
}

// readFile hands over a file's bytes, or why they cannot be had.
func (p *page) readFile(file browser.File, take func(data []byte), refuse func(why text.Msg)) {
	defer p.refresh()
	if file.Size() > input.MaxBytes {
		refuse(text.New("{0} is larger than the limit of {1} MB.", "{0}: 파일이 {1}MB 한도를 넘어요.").With(file.Name(), input.MaxBytes>>20))
		return
	}
	file.Read(func(data []byte, ok bool) {
		defer p.refresh()
		if !ok {
			refuse(text.New("{0} could not be read.", "{0}: 파일을 읽지 못했어요.").With(file.Name()))
			return
		}
		take(data)
	})
}

// openText opens a link, or gives input text to the playground.
func (p *page) openText(data []byte) {
	defer p.refresh()
	p.problem = text.Msg{}
	if store.IsExport(data) {
		p.showBoards().importFile(data)
		return
	}
	// A file can be dropped on a dialog, which would go on showing the board that it replaces.
	p.closeDialog()
	if start, found := startOfPage(data); found {
		data = start
	}
	if isLink(data) {
		p.openLink(string(bytes.TrimSpace(data)))
		return
	}
	if _, playing := p.view.(*playgroundView); !playing {
		p.goTo(playgroundSection)
	}
	if !p.playground.Current.Source.Load(data) {
		p.afterRender(func() { browser.Find(`[data-testid="error"]`).Reveal() })
	}
}

// startOfPage is the link that a one-file page opens on.
func startOfPage(data []byte) (fragment []byte, found bool) {
	const head, mark = 4 << 10, `<meta name="gridlab-start" content="`
	at := bytes.Index(data[:min(len(data), head)], []byte(mark+"#"))
	if at < 0 {
		return nil, false
	}
	fragment, _, _ = bytes.Cut(data[at+len(mark):], []byte(`"`))
	return fragment, true
}

// isLink tells a link from input text, without copying a large file to look.
func isLink(data []byte) bool {
	const enough = 4 << 10
	return link.Is(string(data[:min(len(data), enough)]))
}
