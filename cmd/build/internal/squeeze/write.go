package squeeze

import (
	"math/bits"
	"slices"
)

type bitWriter struct {
	bytes   []byte
	pending uint64
	width   int
}

func (w *bitWriter) write(value, width int) {
	w.pending |= uint64(value) << w.width
	for w.width += width; w.width >= 8; w.width -= 8 {
		w.bytes = append(w.bytes, byte(w.pending))
		w.pending >>= 8
	}
}

func encodedSize(block []token) int {
	var w bitWriter
	w.writeBlock(block, false)
	return 8*len(w.bytes) + w.width
}

// writeBlock writes tokens with Huffman codes of their own.
func (w *bitWriter) writeBlock(tokens []token, last bool) {
	h := count(tokens)
	h.main[endOfBlock] = 1
	main, distance := newCode(h.main[:], 15), newCode(h.distance[:], 15)

	header := 0b100 // a block with dynamic codes
	if last {
		header |= 1
	}
	w.write(header, 3)
	w.writeCodes(trimZeros(main.widths, 257), trimZeros(distance.widths, 1))
	for _, t := range tokens {
		if t.length == 1 {
			w.writeSymbol(main, int(t.value), 0, 0)
			continue
		}
		symbol, extra, width := lengthSymbol(t.length)
		w.writeSymbol(main, symbol, extra, width)
		symbol, extra, width = distanceSymbol(t.value)
		w.writeSymbol(distance, symbol, extra, width)
	}
	w.writeSymbol(main, endOfBlock, 0, 0)
}

func (w *bitWriter) writeSymbol(c code, symbol, extra, width int) {
	w.write(c.words[symbol], c.widths[symbol])
	w.write(extra, width)
}

// writeCodes describes a block's two codes by their widths, run-length coded with a third code.
func (w *bitWriter) writeCodes(main, distance []int) {
	type item struct{ symbol, extra, width int }
	var items []item
	var counts [19]int
	widths := slices.Concat(main, distance)
	for at := 0; at < len(widths); {
		run := 1
		for at+run < len(widths) && widths[at+run] == widths[at] && run < 138 {
			run++
		}
		var next item
		switch {
		case widths[at] == 0 && run >= 11:
			next = item{18, run - 11, 7}
		case widths[at] == 0 && run >= 3:
			next = item{17, run - 3, 3}
		case at > 0 && widths[at] == widths[at-1] && run >= 3:
			run = min(run, 6)
			next = item{16, run - 3, 2}
		default:
			run, next = 1, item{symbol: widths[at]}
		}
		items = append(items, next)
		counts[next.symbol]++
		at += run
	}

	third := newCode(counts[:], 7)
	var ordered []int
	for _, symbol := range []int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15} {
		ordered = append(ordered, third.widths[symbol])
	}
	ordered = trimZeros(ordered, 4)

	w.write(len(main)-257, 5)
	w.write(len(distance)-1, 5)
	w.write(len(ordered)-4, 4)
	for _, width := range ordered {
		w.write(width, 3)
	}
	for _, it := range items {
		w.writeSymbol(third, it.symbol, it.extra, it.width)
	}
}

func trimZeros(widths []int, keep int) []int {
	for len(widths) > keep && widths[len(widths)-1] == 0 {
		widths = widths[:len(widths)-1]
	}
	return widths
}

// code is a canonical Huffman code. Its words are reversed, ready to be written lowest bit first.
type code struct{ words, widths []int }

func newCode(counts []int, maxWidth int) code {
	c := code{words: make([]int, len(counts)), widths: codeWidths(counts, maxWidth)}
	word := 0
	for width := 1; width <= maxWidth; width++ {
		for symbol := range counts {
			if c.widths[symbol] == width {
				c.words[symbol] = int(bits.Reverse16(uint16(word)) >> (16 - width))
				word++
			}
		}
		word <<= 1
	}
	return c
}

// codeWidths finds the best code of limited width by package-merge.
func codeWidths(counts []int, maxWidth int) []int {
	type bundle struct {
		weight  int
		symbols []int
	}
	lighter := func(a, b bundle) int { return a.weight - b.weight }
	var leaves []bundle
	for symbol, n := range counts {
		if n > 0 {
			leaves = append(leaves, bundle{n, []int{symbol}})
		}
	}
	// Some decoders refuse a code of fewer than two words.
	for symbol := 0; len(leaves) < 2; symbol++ {
		if counts[symbol] == 0 {
			leaves = append(leaves, bundle{0, []int{symbol}})
		}
	}

	var level []bundle
	for range maxWidth {
		next := slices.Clone(leaves)
		for i := 0; i+1 < len(level); i += 2 {
			next = append(next, bundle{level[i].weight + level[i+1].weight, slices.Concat(level[i].symbols, level[i+1].symbols)})
		}
		slices.SortStableFunc(next, lighter)
		level = next
	}
	widths := make([]int, len(counts))
	for _, b := range level[:2*len(leaves)-2] {
		for _, symbol := range b.symbols {
			widths[symbol]++
		}
	}
	return widths
}
