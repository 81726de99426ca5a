package link

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gridlab/core/text"
)

// These tests write payloads by hand, under a right checksum, as another program might.

func numbers(values ...int) []byte {
	var out []byte
	for _, v := range values {
		out = binary.AppendUvarint(out, uint64(v))
	}
	return out
}

func sized(parts ...[]byte) []byte {
	all := slices.Concat(parts...)
	return append(numbers(len(all)), all...)
}

func tagged(tag int, parts ...[]byte) []byte { return append(numbers(tag), sized(parts...)...) }

func boardSection(id string, values ...int) []byte {
	return tagged(1, sized([]byte(id)), numbers(values...))
}

func sealed(payload []byte) string { return seal(appendDigits(nil, payload)) }

func zeros(claimed, size int) []byte {
	out := bytes.NewBuffer(numbers(deflated, claimed))
	zip, _ := flate.NewWriter(out, flate.BestSpeed)
	_, _ = zip.Write(make([]byte, size)) // A buffer takes every write.
	zip.Close()
	return out.Bytes()
}

func TestRefusedPayloadsCostLittleMemory(t *testing.T) {
	small := boardSection("wind", 2, 2, 0, 0, 0)
	if _, err := Decode(sealed(small)); err != nil {
		t.Fatal(err)
	}
	const little = 1 << 20
	for _, c := range []struct {
		name    string
		payload []byte
		want    Fault
		memory  uint64
	}{
		{"unknown section", slices.Concat(small, tagged(999)), ErrNewer, little},
		{"unknown simulation", boardSection("ant", 2, 2, 0, 0, 0), ErrNewer, little},
		{"unknown question", slices.Concat(small, tagged(8, numbers(256))), ErrNewer, little},
		{"section twice", slices.Concat(small, small), ErrAltered, little},
		{"no rows", boardSection("wind", 0, 2, 0, 0, 0), ErrAltered, little},
		{"piece past the end", boardSection("wind", 2, 2, 0, 0, 1, 1<<3, 4), ErrAltered, little},
		{"piece of no kind", boardSection("wind", 2, 2, 0, 0, 0, 1), ErrAltered, little},
		{"title not UTF-8", slices.Concat(small, tagged(2, []byte{0xff})), ErrAltered, little},
		{"lesson in a lesson", tagged(9, sized(tagged(9))), ErrAltered, little},
		{"wind too wide", boardSection("wind", 4000, 4001, 0, 0, 0), ErrTooLarge, little},
		{"robot too tall", boardSection("robot", 1001, 1000, 0, 0, 0), ErrTooLarge, little},
		{"too many turns", boardSection("snake", 5, 5, 1, 1<<30), ErrTooLarge, little},
		{"turn too late", boardSection("snake", 5, 5, 1, 1, 2*10_000_001, 0), ErrTooLarge, little},
		{"long title", slices.Concat(small, tagged(2, make([]byte, MaxTitle+1))), ErrTooLarge, little},
		{"too many slides", tagged(9, bytes.Repeat(sized(small), MaxSlides+1)), ErrTooLarge, little},
		{"many largest boards", tagged(9, bytes.Repeat(sized(boardSection("wind", 4000, 4000, 0, 0, 0)), 100)), ErrTooLarge, maxCells},
		{"unpacks past the limit", zeros(maxUnpacked+1, 10), ErrTooLarge, little},
		{"unpacks past its claim", zeros(100, 8<<20), ErrAltered, little},
		{"claims more than it has", zeros(maxUnpacked, 10), ErrAltered, little},
	} {
		fragment := sealed(c.payload)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Decode(fragment)
		runtime.ReadMemStats(&after)
		if !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, err, c.want)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > c.memory {
			t.Errorf("%s: set aside %d bytes", c.name, used)
		}
	}
}

func TestDecodedBoardsAreChecked(t *testing.T) {
	for name, payload := range map[string][]byte{
		"nothing":             nil,
		"robot on a wall":     boardSection("robot", 2, 2, 0, 0, 1, 1<<1, 0),
		"unknown piece":       boardSection("wind", 2, 2, 0, 0, 1, 1<<6, 0),
		"oblong snake":        boardSection("snake", 2, 3, 1, 0, 0),
		"two turns at a time": boardSection("snake", 5, 5, 1, 2, 6, 0, 0),
	} {
		if _, err := Decode(sealed(payload)); err == nil || !strings.HasPrefix(text.Of(err).In(text.Korean), "이 링크는 열 수 없어요. ") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// survives holds of any link that opens: it can be run, and shared again unchanged.
func survives(t *testing.T, d Doc) {
	if again, err := Decode(mustEncode(t, d)); err != nil || !same(again, d) {
		t.Fatalf("shared again, it came back different: %v", err)
	}
	for _, slide := range append(d.Slides, d) {
		if slide.Board != nil && len(slide.Board.Cells) < 10_000 {
			slide.Sim.Start(slide.Board).Step(nil)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(mustEncode(f, windSample()))
	f.Add("https://example.org/" + mustEncode(f, lesson()))
	f.Add("#100%")
	f.Fuzz(func(t *testing.T, address string) {
		Is(address)
		if d, err := Decode(address); err == nil {
			survives(t, d)
		}
	})
}

// FuzzPayload starts behind the checksum, which FuzzDecode would hardly ever get past.
func FuzzPayload(f *testing.F) {
	for _, d := range append(lesson().Slides, lesson(), scattered(20, 150)) {
		w := writer{pause: func() error { return nil }}
		w.doc(&d, false)
		f.Add(w.bytes)
		f.Add(w.pack())
	}
	f.Fuzz(func(t *testing.T, payload []byte) {
		if d, err := decodePayload(payload); err == nil {
			survives(t, d)
		}
	})
}
