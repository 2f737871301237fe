package arcade_test

import (
	"bytes"
	"net"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"gemfall/arcade"
)

// serveInMemory speaks real SSH over pipes, because a fake clock cannot wait
// for sockets. Whole matches then take no real time.
func serveInMemory(t *testing.T, test func(*server), adjust ...func(*arcade.Config)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		t.Cleanup(func() { time.Sleep(time.Second) }) // for the last packets
		var door *pipeListener                        // a new one after each restart
		listen := func(string, string) (net.Listener, error) {
			door = &pipeListener{conns: make(chan net.Conn), closed: make(chan struct{})}
			return door, nil
		}
		dial := func(kind, address string) (net.Conn, error) { return door.dial(kind, address) }
		test(serveOn(t, listen, dial, append(adjust, func(c *arcade.Config) { c.HTTP, c.Metrics = "", "" })...))
	})
}

type pipeListener struct {
	conns  chan net.Conn
	closed chan struct{}
	once   sync.Once
}

func (l *pipeListener) Addr() net.Addr { return &net.TCPAddr{Port: 2222} }

func (l *pipeListener) Close() error {
	l.once.Do(func() { close(l.closed) })
	return nil
}

func (l *pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *pipeListener) dial(string, string) (net.Conn, error) {
	near, far := net.Pipe()
	l.conns <- buffer(far)
	return buffer(near), nil
}

// oneWay makes every round trip take 100 ms.
const oneWay = 50 * time.Millisecond

type packet struct {
	data []byte
	due  time.Time
}

// buffered delays what is written, and lets both ends write at once, as SSH does with its greeting.
type buffered struct {
	net.Conn
	queue  chan packet
	broken chan struct{}
	close  func()
}

func buffer(conn net.Conn) net.Conn {
	b := &buffered{Conn: conn, queue: make(chan packet, 1<<12), broken: make(chan struct{})}
	b.close = sync.OnceFunc(func() { close(b.broken) })
	go func() {
		for {
			select {
			case p := <-b.queue:
				time.Sleep(time.Until(p.due))
				_, _ = conn.Write(p.data)
			case <-b.broken:
				return
			}
		}
	}()
	return b
}

func (b *buffered) Write(p []byte) (int, error) {
	select {
	case b.queue <- packet{bytes.Clone(p), time.Now().Add(oneWay)}:
		return len(p), nil
	case <-b.broken:
		return 0, net.ErrClosed
	}
}

func (b *buffered) Close() error {
	b.close()
	return b.Conn.Close()
}
