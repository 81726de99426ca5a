package squeeze

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"testing"
)

func roundTrip(t *testing.T, data []byte) (packedSize int) {
	t.Helper()
	packed := Gzip(data)
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	got, err := io.ReadAll(r)
	if err != nil || !bytes.Equal(got, data) {
		t.Fatalf("%d bytes came back as %d others: %v", len(data), len(got), err)
	}
	return len(packed)
}

func FuzzRoundTrip(f *testing.F) {
	random := rand.NewChaCha8([32]byte{})
	noise := make([]byte, window+1)
	_, _ = random.Read(noise)
	// Counts that double from symbol to symbol ask for a code deeper than the format allows.
	var skewed []byte
	for symbol := range 17 {
		skewed = append(skewed, bytes.Repeat([]byte{byte(symbol)}, 1<<symbol)...)
	}
	rand.New(random).Shuffle(len(skewed), func(i, j int) { skewed[i], skewed[j] = skewed[j], skewed[i] })

	for _, seed := range [][]byte{
		nil, {7}, []byte("aaa"), []byte("abcabcabc"), make([]byte, maxMatch+1), make([]byte, chunkSize+1), skewed,
		bytes.Repeat(noise[:window], 2), bytes.Repeat(noise, 2),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) { roundTrip(t, data) })
}

func TestCodesAreCompleteAndWithinTheirLimit(t *testing.T) {
	counts := make([]int, 30)
	for i := range counts {
		counts[i] = 1 << i
	}
	room := 1 << 15
	for symbol, width := range codeWidths(counts, 15) {
		if width < 1 || width > 15 {
			t.Fatalf("symbol %d has %d bits", symbol, width)
		}
		room -= 1 << (15 - width)
	}
	if room != 0 {
		t.Errorf("the code leaves %d words of 15 bits over", room)
	}
}

// The package is only worth having while it beats the standard library on a compiled program.
func TestBeatsTheStandardLibrary(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	program, err := os.ReadFile(self)
	if err != nil {
		t.Fatal(err)
	}
	program = program[:2*chunkSize]
	var standard bytes.Buffer
	w, _ := gzip.NewWriterLevel(&standard, gzip.BestCompression)
	_, _ = w.Write(program)
	w.Close()
	if got := roundTrip(t, program); got > standard.Len()*98/100 {
		t.Errorf("%d bytes, against %d by compress/gzip", got, standard.Len())
	}
}
