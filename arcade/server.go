// Package arcade is Gemfall as a library: it lists the cabinets, wires the parts
// into a [Server], and offers the tools that work on the same cabinets without
// one. It knows nothing of flags' syntax, signals or exit statuses.
package arcade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"

	"gemfall/arcade/internal/backup"
	"gemfall/arcade/internal/door/browser"
	"gemfall/arcade/internal/door/command"
	"gemfall/arcade/internal/door/preview"
	"gemfall/arcade/internal/door/sshd"
	"gemfall/arcade/internal/door/visit"
	"gemfall/arcade/internal/door/webhook"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/address"
	"gemfall/arcade/internal/hall/moderation"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/keys"
	"gemfall/storage"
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
	previews *preview.Server // nil while the web pages are closed
	site     http.Handler
	hostKeys []string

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
	proxies, err := config.proxies()
	if err := errors.Join(err, config.check(), s.prepareWebhook()); err != nil {
		return err
	}
	options := storage.Options{Levels: files.levels, OnCommit: s.meter.ObserveCommit, Log: s.log}
	if s.store, err = backup.Open(config.Data, config.backups(), options); err != nil {
		return err
	}
	hostKeys, err := keys.HostKeys(filepath.Join(config.Data, backup.HostKeyFile))
	if err != nil {
		return err
	}
	if err := errors.Join(backup.SweepScratch(config.Data), s.prepareBackups(), s.listen()); err != nil {
		return err
	}
	public, err := config.address(s.ssh, s.http)
	if err != nil {
		return err
	}
	s.hostKeys = describeHostKeys(hostKeys)
	s.log.Info("listening", "version", config.Version, "ssh", s.SSHAddress(), "http", s.HTTPAddress(),
		"metrics", s.MetricsAddress(), "host_key", keys.Fingerprint(hostKeys[len(hostKeys)-1].PublicKey()),
		"play", public.Command(""))
	s.openHall(files, public)
	if err := s.openDoors(hostKeys, proxies.ssh); err != nil {
		return err
	}
	s.site = limit.Requests(s.pages(), proxies.web, func() { s.meter.Refused("http_rate") })
	s.warn(append(s.store.Warnings(), files.warnings...))
	return nil
}

func (s *Server) openHall(files files, public address.Address) {
	config := s.config
	s.cabinets.Store(&files.cabinets)
	s.hall = hall.Open(hall.Config{
		Store:           s.store,
		Content:         files.content,
		Access:          files.access,
		Title:           config.Title,
		Version:         config.Version,
		HostKeys:        s.hostKeys,
		Post:            s.post,
		Log:             s.log,
		Meter:           s.meter,
		NoGuests:        config.NoGuests,
		NoChat:          config.NoChat,
		WeeklyContest:   !config.NoWeeklyContest,
		Address:         public,
		MaxRooms:        config.MaxRooms,
		RoomsPerAddress: config.roomsPerAddress(),
		AccountsPerHour: config.AccountsPerHour,
		Countdown:       config.Countdown,
	})
	s.meter.WatchServer(config.Version, s.store.Stalled, s.hall.Health)
}

func (s *Server) openDoors(hostKeys []ssh.Signer, proxies []netip.Prefix) (err error) {
	config := s.config
	visits := visit.NewDoor(visit.Config{
		Hall:        s.hall,
		Cabinets:    s.newestCabinets,
		Log:         s.log,
		Meter:       s.meter,
		Language:    config.language(),
		Share:       config.share(),
		InputRate:   config.InputRate,
		IdleTimeout: config.IdleTimeout,
		Commands: command.Config{
			Backup:          func(out io.Writer) error { return backup.Write(out, s.store, config.Data) },
			Reload:          s.reload,
			PreviewReload:   s.previewReload,
			IdleConnections: func() []moderation.Connection { return s.door.IdleConnections() },
		},
	})
	gate := visit.NewGate(config.MaxConnections, config.MaxPerAddress, config.ConnectRate, s.meter)
	if s.pagesAreOpen() {
		s.previews = preview.New(s.hall, s.newestCabinets)
	}
	s.browsers = browser.New(browser.Config{
		Visit:        visits.Serve,
		Title:        s.hall.Title,
		WebAddress:   config.WebAddress,
		Language:     config.language(),
		LanguageOf:   s.hall.LanguageOf,
		Previews:     s.previews,
		Export:       s.hall.Export,
		CheckListed:  s.hall.Access.CheckListed,
		Vouch:        s.hall.Vouch,
		Gate:         gate,
		Meter:        s.meter,
		InputRate:    config.InputRate,
		Keepalive:    config.Keepalive,
		WriteTimeout: config.WriteTimeout,
	})
	s.door, err = sshd.New(sshd.Config{
		Visit:            visits.Serve,
		NeedsTouch:       s.hall.Access.NeedsTouch,
		HostKeys:         hostKeys,
		Gate:             gate,
		Log:              s.log,
		Meter:            s.meter,
		TrustedProxies:   proxies,
		Share:            config.share(),
		ConnectRate:      config.ConnectRate,
		MaxHandshakes:    config.MaxHandshakes,
		MaxChannels:      config.MaxChannels,
		HandshakeTimeout: config.HandshakeTimeout,
		IdleTimeout:      config.IdleTimeout,
		Keepalive:        config.Keepalive,
		WriteTimeout:     config.WriteTimeout,
	})
	return err
}

func (s *Server) prepareWebhook() (err error) {
	if s.config.Webhook == "" {
		return nil
	}
	s.hook, err = webhook.New(webhook.Config{
		Address: s.config.Webhook,
		Events:  s.config.WebhookEvents,
		Version: s.config.Version,
		Log:     s.log,
	})
	return err
}

func (s *Server) newestCabinets() []*tui.Cabinet { return *s.cabinets.Load() }

func (s *Server) prepareBackups() error {
	if s.config.Backups == "" {
		return nil
	}
	if err := os.MkdirAll(s.config.backups(), 0o700); err != nil {
		return fmt.Errorf("--backups: %w", err)
	}
	s.meter.WatchBackups()
	return nil
}

// keepBackups returns once ctx has ended and the backup under way, if any, has too.
func (s *Server) keepBackups(ctx context.Context) {
	if c := s.config; c.Backups != "" {
		backup.Schedule{
			Store:  s.store,
			Data:   c.Data,
			Folder: c.backups(),
			Every:  c.BackupEvery,
			Keep:   c.BackupKeep,
			Log:    s.log,
			Meter:  s.meter,
		}.Run(ctx)
	}
}

func (s *Server) post(event string, text words.Text) {
	if s.hook != nil {
		s.hook.Post(event, s.config.language().Say(text))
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
func (s *Server) SSHAddress() string { return addressOf(s.ssh) }

// HTTPAddress is where the web page is served, or "".
func (s *Server) HTTPAddress() string { return addressOf(s.http) }

// MetricsAddress is where the metrics are served, or "".
func (s *Server) MetricsAddress() string { return addressOf(s.metrics) }

func addressOf(l net.Listener) string {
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
	backedUp := make(chan struct{})
	go func() {
		defer close(backedUp)
		s.keepBackups(ctx)
	}()
	if s.hook != nil {
		go s.hook.Run(ctx)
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
		select {
		case <-backedUp:
		case <-tooLate: // a backup that a stop cuts short is never given its name
		}
		return err
	case <-tooLate:
		return errors.New(
			"the disk is stalled, so the last moves may not have been saved; every result that was shown is",
		)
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
