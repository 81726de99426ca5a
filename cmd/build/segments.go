package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

const (
	wasmHeaderSize = 8
	dataSectionID  = 11
	opI32Const     = 0x41
	opEnd          = 0x0b
)

var errUnknownWasm = errors.New("the wasm file is not laid out as Go's linker used to write it")

// joinSegments rewrites a module's data as one segment that fills memory with the same bytes.
//
// Go's linker leaves out runs of zeros by cutting the data into up to 100,000 segments. That is smaller raw, but
// zeros compress to nearly nothing and the segments' addresses do not: joined, the download is 6% smaller.
func joinSegments(wasm []byte) ([]byte, error) {
	r := wasmReader{rest: wasm}
	out := slices.Clone(r.bytes(wasmHeaderSize))
	for len(r.rest) > 0 {
		id := r.number()
		body := r.bytes(r.number())
		if id == dataSectionID {
			start, memory, err := readData(body)
			if err != nil {
				return nil, err
			}
			body = appendSigned([]byte{1, 0, opI32Const}, start) // one segment, for memory 0
			body = append(binary.AppendUvarint(append(body, opEnd), uint64(len(memory))), memory...)
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(body))), body...)
	}
	return out, r.err
}

// readData returns what a data section puts into memory, from its lowest address to its highest.
func readData(section []byte) (start int, memory []byte, err error) {
	r := wasmReader{rest: section}
	for i := range r.number() {
		r.expect(0)
		r.expect(opI32Const)
		address := r.number() // Signed, but an address is never negative, and then it reads the same.
		r.expect(opEnd)
		data := r.bytes(r.number())
		if r.err != nil {
			return 0, nil, r.err
		}
		if i == 0 || address < start {
			start = address
		}
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return start, memory[start:], r.err
}

// appendSigned appends n, which is not negative, in signed LEB128.
func appendSigned(b []byte, n int) []byte {
	for ; n >= 0x40; n >>= 7 {
		b = append(b, byte(n)|0x80)
	}
	return append(b, byte(n))
}

// wasmReader yields nothing more after its first error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) fail() { r.rest, r.err = nil, errUnknownWasm }

func (r *wasmReader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || size > binary.MaxVarintLen32 {
		r.fail()
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *wasmReader) expect(n int) {
	if r.number() != n {
		r.fail()
	}
}

func (r *wasmReader) bytes(n int) []byte {
	if n > len(r.rest) {
		r.fail()
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}
