package export

import (
	"encoding/xml"
	"fmt"
	"image"
	"image/draw"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

// scan paints the code's dark rectangles, and reads the result with another library.
func scan(t *testing.T, svg string) string {
	t.Helper()
	var parsed struct {
		ViewBox string `xml:"viewBox,attr"`
		Paths   []struct {
			D string `xml:"d,attr"`
		} `xml:"path"`
	}
	if err := xml.Unmarshal([]byte(svg), &parsed); err != nil {
		t.Fatal(err)
	}
	const unitsPerPixel = 25
	var side int
	if _, err := fmt.Sscanf(parsed.ViewBox, "0 0 %d", &side); err != nil {
		t.Fatal(err)
	}
	img := image.NewGray(image.Rect(0, 0, side/unitsPerPixel, side/unitsPerPixel))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	for shape := range strings.SplitSeq(strings.TrimSuffix(parsed.Paths[1].D, "z"), "z") {
		var x, y, w, h int
		if _, err := fmt.Sscanf(shape, "M%d %dh%dv%d", &x, &y, &w, &h); err != nil {
			t.Fatal(shape, err)
		}
		box := image.Rect(x/unitsPerPixel, y/unitsPerPixel, (x+w)/unitsPerPixel, (y+h)/unitsPerPixel)
		draw.Draw(img, box, image.Black, image.Point{}, draw.Src)
	}
	bitmap, _ := gozxing.NewBinaryBitmapFromImage(img)
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_PURE_BARCODE: true})
	if err != nil {
		t.Fatal(err)
	}
	return result.GetText()
}

func TestQR(t *testing.T) {
	const most = 2953
	rng := rand.New(rand.NewPCG(1, 1))
	address := []byte("https://example.org/gridlab/#1")
	for len(address) <= most {
		address = append(address, byte('a'+rng.IntN(26)))
	}
	for _, length := range []int{30, 75, 76, 200, 850, 2000, most} {
		if want := string(address[:length]); scan(t, QR(want)) != want {
			t.Errorf("an address of %d characters scans as another", length)
		}
	}
	if QR(string(address)) != "" {
		t.Error("an address that no code holds got one")
	}
}

func TestBase(t *testing.T) {
	const public = "https://example.org/gridlab/"
	for page, local := range map[string]bool{
		"https://school.example/g/": false, "http://192.168.0.7:8417/": false, "https://localhost.example/": false,
		"http://localhost:8417/": true, "http://127.0.0.1:8417/": true, "http://[::1]/": true, "http://0.0.0.0/": true,
		"file:///E:/gridlab.html": true, "content://downloads/7": true,
	} {
		if base, got := Base(page, ""); base != page || got != local {
			t.Errorf("Base(%q) without a public address = %q, %t", page, base, got)
		}
		if base, got := Base(page, public); (base == public) != local || got {
			t.Errorf("Base(%q) with a public address = %q, %t", page, base, got)
		}
	}
}

func TestTitleStaysText(t *testing.T) {
	got := Snippet("https://example.org/#1a", `"><script>alert('x')</script>`)
	if strings.Count(got, "<") != 2 || !strings.Contains(got, `title="&#34;&gt;&lt;script&gt;`) {
		t.Errorf("snippet: %s", got)
	}
	for title, want := range map[string]string{
		"":                      "gridlab.png",
		"거울 두 개!":               "gridlab-거울-두-개.png",
		`../..\con: <b>"x".exe`: "gridlab-con-b-x-exe.png",
		"a\u202egnp\n":          "gridlab-a-gnp.png",
		strings.Repeat("가", 99): "gridlab-" + strings.Repeat("가", 42) + ".png",
	} {
		if got := FileName(title, "png"); got != want {
			t.Errorf("FileName(%q) = %q, want %q", title, got, want)
		}
	}
}
