package sshd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"charm.land/ssh"
	"github.com/anmitsu/go-shlex"

	"gemfall/arcade/internal/command"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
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
	wantsScreen := len(args) > 0 && slices.Contains(s.config.Screens.Screens(), args[0])
	switch {
	case !wantsScreen && (len(args) > 0 || !hasTerminal):
		return s.config.Commands.Run(player, args, command.Streams{In: stream, Out: stream, Err: stderr, Terminal: hasTerminal})
	case player.Banned() != nil:
		return command.Fail(stderr, command.Refused, player.Banned())
	case !hasTerminal:
		return command.Fail(stderr, command.Usage, fmt.Errorf("%s needs a terminal: add -t, as in %s", args[0], s.config.Hall.Command(strings.Join(args, " "))))
	case tui.CheckArgs(args) != nil:
		return command.Fail(stderr, command.Usage, tui.CheckArgs(args))
	}

	log, began := s.config.Log.With("address", visitor.Origin, "key", visitor.Key), time.Now()
	log.Info("visit began", "name", player.Name())
	err = s.config.Screens.Run(player, tui.Terminal{
		In: stream, Out: guardedWriter{stream, ch.raw}, Window: &ch.window, Look: term.Detect(pty.Term, session.Environ()), User: session.User(), Args: args,
	})
	log.Info("visit ended", "name", player.Name(), "lasted", time.Since(began).Round(time.Second).String(), "why", err)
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
