package main

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"regexp"
	"slices"
)

const (
	customSectionID = 0
	codeSectionID   = 10
	opUnreachable   = 0x00
	opCall          = 0x10
)

// go-app imports net/http, whose initialisers hold on to all of public-key cryptography through self-tests and
// tables of methods. A page leaves TLS to the browser. The linker writes / as _ in these names.
var (
	publicKeyCode = regexp.MustCompile(`^(math_big|crypto_(internal_fips140_)?(nistec|edwards25519|ed25519|ecdh|ecdsa|elliptic|bigmod|rsa|mlkem|hpke|hkdf|tls|x509)\w*)\.`)
	initialiser   = regexp.MustCompile(`\.init(\.\d+)?$`)
)

// hollow empties the functions of public-key cryptography to which no chain of calls leads from an initialiser
// or from any other code. It needs the functions' names, and leaves those out too.
func hollow(wasm []byte) ([]byte, error) {
	type section struct {
		id   int
		body []byte
	}
	r := wasmReader{rest: wasm}
	out := bytes.Clone(r.bytes(wasmHeaderSize))
	var sections []section
	var names wasmReader
	for len(r.rest) > 0 {
		s := section{r.number(), r.bytes(r.number())}
		if rest, named := bytes.CutPrefix(s.body, []byte("\x04name")); named && s.id == customSectionID {
			names.rest = rest
		} else {
			sections = append(sections, s)
		}
	}
	var functions []function
	for _, s := range sections {
		switch s.id {
		case codeSectionID:
			var err error
			if functions, err = readFunctions(&wasmReader{rest: s.body}, &names); err != nil {
				return nil, err
			}
			s.body = writeNeeded(functions)
		case dataSectionID:
			s.body = withoutCurveTable(s.body, functions)
		}
		out = append(binary.AppendUvarint(append(out, byte(s.id)), uint64(len(s.body))), s.body...)
	}
	return out, r.err
}

// withoutCurveTable blanks the multiples of P-256's base point, which do not compress, if their one reader is hollow.
func withoutCurveTable(data []byte, functions []function) []byte {
	const (
		reader = "crypto_internal_fips140_nistec.__P256Point_.ScalarBaseMult"
		head   = "\x3c\x14\xa9\x18\xd4\x30\xe7\x79"
		size   = 43 * 32 * 64
		sum    = 0x4bfffe7b
	)
	unread := slices.ContainsFunc(functions, func(f function) bool { return f.name == reader && !f.needed })
	at := bytes.Index(data, []byte(head))
	if !unread || at < 0 || at+size > len(data) || crc32.ChecksumIEEE(data[at:at+size]) != sum {
		return data
	}
	return slices.Concat(data[:at], make([]byte, size), data[at+size:])
}

type function struct {
	// index counts the imported functions too.
	index  int
	name   string
	body   []byte
	needed bool
}

func readFunctions(code, names *wasmReader) ([]function, error) {
	const functionNames = 1
	names.expect(functionNames)
	names.number() // their size
	count := code.number()
	names.expect(count)
	var functions []function
	for len(functions) < count && code.err == nil && names.err == nil {
		functions = append(functions, function{index: names.number(), name: string(names.bytes(names.number())), body: code.bytes(code.number())})
	}
	if code.err != nil || names.err != nil {
		return nil, errUnknownWasm
	}
	return functions, nil
}

// writeNeeded takes every byte that looks like a call for one, which can only keep too much.
func writeNeeded(functions []function) []byte {
	var need func(f *function)
	need = func(f *function) {
		if f.needed {
			return
		}
		f.needed = true
		for at, op := range f.body {
			if op != opCall {
				continue
			}
			if index, size := binary.Uvarint(f.body[at+1:]); size > 0 && index-uint64(functions[0].index) < uint64(len(functions)) {
				need(&functions[int(index)-functions[0].index])
			}
		}
	}
	for i, f := range functions {
		if !publicKeyCode.MatchString(f.name) || initialiser.MatchString(f.name) {
			need(&functions[i])
		}
	}
	section := binary.AppendUvarint(nil, uint64(len(functions)))
	for _, f := range functions {
		if !f.needed {
			f.body = []byte{0, opUnreachable, opEnd} // no locals
		}
		section = append(binary.AppendUvarint(section, uint64(len(f.body))), f.body...)
	}
	return section
}
