package e2e

import (
	"bytes"
	"compress/gzip"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"

	"gridlab/app/e2e/drive"
)

// line is the network between a server and the browser. It counts every byte sent, headers and the
// service worker's downloads included, and holds all connections together to one speed.
type line struct {
	net.Listener
	bitsPerSecond int // 0 for no limit

	mu     sync.Mutex
	sent   int
	freeAt time.Time
}

func (l *line) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return lineConn{conn, l}, err
}

// carry returns when n more bytes have crossed the line.
func (l *line) carry(n int) {
	const slack = 20 * time.Millisecond // A sleep that overruns must not slow the line.
	l.mu.Lock()
	l.sent += n
	if l.bitsPerSecond > 0 {
		if earliest := time.Now().Add(-slack); l.freeAt.Before(earliest) {
			l.freeAt = earliest
		}
		l.freeAt = l.freeAt.Add(time.Duration(8*n) * time.Second / time.Duration(l.bitsPerSecond))
	}
	wait := time.Until(l.freeAt)
	l.mu.Unlock()
	time.Sleep(wait)
}

type lineConn struct {
	net.Conn
	line *line
}

func (c lineConn) Write(data []byte) (int, error) {
	c.line.carry(len(data))
	return c.Conn.Write(data)
}

// serveOverLine is the least helpful host: it compresses nothing and lets the browser keep nothing.
func serveOverLine(t testing.TB, dir string, bitsPerSecond int) (host, *line) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		drive.Files(dir).ServeHTTP(w, r)
	}))
	l := &line{Listener: server.Listener, bitsPerSecond: bitsPerSecond}
	server.Listener = l
	server.Start()
	t.Cleanup(server.Close)
	return host{server, server.URL + drive.SubPath}, l
}

func TestFirstVisitIsWithinItsBytes(t *testing.T) {
	const limit = 2_700_000
	h, l := serveOverLine(t, releaseDir(t), 0)
	open(t, h.site).waitStored()
	h.Close()
	t.Logf("a first visit takes %d bytes", l.sent)
	if l.sent > limit || l.sent < limit/2 {
		t.Errorf("a first visit takes %d bytes, want at most %d, and more than half of that", l.sent, limit)
	}
}

// BenchmarkFirstVisit times the start at 10 Mbit/s with the CPU slowed 4×, turn about with an empty go-app page
// that has the same streaming download. The target is a ratio of at most 1.4.
func BenchmarkFirstVisit(b *testing.B) {
	const speed, visits = 10_000_000, 5
	gridlab, _ := serveOverLine(b, releaseDir(b), speed)
	empty, _ := serveOverLine(b, buildEmptyPage(b), speed)
	var paint, ready, emptyReady []float64
	for b.Loop() {
		for range visits {
			emptyReady = append(emptyReady, timeVisit(b, empty.site).Ready)
			visit := timeVisit(b, gridlab.site)
			paint, ready = append(paint, visit.Paint), append(ready, visit.Ready)
		}
	}
	middle := func(times []float64) float64 { return slices.Sorted(slices.Values(times))[len(times)/2] }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(middle(paint), "ms-to-picture")
	b.ReportMetric(middle(ready), "ms-to-input")
	b.ReportMetric(middle(emptyReady), "ms-empty-page")
	b.ReportMetric(middle(ready)/middle(emptyReady), "ratio")
}

// visitTimes are in milliseconds from the start of navigation.
type visitTimes struct{ Paint, Ready float64 }

func timeVisit(b *testing.B, address string) visitTimes {
	// The timer fires when the thread is next free, which is when input would be handled.
	p := blank(b, withScript(`window.ready = new Promise(resolve =>
		new MutationObserver(() => setTimeout(() => resolve(performance.now())))
			.observe(document, {subtree: true, attributeFilter: ["data-ready"]}))`))
	defer p.close()
	call(p, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4})
	p.navigate(address)
	p.waitFor("window.ready")
	return eval[visitTimes](p, `ready.then(Ready =>
		({Ready, Paint: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? Ready}))`)
}

// buildEmptyPage builds as go-app's users commonly do, and returns the folder.
func buildEmptyPage(b *testing.B) string {
	dir := b.TempDir()
	read := func(path ...string) []byte {
		data, err := os.ReadFile(filepath.Join(path...))
		check(b, err)
		return data
	}
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, "app.wasm"), "./testdata/empty")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	build.Stderr = os.Stderr
	check(b, build.Run())
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	check(b, err)

	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	check(b, err)
	_, err = w.Write(read(dir, "app.wasm"))
	check(b, err)
	check(b, w.Close())
	for name, data := range map[string][]byte{
		"app.wasm.gz":  packed.Bytes(),
		"index.html":   read("testdata/empty/index.html"),
		"wasm_exec.js": read(strings.TrimSpace(string(goRoot)), "lib/wasm/wasm_exec.js"),
	} {
		check(b, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	return dir
}
