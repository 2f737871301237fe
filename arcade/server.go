// Package arcade is Gemfall as a library: it lists the cabinets, wires the parts
// into a [Server], and offers the tools that work on the same cabinets without
// one. It knows nothing of flags' syntax, signals or exit statuses.
package arcade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"gemfall/arcade/internal/door/browser"
	"gemfall/arcade/internal/door/command"
	"gemfall/arcade/internal/door/sshd"
	"gemfall/arcade/internal/door/visit"
	"gemfall/arcade/internal/door/webhook"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/tui"
	"gemfall/keys"
	"gemfall/storage"
)

// The files in the data folder.
const (
	databaseFile = "gemfall.db"
	hostKeyFile  = "host_key"
)

// At a stop, players' terminals get so long to be restored, and the disk so long to take what waits.
const farewellTime, stopTime = 3 * time.Second, 4500 * time.Millisecond

// Server is one arcade.
type Server struct {
	config   Config
	network  network
	log      *slog.Logger
	meter    *meter.Meter
	store    *storage.Store
	hall     *hall.Hall
	door     *sshd.Server
	browsers *browser.Server
	site     http.Handler

	hook     *webhook.Hook // may be nil
	cabinets atomic.Pointer[[]*tui.Cabinet]

	reloading sync.Mutex // keeps an older reading from replacing a newer one

	ssh, http, metrics net.Listener // the last two may be nil
}

// New checks the settings and the files that they name, opens the data folder
// and starts to listen. The caller must then call [Server.Run].
func New(config Config) (*Server, error) { return newOn(net.Listen, config) }

// network is [net.Listen]. Tests with a fake clock need one that is in memory.
type network func(kind, address string) (net.Listener, error)

func newOn(network network, config Config) (*Server, error) {
	s := &Server{config: config, network: network, log: cmp.Or(config.Log, slog.Default()), meter: meter.New()}
	if err := s.open(); err != nil {
		return nil, errors.Join(err, s.close())
	}
	return s, nil
}

func (s *Server) open() error {
	config := s.config
	files, err := config.readFiles()
	if err != nil {
		return err
	}
	proxies, err := config.trustedProxies()
	if err := errors.Join(err, config.check(), s.prepareChores()); err != nil {
		return err
	}
	if err := os.MkdirAll(config.Data, 0o700); err != nil {
		return fmt.Errorf("--data: %w", err)
	}
	if s.store, err = storage.Open(filepath.Join(config.Data, databaseFile), storage.Options{OnDelete: hall.Forget, OnCommit: s.meter.Commit, Log: s.log}); err != nil {
		return err
	}
	hostKeys, err := keys.HostKeys(filepath.Join(config.Data, hostKeyFile))
	if err != nil {
		return err
	}
	if err := errors.Join(sweepScratch(config.Data), s.listen()); err != nil {
		return err
	}
	host, port, err := config.publicAddress(s.ssh.Addr())
	if err != nil {
		return err
	}
	address, hostKey := hall.Address{Host: host, Port: port, Web: config.webAddress()}, keys.Fingerprint(hostKeys[len(hostKeys)-1].PublicKey())
	s.log.Info("listening", "version", config.Version, "ssh", s.SSHAddress(), "http", s.HTTPAddress(), "metrics", s.MetricsAddress(), "host_key", hostKey, "play", address.Command(""))
	s.cabinets.Store(&files.cabinets)
	s.hall = hall.Open(hall.Config{
		Title: config.Title, Version: config.Version, Post: s.post,
		Store: s.store, Content: files.content, Log: s.log, Meter: s.meter,
		Access: files.access, NoGuests: config.NoGuests, NoChat: config.NoChat,
		Address: address, MaxRooms: config.MaxRooms, RoomsPerAddress: config.roomsPerAddress(), AccountsPerHour: config.AccountsPerHour, Countdown: config.Countdown,
	})
	s.meter.WatchServer(config.Version, s.store.Stalled, s.hall.Health)
	visits := visit.NewDoor(visit.Config{
		Hall: s.hall, Cabinets: func() []*tui.Cabinet { return *s.cabinets.Load() }, Log: s.log, Meter: s.meter, Share: config.share(), InputRate: config.InputRate, IdleTimeout: config.IdleTimeout,
		Commands: command.Config{Backup: s.backup, Reload: s.reload, Loiterers: func() []hall.Sighting { return s.door.Loiterers() }},
	})
	gate := visit.NewGate(config.MaxConnections, config.MaxPerAddress, config.ConnectRate, s.meter)
	s.browsers = browser.New(browser.Config{
		Visit: visits.Serve, Hall: s.hall, Gate: gate, Meter: s.meter, InputRate: config.InputRate, Keepalive: config.Keepalive, WriteTimeout: config.WriteTimeout,
	})
	s.door, err = sshd.New(sshd.Config{
		Visit: visits.Serve, HostKeys: hostKeys, Log: s.log, Meter: s.meter, TrustedProxies: proxies, Share: config.share(),
		Gate: gate, ConnectRate: config.ConnectRate,
		MaxHandshakes: config.MaxHandshakes, MaxChannels: config.MaxChannels, HandshakeTimeout: config.HandshakeTimeout,
		IdleTimeout: config.IdleTimeout, Keepalive: config.Keepalive, WriteTimeout: config.WriteTimeout,
	})
	s.site = limit.Requests(s.pages(hostKey), proxies, func() { s.meter.Refused("http_rate") })
	s.warn(append(s.store.Warnings(), files.warnings...))
	return err
}

