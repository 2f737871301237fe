package sshd

import (
	"cmp"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"gemfall/arcade/internal/limit"
)

// conn is one admitted connection.
type conn struct {
	net.Conn
	server *Server
	ctx    ssh.Context
	origin string
	// opening slows sessions that follow each other, which cost much as connections do.
	opening *rate.Limiter
	arrived time.Time
	spoke   atomic.Bool
	backlog backlog
	dropped chan struct{}

	// Guarded by Server.mu.
	channels, sessions int
	keepalive, unused  *time.Timer
}

// admit applies the limits that need no handshake, before any work is spent on one.
func (s *Server) admit(ctx ssh.Context, raw net.Conn) net.Conn {
	c := &conn{Conn: raw, server: s, ctx: ctx, origin: limit.Origin(raw.RemoteAddr()), arrived: time.Now(), dropped: make(chan struct{})}
	c.backlog.inlets = map[*inlet]struct{}{}
	c.opening = rate.NewLimiter(rate.Limit(s.config.ConnectRate), s.config.ConnectRate)
	if crowding := s.crowding(c.origin); crowding != nil {
		s.config.Meter.Refused("handshakes")
		crowding.drop()
	}
	err := s.enrol(c)
	if err == nil {
		return c
	}
	s.config.Log.Debug("connection refused", "address", c.origin, "why", err)
	select {
	case s.refusing <- struct{}{}:
		disconnect(raw, err.Error())
		<-s.refusing
	default:
	}
	return nil
}

// crowding returns the login that must make way for one from an address, when there are too
// many: the oldest that has said nothing, or else the oldest of an address that has many more.
func (s *Server) crowding(origin string) (worst *conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.handshakes) < s.config.MaxHandshakes {
		return nil
	}
	held := map[string]int{}
	for c := range s.handshakes {
		held[c.origin]++
	}
	blame := func(c *conn) int {
		if !c.spoke.Load() {
			return len(s.handshakes) + 2
		}
		return held[c.origin]
	}
	for c := range s.handshakes {
		if blame(c) > held[origin]+1 && (worst == nil || cmp.Or(blame(c)-blame(worst), worst.arrived.Compare(c.arrived)) > 0) {
			worst = c
		}
	}
	return worst
}

func (s *Server) enrol(c *conn) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing {
		return s.config.Meter.Refusal("closing", errors.New("the arcade is closing"))
	}
	if err := s.config.Gate.Enter(c.origin); err != nil {
		return err
	}
	if len(s.handshakes) >= s.config.MaxHandshakes {
		s.config.Gate.Leave(c.origin)
		return s.config.Meter.Refusal("handshakes", errors.New("too many people are connecting at once; try again in a moment"))
	}
	s.conns[c.ctx], s.handshakes[c] = c, struct{}{}
	return nil
}

// disconnect sends a reason that SSH clients print: the version line, then an
// unencrypted SSH_MSG_DISCONNECT (RFC 4253, sections 6 and 11.1).
func disconnect(c net.Conn, reason string) {
	const msgDisconnect, tooManyConnections = 1, 12
	payload := gossh.Marshal(struct {
		Type             byte
		Code             uint32
		Reason, Language string
	}{msgDisconnect, tooManyConnections, reason, ""})
	padding := 4 + (8-(len(payload)+9)%8)%8
	packet := binary.BigEndian.AppendUint32([]byte("SSH-2.0-Gemfall\r\n"), uint32(1+len(payload)+padding))
	packet = append(append(append(packet, byte(padding)), payload...), make([]byte, padding)...)
	_ = c.SetDeadline(time.Now().Add(time.Second))
	if _, err := c.Write(packet); err == nil {
		// Closing on unread input would reset the connection before the reason is read.
		_, _ = io.CopyN(io.Discard, c, 16<<10)
	}
}

func (c *conn) Close() error {
	s := c.server
	s.mu.Lock()
	if s.conns[c.ctx] == c {
		delete(s.conns, c.ctx)
		close(c.dropped)
		if _, shaking := s.handshakes[c]; shaking {
			delete(s.handshakes, c)
		} else {
			c.keepalive.Stop()
			c.unused.Stop()
		}
		s.config.Gate.Leave(c.origin)
	}
	s.mu.Unlock()
	c.forgetBacklog()
	return c.Conn.Close()
}

func (c *conn) drop() { _ = c.Close() }

// configure keeps the library's algorithms, which include the post-quantum key
// exchange that OpenSSH warns without.
func (s *Server) configure(ctx ssh.Context) *gossh.ServerConfig {
	return &gossh.ServerConfig{AuthLogCallback: func(_ gossh.ConnMetadata, _ string, err error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		c := s.conns[ctx]
		if _, shaking := s.handshakes[c]; err == nil && shaking {
			delete(s.handshakes, c)
			c.keepalive = time.AfterFunc(s.config.Keepalive, c.probe)
			c.unused = time.AfterFunc(s.config.IdleTimeout, c.drop)
		}
	}}
}

// ask returns when the peer has read all that was sent before, and drops one that does not answer.
func (c *conn) ask() error {
	peer, ok := c.ctx.Value(ssh.ContextKeyConn).(gossh.Conn)
	if !ok {
		c.drop()
		return net.ErrClosed
	}
	patience := time.AfterFunc(2*c.server.config.Keepalive, func() {
		c.server.config.Meter.Refused("dead_peer")
		c.drop()
	})
	defer patience.Stop()
	_, _, err := peer.SendRequest("keepalive@openssh.com", true, nil)
	return err
}

// probe keeps tunnels open, and finds dead peers.
func (c *conn) probe() {
	s := c.server
	if c.ask() != nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.conns[c.ctx] == c {
		c.keepalive.Reset(s.config.Keepalive)
	}
}

// countSession notes a session's start or end. A connection without one may
// stay for the idle time only.
func (c *conn) countSession(by int) {
	s := c.server
	s.mu.Lock()
	defer s.mu.Unlock()
	c.sessions += by
	s.sessions += by
	if c.sessions == 0 && s.conns[c.ctx] == c {
		c.unused.Reset(s.config.IdleTimeout)
	} else {
		c.unused.Stop()
	}
	s.noteDrained()
}
