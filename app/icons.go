package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"gridlab/core/picture"
)

// glyph is an outline on a 24 × 24 grid, drawn in the colour of the text. One that begins with a space is filled.
type glyph string

const (
	glyphPlay    glyph = " M8 5.5v13l11-6.5z"
	glyphPause   glyph = " M7 5.5h3v13H7zm7 0h3v13h-3z"
	glyphForward glyph = " M9 7v10l8-5z"
	glyphBack    glyph = " M15 7v10l-8-5z"
	glyphStart   glyph = " M18 7v10l-8-5zM6 6.5v11"
	glyphEnd     glyph = " M6 7v10l8-5zm12-.5v11"
	glyphUndo    glyph = "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3"
	glyphRedo    glyph = "m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h3"
	glyphPlus    glyph = "M12 6v12m-6-6h12"
	glyphMinus   glyph = "M6 12h12"
	glyphFit     glyph = "M9 5H5v4m10-4h4v4M9 19H5v-4m10 4h4v-4"
	glyphMenu    glyph = "M5 7h14M5 12h14M5 17h14"
	glyphMore    glyph = "M5 11.5v1m7-1v1m7-1v1"
	glyphClose   glyph = "m7 7 10 10m0-10L7 17"
	glyphChevron glyph = "m8 10 4 4 4-4"
	glyphCheck   glyph = "m5 12.5 4.5 4.5L19 7.5"
	glyphLeft    glyph = "M17 20v-7a4 4 0 0 0-4-4H6m4-4L6 9l4 4"
	glyphRight   glyph = "M7 20v-7a4 4 0 0 1 4-4h7m-4-4 4 4-4 4"
)

func (g glyph) ui() app.UI {
	class := "glyph"
	if g[0] == ' ' {
		class = "glyph filled"
	}
	return app.Raw(`<svg class="` + class + `" viewBox="0 0 24 24" aria-hidden="true"><path d="` + string(g) + `"/></svg>`)
}

const logo = `<svg class="logo" viewBox="0 0 22 22" aria-hidden="true"><rect width="10" height="10" rx="2.5" fill="#f5a623"/>` +
	`<rect x="12" width="10" height="10" rx="2.5" fill="#1467c4"/><rect y="12" width="10" height="10" rx="2.5" fill="#2e9e5b"/>` +
	`<rect x="12" y="12" width="10" height="10" rx="2.5" fill="#3d4961"/></svg>`

type iconKey struct {
	icon  *picture.Part
	theme picture.Theme
}

// iconMarkup saves writing every icon again at every render.
var iconMarkup = map[iconKey]string{}

// icon is a piece as the board draws it.
func (p *page) icon(icon picture.Icon) app.UI {
	key := iconKey{&icon[0], p.theme}
	if iconMarkup[key] == "" {
		iconMarkup[key] = icon.SVG(p.theme)
	}
	return el("span", "icon", app.Raw(iconMarkup[key]))
}
