package sshd

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"
)

// stream is a session's input and output, with their time limits. The library's
// own idle timer is no use, because our writes would reset it.
type stream struct {
	session     io.ReadWriter
	config      *Config
	idle, stall *time.Timer
}

func (s *Server) guard(session io.ReadWriter, c *conn, end context.CancelCauseFunc) *stream {
	guarded := &stream{session: session, config: &s.config}
	guarded.idle = time.AfterFunc(s.config.IdleTimeout, func() {
		s.config.Meter.Refused("idle")
		end(fmt.Errorf("nothing was typed for %s, so your visit has ended", s.config.IdleTimeout))
	})
	// Only closing the connection frees a write that the client does not read.
	guarded.stall = time.AfterFunc(s.config.WriteTimeout, func() {
		s.config.Meter.Refused("stalled")
		c.drop()
	})
	guarded.stall.Stop()
	return guarded
}

func (s *stream) Read(p []byte) (int, error) {
	n, err := s.session.Read(p)
	if n > 0 && s.idle.Stop() {
		s.idle.Reset(s.config.IdleTimeout)
	}
	return n, err
}

func (s *stream) Write(p []byte) (int, error) { return guardedWriter{s, s.session}.Write(p) }

type guardedWriter struct {
	stream *stream
	to     io.Writer
}

// maxWrite bounds a connection's memory: the library keeps two buffers as large
// as the largest write. It leaves room for a packet's header within 4 KiB.
const maxWrite = 4000

func (w guardedWriter) Write(p []byte) (written int, err error) {
	defer w.stream.stall.Stop()
	for part := range slices.Chunk(p, maxWrite) {
		w.stream.stall.Reset(w.stream.config.WriteTimeout)
		n, err := w.to.Write(part)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}
