// Package hall is the arcade without a face. It opens the services, passes on what
// each must hear of the others, and gives each visit its clients. It holds no rule.
//
// Each service owns its state and its lock, refers to things by id, and calls nothing
// outside itself while it holds that lock. None switches on a game's name, or knows
// anything of terminals, SSH or HTTP.
package hall

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"time"

	"gemfall/arcade/internal/hall/access"
	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/address"
	"gemfall/arcade/internal/hall/awards"
	"gemfall/arcade/internal/hall/catalog"
	"gemfall/arcade/internal/hall/contests"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/moderation"
	"gemfall/arcade/internal/hall/overview"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/presence"
	"gemfall/arcade/internal/hall/profile"
	"gemfall/arcade/internal/hall/races"
	"gemfall/arcade/internal/hall/raid"
	"gemfall/arcade/internal/hall/ranking"
	"gemfall/arcade/internal/hall/replays"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/hall/turns"
	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Config is what a hall is made of.
type Config struct {
	Store *storage.Store
	// Content and Access hold until [Hall.Reload].
	catalog.Content
	Access access.Lists
	// Title is the arcade's name, and Version the program's.
	Title, Version string
	// HostKeys has each one's kind and fingerprint.
	HostKeys []string
	// Post, if set, is given each piece of news. It must not wait.
	Post  func(event string, text words.Text)
	Log   *slog.Logger
	Meter *meter.Meter

	NoGuests, NoChat, WeeklyContest bool
	// Address is what friends are told to connect to.
	Address                   address.Address
	MaxRooms, RoomsPerAddress int
	// AccountsPerHour limits new accounts from one address.
	AccountsPerHour int
	// Countdown is how long a match is shown before it starts.
	Countdown time.Duration
}

// Grace is how long a dropped player's seat is kept.
const Grace = 30 * time.Second

// Public is what anyone may read, with or without a visit.
type Public struct {
	Title    string
	Address  address.Address
	Catalog  *catalog.Service
	Boards   *ranking.Service
	Overview *overview.Service
	// Library has the levels that players have published.
	Library *workshop.Library
	Planner catalog.Planner
}

// Hall is one arcade. It is safe for concurrent use.
type Hall struct {
	Public
	Access   *access.Service
	Contests *contests.Service
	Profiles *profile.Service
	Replays  *replays.Service
	Races    *races.Service
	// Heavy rations the answers that take long.
	Heavy *limit.Heavy

	config     Config
	accounts   *account.Service
	awards     awards.Service
	friends    *friends.Service
	games      *play.Service
	lobby      *lobby.Service
	moderation *moderation.Service
	presence   *presence.Service
	raid       *raid.Service
	turns      *turns.Service
	workshop   *workshop.Service

	stop   context.CancelFunc
	chores sync.WaitGroup
}

// Open starts a hall. The store stays the caller's to close, after the hall.
func Open(config Config) *Hall {
	h := &Hall{config: config, presence: new(presence.Service), Heavy: limit.NewHeavy()}
	h.Title, h.Address = cmp.Or(config.Title, "Gemfall"), config.Address
	// Each service is made of those before it.
	h.openPeople()
	h.openBoards()
	h.openGames()
	h.openViews()
	h.subscribe()
	if err := h.Boards.SetContent(config.Content); err != nil {
		config.Log.Error(
			"totals could not be brought up to date with the levels; a reload or restart tries again",
			"error",
			err,
		)
	}
	h.startChores()
	return h
}

func (h *Hall) openPeople() {
	c := h.config
	h.Catalog = catalog.New(c.Store, c.Content)
	h.Access = access.New(access.Config{
		Store:      c.Store,
		Lists:      c.Access,
		NoGuests:   c.NoGuests,
		CheckWords: h.Catalog.CheckWords,
		Log:        c.Log,
		Meter:      c.Meter,
	})
	h.accounts = account.New(account.Config{
		Store:     c.Store,
		PerHour:   c.AccountsPerHour,
		CheckName: h.Access.CheckName,
		Log:       c.Log,
		Meter:     c.Meter,
	})
	h.friends = friends.New(friends.Config{
		Store:     c.Store,
		Accounts:  h.accounts,
		FindBoard: h.Catalog.Find,
		Online:    h.presence.Online,
		Meter:     c.Meter,
	})
	h.awards = awards.New(h.Catalog.Cabinets)
}

