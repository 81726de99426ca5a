package link

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"gridlab/core/grid"
	"gridlab/core/sims"
	"gridlab/core/text"
)

func windSample() Doc {
	b := grid.NewBoard(8, 8)
	for i, c := range "00000000" + "00030004" + "01003003" + "00000010" + "01090040" + "00002000" + "00000000" + "00020000" {
		b.Cells[i] = byte(c - '0')
	}
	return Doc{Sim: sims.ByID("wind"), Board: b}
}

// scattered is a wind board with that many pieces, of every kind.
func scattered(side, pieces int) Doc {
	rng := rand.New(rand.NewPCG(uint64(side), uint64(pieces)))
	b := grid.NewBoard(side, side)
	for placed := 0; placed < pieces; {
		if at := rng.IntN(len(b.Cells)); b.Cells[at] == 0 {
			b.Cells[at] = byte(1 + rng.IntN(4))
			if placed++; placed <= 50 {
				b.Cells[at] = 9
			}
		}
	}
	return Doc{Sim: sims.ByID("wind"), Board: b}
}

func lesson() Doc {
	d := Doc{Title: "바람 <b>수업</b>", Note: "one\ntwo", Present: true}
	for i, s := range sims.All() {
		d.Slides = append(d.Slides, Doc{
			Sim: s, Board: s.Scatter(rand.New(rand.NewPCG(1, 2)), 7, 7),
			Title: s.ID, Note: "왜 그럴까요?", Step: 300 * i, Mistake: "some-mistake", Embed: i == 1, Ask: Question(i % 3),
			Explanation: "그래서요", Pace: Pace(i % 4),
		})
	}
	return d
}

func mustEncode(t testing.TB, d Doc) string {
	t.Helper()
	fragment, err := Encode(d)
	if err != nil {
		t.Fatal(err)
	}
	return fragment
}

// same is reflect.DeepEqual, except that no commands and an empty list of them are alike.
func same(a, b Doc) bool {
	if a.Sim != b.Sim || (a.Board == nil) != (b.Board == nil) || a.Board != nil && !a.Board.Equal(b.Board) || len(a.Slides) != len(b.Slides) {
		return false
	}
	for i := range a.Slides {
		if !same(a.Slides[i], b.Slides[i]) {
			return false
		}
	}
	a.Sim, a.Board, a.Slides = b.Sim, b.Board, b.Slides
	return reflect.DeepEqual(a, b)
}

func TestRoundTrip(t *testing.T) {
	docs := []Doc{windSample(), lesson(), {Slides: []Doc{}}, scattered(600, 200_000)}
	rng := rand.New(rand.NewPCG(3, 4))
	for _, s := range sims.All() {
		docs = append(docs, Doc{Sim: s, Board: s.Blank(1, 1)})
		for _, example := range s.Examples {
			docs = append(docs, Doc{Sim: s, Board: example.Board(), Title: example.Title.In(text.Korean)})
		}
		for range 60 {
			docs = append(docs, Doc{Sim: s, Board: s.Scatter(rng, 3+rng.IntN(30), 3+rng.IntN(30)), Step: rng.IntN(1000)})
		}
	}
	chatSafe := regexp.MustCompile(`^#1[0-9A-Za-z]+$`)
	for i, want := range docs {
		fragment := mustEncode(t, want)
		if !chatSafe.MatchString(fragment) || !Is(fragment) {
			t.Fatalf("doc %d: %.80s is not a link of letters and digits", i, fragment)
		}
		if got, err := Decode(fragment); err != nil || !same(got, want) {
			t.Fatalf("doc %d: %.80s came back different: %v", i, fragment, err)
		}
	}
}

func TestLength(t *testing.T) {
	for _, c := range []struct {
		name string
		doc  Doc
		most int
	}{
		{"the 8×8 wind sample", windSample(), 48},
		{"50×50, 30% full", scattered(50, 750), 850},
		{"2000×2000, 550 pieces", scattered(2000, 550), 2300},
	} {
		length := len(mustEncode(t, c.doc))
		t.Logf("%s: %d characters", c.name, length)
		if length > c.most {
			t.Errorf("%s takes %d characters, want at most %d", c.name, length, c.most)
		}
	}
}

func TestLinkAsPeopleSendIt(t *testing.T) {
	want := windSample()
	f := mustEncode(t, want)
	for _, sent := range []string{
		f[1:],
		"https://example.org/gridlab/?lang=ko&x=%23" + f,
		"file:///C:/100%/gridlab.html" + f,
		"https://example.org/%23" + f[1:],
		"\ufeff  " + f + "\r\n",
		"(https://example.org/" + f + ").",
		"Look: https://example.org/" + f + " and tell me",
		f + "여기예요",
		f + "%EC%97%AC%EA%B8%B0",
		f[:20] + "\r\n" + f[20:],
		f[:20] + "%20" + f[20:30] + "\u200b" + f[30:],
	} {
		if got, err := Decode(sent); err != nil || !same(got, want) {
			t.Errorf("Decode(%q): %v", sent, err)
		}
	}
}

