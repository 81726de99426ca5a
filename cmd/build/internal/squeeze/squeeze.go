// Package squeeze writes gzip files (RFC 1951 and 1952) that are some 5% smaller than compress/gzip's best,
// at many times the cost. Where a usual compressor takes the longest match as it goes, this one finds every
// match, and then searches for the cheapest sequence of them and for the best places to change codes.
package squeeze

import (
	"encoding/binary"
	"hash/crc32"
	"runtime"
	"slices"
	"sync"
)

const (
	// chunkSize is the unit of parallel work. Matches reach back across chunks.
	chunkSize = 1 << 19
	// cutSpacing is the distance, in tokens, between the places at which a block may end.
	cutSpacing = 512
	// rounds is how often a block is parsed, each time at the prices that the parse before gave.
	rounds = 5
)

// Gzip compresses data on all cores. The result does not depend on their number.
func Gzip(data []byte) []byte {
	chunks := make([][][]token, max(1, (len(data)+chunkSize-1)/chunkSize))
	var work sync.WaitGroup
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i := range chunks {
		cores <- struct{}{}
		work.Go(func() {
			chunks[i] = plan(data, i*chunkSize, min((i+1)*chunkSize, len(data)))
			<-cores
		})
	}
	work.Wait()

	w := bitWriter{bytes: []byte{0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 2, 0xff}}
	blocks := slices.Concat(chunks...)
	for i, block := range blocks {
		w.writeBlock(block, i == len(blocks)-1)
	}
	w.write(0, 7) // Fills the last byte.
	out := binary.LittleEndian.AppendUint32(w.bytes, crc32.ChecksumIEEE(data))
	return binary.LittleEndian.AppendUint32(out, uint32(len(data)))
}

// plan turns data[start:end] into blocks of tokens.
func plan(data []byte, start, end int) [][]token {
	matches := findMatches(data, start, end)
	data = data[start:end]
	draft := parse(data, matches, new(histogram).prices())
	blocks := split(parse(data, matches, count(draft).prices()))
	for i, block := range blocks {
		size := 0
		for _, t := range block {
			size += int(t.length)
		}
		blocks[i] = refine(block, data[:size], matches[:size])
		data, matches = data[size:], matches[size:]
	}
	return blocks
}

// refine parses a block again and again, and keeps the smallest result.
func refine(block []token, data []byte, matches [][]token) []token {
	best, bestSize := block, encodedSize(block)
	for range rounds {
		block = parse(data, matches, count(block).prices())
		if size := encodedSize(block); size < bestSize {
			best, bestSize = block, size
		}
	}
	return best
}

// split cuts tokens into the blocks of least estimated size. There is always at least one.
func split(tokens []token) [][]token {
	if len(tokens) == 0 {
		return [][]token{nil}
	}
	const longest = 48 // pieces in a block; longer ones gain nothing
	pieces := slices.Collect(slices.Chunk(tokens, cutSpacing))
	counts := make([]*histogram, len(pieces))
	for i, piece := range pieces {
		counts[i] = count(piece)
	}

	// From piece i on, the least size is size[i], and its first block ends before piece next[i].
	size, next := make([]float32, len(pieces)+1), make([]int, len(pieces))
	for i := len(pieces) - 1; i >= 0; i-- {
		var sum histogram
		for j := i + 1; j <= min(len(pieces), i+longest); j++ {
			sum.add(counts[j-1])
			if s := sum.estimate() + size[j]; next[i] == 0 || s < size[i] {
				size[i], next[i] = s, j
			}
		}
	}
	var blocks [][]token
	for i := 0; i < len(pieces); i = next[i] {
		blocks = append(blocks, tokens[i*cutSpacing:min(next[i]*cutSpacing, len(tokens))])
	}
	return blocks
}