func (h *Hall) openBoards() {
	c := h.config
	h.Races = races.New(races.Config{Store: c.Store, Transact: h.accounts.Transact, Deliver: h.friends.Deliver})
	h.raid = raid.New(raid.Config{Store: c.Store, Cabinets: h.Catalog.Cabinets})
	h.Library = workshop.Open(c.Store, h.Catalog)
	h.Planner = catalog.Planner{Service: h.Catalog, FindMade: h.Library.Made}
	h.workshop = workshop.New(workshop.Config{
		Library:   h.Library,
		Transact:  h.accounts.Transact,
		Deliver:   h.friends.Deliver,
		Named:     h.accounts.Named,
		Following: h.friends.Following,
		Heavy:     h.Heavy,
	})
	h.Contests = contests.New(contests.Config{
		Store:    c.Store,
		Catalog:  h.Planner,
		Weekly:   c.WeeklyContest,
		Transact: h.accounts.Transact,
		Deliver:  h.friends.Deliver,
	})
	h.Boards = ranking.New(ranking.Config{
		Store:     c.Store,
		Accounts:  h.accounts,
		Catalog:   h.Catalog,
		Sources:   []ranking.Source{h.Races, h.Contests, h.Library},
		Made:      h.Library.Made,
		Raid:      h.raid.Raid,
		Following: h.friends.Following,
	})
}

// orderSettlers lets a test show that their order does not matter.
var orderSettlers = func([]result.Settler) {}

func (h *Hall) openGames() {
	c := h.config
	settlers := []result.Settler{
		h.awards.Settle, h.Contests.Settle, friends.KeepRecords, h.friends.TellPassed, play.History, h.Races.Settle,
		turns.Settler(c.Store, h.friends), h.raid.Settle, h.workshop.Settle,
	}
	orderSettlers(settlers)
	h.games = play.New(play.Config{
		Store:     c.Store,
		Accounts:  h.accounts,
		World:     h.Boards,
		Catalog:   h.Catalog,
		Lend:      h.Contests.Lend,
		Rate:      ranking.Rate,
		Settlers:  settlers,
		Countdown: c.Countdown,
		Grace:     Grace,
		Log:       c.Log,
		Meter:     c.Meter,
	})
	h.turns = turns.New(turns.Config{
		Store:    c.Store,
		Transact: h.accounts.Transact,
		Cabinets: h.Catalog.Cabinets,
		Online:   h.presence.Online,
		Letters:  h.friends,
		Games:    h.games,
		Log:      c.Log,
	})
	h.lobby = lobby.New(lobby.Config{
		MaxRooms:        c.MaxRooms,
		RoomsPerAddress: c.RoomsPerAddress,
		NoChat:          c.NoChat,
		Grace:           Grace,
		Unsaved:         h.games.Unsaved,
		ProgressOf:      h.Boards.ProgressOf,
		CheckWords:      h.Catalog.CheckWords,
		Meter:           c.Meter,
	})
}

func (h *Hall) openViews() {
	c, heavy := h.config, h.Heavy
	h.Replays = replays.New(replays.Config{
		Store:   c.Store,
		Cabinet: h.Catalog.Cabinet,
		Shown:   h.Library.Shown,
		Heavy:   heavy,
		Meter:   c.Meter,
	})
	h.Overview = &overview.Service{Presence: h.presence, Lobby: h.lobby, Games: h.games, Revision: c.Store.Revision}
	h.Profiles = &profile.Service{
		Store:      c.Store,
		Accounts:   h.accounts,
		Catalog:    h.Catalog,
		Awards:     h.awards,
		Replays:    h.Replays,
		Heavy:      heavy,
		ProgressOf: h.Boards.ProgressOf,
	}
	h.moderation = moderation.New(moderation.Config{
		Store:    c.Store,
		Access:   h.Access,
		Accounts: h.accounts,
		Presence: h.presence,
		Lobby:    h.lobby,
		Games:    h.games,
		Boards:   h.Boards,
		Contests: h.Contests,
		Workshop: h.workshop,
		Deliver:  h.friends.Deliver,
		Version:  c.Version,
		HostKeys: c.HostKeys,
		Log:      c.Log,
		Meter:    c.Meter,
	})
}

// Reload puts new lists of keys and new content in place, and ends the visits that the
// lists no longer allow. The lists hold even if it fails. Calls must not overlap.
func (h *Hall) Reload(lists access.Lists, content catalog.Content) error {
	h.Access.SetLists(lists)
	h.dismissUnlisted(0)
	return h.Boards.SetContent(content)
}

// ErrClosing is why every visit ends when the server stops.
var ErrClosing = presence.ErrClosing

// Close saves solo games, voids matches and sends every player away.
func (h *Hall) Close() {
	h.stop()
	h.lobby.Close()
	h.games.BeginClosing()
	// Visits first, so that they are told this reason and not just that their game has stopped.
	h.presence.Close()
	h.games.Close()
	h.chores.Wait()
}

// Health returns nil while progress can be read and saved.
func (h *Hall) Health() error { return h.games.Health() }
