package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/app/internal/model"
	"gridlab/core/grid"
	"gridlab/core/link"
	"gridlab/core/picture"
	"gridlab/core/text"
)

func (v *finderView) catalogue(s Scope) app.UI {
	var cards []app.UI
	for _, m := range v.Sim.Mistakes {
		b := m.Smallest()
		open := s.pressable("mistake-open", func() { s.openBoard(link.Doc{Sim: v.Sim, Board: b, Mistake: m.ID}) }, s.say(m.Name))
		cards = append(cards, el("li", "card mistake-card",
			v.thumbnail(s, b),
			el("div", "",
				el("h3", "", hook(open, "mistake-card").Attr("data-mistake", m.ID)),
				s.line("p", "", m.Why),
				when(m.PassesSamples, s.line("span", "pill", text.New("Passes the samples", "예제는 모두 통과해요"))),
			),
		))
	}
	return el("div", "stack",
		el("div", "",
			finderHeading(s, text.New("{0} known mistakes", "알려진 실수 {0}가지").With(len(cards))),
			s.line("p", "finder-lead", text.New("Pick one to watch it beside the right rules, on the smallest board that shows it.",
				"하나를 고르면 그 실수가 드러나는 가장 작은 보드에서 올바른 규칙과 나란히 보여 줘요.")),
		),
		el("ul", "mistake-cards", cards...),
	)
}

type thumbnailKey struct {
	input string
	theme picture.Theme
}

// thumbnail is a small board at its start, drawn once.
func (v *finderView) thumbnail(s Scope, b *grid.Board) app.UI {
	key := thumbnailKey{string(v.Sim.Write(nil, b)), s.theme}
	if v.thumbnails[key] == "" {
		v.thumbnails[key] = model.Thumbnail(v.Sim, b, s.theme, true, nil)
	}
	return el("div", "finder-thumbnail", app.Raw(v.thumbnails[key]))
}
