package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/browser"
	"gridlab/core/link"
	"gridlab/core/text"
)

// showQR fills the screen with the QR code of a doc.
func (p *page) showQR(doc link.Doc) {
	s := p.newSharing(doc, true, text.New("Scan to open", "스캔해서 열기"))
	s.enlarge(true)
	s.encode()
}

func (s *sharing) enlarge(enlarged bool) {
	s.enlarged, s.box.class = enlarged, "share"
	if enlarged {
		s.box.class = "qr-screen"
	}
	s.afterRender(func() { browser.Find("dialog .qr").Focus() })
}

func (s *sharing) qrButton(id string, label text.Msg, press func()) app.UI {
	if s.qr == "" {
		tooMuch := s.line("p", "quiet-text", text.New("Too much for a QR code.", "QR 코드에 담기엔 너무 커요."))
		return el("div", "qr absent", when(s.fragment != "", tooMuch))
	}
	return hook(s.labelled(s.pressable("qr", press, app.Raw(s.qr)), label), id)
}

func (s *sharing) smallQR() app.UI {
	label := text.New("Fill the screen with the QR code", "QR 코드 크게 보기")
	return el("div", "share-qr",
		s.qrButton("qr", label, func() { s.enlarge(true) }),
		when(s.qr != "", s.line("p", "quiet-text", text.New("Press to enlarge", "누르면 커져요"))),
	)
}

func (s *sharing) largeQR() app.UI {
	return el("div", "qr-large",
		s.qrButton("qr-large", text.New("Back to the link", "링크로 돌아가기"), func() { s.enlarge(false) }),
		s.localNote(),
		s.statusRemark(s.status),
	)
}
