package hall

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/storage"
)

// Admin is an operator's hold on the arcade. Every action is logged.
type Admin struct {
	hall *Hall
	log  *slog.Logger
}

// Admin returns the operator's powers if the player's key has them. They follow
// the key, never the account.
func (p *Player) Admin() (*Admin, bool) {
	if p.listedIn(p.hall.access.Load().Admins) != nil {
		return nil, false
	}
	return &Admin{p.hall, p.hall.config.Log.With("admin", p.Key)}, true
}

// Logged records an action and how it went, and returns its error.
func (a *Admin) Logged(action string, err error, details ...any) error {
	if err != nil {
		details = append(details, "error", err)
	}
	a.log.Info("admin "+action, details...)
	return a.hall.plainly(err)
}

// Status is the arcade at a glance.
type Status struct {
	Uptime   string `json:"uptime"`
	Sessions int    `json:"sessions"`
	Games    int    `json:"games"`
	Rooms    int    `json:"rooms"`
	Accounts int    `json:"accounts"`
	Store    string `json:"store"`
}

// Status reports on the arcade.
func (a *Admin) Status() Status {
	h := a.hall
	a.log.Info("admin status")
	status := Status{Uptime: time.Since(h.opened).Round(time.Second).String(), Accounts: h.store.Accounts(), Store: "ok"}
	if err := h.Health(); err != nil {
		status.Store = err.Error()
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	status.Sessions, status.Games, status.Rooms = len(h.players), len(h.games), len(h.tables)
	return status
}

// Metrics prints what --metrics would serve.
func (a *Admin) Metrics(w io.Writer) error { return a.Logged("metrics", a.hall.config.Meter.Write(w)) }

// Visit is one connected player.
type Visit struct {
	Name        string `json:"name"`
	Address     string `json:"address"`
	Doing       string `json:"doing"`
	Fingerprint string `json:"fingerprint"`
	Bot         bool   `json:"bot,omitempty"`
}

// Who lists everyone who is connected.
func (a *Admin) Who() []Visit {
	a.log.Info("admin who")
	a.hall.mu.Lock()
	defer a.hall.mu.Unlock()
	visits := []Visit{}
	for p := range a.hall.players {
		visit := Visit{p.Name(), p.Origin, "browsing", p.Key, p.Bot()}
		if who := p.person(); p.notify.Load() == nil {
			visit.Doing = "command"
		} else if who.table != nil {
			visit.Doing = who.table.cabinet.Title + " room " + who.table.code
		} else if who.solo != nil {
			visit.Doing = who.solo.Plan.Title
		}
		visits = append(visits, visit)
	}
	slices.SortFunc(visits, func(a, b Visit) int { return cmp.Compare(a.Name, b.Name) })
	return visits
}

// Kick ends the visits of a player or guest, who may come back.
func (a *Admin) Kick(name string) error {
	a.hall.mu.Lock()
	defer a.hall.mu.Unlock()
	key := nameKey(name)
	for p := range a.hall.players {
		if p.person().isCalled(key) {
			a.hall.evictPerson(p.person(), nil, errors.New("an operator has disconnected you"))
			return a.Logged("kick", nil, "name", name)
		}
	}
	return a.Logged("kick", errors.New("nobody of that name is connected"), "name", name)
}

// onAccount logs an action on the account with a name.
func (a *Admin) onAccount(action, name string, act func(*storage.Account) error, details ...any) error {
	account, err := a.hall.accountNamed(name)
	if err == nil {
		err = act(account)
	}
	return a.Logged(action, err, append([]any{"name", name}, details...)...)
}

// Rename gives a player another name, which they must keep for a while.
func (a *Admin) Rename(name, typed string) error {
	return a.onAccount("rename", name, func(account *storage.Account) error {
		clean, err := CleanName(typed)
		if err != nil {
			return err
		}
		err = a.hall.updateStored(account.ID, func(account *storage.Account) error {
			account.Name, account.NameKey, account.NameFixedUntil = clean, nameKey(clean), time.Now().UTC().Add(nameFixed)
			return nil
		})
		if err == nil {
			a.hall.retract(account.ID)
		}
		return err
	}, "to", typed)
}

// RemoveScore takes a player off a board.
func (a *Admin) RemoveScore(name string, boardName cabinet.BoardName) error {
	h := a.hall
	return a.onAccount("remove-score", name, func(account *storage.Account) error {
		board, err := h.Board(boardName)
		if err != nil {
			return err
		}
		err = h.updateStored(account.ID, func(account *storage.Account) error { return h.strike(account, board) })
		if err == nil {
			h.retract(account.ID)
		}
		return err
	}, "board", boardName)
}

func (h *Hall) strike(account *storage.Account, board cabinet.Board) error {
	l := h.ledger(account, time.Now())
	key, _ := h.place(board.Name, l.Now)
	err := fmt.Errorf("%s has no score on %s", account.Name, board.Name)
	for stored := range account.Scores {
		if stored == key || board.Teams && strings.HasPrefix(stored, string(board.Team(""))) {
			delete(account.Scores, stored)
			err = nil
		}
	}
	// A total that is struck itself stays away until the player's next game.
	for _, cab := range h.config.Cabinets {
		if board.Minor() && slices.Contains(cab.Boards, board) && cab.Solo != nil && cab.Solo.Recount != nil {
			cab.Solo.Recount(l)
		}
	}
	return errors.Join(err, l.Err())
}

// LevelStats says how people fare on one level.
type LevelStats struct {
	Game     string `json:"game"`
	Level    string `json:"level"`
	Attempts int    `json:"attempts"`
	Passes   int    `json:"passes"`
	// PassRate is a percentage.
	PassRate int `json:"pass_rate"`
}

// Levels lists every level that somebody has finished or given up.
func (a *Admin) Levels() ([]LevelStats, error) {
	tallies, err := a.hall.store.Tallies()
	stats := []LevelStats{}
	for name, tally := range tallies {
		game, level, _ := strings.Cut(name, "/")
		stats = append(stats, LevelStats{game, level, tally.Attempts, tally.Wins, 100 * tally.Wins / tally.Attempts})
	}
	slices.SortFunc(stats, func(a, b LevelStats) int {
		return cmp.Or(cmp.Compare(a.Game, b.Game), len(a.Level)-len(b.Level), cmp.Compare(a.Level, b.Level))
	})
	return stats, a.Logged("levels", err)
}
