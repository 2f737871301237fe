package sshd

import (
	"encoding/binary"
	"io"
	"net"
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

	// Guarded by Server.mu.
	shaking            bool
	channels, sessions int
	keepalive, unused  *time.Timer
}

// admit applies the limits that need no handshake, before any work is spent on one.
func (s *Server) admit(ctx ssh.Context, raw net.Conn) net.Conn {
	c := &conn{Conn: raw, server: s, ctx: ctx, origin: limit.Origin(raw.RemoteAddr()), shaking: true}
	c.opening = rate.NewLimiter(rate.Limit(s.config.ConnectRate), s.config.ConnectRate)
	cause, message := s.enrol(c)
	if cause == "" {
		return c
	}
	s.config.Meter.Refused(cause)
	s.config.Log.Debug("connection refused", "address", c.origin, "cause", cause)
	select {
	case s.refusing <- struct{}{}:
		disconnect(raw, message)
		<-s.refusing
	default:
	}
	return nil
}

func (s *Server) enrol(c *conn) (cause, message string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.closing:
		return "closing", "the arcade is closing"
	case len(s.conns) >= s.config.MaxConnections:
		return "connections", "the arcade is full; try again soon"
	case s.origins[c.origin] >= s.config.MaxPerAddress:
		return "connections_per_address", "too many connections from your address; close one and try again"
	case !s.arrivals.Allow(c.origin):
		return "connect_rate", "too many new connections from your address; wait a second"
	case s.handshakes >= s.config.MaxHandshakes:
		return "handshakes", "too many people are connecting at once; try again in a moment"
	}
	s.conns[c.ctx] = c
	s.origins[c.origin]++
	s.handshakes++
	s.config.Meter.Connections.Inc()
	return "", ""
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
		if s.origins[c.origin]--; s.origins[c.origin] == 0 {
			delete(s.origins, c.origin)
		}
		if c.shaking {
			s.handshakes--
		} else {
			c.keepalive.Stop()
			c.unused.Stop()
		}
		s.config.Meter.Connections.Dec()
	}
	s.mu.Unlock()
	return c.Conn.Close()
}

func (c *conn) drop() { _ = c.Close() }

// configure keeps the library's algorithms, which include the post-quantum key
// exchange that OpenSSH warns without.
func (s *Server) configure(ctx ssh.Context) *gossh.ServerConfig {
	return &gossh.ServerConfig{AuthLogCallback: func(_ gossh.ConnMetadata, _ string, err error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if c := s.conns[ctx]; err == nil && c != nil && c.shaking {
			c.shaking = false
			s.handshakes--
			c.keepalive = time.AfterFunc(s.config.Keepalive, c.probe)
			c.unused = time.AfterFunc(s.config.IdleTimeout, c.drop)
		}
	}}
}

// probe keeps tunnels open, and drops a peer that does not answer.
func (c *conn) probe() {
	s := c.server
	peer, ok := c.ctx.Value(ssh.ContextKeyConn).(gossh.Conn)
	if !ok {
		c.drop()
		return
	}
	patience := time.AfterFunc(2*s.config.Keepalive, func() {
		s.config.Meter.Refused("dead_peer")
		c.drop()
	})
	defer patience.Stop()
	if _, _, err := peer.SendRequest("keepalive@openssh.com", true, nil); err != nil {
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
