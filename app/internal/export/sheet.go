package export

import (
	"fmt"
	"math"
	"strings"

	"gridlab/core/grid"
	"gridlab/core/picture"
)

// Sheet lays out a picture of a board, with a title above it and a caption below.
type Sheet struct {
	// View is where the board goes. Its size is that of the whole picture.
	View  picture.Viewport
	title string
}

const (
	rulerType, captionType, titleType = 13, 15, 18
	margin, band                      = 30, 34
)

// NewSheet fits a board into a square of about that many pixels.
func NewSheet(b *grid.Board, side float64, title string) Sheet {
	const largestCell, narrowest = 56, 340
	cell := min(side/float64(max(b.Rows, b.Cols)), largestCell)
	if cell >= 1 {
		cell = math.Floor(cell)
	}
	left, top := margin+10.0, float64(margin)
	if title != "" {
		top += band
	}
	width := max(math.Ceil(cell*float64(b.Cols))+2*left, narrowest)
	return Sheet{title: title, View: picture.Viewport{
		Width: width, Height: top + math.Ceil(cell*float64(b.Rows)) + band + 6, Rows: b.Rows, Cols: b.Cols,
		Cell: cell, X: math.Round((width - cell*float64(b.Cols)) / 2), Y: top, Type: rulerType,
	}}
}

// Label adds the title and a caption to a scene that was drawn for the sheet's View.
func (s Sheet) Label(scene *picture.Scene, caption string) {
	v := s.View
	scene.Labels = append(scene.Labels, picture.Label{Text: caption, X: v.Width / 2, Y: v.Height - band/2 - 2, Size: captionType, Ink: picture.Text})
	if s.title != "" {
		scene.Labels = append(scene.Labels, picture.Label{Text: shortened(s.title, (v.Width-20)/titleType), X: v.Width / 2, Y: band/2 + 5, Size: titleType, Ink: picture.Text})
	}
}

// shortened cuts a line to about that many ems. Korean letters are an em wide, and Latin ones little over half.
func shortened(line string, ems float64) string {
	for at, r := range line {
		if ems -= 0.58; r >= 0x1100 {
			ems -= 0.42
		}
		if ems < 1 {
			return line[:at] + "…"
		}
	}
	return line
}

// SVG writes a labelled scene as a file, which unlike a picture in the page needs a size and a ground.
func (s Sheet) SVG(scene *picture.Scene, title string) []byte {
	svg := strings.Replace(scene.SVG(title), "<svg ", fmt.Sprintf(`<svg width="%g" height="%g" `, s.View.Width, s.View.Height), 1)
	return []byte(strings.Replace(svg, "<g ", `<rect width="100%" height="100%" fill="`+scene.Theme.CSS(picture.Page)+`"/><g `, 1))
}
