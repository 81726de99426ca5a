package main

import (
	"bytes"
	"testing"
)

func TestOnlyUncalledPublicKeyCodeIsHollowed(t *testing.T) {
	const imported, nop = 5, 0x01
	functions := []struct {
		name string
		body []byte
		kept bool
	}{
		{"gridlab_app.Run", []byte{0, opCall, imported + 1, opCall, 2, opEnd}, true},
		{"math_big.NewInt", []byte{0, opCall, imported + 2, opEnd}, true},
		{"math_big.nat.norm", []byte{0, nop, opCall, imported + 1, opEnd}, true},
		{"crypto_internal_fips140_rsa.init.0", []byte{0, nop, nop, opEnd}, true},
		{"crypto_internal_fips140_rsa.init.0.func1", []byte{0, opCall, imported + 5, opEnd}, false},
		{"crypto_internal_fips140_nistec_fiat.p521Mul", []byte{0, nop, nop, opEnd}, false},
		{"crypto_sha1.block", []byte{0, nop, nop, opEnd}, true},
	}
	sized := func(head, data []byte) []byte {
		return append(appendSigned(bytes.Clone(head), len(data)), data...)
	}
	count := []byte{byte(len(functions))}
	code, want, names := count, count, count
	for i, f := range functions {
		code, names = sized(code, f.body), sized(append(bytes.Clone(names), byte(imported+i)), []byte(f.name))
		if !f.kept {
			f.body = []byte{0, opUnreachable, opEnd}
		}
		want = sized(want, f.body)
	}
	header := []byte("\x00asm\x01\x00\x00\x00\x0a")
	unnamed := sized(header, code)
	got, err := hollow(sized(append(bytes.Clone(unnamed), customSectionID), sized([]byte("\x04name\x01"), names)))
	if want = sized(header, want); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %x, want %x: %v", got, want, err)
	}
	if _, err := hollow(unnamed); err == nil {
		t.Error("a module without names is taken")
	}
}
