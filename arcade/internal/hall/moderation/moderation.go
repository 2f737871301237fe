// Package moderation is what operators can do to a running arcade, and the reports
// that players send them. Every action is logged.
package moderation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/hall/access"
	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/contests"
	"gemfall/arcade/internal/hall/event"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/presence"
	"gemfall/arcade/internal/hall/ranking"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Config is what the service is made of.
type Config struct {
	Store    *storage.Store
	Access   *access.Service
	Accounts *account.Service
	Presence *presence.Service
	Lobby    *lobby.Service
	Games    *play.Service
	Boards   *ranking.Service
	Contests *contests.Service
	Workshop *workshop.Service
	// Deliver writes a letter.
	Deliver func(tx *storage.Tx, from, to storage.AccountID, m friends.Message) bool
	// Version is the program's, and HostKeys are the server's fingerprints.
	Version  string
	HostKeys []string
	Log      *slog.Logger
	Meter    *meter.Meter
}

// Service is safe for concurrent use.
type Service struct {
	Reported event.Topic[Report]

	config    Config
	opened    time.Time
	reporters *limit.Buckets
}

// New returns the service.
func New(config Config) *Service {
	return &Service{config: config, opened: time.Now(), reporters: limit.PerPeriod(reportsPerHour, time.Hour)}
}

// Operator is one operator's hold on the arcade.
type Operator struct {
	config Config
	opened time.Time
	log    *slog.Logger
}

// Operator returns an operator's powers if a visitor's key has them. They follow the key, never the account.
func (s *Service) Operator(v who.Visitor) (*Operator, bool) {
	if !s.config.Access.IsOperator(v) {
		return nil, false
	}
	return &Operator{s.config, s.opened, s.config.Log.With("admin", v.Key)}, true
}

// Logged records an action and how it went, and returns its error.
func (o *Operator) Logged(action string, err error, details ...any) error {
	if err != nil {
		details = append(details, "error", err)
	}
	o.log.Info("admin "+action, details...)
	return o.config.Accounts.Explain(err)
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
	// Reports counts those that are open.
	Reports  int      `json:"open_reports"`
	HostKeys []string `json:"host_keys"`
}

// Status reports on the arcade.
func (o *Operator) Status() Status {
	c := o.config
	o.log.Info("admin status")
	status := Status{
		Version:  c.Version,
		Uptime:   time.Since(o.opened).Round(time.Second).String(),
		Sessions: len(c.Presence.All()),
		Games:    len(c.Games.All()),
		Rooms:    c.Lobby.Count(),
		Accounts: c.Store.Accounts(),
		Store:    "ok",
		SignUps:  c.Access.SignUpsOn(),
		Draining: c.Lobby.Held(),
		HostKeys: c.HostKeys,
	}
	open, _ := o.reports(Report.isOpen) // Store tells of a database that cannot be read
	status.Reports = len(open)
	if err := c.Games.Health(); err != nil {
		status.Store = err.Error()
	}
	status.SetAside, _ = c.Store.CountAside() // Store tells of a database that cannot be read
	return status
}

// Metrics prints what --metrics would serve.
func (o *Operator) Metrics(w io.Writer) error { return o.Logged("metrics", o.config.Meter.Write(w)) }

// Connection is one visit, as an operator sees it.
type Connection struct {
	Name        string `json:"name"`
	Address     string `json:"address"`
	Doing       string `json:"doing"`
	Fingerprint string `json:"fingerprint"`
	Bot         bool   `json:"bot,omitempty"`
}

// Who lists everyone who is connected.
func (o *Operator) Who() []Connection {
	o.log.Info("admin who")
	list := []Connection{}
	for _, seen := range o.config.Presence.All() {
		list = append(list, Connection{seen.Name, seen.Origin, o.doing(seen), seen.Key, seen.Bot})
	}
	slices.SortFunc(list, func(a, b Connection) int { return cmp.Compare(a.Name, b.Name) })
	return list
}

func (o *Operator) doing(seen presence.Seen) string {
	if !seen.Inbox.Heard() {
		return "command"
	}
	if room := o.config.Lobby.Whereabouts(seen.Player); room != "" {
		return room
	}
	if g := o.config.Games.Current(seen.Player); g != nil {
		return g.Plan.Title.String()
	}
	return "browsing"
}

// maxAnnouncedLines leaves most of the smallest window in sight.
const maxAnnouncedLines = 3

// Announce shows a text on every screen, and then in the news. A line ends at a newline, or at \n.
func (o *Operator) Announce(typed string) error {
	text := strings.TrimSpace(strings.ReplaceAll(typed, `\n`, "\n"))
	err := usertext.CheckLine("an announcement", strings.ReplaceAll(text, "\n", " "))
	switch {
	case text == "":
		err = errors.New("an announcement needs a text")
	case strings.Count(text, "\n") >= maxAnnouncedLines:
		err = fmt.Errorf("an announcement has at most %d lines", maxAnnouncedLines)
	case err == nil:
		var lines []words.Text
		for line := range strings.SplitSeq(text, "\n") {
			lines = append(lines, words.Verbatim(strings.TrimSpace(line)))
		}
		o.config.Presence.Announce(lines...)
	}
	return o.Logged("announce", err, "text", typed)
}

// Drain lets running matches finish and starts no others. It returns once all are stored.
func (o *Operator) Drain(ctx context.Context) error {
	rooms := o.config.Lobby
	if !rooms.Held() {
		rooms.Hold(true)
		o.config.Presence.Announce(
			"The arcade restarts soon. Matches may finish, but no new one starts. Solo games are kept.",
		)
	}
	o.log.Info("admin drain", "matches", rooms.Matches())
	for rooms.Held() {
		if rooms.Matches()+o.config.Games.Unsaved() == 0 {
			return nil
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(200 * time.Millisecond):
		}
	}
	return errors.New("the drain was cancelled")
}

// CancelDrain lets matches start again.
func (o *Operator) CancelDrain() error {
	o.config.Lobby.Hold(false)
	return o.Logged("drain --cancel", nil)
}

// CloseRoom sends everyone out of a room, and voids its match.
func (o *Operator) CloseRoom(code string) error {
	game, err := o.config.Lobby.Shut(code)
	o.config.Games.Void(game)
	return o.Logged("close-room", err, "code", code)
}

// SetSignUps allows or pauses new accounts, until it is called again.
func (o *Operator) SetSignUps(on bool) error {
	return o.Logged("signups", o.config.Access.SetSignUps(on), "on", on)
}

// Levels lists every level that somebody has finished or given up.
func (o *Operator) Levels() ([]play.LevelStats, error) {
	stats, err := o.config.Games.LevelStats()
	return stats, o.Logged("levels", err)
}

// CreateContest announces a contest.
func (o *Operator) CreateContest(c contests.Schedule) error {
	return o.Logged("contest create", o.config.Contests.Create(c), "name", c.Name, "game", c.Game, "level", c.Level)
}

// CancelContest removes a contest.
func (o *Operator) CancelContest(name string) error {
	return o.Logged("contest cancel", o.config.Contests.Cancel(name), "name", name)
}
