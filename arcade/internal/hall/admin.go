package hall

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/hall/presence"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
)

// Admin is an operator's hold on the arcade. Every action is logged.
type Admin struct {
	hall *Hall
	log  *slog.Logger
}

// Admin returns the operator's powers if the player's key has them. They follow
// the key, never the account.
func (v *Visit) Admin() (*Admin, bool) {
	if v.listedIn(v.hall.access.Load().Admins) != nil {
		return nil, false
	}
	return &Admin{v.hall, v.hall.config.Log.With("admin", v.Key)}, true
}

// Logged records an action and how it went, and returns its error.
func (a *Admin) Logged(action string, err error, details ...any) error {
	if err != nil {
		details = append(details, "error", err)
	}
	a.log.Info("admin "+action, details...)
	return a.hall.accounts.Explain(err)
}

// Status is the arcade at a glance.
type Status struct {
	Version  string `json:"version"`
	Uptime   string `json:"uptime"`
	Sessions int    `json:"sessions"`
	Games    int    `json:"games"`
	Rooms    int    `json:"rooms"`
	Accounts int    `json:"accounts"`
	Store    string `json:"store"`
	// SetAside counts the games that a fault kept from getting a result.
	SetAside int  `json:"set_aside"`
	SignUps  bool `json:"signups"`
	Draining bool `json:"draining"`
}

// Status reports on the arcade.
func (a *Admin) Status() Status {
	h := a.hall
	a.log.Info("admin status")
	status := Status{Uptime: time.Since(h.opened).Round(time.Second).String(), Accounts: h.store.Accounts(), Store: "ok"}
	if err := h.Health(); err != nil {
		status.Store = err.Error()
	}
	status.Sessions, status.Games, status.Rooms = len(h.presence.All()), len(h.games.All()), h.lobby.Count()
	status.Version, status.SignUps, status.Draining = h.config.Version, !h.signUpsPaused(), h.draining.Load()
	status.SetAside, _ = h.store.CountAside() // Store tells of a database that cannot be read
	return status
}

// Metrics prints what --metrics would serve.
func (a *Admin) Metrics(w io.Writer) error { return a.Logged("metrics", a.hall.config.Meter.Write(w)) }

// Sighting is one visit, as an operator sees it.
type Sighting struct {
	Name        string `json:"name"`
	Address     string `json:"address"`
	Doing       string `json:"doing"`
	Fingerprint string `json:"fingerprint"`
	Bot         bool   `json:"bot,omitempty"`
}

// Who lists everyone who is connected.
func (a *Admin) Who() []Sighting {
	a.log.Info("admin who")
	list := []Sighting{}
	for _, seen := range a.hall.presence.All() {
		list = append(list, Sighting{seen.Name, seen.Origin, a.hall.doing(seen), seen.Key, seen.Bot})
	}
	slices.SortFunc(list, func(a, b Sighting) int { return cmp.Compare(a.Name, b.Name) })
	return list
}

func (h *Hall) doing(seen presence.Seen) string {
	if !seen.Inbox.Heard() {
		return "command"
	} else if room := h.lobby.Whereabouts(seen.Player); room != "" {
		return room
	} else if g := h.games.Current(seen.Player); g != nil {
		return g.Plan.Title.String()
	}
	return "browsing"
}

// Kick ends the visits of a player or guest, who may come back.
func (a *Admin) Kick(name string) error {
	player, found := a.hall.called(name)
	visits := a.hall.presence.Of(player)
	if !found || len(visits) == 0 {
		return a.Logged("kick", words.Error("nobody of that name is connected"), "name", name)
	}
	for _, visit := range visits {
		visit.Dismiss(words.Error("an operator has disconnected you"))
	}
	a.hall.evict(player)
	return a.Logged("kick", nil, "name", name)
}

// Announce shows a line on every screen, and then in the news.
func (a *Admin) Announce(typed string) error {
	text := strings.TrimSpace(typed)
	err := usertext.CheckLine("an announcement", text)
	if text == "" {
		err = words.Error("an announcement needs a text")
	} else if err == nil {
		a.hall.presence.Announce(text)
	}
	return a.Logged("announce", err, "text", typed)
}

var errDraining = words.Error("the arcade restarts in a moment, so no new match can start")

// Drain lets running matches finish and starts no others. It returns once all are stored.
func (a *Admin) Drain(ctx context.Context) error {
	h := a.hall
	if !h.draining.Swap(true) {
		h.lobby.Hold(true)
		h.presence.Announce("The arcade restarts soon. Matches may finish, but no new one starts. Solo games are kept.")
	}
	a.log.Info("admin drain", "matches", h.lobby.Matches())
	for h.draining.Load() {
		if h.lobby.Matches()+h.games.Unsaved() == 0 {
			return nil
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(200 * time.Millisecond):
		}
	}
	return words.Error("the drain was cancelled")
}

// Undrain lets matches start again.
func (a *Admin) Undrain() error {
	a.hall.draining.Store(false)
	a.hall.lobby.Hold(false)
	return a.Logged("drain --cancel", nil)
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
