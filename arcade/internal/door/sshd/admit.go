package sshd

import (
	"cmp"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"time"

	"gemfall/arcade/internal/limit"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

// admit applies the limits that need no handshake, before any work is spent on one.
func (s *Server) admit(ctx ssh.Context, raw net.Conn) net.Conn {
	c := &conn{
		Conn:    raw,
		server:  s,
		ctx:     ctx,
		origin:  limit.Origin(raw.RemoteAddr()),
		dropped: make(chan struct{}),
		asking:  make(chan struct{}, 1),
	}
	c.backlog.inlets = map[*inlet]struct{}{}
	c.opening = rate.NewLimiter(rate.Limit(s.config.ConnectRate), s.config.ConnectRate)
	err := s.enrol(c)
	if err == nil {
		if err = s.awaitTurn(c); err == nil {
			return c
		}
		defer c.drop()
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

func (s *Server) enrol(c *conn) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closing {
		return s.config.Meter.Refusal("closing", errors.New("the arcade is closing"))
	}
	if err := s.config.Gate.Enter(c.origin); err != nil {
		return err
	}
	s.conns[c.ctx] = c
	return nil
}

// awaitTurn queues a connection until it may log in. After a restart everyone comes
// at once, and a refusal would only bring each back at a greater cost.
func (s *Server) awaitTurn(c *conn) error {
	grace, longest := s.config.HandshakeTimeout/20, s.config.HandshakeTimeout/2
	for began := time.Now(); time.Since(began) < longest; {
		if crowding := s.displace(c, grace); crowding != nil {
			s.config.Meter.Refused("handshakes")
			crowding.drop()
			return nil
		}
		select {
		case s.turns <- struct{}{}:
			return s.takeTurn(c)
		case <-c.dropped:
			return net.ErrClosed
		case <-time.After(grace):
		}
	}
	return s.config.Meter.Refusal(
		"handshakes",
		errors.New("too many people are connecting at once; try again in a moment"),
	)
}

func (s *Server) takeTurn(c *conn) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.conns[c.ctx] != c {
		<-s.turns
		return net.ErrClosed
	}
	s.handshakes[c] = time.Now()
	return nil
}

// endTurn reports whether c was logging in. The caller holds mu.
func (s *Server) endTurn(c *conn) bool {
	_, shaking := s.handshakes[c]
	if shaking {
		delete(s.handshakes, c)
		<-s.turns
	}
	return shaking
}

// displace gives c the turn of a login that has had its grace, if none is free: the oldest
// that has said nothing, or else the oldest of an address that has many more than c's.
func (s *Server) displace(c *conn, grace time.Duration) (worst *conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.turns) < cap(s.turns) || s.conns[c.ctx] != c {
		return nil
	}
	held, now := map[string]int{}, time.Now()
	for other := range s.handshakes {
		held[other.origin]++
	}
	blame := func(other *conn) int {
		if !other.spoke.Load() {
			return len(s.handshakes) + 2
		}
		return held[other.origin]
	}
	for other, began := range s.handshakes {
		if now.Sub(began) >= grace && blame(other) > held[c.origin]+1 &&
			(worst == nil || cmp.Or(blame(other)-blame(worst), s.handshakes[worst].Compare(began)) > 0) {
			worst = other
		}
	}
	if worst != nil {
		delete(s.handshakes, worst)
		s.handshakes[c] = now
	}
	return worst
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