func TestEveryCutIsReported(t *testing.T) {
	for _, d := range []Doc{windSample(), lesson(), scattered(70, 1500)} {
		f := mustEncode(t, d)
		for end := 2; end < len(f); end++ {
			for _, tail := range []string{"", "…", "..."} {
				if _, err := Decode(f[:end] + tail); !errors.Is(err, ErrCut) {
					t.Fatalf("Decode(%q): %v", f[:end]+tail, err)
				}
			}
		}
	}
}

func TestEveryAlteredCharacterIsReported(t *testing.T) {
	for _, d := range []Doc{windSample(), lesson()} {
		f := mustEncode(t, d)
		for at := 2; at < len(f); at++ {
			for _, c := range alphabet {
				altered := f[:at] + string(c) + f[at+1:]
				if _, err := Decode(altered); altered != f && !errors.Is(err, ErrAltered) {
					t.Fatalf("Decode(%q): %v", altered, err)
				}
			}
		}
	}
}

func TestFaults(t *testing.T) {
	f := mustEncode(t, windSample())
	for sent, want := range map[string]Fault{
		"": ErrNotLink, "#": ErrNotLink, "#100%": ErrNotLink, "#wind": ErrNotLink, "#2024": ErrNotLink,
		"https://example.org/":           ErrNotLink,
		"#2" + f[2:]:                     ErrNewer,
		f + "x":                          ErrAltered,
		f[:12] + strings.ToLower(f[12:]): ErrAltered,
		f[:20] + "_" + f[21:]:            ErrAltered,
		f[:20] + "..." + f[30:]:          ErrAltered,
	} {
		if _, err := Decode(sent); !errors.Is(err, want) {
			t.Errorf("Decode(%q) = %v, want %v", sent, err, want)
		}
		if m := text.Of(want); m.In(text.Korean) == m.In(text.English) {
			t.Errorf("%v has no Korean", want)
		}
	}
}

func TestEncodeRefusesWhatWouldNotOpen(t *testing.T) {
	wind := sims.ByID("wind")
	largest := Doc{Sim: wind, Board: wind.Blank(wind.MaxSide, wind.MaxSide)}
	for name, change := range map[string]func(d *Doc){
		"nothing":            func(d *Doc) { *d = Doc{} },
		"long title":         func(d *Doc) { d.Title = strings.Repeat("가", MaxTitle+1) },
		"long note":          func(d *Doc) { d.Note = strings.Repeat("a", MaxNote+1) },
		"negative step":      func(d *Doc) { d.Step = -1 },
		"unknown piece":      func(d *Doc) { d.Board.Cells[0] = 77 },
		"board and slides":   func(d *Doc) { d.Slides = []Doc{windSample()} },
		"lesson in a lesson": func(d *Doc) { *d = Doc{Slides: []Doc{lesson()}} },
		"two largest boards": func(d *Doc) { *d = Doc{Slides: []Doc{largest, largest}} },
	} {
		d := windSample()
		change(&d)
		if _, err := Encode(d); err == nil {
			t.Errorf("%s was encoded", name)
		}
	}
}

func TestEncodePacedStopsWhenTold(t *testing.T) {
	d, stop := scattered(300, 45_000), errors.New("stop")
	pauses := 0
	if _, err := EncodePaced(d, func() error { pauses++; return nil }); err != nil || pauses < 8 {
		t.Fatalf("%d pauses, %v", pauses, err)
	}
	for stopAt := range pauses {
		calls := 0
		_, err := EncodePaced(d, func() error {
			if calls++; calls > stopAt {
				return stop
			}
			return nil
		})
		if !errors.Is(err, stop) || calls != stopAt+1 {
			t.Errorf("told to stop at pause %d, it made %d and returned %v", stopAt+1, calls, err)
		}
	}
}

func TestIs(t *testing.T) {
	f := mustEncode(t, windSample())
	for pasted, want := range map[string]bool{
		f: true, "\ufeff https://example.org/" + f + "\n": true, f[:15]: true, "Look: https://example.org/" + f: true,
		"": false, "#1 9": false, "# 3 3\n# 1 1 0": false, "#100010001": false, "3 3 " + f: false, "#testcase1": false,
		"// https://example.org/\n3 3 #1abcdefgh": false,
	} {
		if Is(pasted) != want {
			t.Errorf("Is(%q) = %t", pasted, !want)
		}
	}
}

func BenchmarkLink(b *testing.B) {
	for name, d := range map[string]Doc{"sample": windSample(), "sparse2000": scattered(2000, 550), "half2000": scattered(2000, 2_000_000)} {
		fragment := mustEncode(b, d)
		b.Run("encode/"+name, func(b *testing.B) {
			for b.Loop() {
				mustEncode(b, d)
			}
		})
		b.Run("decode/"+name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Decode(fragment); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