// prepareChores checks what the webhook and the scheduled backups need.
func (s *Server) prepareChores() (err error) {
	if s.config.Webhook != "" {
		if s.hook, err = webhook.New(s.config.Webhook, nil, s.log); err != nil {
			return fmt.Errorf("--webhook: %w", err)
		}
	}
	if s.config.Backups != "" {
		if err := os.MkdirAll(s.config.Backups, 0o700); err != nil {
			return fmt.Errorf("--backups: %w", err)
		}
		s.meter.WatchBackups()
	}
	return nil
}

func (s *Server) post(event, text string) {
	if s.hook != nil {
		s.hook.Post(event, text)
	}
}

func (s *Server) warn(warnings []string) {
	for _, warning := range warnings {
		s.log.Warn("check this file", "why", warning)
	}
}

func (s *Server) listen() (err error) {
	if s.ssh, err = s.network("tcp", s.config.Listen); err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	if s.config.HTTP != "" {
		if s.http, err = s.network("tcp", s.config.HTTP); err != nil {
			return fmt.Errorf(`--http: %w (--http "" turns the web page off)`, err)
		}
	}
	if s.config.Metrics != "" {
		if s.metrics, err = s.network("tcp", s.config.Metrics); err != nil {
			return fmt.Errorf("--metrics: %w", err)
		}
	}
	return nil
}

// SSHAddress is where players connect, with the port that a configured 0 became.
func (s *Server) SSHAddress() string { return address(s.ssh) }

// HTTPAddress is where the web page is served, or "".
func (s *Server) HTTPAddress() string { return address(s.http) }

// MetricsAddress is where the metrics are served, or "".
func (s *Server) MetricsAddress() string { return address(s.metrics) }

func address(l net.Listener) string {
	if l == nil {
		return ""
	}
	return l.Addr().String()
}

// Run serves until ctx ends. It then saves the games, tells the players why,
// restores their terminals and closes the data folder, all within five seconds.
func (s *Server) Run(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return s.door.Serve(s.ssh) })
	group.Go(func() error { return s.serveHTTP(ctx, s.http, s.site) })
	group.Go(func() error { return s.serveHTTP(ctx, s.metrics, s.diagnostics()) })
	// Neither is waited for: a backup that a stop cuts short is never given its name.
	if s.hook != nil {
		go s.hook.Run(ctx)
	}
	if s.config.Backups != "" {
		go s.keepBackups(ctx)
	}
	<-ctx.Done()

	s.log.Info("stopping")
	farewell, cancel := context.WithTimeout(context.Background(), farewellTime)
	defer cancel()
	_ = s.ssh.Close()
	s.browsers.Stop()
	tooLate, saved, closed := time.After(stopTime), make(chan struct{}), make(chan error, 1)
	go func() {
		defer close(saved)
		s.hall.Close()
	}()
	s.door.Shutdown(farewell)
	go func() {
		<-saved
		closed <- errors.Join(group.Wait(), s.close())
	}()
	select {
	case err := <-closed:
		return err
	case <-tooLate:
		return errors.New("the disk is stalled, so the last moves may not have been saved; every result that was shown is")
	}
}

// close releases whatever has been opened.
func (s *Server) close() error {
	for _, listener := range []net.Listener{s.ssh, s.http, s.metrics} {
		if listener != nil {
			_ = listener.Close() // it may be closed already
		}
	}
	if s.hall != nil {
		s.hall.Close()
	}
	if s.store != nil {
		return s.store.Close()
	}
	return nil
}
