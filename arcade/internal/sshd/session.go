package sshd

import (
	"io"
	"time"

	"charm.land/ssh"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/visit"
	"gemfall/keys"
)

// serveSession runs one shell or command. The library recovers its panics.
func (s *Server) serveSession(session ssh.Session) {
	ch := session.Context().(*channel)
	ch.inlet.from = session
	ch.start()
	ch.conn.countSession(1)
	defer ch.conn.countSession(-1)
	// Only closing the connection frees a write that the client does not read.
	stall := time.AfterFunc(s.config.WriteTimeout, func() {
		s.config.Meter.Refused("stalled")
		ch.conn.drop()
	})
	stall.Stop()
	guard := func(w io.Writer) io.Writer { return guardedWriter{w, stall, s.config.WriteTimeout} }

	request := visit.Request{
		Visitor: hall.Visitor{Origin: ch.conn.origin, Address: limit.IP(ch.conn.RemoteAddr())},
		Args:    visit.Split(session.RawCommand()), In: ch.inlet, Out: guard(session), Err: guard(session.Stderr()),
	}
	if key := session.PublicKey(); key != nil {
		request.Key = keys.Fingerprint(key)
	}
	if pty, _, ok := session.Pty(); ok {
		request.Terminal = &visit.Terminal{
			Display: term.NewDisplay(guard(ch.raw), ch.conn.ask), Window: &ch.window, Look: term.Detect(pty.Term, session.Environ()), User: session.User(),
		}
	}
	status := s.config.Visit(ch.open, request)
	stall.Reset(s.config.WriteTimeout)
	defer stall.Stop()
	_ = session.Exit(status) // it fails only if the client has gone
}
