package squeeze

import (
	"encoding/binary"
	"math/bits"
)

const (
	window   = 1 << 15
	minMatch = 3
	maxMatch = 258
)

// token is a copy of length bytes from value bytes back or, if length is 1, the literal byte value.
type token struct{ length, value uint16 }

// findMatches lists, for each position of data[start:end], ever longer matches, each the nearest of its length.
//
// Positions that begin with the same three bytes form a binary search tree, ordered by the text that follows them,
// with the newest at the root. One walk down finds the matches and makes the new position the root.
func findMatches(data []byte, start, end int) [][]token {
	const none, maxDepth, hashBits = -1, 96, 17
	origin := max(0, start-window)
	data, start = data[origin:end], start-origin

	roots := make([]int32, 1<<hashBits)
	for i := range roots {
		roots[i] = none
	}
	children := make([][2]int32, len(data))
	matches := make([][]token, len(data))
	var store []token
	for at := 0; at+minMatch <= len(data); at++ {
		text := data[at:min(at+maxMatch, len(data))]
		root := &roots[(uint32(text[0])|uint32(text[1])<<8|uint32(text[2])<<16)*0x9e3779b1>>(32-hashBits)]
		node := int(*root)
		*root = int32(at)

		if cap(store)-len(store) < maxDepth {
			store = make([]token, 0, 1<<16)
		}
		first, longest := len(store), minMatch-1
		// Where the next smaller, and the next greater, node is to hang.
		smaller, greater := &children[at][0], &children[at][1]
		rest := [2]int32{none, none}
		for depth := 0; depth < maxDepth && node != none && at-node <= window; depth++ {
			length := commonPrefix(text, data[node:])
			if length > longest {
				longest = length
				store = append(store, token{uint16(length), uint16(at - node)})
			}
			if length == len(text) {
				rest = children[node] // The new position replaces its equal.
				break
			}
			if data[node+length] < text[length] {
				*smaller, smaller = int32(node), &children[node][1]
				node = int(*smaller)
			} else {
				*greater, greater = int32(node), &children[node][0]
				node = int(*greater)
			}
		}
		*smaller, *greater = rest[0], rest[1]
		matches[at] = store[first:]
	}
	return matches[start:]
}

// commonPrefix needs b to be at least as long as a.
func commonPrefix(a, b []byte) int {
	n := 0
	for ; n+8 <= len(a); n += 8 {
		if differ := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}

// parse finds the cheapest tokens that spell data: a shortest path, worked out from the end.
func parse(data []byte, matches [][]token, price *prices) []token {
	const tryUpTo = 48 // Cutting a long match short seldom pays, and trying to is slow.
	cost := make([]float32, len(data)+1)
	choice := make([]token, len(data))
	for at := len(data) - 1; at >= 0; at-- {
		best, bestCost := token{1, uint16(data[at])}, price.literal[data[at]]+cost[at+1]
		length := minMatch
		for _, match := range matches[at] {
			symbol, _, _ := distanceSymbol(match.value)
			for longest := min(int(match.length), len(data)-at); length <= longest; length++ {
				if length > tryUpTo {
					length = longest
				}
				if c := price.distance[symbol] + price.length[length] + cost[at+length]; c < bestCost {
					best, bestCost = token{uint16(length), match.value}, c
				}
			}
		}
		choice[at], cost[at] = best, bestCost
	}
	var tokens []token
	for at := 0; at < len(data); at += int(choice[at].length) {
		tokens = append(tokens, choice[at])
	}
	return tokens
}
