package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
)

// The logo is four rounded squares, in reading order, on a field of logoSide units.
var logoColors = [4]color.RGBA{{0xf5, 0xa6, 0x23, 0xff}, {0x14, 0x67, 0xc4, 0xff}, {0x2e, 0x9e, 0x5b, 0xff}, {0x3d, 0x49, 0x61, 0xff}}

const (
	squareSide   = 9
	squareRadius = 2
	squarePitch  = 11
	logoSide     = squarePitch + squareSide
)

func logoSVG() string {
	svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %[1]d">`, logoSide)
	for i, c := range logoColors {
		svg += fmt.Sprintf(`<rect x="%d" y="%d" width="%d" height="%[3]d" rx="%d" fill="#%02x%02x%02x"/>`,
			i%2*squarePitch, i/2*squarePitch, squareSide, squareRadius, c.R, c.G, c.B)
	}
	return svg + "</svg>"
}

// logoPNG is the icon of the installed page: the logo on white, small enough to survive a round mask.
func logoPNG(side int) ([]byte, error) {
	const shades = 16 // from white to each colour, for smooth edges
	var palette color.Palette
	for _, c := range logoColors {
		for shade := range shades {
			mix := func(v uint8) uint8 { return uint8(255 - (255-int(v))*shade/(shades-1)) }
			palette = append(palette, color.RGBA{mix(c.R), mix(c.G), mix(c.B), 0xff})
		}
	}

	icon := image.NewPaletted(image.Rect(0, 0, side, side), palette)
	unit := 0.58 * float64(side) / logoSide
	// beyond is how far a pixel lies, along one axis, past the straight part of the nearest square's edge.
	beyond := func(pixel int) float64 {
		fromMiddle := math.Abs(float64(pixel) + 0.5 - float64(side)/2)
		return max(0, math.Abs(fromMiddle-unit*squarePitch/2)-unit*(squareSide/2.0-squareRadius))
	}
	for y := range side {
		for x := range side {
			square := 2*(2*y/side) + 2*x/side
			cover := min(1, max(0, unit*squareRadius+0.5-math.Hypot(beyond(x), beyond(y))))
			icon.SetColorIndex(x, y, uint8(square*shades+int(math.Round(cover*(shades-1)))))
		}
	}
	var encoded bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, icon)
	return encoded.Bytes(), err
}
