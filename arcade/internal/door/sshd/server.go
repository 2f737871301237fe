// Package sshd is the arcade's front door: it finds out who is connecting,
// applies the limits on connections, and hands each session on as a visit.
// It knows no game and nothing of storage.
package sshd

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	"github.com/pires/go-proxyproto"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"gemfall/arcade/internal/door/visit"
	"gemfall/arcade/internal/hall/moderation"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/keys"
)

// Config is what a server is made of. docs/operators/settings.md explains the limits.
type Config struct {
	// Visit starts one session.
	Visit func(context.Context, visit.Request)
	// NeedsTouch says whether a FIDO key must have been touched to sign.
	NeedsTouch func(who.Visitor) bool
	// HostKeys replace any before them of the same kind.
	HostKeys []gossh.Signer
	Gate     *visit.Gate
	Log      *slog.Logger
	Meter    *meter.Meter

	TrustedProxies []netip.Prefix

	// Share is how many players one address may stand for.
	Share                                                  int
	ConnectRate, MaxHandshakes, MaxChannels                int
	HandshakeTimeout, IdleTimeout, Keepalive, WriteTimeout time.Duration
}

// Server serves SSH.
type Server struct {
	config   Config
	ssh      *ssh.Server
	incoming *limit.Buckets
	unread   *limit.Counts
	refusing chan struct{} // bounds the refused connections that are being told why
	turns    chan struct{} // holds one for each login in progress

	mu         sync.Mutex
	conns      map[ssh.Context]*conn
	handshakes map[*conn]time.Time // when each got its turn
	sessions   int
	closing    bool
	drained    chan struct{}
}

// New returns a server that is not yet listening.
func New(config Config) (*Server, error) {
	s := &Server{
		config:   config,
		refusing: make(chan struct{}, 256),
		turns:    make(chan struct{}, config.MaxHandshakes),
		incoming: limit.PerPeriod(
			config.Share*bytesPerPlayer,
			time.Second,
		),
		unread:     limit.AtMost(maxUnreadPerAddress),
		handshakes: map[*conn]time.Time{},
		conns:      map[ssh.Context]*conn{},
		drained:    make(chan struct{}),
	}
	var err error
	s.ssh, err = wish.NewServer(
		// Any key is welcome. This runs before the client has proved that the key is
		// its own, so nothing may be remembered here; sessions ask for the proven one.
		wish.WithPublicKeyAuth(func(ctx ssh.Context, key ssh.PublicKey) bool {
			ctx.Permissions().Extensions = map[string]string{}
			if !config.NeedsTouch(who.Visitor{Key: keys.Fingerprint(key), Address: limit.IP(ctx.RemoteAddr())}) {
				ctx.Permissions().Extensions["no-touch-required"] = ""
			}
			return true
		}),
		// A client without a key is asked no questions, and is a guest.
		wish.WithKeyboardInteractiveAuth(func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }),
		// So is one that knows only passwords. What it types is never looked at.
		wish.WithPasswordAuth(func(ssh.Context, string) bool { return true }),
		wish.WithVersion("Gemfall"),
		func(server *ssh.Server) error {
			for _, key := range config.HostKeys {
				server.AddHostKey(key)
			}
			server.HandshakeTimeout = config.HandshakeTimeout
			server.ConnCallback, server.ServerConfigCallback = s.admit, s.configure
			server.ChannelHandlers = map[string]ssh.ChannelHandler{"session": s.openChannel, "default": s.refuseChannel}
			return nil
		})
	return s, err
}

// headerWait is how long a connection from a trusted network may take to send a PROXY header.
// A proxy sends it at once, and some clients say nothing until the server has.
const headerWait = 200 * time.Millisecond

// Serve accepts connections until [Server.Shutdown].
func (s *Server) Serve(listener net.Listener) error {
	listener = &loggedListener{Listener: listener, server: s, log: rate.Sometimes{Interval: time.Minute}}
	if len(s.config.TrustedProxies) > 0 {
		listener = &proxyproto.Listener{Listener: listener, ConnPolicy: s.proxyPolicy, ReadHeaderTimeout: headerWait}
	}
	if err := s.ssh.Serve(listener); !errors.Is(err, ssh.ErrServerClosed) && !errors.Is(err, net.ErrClosed) {
		return err
	}
	return nil
}

// loggedListener tells of failures that the library only waits out, such as a lack of descriptors.
type loggedListener struct {
	net.Listener
	server *Server
	log    rate.Sometimes
}

func (l *loggedListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil && !errors.Is(err, net.ErrClosed) {
		l.server.config.Meter.Refused("accept")
		l.log.Do(func() { l.server.config.Log.Error("connections cannot be accepted", "error", err) })
	}
	return conn, err
}

// IdleConnections lists the connections that have logged in and run nothing.
func (s *Server) IdleConnections() (list []moderation.Connection) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, c := range s.conns {
		if c.loggedIn() && (c.sessions == 0 || c.channels > c.sessions) {
			list = append(list, moderation.Connection{Address: c.origin, Doing: "connected, and has started nothing"})
		}
	}
	return list
}

// proxyPolicy believes a PROXY header only from the operator's own networks.
func (s *Server) proxyPolicy(options proxyproto.ConnPolicyOptions) (proxyproto.Policy, error) {
	if limit.Trusts(s.config.TrustedProxies, limit.IP(options.Upstream)) {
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
	left := slices.Collect(maps.Values(s.conns))
	s.mu.Unlock()
	for _, c := range left {
		c.drop() // those still in their handshake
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
