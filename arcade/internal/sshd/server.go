// Package sshd is the arcade's front door: it finds out who is connecting,
// applies the limits, and hands each session to the screens or the commands.
// It knows no game and nothing of storage.
package sshd

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	"github.com/pires/go-proxyproto"
	gossh "golang.org/x/crypto/ssh"

	"gemfall/arcade/internal/command"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/tui"
)

// Config is what a server is made of. docs/operating.md explains the limits.
type Config struct {
	Hall     *hall.Hall
	Cabinets []*tui.Cabinet
	Commands command.Config
	HostKey  gossh.Signer
	Log      *slog.Logger
	Meter    *meter.Meter

	TrustedProxies []netip.Prefix

	MaxConnections, MaxPerAddress, ConnectRate, MaxHandshakes, MaxChannels int
	HandshakeTimeout, IdleTimeout, Keepalive, WriteTimeout                 time.Duration
}

// Server serves SSH.
type Server struct {
	config   Config
	ssh      *ssh.Server
	arrivals *limit.Buckets
	refusing chan struct{} // bounds the refused connections that are being told why

	mu         sync.Mutex
	conns      map[ssh.Context]*conn
	origins    map[string]int
	handshakes int
	sessions   int
	closing    bool
	drained    chan struct{}
}

// New returns a server that is not yet listening.
func New(config Config) (*Server, error) {
	s := &Server{
		config: config, arrivals: limit.PerPeriod(config.ConnectRate, time.Second), refusing: make(chan struct{}, 256),
		conns: map[ssh.Context]*conn{}, origins: map[string]int{}, drained: make(chan struct{}),
	}
	var err error
	s.ssh, err = wish.NewServer(
		// Any key is welcome. This runs before the client has proved that the key is
		// its own, so nothing may be remembered here; sessions ask for the proven one.
		wish.WithPublicKeyAuth(func(ssh.Context, ssh.PublicKey) bool { return true }),
		// A client without a key is asked no questions, and is a guest.
		wish.WithKeyboardInteractiveAuth(func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }),
		wish.WithVersion("Gemfall"),
		func(server *ssh.Server) error {
			server.AddHostKey(config.HostKey)
			server.Handler, server.HandshakeTimeout = s.serveSession, config.HandshakeTimeout
			server.ConnCallback, server.ServerConfigCallback = s.admit, s.configure
			server.ChannelHandlers = map[string]ssh.ChannelHandler{"session": s.openChannel, "default": s.refuseChannel}
			return nil
		})
	return s, err
}

// Serve accepts connections until [Server.Shutdown].
func (s *Server) Serve(listener net.Listener) error {
	if len(s.config.TrustedProxies) > 0 {
		listener = &proxyproto.Listener{Listener: listener, ConnPolicy: s.proxyPolicy}
	}
	if err := s.ssh.Serve(listener); !errors.Is(err, ssh.ErrServerClosed) && !errors.Is(err, net.ErrClosed) {
		return err
	}
	return nil
}

// proxyPolicy believes a PROXY header only from the operator's own networks.
func (s *Server) proxyPolicy(options proxyproto.ConnPolicyOptions) (proxyproto.Policy, error) {
	if slices.ContainsFunc(s.config.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(limit.IP(options.Upstream)) }) {
		return proxyproto.USE, nil
	}
	return proxyproto.SKIP, nil
}

// Shutdown waits until ctx ends for the sessions to restore their terminals and
// for their clients to hang up, and then closes every connection. The hall must
// have ended the visits first.
func (s *Server) Shutdown(ctx context.Context) {
	s.mu.Lock()
	s.closing = true
	s.noteDrained()
	s.mu.Unlock()
	select {
	case <-s.drained:
		// Closing on unread input would reset the connection, and lose the last words.
		lingering, cancel := context.WithTimeout(ctx, 300*time.Millisecond)
		defer cancel()
		_ = s.ssh.Shutdown(lingering)
	case <-ctx.Done():
	}
	_ = s.ssh.Close()
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range s.conns {
		_ = c.Conn.Close() // those still in their handshake
	}
}

func (s *Server) noteDrained() {
	select {
	case <-s.drained:
	default:
		if s.closing && s.sessions == 0 {
			close(s.drained)
		}
	}
}
