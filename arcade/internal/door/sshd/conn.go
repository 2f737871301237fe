package sshd

import (
	"net"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

// conn is one admitted connection.
type conn struct {
	net.Conn
	server *Server
	ctx    ssh.Context
	origin string
	// opening slows sessions that follow each other, which cost much as connections do.
	opening *rate.Limiter
	spoke   atomic.Bool
	backlog backlog
	dropped chan struct{}
	// asking is held while a question is out. The library would queue them on a mutex, which stops a fake clock.
	asking chan struct{}

	// Guarded by Server.mu.
	channels, sessions int
	keepalive, unused  *time.Timer
}

func (c *conn) Close() error {
	s := c.server
	s.mu.Lock()
	if s.conns[c.ctx] == c {
		delete(s.conns, c.ctx)
		close(c.dropped)
		s.endTurn(c)
		if c.loggedIn() {
			c.keepalive.Stop()
			c.unused.Stop()
		}
		s.config.Gate.Leave(c.origin)
	}
	s.mu.Unlock()
	c.forgetBacklog()
	return c.Conn.Close()
}

// loggedIn needs Server.mu held.
func (c *conn) loggedIn() bool { return c.keepalive != nil }

func (c *conn) drop() { _ = c.Close() }

// configure keeps the library's algorithms, which include the post-quantum key
// exchange that OpenSSH warns without.
func (s *Server) configure(ctx ssh.Context) *gossh.ServerConfig {
	return &gossh.ServerConfig{AuthLogCallback: func(_ gossh.ConnMetadata, _ string, err error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if c := s.conns[ctx]; err == nil && s.endTurn(c) {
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
	c.asking <- struct{}{}
	defer func() { <-c.asking }()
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
