package sshd

import (
	"context"
	"io"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"gemfall/arcade/internal/door/visit"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/term"
	"gemfall/keys"
)

// serve starts the channel's shell or command.
func (ch *channel) serve(open context.Context) {
	c, config := ch.conn, &ch.conn.server.config
	c.countSession(1)
	// Only closing the connection frees a write that the client does not read.
	stall := time.AfterFunc(config.WriteTimeout, func() {
		config.Meter.Refused("stalled")
		c.drop()
	})
	stall.Stop()
	r := ch.request(func(w io.Writer) io.Writer { return guardedWriter{w, stall, config.WriteTimeout} })
	r.Exit = func(status int) {
		defer c.countSession(-1)
		stall.Reset(config.WriteTimeout)
		defer stall.Stop()
		// These fail only if the client has gone.
		_, _ = ch.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{uint32(status)}))
		_ = ch.Close()
	}
	config.Visit(open, r)
}

func (ch *channel) request(guard func(io.Writer) io.Writer) visit.Request {
	c := ch.conn
	r := visit.Request{
		Visitor: who.Visitor{Origin: c.origin, Address: limit.IP(c.RemoteAddr())},
		Args:    visit.Split(ch.command), In: ch.inlet, Out: guard(ch), Err: guard(ch.Stderr()),
		User: c.ctx.User(), Locale: term.Locale(ch.variables),
	}
	if key, proven := c.ctx.Value(ssh.ContextKeyPublicKey).(ssh.PublicKey); proven {
		r.Key = keys.Fingerprint(key)
	}
	if ch.hasTerminal {
		r.Terminal = &visit.Terminal{
			Display: term.NewDisplay(r.Out, c.ask),
			Window:  &ch.window,
			Look:    term.Detect(ch.terminal, ch.variables),
		}
		r.Out, r.Err = ssh.NewPtyWriter(r.Out), ssh.NewPtyWriter(r.Err)
	}
	return r
}
