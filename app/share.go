package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/core/link"
	"gridlab/core/text"
)

func (p *page) showShare() {
	doc, _ := p.view.doc()
	fragment, err := link.Encode(doc)
	if err != nil {
		p.notify(text.Of(err))
		return
	}
	p.showDialog(text.New("Share", "공유"), func(Scope) app.UI {
		field := hook(inputOf("text", "").Attr("readonly", true), "link")
		return p.field(text.New("Link", "링크"), p.bind(field, "link", browser.Address()+fragment))
	})
}
