// Package hall is the arcade without a face. It opens the services, passes on
// what each must hear of the others, and decides who may do what.
//
// Each service owns its state and its lock, refers to things by id, and calls
// nothing outside itself while it holds that lock. The hall itself has no lock.
// It never switches on a game's name, and knows nothing of terminals, SSH or HTTP.
package hall

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/presence"
	"gemfall/arcade/internal/hall/ranking"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/hall/social"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Config is what a hall is made of.
type Config struct {
	Store *storage.Store
	// Content holds until [Hall.SetContent].
	Content
	// Title is the arcade's name, and Version the program's.
	Title, Version string
	// Post, if set, is given each piece of news. It must not wait.
	Post  func(event, text string)
	Log   *slog.Logger
	Meter *meter.Meter

	// Access holds until [Hall.SetAccess].
	Access           Access
	NoGuests, NoChat bool
	// Address is what friends are told to connect to.
	Address                   Address
	MaxRooms, RoomsPerAddress int
	// AccountsPerHour limits new accounts from one address.
	AccountsPerHour int
	// Countdown is how long a match is shown before it starts.
	Countdown time.Duration
}

// Grace is how long a dropped player's seat is kept.
const Grace = 30 * time.Second

// Hall is one arcade. It is safe for concurrent use.
type Hall struct {
	// Boards are the leaderboards, which anyone may read.
	Boards *ranking.Service

	config    Config
	store     *storage.Store
	accounts  *account.Service
	presence  *presence.Service
	lobby     *lobby.Service
	games     *play.Service
	social    *social.Service
	world     cabinet.World
	heavy     *limit.Heavy
	held      *limit.Counts // inputs of stored records, by address
	reporters *limit.Buckets

	opened   time.Time
	access   atomic.Pointer[Access]
	content  atomic.Pointer[Content]
	draining atomic.Bool
	overview atomic.Pointer[Overview]
	closing  context.CancelFunc
	chores   sync.WaitGroup
}

// Open starts a hall. The store stays the caller's to close, after the hall.
func Open(config Config) *Hall {
	ctx, cancel := context.WithCancel(context.Background())
	h := &Hall{config: config, store: config.Store, opened: time.Now(), closing: cancel, presence: new(presence.Service), heavy: limit.NewHeavy()}
	h.held, h.reporters = limit.AtMost(heldPerAddress), limit.PerPeriod(reportsPerHour, time.Hour)
	h.Boards = ranking.New(h.store, func(name cabinet.BoardName, bots bool) (cabinet.Board, []storage.Entry, bool) {
		return h.social.RaceBoard(name, bots)
	})
	h.world = world{h.Boards, h}
	h.accounts = account.New(account.Config{Store: h.store, Log: config.Log, Meter: config.Meter, PerHour: config.AccountsPerHour, Vet: h.vetName, Tell: h.hear})
	h.lobby = lobby.New(lobby.Config{
		MaxRooms: config.MaxRooms, RoomsPerAddress: config.RoomsPerAddress, NoChat: config.NoChat, Grace: Grace,
		MayOpen: h.mayOpenRoom, Vet: h.vetWords, Meter: config.Meter, Tell: h.hear,
	})
	h.social = social.New(social.Config{
		Store: h.store, Accounts: h.accounts, Cabinets: h.Cabinets, Shelf: h.Boards.Shelf, Board: h.Boards.Board,
		Online: h.presence.Online, Meter: config.Meter, Tell: h.hear,
	})
	h.games = play.New(play.Config{
		Store: h.store, Accounts: h.accounts, World: h.world, Cabinets: h.Cabinets, Lend: h.lend,
		Settlers: []result.Settler{
			social.Climb, h.social.DoTasks, play.Progress, h.Boards.Compete, ranking.Rate, social.Award, social.Run, h.social.TellPassed, play.History,
		},
		Countdown: config.Countdown, Grace: Grace, Log: config.Log, Meter: config.Meter, Tell: h.hear,
	})
	h.access.Store(&config.Access)
	h.overview.Store(&Overview{})
	if err := h.SetContent(config.Content); err != nil {
		config.Log.Error("totals could not be brought up to date with the levels; a reload or restart tries again", "error", err)
	}
	h.chores.Go(func() { h.pulse(ctx) })
	h.chores.Go(func() { h.keepHouse(ctx) })
	return h
}

// world is the [cabinet.World] that the services make up together.
type world struct {
	*ranking.Service
	hall *Hall
}

func (w world) Secret() []byte { return w.hall.store.Secret() }

func (w world) Followed(a *storage.Account) []*storage.Account { return w.hall.social.Followed(a) }

// Forget must be the [storage.Options.OnDelete] of a hall's store.
func Forget(sheets *storage.Sheets, id storage.AccountID) { social.Forget(sheets, id) }

// ErrClosing is why every visit ends when the server stops.
var ErrClosing = presence.ErrClosing

// Close saves solo games, voids matches and sends every player away.
func (h *Hall) Close() {
	h.closing()
	h.lobby.Close()
	// Visits first, so that they are told this reason and not just that their game has stopped.
	h.presence.Close()
	h.games.Close()
	h.chores.Wait()
}

// mayOpenRoom bounds the matches that wait to be saved, since they outlive their rooms.
func (h *Hall) mayOpenRoom() error {
	if h.draining.Load() {
		return errDraining
	}
	if h.games.Unsaved() >= h.config.MaxRooms {
		return account.ErrCannotSave
	}
	return nil
}

// keepHouse deals with what has run out, at the start and at each midnight.
func (h *Hall) keepHouse(ctx context.Context) {
	for newDay := false; ; newDay = true {
		midnight := cabinet.PeriodEnd(time.Now(), cabinet.Day)
		if err := errors.Join(h.games.CloseOverdue(ctx), h.social.Sweep(), h.sweepReports(), h.accounts.ShowUnbanned(), h.store.Sweep()); err != nil && ctx.Err() == nil {
			h.config.Log.Error("housekeeping failed", "error", err)
		}
		if newDay {
			h.publishWinners()
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Until(midnight)):
		}
	}
}

// Health returns nil while progress can be read and saved.
func (h *Hall) Health() error {
	err := h.store.Health()
	if waiting := h.games.Unsaved(); err == nil && waiting > 0 {
		return words.Errorf("%w: %d finished games are waiting", storage.ErrWrite, waiting)
	}
	return err
}
