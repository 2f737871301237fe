package sshd

import (
	"context"
	"fmt"
	"io"
	"sync"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"gemfall/arcade/internal/term"
)

const (
	maxEnvRequests    = 64
	maxRequestSize    = 4096
	requestsPerSecond = 200
	// startWait is how long a session may take to ask for a shell or a command.
	startWait = 10 * time.Second
)

// channel is one session channel. It is also the ssh.Context of its session,
// because the library would share the connection's among all of them.
type channel struct {
	ssh.Context
	conn   *conn
	window term.Window
	inlet  *inlet
	// start ends the wait for the session to begin.
	start func()
	// raw skips the library's rewriting of line feeds, which copies every write twice.
	raw io.Writer
	// open ends when the channel closes, even if the connection stays.
	open context.Context
}

func (s *Server) refuseChannel(_ *ssh.Server, _ *gossh.ServerConn, offer gossh.NewChannel, _ ssh.Context) {
	s.config.Meter.Refused("forwarding")
	_ = offer.Reject(gossh.Prohibited, "this arcade forwards nothing")
}

func (s *Server) openChannel(server *ssh.Server, peer *gossh.ServerConn, offer gossh.NewChannel, ctx ssh.Context) {
	c := s.countChannel(ctx, 1)
	defer s.countChannel(ctx, -1)
	if c == nil {
		s.config.Meter.Refused("channels")
		_ = offer.Reject(gossh.ResourceShortage, fmt.Sprintf("a connection has at most %d sessions at once", s.config.MaxChannels))
		return
	}
	if c.opening.Wait(ctx) != nil {
		return // the connection is gone
	}
	open, closed := context.WithCancel(context.Background())
	defer closed()
	ch := &channel{Context: ctx, conn: c, open: open, inlet: c.backlog.open()}
	defer ch.inlet.close()
	tooLate := time.AfterFunc(startWait, func() {
		s.config.Meter.Refused("unstarted")
		c.drop() // only that frees what a client has sent and will not take back
	})
	ch.start = sync.OnceFunc(func() {
		tooLate.Stop()
		close(ch.inlet.started)
	})
	defer ch.start()
	ssh.DefaultSessionHandler(server, peer, screened{offer, ch}, ch)
}

// countChannel returns the connection unless it is gone or has too many channels.
func (s *Server) countChannel(ctx ssh.Context, by int) *conn {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.conns[ctx]
	if c == nil {
		return nil
	}
	if c.channels += by; c.channels > s.config.MaxChannels {
		return nil
	}
	return c
}

// screened lets only harmless requests through to the library, which would
// keep any number of variables and agree to forward an agent.
type screened struct {
	gossh.NewChannel
	channel *channel
}

func (s screened) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	accepted, requests, err := s.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	s.channel.raw = accepted
	passed := make(chan *gossh.Request)
	go s.channel.screen(requests, passed)
	return accepted, passed, nil
}

func (ch *channel) screen(requests <-chan *gossh.Request, passed chan<- *gossh.Request) {
	defer close(passed)
	pace, variables := rate.NewLimiter(requestsPerSecond, requestsPerSecond), 0
	for request := range requests {
		_ = pace.Wait(ch.Context) // once the connection is gone, what is left is drained at once
		allowed := len(request.Payload) <= maxRequestSize
		switch request.Type {
		case "window-change":
			_ = request.Reply(ch.resize(request.Payload), nil)
			continue
		case "pty-req":
			var pty struct {
				Term string
				Rest []byte `ssh:"rest"`
			}
			allowed = allowed && gossh.Unmarshal(request.Payload, &pty) == nil && ch.resize(pty.Rest)
		case "env":
			variables++
			allowed = allowed && variables <= maxEnvRequests
		case "shell", "exec":
		default:
			allowed = false
		}
		if allowed {
			passed <- request
		} else {
			_ = request.Reply(false, nil)
		}
	}
}

func (ch *channel) resize(payload []byte) bool {
	var size struct {
		Columns, Rows uint32
		Rest          []byte `ssh:"rest"`
	}
	if gossh.Unmarshal(payload, &size) != nil {
		return false
	}
	ch.window.Resize(int(min(size.Columns, term.MaxWidth)), int(min(size.Rows, term.MaxHeight)))
	return true
}
