// Package hall is the arcade without a face: players, their progress,
// leaderboards, the lobby and who may do what. Screens, commands and web pages
// all call it.
//
// It never switches on a game's name, since all that differs between games is
// handed in as a [Cabinet], and it knows nothing of terminals, SSH or HTTP.
package hall

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/storage"
)

// Config is what a hall is made of.
type Config struct {
	Store    *storage.Store
	Cabinets []*cabinet.Cabinet
	Log      *slog.Logger
	Meter    *meter.Meter

	// Access holds until [Hall.SetAccess].
	Access           Access
	NoGuests, NoChat bool
	// Regions are what players may play for; none means the world's countries.
	Regions []string
	// Host and Port are what friends are told to connect to.
	Host, Port string
	MaxRooms   int
	// AccountsPerHour limits new accounts from one address.
	AccountsPerHour int
	// Countdown is how long a match is shown before it starts.
	Countdown time.Duration
}

// Grace is how long a dropped player's seat is kept.
const Grace = 30 * time.Second

// Hall is one arcade. It is safe for concurrent use.
type Hall struct {
	config     Config
	store      *storage.Store
	boards     []cabinet.Board
	boardIndex map[cabinet.BoardName]int
	opened     time.Time
	access     atomic.Pointer[Access]
	lobby      atomic.Pointer[Lobby]
	notice     atomic.Pointer[Notice]
	closing    context.CancelFunc
	running    sync.WaitGroup

	signUps, wrongCodes, chatter *limit.Buckets

	mu      sync.Mutex
	closed  bool
	players map[*Player]struct{}
	people  map[storage.AccountID]*person
	games   map[*Game]struct{}
	tables  map[string]*table
	queue   []*seeker
	links   map[string]linkOffer
	news    []newsLine
	guests  int
}

// Open starts a hall. The store stays the caller's to close, after the hall.
func Open(config Config) *Hall {
	ctx, cancel := context.WithCancel(context.Background())
	h := &Hall{
		config: config, store: config.Store, opened: time.Now(), closing: cancel,
		signUps:    limit.PerPeriod(config.AccountsPerHour, time.Hour),
		wrongCodes: limit.PerPeriod(wrongCodesPerMinute, time.Minute),
		chatter:    limit.PerPeriod(chatLines, chatPeriod),
		players:    map[*Player]struct{}{}, people: map[storage.AccountID]*person{},
		games: map[*Game]struct{}{}, tables: map[string]*table{}, links: map[string]linkOffer{},
	}
	for _, cab := range config.Cabinets {
		if cab.Match != nil {
			h.boards = append(h.boards, cabinet.Board{Name: cab.RatingBoard(), Title: cab.Title, Unit: "Rating"})
		}
		h.boards = append(h.boards, cab.Boards...)
	}
	h.boardIndex = make(map[cabinet.BoardName]int, len(h.boards))
	for i, board := range h.boards {
		h.boardIndex[board.Name] = i
	}
	h.access.Store(&config.Access)
	h.lobby.Store(&Lobby{})
	h.running.Go(func() { h.pulse(ctx) })
	h.running.Go(func() { h.keepHouse(ctx) })
	return h
}

// ErrClosing is why every connection ends when the server stops.
var ErrClosing = errors.New("the arcade is closing for now; solo games are saved, and matches in progress do not count")

// Close saves solo games, voids matches and sends every player away.
func (h *Hall) Close() {
	h.closing()
	h.mu.Lock()
	h.closed = true
	// Players first, so that they are told this reason and not just that their game has stopped.
	for p := range h.players {
		p.dismiss(ErrClosing)
	}
	for game := range h.games {
		game.room.Stop()
	}
	for _, t := range h.tables {
		for _, c := range t.chairs {
			c.stopWaiting()
		}
	}
	h.mu.Unlock()
	h.running.Wait()
}

// Cabinets lists the games.
func (h *Hall) Cabinets() []*cabinet.Cabinet { return h.config.Cabinets }

// Cabinet finds a game by its name.
func (h *Hall) Cabinet(name string) (*cabinet.Cabinet, bool) {
	i := slices.IndexFunc(h.config.Cabinets, func(c *cabinet.Cabinet) bool { return c.Name == name })
	if i < 0 {
		return nil, false
	}
	return h.config.Cabinets[i], true
}

// Health returns nil while progress can be read and saved.
func (h *Hall) Health() error {
	err := h.store.Health()
	h.mu.Lock()
	defer h.mu.Unlock()
	if waiting := h.unsaved(); err == nil && waiting > 0 {
		return fmt.Errorf("%w: %d finished games are waiting", storage.ErrWrite, waiting)
	}
	return err
}

// Command returns the line that connects to this arcade and, if given, opens a screen.
func (h *Hall) Command(screen string) string {
	line := h.config.Host
	if h.config.Port != "22" {
		line += " -p " + h.config.Port
	}
	if screen == "" {
		return "ssh " + line
	}
	return "ssh -t " + line + " " + screen
}

// errCannotSave stands in for the store's own error, which names files.
var errCannotSave = errors.New("the arcade cannot save right now, so nothing was changed; try again soon")

// plainly returns what a player should read of a failure to change an account,
// and logs it if the fault is the store's.
func (h *Hall) plainly(err error) error {
	switch {
	case errors.Is(err, storage.ErrWrite):
		h.config.Log.Error("write failed", "error", err)
		return errCannotSave
	case errors.Is(err, storage.ErrNotFound):
		return errDeleted
	}
	return err
}

// refuse counts a refusal by a limit or a rule of entry.
func (h *Hall) refuse(cause string, err error) error {
	h.config.Meter.Refused(cause)
	return err
}
