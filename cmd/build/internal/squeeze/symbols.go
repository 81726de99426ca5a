package squeeze

import (
	"math"
	"math/bits"
)

const endOfBlock = 256

// lengthSymbol is the symbol of a match's length, and the extra bits that follow it.
func lengthSymbol(length uint16) (symbol, extra, width int) {
	if length == maxMatch {
		return 285, 0, 0
	}
	n := int(length) - minMatch
	width = max(0, bits.Len(uint(n))-3)
	return 257 + 4*width + n>>width, n & (1<<width - 1), width
}

func distanceSymbol(distance uint16) (symbol, extra, width int) {
	n := int(distance) - 1
	width = max(0, bits.Len(uint(n))-2)
	return 2*width + n>>width, n & (1<<width - 1), width
}

// histogram counts the symbols of a block's two alphabets: literals with lengths, and distances.
type histogram struct {
	main     [286]int
	distance [30]int
}

func count(tokens []token) *histogram {
	var h histogram
	for _, t := range tokens {
		if t.length == 1 {
			h.main[t.value]++
			continue
		}
		length, _, _ := lengthSymbol(t.length)
		distance, _, _ := distanceSymbol(t.value)
		h.main[length]++
		h.distance[distance]++
	}
	return &h
}

func (h *histogram) add(other *histogram) {
	for i, n := range other.main {
		h.main[i] += n
	}
	for i, n := range other.distance {
		h.distance[i] += n
	}
}

// estimate is roughly the bits of a block's symbols and its header.
func (h *histogram) estimate() float32 {
	const headerBits, headerBitsPerSymbol = 100, 3
	size := float32(headerBits)
	for _, counts := range [][]int{h.main[:], h.distance[:]} {
		for i, price := range entropy(counts) {
			if counts[i] > 0 {
				size += float32(counts[i])*price + headerBitsPerSymbol
			}
		}
	}
	return size
}

// prices are in bits, the extra ones included.
type prices struct {
	literal  [256]float32
	length   [maxMatch + 1]float32
	distance [30]float32 // by symbol
}

func (h *histogram) prices() *prices {
	var p prices
	main := entropy(h.main[:])
	copy(p.literal[:], main)
	for length := uint16(minMatch); length <= maxMatch; length++ {
		symbol, _, width := lengthSymbol(length)
		p.length[length] = main[symbol] + float32(width)
	}
	for symbol, price := range entropy(h.distance[:]) {
		p.distance[symbol] = price + float32(max(0, symbol/2-1))
	}
	return &p
}

// entropy is what each symbol would cost in an ideal code. One not yet seen counts as half seen.
func entropy(counts []int) []float32 {
	total := 0.0
	for _, n := range counts {
		total += max(0.5, float64(n))
	}
	price := make([]float32, len(counts))
	for i, n := range counts {
		price[i] = float32(math.Log2(total / max(0.5, float64(n))))
	}
	return price
}
