package sshd

import (
	"errors"
	"io"
	"sync"

	"gemfall/arcade/internal/limit"
)

// The SSH library keeps whatever a session has not read: up to 2 MB of it, and
// many times that in small packets. It does not say how much, so we reckon from
// the bytes that have come over the wire since the session was last seen to wait.
const (
	// maxEarly is how much may come before a session has started. The rest waits in the socket.
	maxEarly = 256 << 10
	// maxUnread has room for one whole window, which a bot that sends ahead may fill.
	maxUnread           = 3 << 20
	maxUnreadPerAddress = 16 << 20
	// unnoticed is too little to count for an address.
	unnoticed = 16 << 10
	// bytesPerPlayer is a second's worth. OpenSSH sends half of it to hide the timing of keys.
	bytesPerPlayer = 4 << 10
)

var (
	errBacklog    = errors.New("the client sends more than its sessions read")
	errLateHeader = errors.New("the PROXY header came too late")
)

// backlog is the reckoning of one connection.
type backlog struct {
	mu       sync.Mutex
	received int
	inlets   map[*inlet]struct{}
	counted  int // for the address
}

// inlet is the input of one session.
type inlet struct {
	backlog *backlog
	from    io.Reader
	// started is closed when the session has, or has closed.
	started chan struct{}
	// Guarded by backlog.mu.
	reading  bool
	readUpTo int
}

func (b *backlog) open() *inlet {
	b.mu.Lock()
	defer b.mu.Unlock()
	in := &inlet{backlog: b, started: make(chan struct{}), readUpTo: b.received}
	b.inlets[in] = struct{}{}
	return in
}

func (in *inlet) close() {
	in.backlog.mu.Lock()
	defer in.backlog.mu.Unlock()
	delete(in.backlog.inlets, in)
}

func (in *inlet) Read(p []byte) (int, error) {
	b := in.backlog
	b.mu.Lock()
	in.reading = true
	b.mu.Unlock()
	n, err := in.from.Read(p)
	b.mu.Lock()
	defer b.mu.Unlock()
	in.readUpTo += n
	if n < len(p) {
		in.readUpTo = b.received
	}
	in.reading = err != nil // nothing comes after the end
	return n, err
}

func (in *inlet) hasStarted() bool {
	select {
	case <-in.started:
		return true
	default:
		return false
	}
}

// Read paces an address's bytes, and ends a connection that piles them up.
func (c *conn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if n == 0 {
		return n, err
	}
	if !c.spoke.Swap(true) && p[0] != 'S' && limit.Trusts(c.server.config.TrustedProxies, limit.IP(c.RemoteAddr())) {
		c.drop() // the SSH library would skip the header, and the client would pass for the proxy
		return 0, errLateHeader
	}
	early, ok := c.receive(n)
	if !ok {
		c.server.config.Meter.Refused("unread_input")
		c.drop()
		return 0, errBacklog
	}
	if early != nil {
		select {
		case <-early.started:
		case <-c.dropped:
		}
	}
	if waitErr := c.server.incoming.Wait(c.ctx, c.origin, n); waitErr != nil {
		return n, waitErr
	}
	return n, err
}

// receive also returns a session that has been sent too much before it started, if there is one.
func (c *conn) receive(n int) (early *inlet, ok bool) {
	b := &c.backlog
	b.mu.Lock()
	defer b.mu.Unlock()
	b.received += n
	unread := 0
	for in := range b.inlets {
		if behind := b.received - in.readUpTo; !in.reading && behind > unnoticed {
			unread = max(unread, behind)
			if behind > maxEarly && !in.hasStarted() {
				early = in
			}
		}
	}
	if unread > maxUnread || unread != b.counted && !c.server.unread.Take(c.origin, unread-b.counted) {
		return nil, false
	}
	b.counted = unread
	return early, true
}

func (c *conn) forgetBacklog() {
	b := &c.backlog
	b.mu.Lock()
	defer b.mu.Unlock()
	c.server.unread.Give(c.origin, b.counted)
	b.counted = 0
	clear(b.inlets)
}
