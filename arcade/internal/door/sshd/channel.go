package sshd

import (
	"context"
	"fmt"
	"sync"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"gemfall/arcade/internal/term"
)

const (
	maxVariables      = 64
	maxRequestSize    = 4096
	requestsPerSecond = 200
	// startWait is how long a session may take to ask for a shell or a command.
	startWait = 10 * time.Second
)

// channel is one session channel (RFC 4254, section 6). The library's own handler
// would keep any number of variables, and agree to forward an agent.
type channel struct {
	gossh.Channel
	conn   *conn
	window term.Window
	inlet  *inlet

	// These do not change once the session has started.
	started, hasTerminal bool
	terminal, command    string
	variables            []string
}

func (s *Server) refuseChannel(_ *ssh.Server, _ *gossh.ServerConn, offer gossh.NewChannel, _ ssh.Context) {
	s.config.Meter.Refused("forwarding")
	_ = offer.Reject(gossh.Prohibited, "this arcade forwards nothing")
}

func (s *Server) openChannel(_ *ssh.Server, _ *gossh.ServerConn, offer gossh.NewChannel, ctx ssh.Context) {
	c := s.countChannel(ctx, 1)
	defer s.countChannel(ctx, -1)
	if c == nil {
		s.config.Meter.Refused("channels")
		_ = offer.Reject(
			gossh.ResourceShortage,
			fmt.Sprintf("a connection has at most %d sessions at once", s.config.MaxChannels),
		)
		return
	}
	if c.opening.Wait(ctx) != nil {
		return // the connection is gone
	}
	ch := &channel{conn: c, inlet: c.backlog.open()}
	defer ch.inlet.close()
	accepted, requests, err := offer.Accept()
	ch.Channel, ch.inlet.from = accepted, accepted
	if err != nil {
		close(ch.inlet.started)
		return
	}
	ch.answer(requests)
}

// countChannel returns the connection unless it is gone or has too many channels.
func (s *Server) countChannel(ctx ssh.Context, by int) *conn {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.conns[ctx]
	if c == nil {
		return nil
	}
	c.channels += by
	if c.channels > s.config.MaxChannels {
		return nil
	}
	return c
}

// answer serves the channel's requests until it closes, which ends its session even if the connection stays.
func (ch *channel) answer(requests <-chan *gossh.Request) {
	open, closed := context.WithCancel(context.Background())
	defer closed()
	tooLate := time.AfterFunc(startWait, func() {
		ch.conn.server.config.Meter.Refused("unstarted")
		ch.conn.drop() // only that frees what a client has sent and will not take back
	})
	endWait := sync.OnceFunc(func() {
		tooLate.Stop()
		close(ch.inlet.started)
	})
	defer endWait()
	pace := rate.NewLimiter(requestsPerSecond, requestsPerSecond)
	for request := range requests {
		_ = pace.Wait(ch.conn.ctx) // once the connection is gone, what is left is drained at once
		waiting := !ch.started
		_ = request.Reply(ch.grant(request), nil)
		if waiting && ch.started {
			endWait()
			go ch.serve(open)
		}
	}
}

func (ch *channel) grant(request *gossh.Request) bool {
	if request.Type == "window-change" {
		return ch.resize(request.Payload)
	}
	var first struct {
		Text string
		Rest []byte `ssh:"rest"`
	}
	if ch.started || len(request.Payload) > maxRequestSize ||
		request.Type != "shell" && gossh.Unmarshal(request.Payload, &first) != nil {
		return false
	}
	var value struct{ Text string }
	switch {
	case request.Type == "pty-req" && !ch.hasTerminal && ch.resize(first.Rest):
		ch.hasTerminal, ch.terminal = true, first.Text
	case request.Type == "env" && len(ch.variables) < maxVariables && gossh.Unmarshal(first.Rest, &value) == nil:
		ch.variables = append(ch.variables, first.Text+"="+value.Text)
	case request.Type == "shell", request.Type == "exec":
		ch.started, ch.command = true, first.Text
	default:
		return false
	}
	return true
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
