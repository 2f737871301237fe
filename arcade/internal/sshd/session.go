package sshd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"time"

	"charm.land/ssh"
	"github.com/anmitsu/go-shlex"

	"gemfall/arcade/internal/command"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/page"
	"gemfall/keys"
)

// serveSession runs one shell or command. The library recovers its panics.
func (s *Server) serveSession(session ssh.Session) {
	ch := session.Context().(*channel)
	ch.conn.countSession(1)
	defer ch.conn.countSession(-1)
	ctx, end := context.WithCancelCause(ch.open)
	defer end(nil)
	stream := s.guard(session, ch.conn, end)
	defer stream.idle.Stop()

	status := s.visit(ctx, session, ch, stream)
	stream.stall.Reset(s.config.WriteTimeout)
	defer stream.stall.Stop()
	_ = session.Exit(status) // it fails only if the client has gone
}

func (s *Server) visit(ctx context.Context, session ssh.Session, ch *channel, stream *stream) (status int) {
	visitor := hall.Visitor{Origin: ch.conn.origin, Address: limit.IP(ch.conn.RemoteAddr())}
	if key := session.PublicKey(); key != nil {
		visitor.Key = keys.Fingerprint(key)
	}
	stderr := guardedWriter{stream, session.Stderr()}
	player, err := s.config.Hall.Connect(ctx, visitor)
	if err != nil {
		return command.Fail(stderr, command.Refused, err)
	}
	defer player.Close()

	args := split(session.RawCommand())
	pty, _, hasTerminal := session.Pty()
	to, usage := tui.ParseRoute(s.config.Cabinets, args)
	switch {
	case to == nil && (len(args) > 0 || !hasTerminal):
		return s.config.Commands.Run(player, args, command.Streams{In: stream, Out: stream, Err: stderr, Terminal: hasTerminal})
	case player.Account.Banned() != nil:
		return command.Fail(stderr, command.Refused, player.Account.Banned())
	case !hasTerminal:
		return command.Fail(stderr, command.Usage, fmt.Errorf("%s needs a terminal: add -t, as in %s", args[0], s.config.Hall.Address().Command(strings.Join(args, " "))))
	case usage != nil:
		return command.Fail(stderr, command.Usage, usage)
	}

	log, began := s.config.Log.With("address", visitor.Origin, "key", visitor.Key), time.Now()
	log.Info("visit began", "name", player.Account.Name())
	model := page.NewModel(player, page.Options{Cabinets: s.config.Cabinets, Look: term.Detect(pty.Term, session.Environ()), User: session.User(), To: to})
	display := term.NewDisplay(guardedWriter{stream, ch.raw})
	display.OnFrame = s.config.Meter.Frame
	err = tui.RunRemote(player.Context(), model, tui.Terminal{
		In: stream, Display: display, Window: &ch.window, InputRate: s.config.Commands.InputRate, OnTooFast: func() { s.config.Meter.Refused("input_rate") },
	}, s.config.Log)
	log.Info("visit ended", "name", player.Account.Name(), "lasted", time.Since(began).Round(time.Second).String(), "why", err)
	return farewell(stream, err)
}

func farewell(out io.Writer, why error) (status int) {
	if why == nil {
		fmt.Fprintln(out, "Thanks for playing Gemfall.")
		return 0
	}
	fmt.Fprintln(out, tui.Sentence(why))
	if errors.Is(why, hall.ErrClosing) {
		return 0
	}
	return command.Refused
}

var apostrophe = regexp.MustCompile(`([\pL\pN])'(\pL)`)

// split reads a command line as a shell would. But ssh has already dropped the
// user's own quotes, so a lone one, or one inside a word as in O'Brien, is text.
func split(line string) []string {
	const hidden = "\uFFFF" // not a character, so no text holds it
	words, err := shlex.Split(apostrophe.ReplaceAllString(line, "${1}"+hidden+"${2}"), true)
	if err != nil {
		return strings.Fields(line)
	}
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, hidden, "'")
	}
	return words
}
