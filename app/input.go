package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/app/internal/model"
	"gridlab/core/text"
)

// inputCard is the playground's board as input text.
type inputCard struct {
	app.Compo
	Scope
}

func (c *inputCard) source() *model.Source { return c.playground.Current.Source }

func (c *inputCard) Render() app.UI {
	state := c.source().State()
	return c.card("input-card", text.New("Input", "입력"),
		el("div", "card-aside",
			hook(c.button("link", text.New("Paste", "붙여넣기"), c.paste), "paste"),
			hook(c.button("link", text.New("Open", "열기"), func() { browser.Find("#file").Click() }), "open"),
			hook(c.button("link", text.New("Copy", "복사"), c.copy), "copy"),
			hook(c.button("link", text.New("Save", "저장"), c.save), "save"),
		),
		c.remark(state),
		c.textArea(state),
		c.fileInput("file", c.openFile),
	)
}

func (c *inputCard) textArea(state model.SourceState) app.UI {
	area := c.labelled(hook(el("textarea", "source"), "input"), text.New("Input text", "입력 텍스트")).
		Attr("spellcheck", "false").Attr("autocapitalize", "off").Attr("autocomplete", "off").Attr("wrap", "off").
		Attr("placeholder", c.words(text.New("Paste input or a link here.", "입력이나 링크를 여기에 붙여 넣으세요.")))
	if app.IsServer {
		area = area.Text(state.Text)
	}
	area = c.on(c.bind(area, "source", state.Text), "input", func(e browser.Event) {
		content := e.Target().Value()
		c.problem = text.Msg{}
		if e.Pasted() && isLink([]byte(content)) {
			c.openText([]byte(content))
			return
		}
		c.source().Type(content, e.Pasted())
	})
	return c.on(area, "paste", func(e browser.Event) {
		// Laying out megabytes of text would freeze the page, so they go straight to the board.
		if data := e.Clipboard(); len(data) > model.LongestShown || isLink(data) {
			e.PreventDefault()
			c.openText(data)
		}
	})
}

// remark is what there is to say about the text: what is wrong with it, or else some notes.
func (c *inputCard) remark(state model.SourceState) app.UI {
	if !state.Problem.IsZero() && c.problem.IsZero() {
		elsewhere := nothing()
		if state.Fits != nil {
			elsewhere = hook(c.button("", text.New("Open it in {0}", "{0} 탭에서 열기").With(state.Fits.Name), c.playground.OpenWhereItFits), "open-there")
		}
		return el("div", "remark wrong",
			hook(c.line("p", "", state.Problem), "error").Attr("role", "alert"),
			el("div", "row", elsewhere, hook(c.button("link", text.New("Show the board's text again", "지금 보드의 입력으로 되돌리기"), c.source().Restore), "restore")),
		)
	}
	return el("div", "remarks",
		c.agreement(state),
		when(state.TooLarge, el("div", "remark",
			hook(c.line("p", "", msgTooLargeForText), "too-large"),
			c.button("link", text.New("Save it as a file", "파일로 저장하기"), c.save),
		)),
		when(!state.Beyond.IsZero(), hook(c.line("p", "quiet-text", state.Beyond), "beyond")),
	)
}

// agreement compares the answer that came with the input to the right one.
func (c *inputCard) agreement(state model.SourceState) app.UI {
	answer, known := c.stage.Answer()
	if !state.HasExpected || !known {
		return nothing()
	}
	remark := c.line("p", "remark right", text.New("The answer that came with it, {0}, agrees.", "함께 적힌 답({0})과 일치해요.").With(answer))
	if answer != state.Expected {
		remark = c.line("p", "remark wrong", text.New("It came with the answer {0}, but the rules give *{1}*.", "함께 적힌 답({0})과 달라요. 규칙대로 구한 답: *{1}*").With(state.Expected, answer))
	}
	return hook(remark, "expected")
}

func (c *inputCard) paste() {
	p := c.page
	browser.Paste(func(content []byte, ok bool) {
		if ok {
			p.openText(content)
			return
		}
		browser.Find("#source").Select()
		p.notify(text.New("The browser blocked access to the clipboard. Paste into the input box instead.", "브라우저가 클립보드 읽기를 막았어요. 입력란에 직접 붙여 넣으세요."))
		p.refresh()
	})
}

func (c *inputCard) copy() {
	p := c.page
	browser.Copy(string(c.source().Clean()), func(ok bool) {
		if ok {
			p.notify(text.New("Copied.", "복사했어요."))
		} else {
			browser.Find("#source").Select()
			p.notify(text.New("The browser blocked copying. Copy the selected text, or save it as a file.", "브라우저가 복사를 막았어요. 선택된 텍스트를 직접 복사하거나 파일로 저장하세요."))
		}
		p.refresh()
	})
}

func (c *inputCard) save() { browser.Download(c.stage.Sim.ID+".txt", "text/plain", c.source().Clean()) }

var msgTooLargeForText = text.New("This board is too large to show as text.", "보드가 너무 커서 텍스트로 보여 줄 수 없어요.")
