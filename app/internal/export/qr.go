// Package export turns what is shared into QR codes, animations, files and snippets. It knows nothing of the DOM.
package export

import (
	"fmt"

	"rsc.io/qr/coding"

	"gridlab/core/grid"
	"gridlab/core/picture"
)

// quietZone is the white margin, in modules, that a scanner needs.
const quietZone = 4

// QR draws an address as an SVG picture. It returns "" if no QR code holds that much.
func QR(address string) string {
	code := encodeQR(coding.String(address))
	if code == nil {
		return ""
	}
	var dark picture.Path
	for row := range code.Size {
		length := 0
		for col := range code.Size + 1 {
			if code.Black(col, row) {
				length++
			} else if length > 0 {
				dark.Cells(grid.Point{Row: quietZone + row, Col: quietZone + col - length}, 1, length)
				length = 0
			}
		}
	}
	// Black on white in either theme: many scanners cannot read the reverse.
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges" aria-hidden="true">`+
		`<path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path fill="#000" d="%[2]s"/></svg>`, (code.Size+2*quietZone)*picture.Unit, dark.Bytes())
}

// encodeQR takes the smallest code, since large modules are what scans from the back of a room,
// and then as much error correction as that has room for.
func encodeQR(content coding.String) *coding.Code {
	// The checkerboard mask suits a link, whose bytes are close to random already.
	const mask = 0
	for version := coding.Version(coding.MinVersion); version <= coding.MaxVersion; version++ {
		for level := coding.H; level >= coding.L; level-- {
			if content.Bits(version) > 8*version.DataBytes(level) {
				continue
			}
			plan, err := coding.NewPlan(version, level, mask)
			if err != nil {
				return nil
			}
			code, _ := plan.Encode(content) // nil after an error
			return code
		}
	}
	return nil
}
