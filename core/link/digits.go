package link

import (
	"math/bits"
	"slices"
)

// A link is letters and digits only. Chat apps take _ and * for emphasis, turn -- into
// a dash, and drop punctuation from the end of an address.
const (
	alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	base     = 62

	blockBytes, blockDigits = 8, 11
)

// digitsFor is how many digits a block of that many bytes takes.
var digitsFor = [blockBytes + 1]int{0, 2, 3, 5, 6, 7, 9, 10, blockDigits}

// valueOf is a digit's value, or -1.
func valueOf(c byte) int {
	switch {
	case '0' <= c && c <= '9':
		return int(c - '0')
	case 'A' <= c && c <= 'Z':
		return int(c-'A') + 10
	case 'a' <= c && c <= 'z':
		return int(c-'a') + 36
	}
	return -1
}

func appendDigits(dst, data []byte) []byte {
	for block := range slices.Chunk(data, blockBytes) {
		var value uint64
		for _, b := range block {
			value = value<<8 | uint64(b)
		}
		var digits [blockDigits]byte
		width := digitsFor[len(block)]
		for i := width - 1; i >= 0; i-- {
			digits[i], value = alphabet[value%base], value/base
		}
		dst = append(dst, digits[:width]...)
	}
	return dst
}

// parseDigits undoes appendDigits. Every byte of digits must be in the alphabet.
func parseDigits(digits []byte) (data []byte, ok bool) {
	data = make([]byte, 0, len(digits)/blockDigits*blockBytes+blockBytes)
	for block := range slices.Chunk(digits, blockDigits) {
		var value, overflow uint64
		for _, c := range block {
			high, low := bits.Mul64(value, base)
			sum, carry := bits.Add64(low, uint64(valueOf(c)), 0)
			value, overflow = sum, overflow|high|carry
		}
		size := slices.Index(digitsFor[:], len(block))
		if size < 0 || overflow != 0 || bits.Len64(value) > 8*size {
			return nil, false
		}
		for i := size - 1; i >= 0; i-- {
			data = append(data, byte(value>>(8*i)))
		}
	}
	return data, true
}
