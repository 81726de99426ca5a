package export

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"slices"
)

// GIF is an animation written a frame at a time. image/gif wants every frame at once, and cannot pause.
type GIF struct {
	width, height int
	file          []byte
	// previous is the frame before, as it was given. Only what differs from it is written.
	previous []byte
}

const (
	// A frame has its own palette. Its last entry stands for "as in the frame before".
	paletteSize = 256
	unchanged   = paletteSize - 1
)

// NewGIF begins an animation that repeats for ever.
func NewGIF(width, height int) *GIF {
	g := &GIF{width: width, height: height, file: []byte("GIF89a")}
	g.words(width, height)
	g.file = append(g.file, "\x70\x00\x00"+"\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...)
	return g
}

func (g *GIF) words(values ...int) {
	for _, v := range values {
		g.file = binary.LittleEndian.AppendUint16(g.file, uint16(v))
	}
}

// Add appends a frame of opaque RGBA pixels, which it keeps, shown for some hundredths of a second.
func (g *GIF) Add(pixels []byte, delay int) {
	box := g.changedBox(pixels)
	counts := map[rgb]int{}
	g.eachRun(pixels, box, func(c rgb, length int) { counts[c] += length })
	palette, indexOf := choosePalette(counts)
	indexes := make([]byte, 0, box.Dx()*box.Dy())
	g.eachRun(pixels, box, func(c rgb, length int) {
		index := indexOf[c]
		for range length {
			indexes = append(indexes, index)
		}
	})
	g.previous = pixels

	const keepUnderNext, hasTransparent, hasFullPalette, bitsPerIndex = 1 << 2, 1, 0x87, 8
	g.file = append(g.file, 0x21, 0xf9, 4, keepUnderNext|hasTransparent)
	g.words(delay)
	g.file = append(g.file, unchanged, 0, ',')
	g.words(box.Min.X, box.Min.Y, box.Dx(), box.Dy())
	g.file = append(g.file, hasFullPalette)
	for _, c := range palette {
		g.file = append(g.file, byte(c), byte(c>>8), byte(c>>16))
	}
	g.file = append(g.file, bitsPerIndex)
	var packed bytes.Buffer
	zip := lzw.NewWriter(&packed, lzw.LSB, bitsPerIndex)
	_, _ = zip.Write(indexes) // A Buffer takes every write.
	_ = zip.Close()
	for block := range slices.Chunk(packed.Bytes(), 255) {
		g.file = append(append(g.file, byte(len(block))), block...)
	}
	g.file = append(g.file, 0)
}

// Bytes is the finished file.
func (g *GIF) Bytes() []byte { return append(g.file, ';') }

// rgb is a colour with red in its low byte, or same.
type rgb uint32

const same rgb = 1 << 24

func (g *GIF) colorAt(pixels []byte, x, y int) rgb {
	at := 4 * (y*g.width + x)
	c := binary.LittleEndian.Uint32(pixels[at:])
	if g.previous != nil && c == binary.LittleEndian.Uint32(g.previous[at:]) {
		return same
	}
	return rgb(c & 0xffffff)
}

// changedBox is the rows that differ from the frame before. A frame cannot be empty, so it is at least a pixel.
func (g *GIF) changedBox(pixels []byte) (box image.Rectangle) {
	for y := range g.height {
		from, to := 4*y*g.width, 4*(y+1)*g.width
		if g.previous == nil || !bytes.Equal(pixels[from:to], g.previous[from:to]) {
			box = box.Union(image.Rect(0, y, g.width, y+1))
		}
	}
	if box.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return box
}

func (g *GIF) eachRun(pixels []byte, box image.Rectangle, visit func(c rgb, length int)) {
	current, length := same, 0
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if c := g.colorAt(pixels, x, y); c != current {
				visit(current, length)
				current, length = c, 0
			}
			length++
		}
	}
	visit(current, length)
}

// choosePalette keeps the commonest colours exactly. The rest are the soft edges of shapes, and take the nearest.
func choosePalette(counts map[rgb]int) (palette [paletteSize]rgb, indexOf map[rgb]byte) {
	delete(counts, same)
	// Count and colour in one number, so that a plain sort ranks them.
	ranked := make([]int, 0, len(counts))
	for c, count := range counts {
		ranked = append(ranked, count<<24|int(c))
	}
	slices.Sort(ranked)
	indexOf = map[rgb]byte{same: unchanged}
	used := 0
	for _, rank := range slices.Backward(ranked) {
		c := rgb(rank & 0xffffff)
		index, distance := nearest(palette[:used], c)
		// Once the common colours are in, room is kept for rare ones that are unlike any.
		const exact, alike = 64, 150
		if used < unchanged && (used < exact || distance > alike) {
			palette[used], index = c, used
			used++
		}
		indexOf[c] = byte(index)
	}
	return palette, indexOf
}

func nearest(palette []rgb, c rgb) (index, distance int) {
	distance = 1 << 30
	for i, p := range palette {
		r, g, b := int(p&0xff)-int(c&0xff), int(p>>8&0xff)-int(c>>8&0xff), int(p>>16)-int(c>>16)
		if d := r*r + g*g + b*b; d < distance {
			index, distance = i, d
		}
	}
	return index, distance
}
