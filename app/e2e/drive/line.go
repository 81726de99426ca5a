package drive

import (
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"time"
)

// Line is the network between a server and the browser. It counts every byte sent, headers and the
// service worker's downloads included, and holds all connections together to one speed.
type Line struct {
	net.Listener
	bitsPerSecond int

	mu     sync.Mutex
	sent   int
	freeAt time.Time
}

// ServeOverLine serves dir as the least helpful host does: it compresses nothing and lets the browser keep nothing.
// A speed of 0 is no limit.
func ServeOverLine(dir string, bitsPerSecond int) (*httptest.Server, *Line) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		Files(dir).ServeHTTP(w, r)
	}))
	l := &Line{Listener: server.Listener, bitsPerSecond: bitsPerSecond}
	server.Listener = l
	server.Start()
	return server, l
}

// Sent is the number of bytes that have gone to the browser.
func (l *Line) Sent() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.sent
}

func (l *Line) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return lineConn{conn, l}, err
}

// carry returns when n more bytes have crossed the line.
func (l *Line) carry(n int) {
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
	line *Line
}

func (c lineConn) Write(data []byte) (int, error) {
	c.line.carry(len(data))
	return c.Conn.Write(data)
}
