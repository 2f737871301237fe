package command

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
)

type admin struct {
	Status      status      `cmd:"" help:"Show counts and the state of the store."`
	Who         who         `cmd:"" help:"List who is connected."`
	Kick        kick        `cmd:"" help:"Disconnect a player or guest."`
	Ban         ban         `cmd:"" help:"Keep out a player, a former name, a guest, a key, an address or a network."`
	Unban       unban       `cmd:"" help:"Lift a ban."`
	Bans        bans        `cmd:"" help:"List the bans in force."`
	Rename      rename      `cmd:"" help:"Give a player another name."`
	RemoveScore removeScore `cmd:"" help:"Take a player off a board."`
	Purge       purge       `cmd:"" help:"Take a player off every board."`
	ResetBoard  resetBoard  `cmd:"" help:"Take everyone off a board."`
	Mute        mute        `cmd:"" help:"Stop a player's chat and names for rooms."`
	Unmute      unmute      `cmd:"" help:"Undo a mute."`
	CloseRoom   closeRoom   `cmd:"" help:"Send everyone out of a room."`
	Signups     signups     `cmd:"" help:"Allow or pause new accounts."`
	Reports     reports     `cmd:"" help:"List what players have reported."`
	Contest     contest     `cmd:"" help:"Create or cancel a contest."`
	Drain       drain       `cmd:"" help:"Wait for matches to finish, and start no others."`
	Announce    announce    `cmd:"" help:"Show a line on every screen."`
	Levels      levels      `cmd:"" help:"Show attempts and pass rates."`
	Metrics     metrics     `cmd:"" help:"Print the Prometheus metrics."`
	Reload      reload      `cmd:"" help:"Read the keys, levels, maps, regions, welcome and refused words again."`
	Backup      backup      `cmd:"" help:"Write a backup to standard output."`
}

type status struct{}

func (status) Run(c *call, a *hall.Admin) error { return c.show(a.Status(), nil) }

type who struct{}

func (who) Run(c *call, a *hall.Admin) error {
	return c.show(append(a.Who(), c.config.Loiterers()...), nil)
}

type kick struct {
	Name []string `arg:""`
}

func (k kick) Run(c *call, a *hall.Admin) error {
	return c.done("Disconnected.", a.Kick(strings.Join(k.Name, " ")))
}

type ban struct {
	Name   string   `arg:"" help:"A name with spaces goes in quotes inside quotes: '\"Ada L\"'."`
	Reason []string `arg:"" optional:""`
	Why    string   `name:"reason" hidden:""`
	Until  string   `aliases:"for" placeholder:"END" help:"A length such as 12h or 7d, or a date such as 2027-01-31."`
}

func (b ban) Run(c *call, a *hall.Admin) error {
	until, err := parseEnd(b.Until, time.Now().UTC())
	if err != nil {
		return usageError{err}
	}
	reason := strings.TrimSpace(b.Why + " " + strings.Join(b.Reason, " "))
	if reason == "" {
		reason = "no reason was given"
	}
	// A name with spaces that lost its quotes may be someone else's, so the answer says whose.
	banned, err := a.Ban(b.Name, reason, until)
	return c.done(fmt.Sprintf("Banned %s: %s", banned, reason), err)
}

func parseEnd(text string, now time.Time) (end time.Time, err error) {
	if text == "" {
		return time.Time{}, nil
	}
	if end, err = parseTime(text, now); err != nil {
		return end, fmt.Errorf("the end %w", err)
	} else if !end.After(now) {
		return end, fmt.Errorf("the end %q is not in the future", text)
	}
	return end, nil
}

// parseTime reads a moment, or how long after another it is.
func parseTime(text string, after time.Time) (time.Time, error) {
	if days, err := strconv.Atoi(strings.TrimSuffix(text, "d")); err == nil && strings.HasSuffix(text, "d") && days < 36500 {
		return after.AddDate(0, 0, days), nil
	} else if length, err := time.ParseDuration(text); err == nil {
		return after.Add(length), nil
	}
	for _, layout := range []string{time.DateOnly, time.RFC3339, "2006-01-02T15:04Z07:00", "2006-01-02T15:04", "2006-01-02T15:04:05"} {
		if at, err := time.Parse(layout, strings.Replace(text, " ", "T", 1)); err == nil {
			return at.UTC(), nil
		}
	}
	return time.Time{}, fmt.Errorf("%q is neither a length such as 12h or 7d nor a date such as 2027-01-31 or 2027-01-31T18:00", text)
}

type unban struct {
	Name []string `arg:""`
}

func (u unban) Run(c *call, a *hall.Admin) error {
	return c.done("The ban is lifted.", a.Unban(strings.Join(u.Name, " ")))
}

type bans struct{}

func (bans) Run(c *call, a *hall.Admin) error { return c.show(a.Bans()) }

type rename struct {
	Name string `arg:""`
	New  string `arg:""`
}

func (r rename) Run(c *call, a *hall.Admin) error { return c.done("Renamed.", a.Rename(r.Name, r.New)) }

type removeScore struct {
	Name  string            `arg:""`
	Board cabinet.BoardName `arg:""`
}

func (r removeScore) Run(c *call, a *hall.Admin) error {
	return c.done("The score is removed.", a.RemoveScore(r.Name, r.Board))
}

type announce struct {
	Text []string `arg:"" passthrough:"partial"`
}

func (n announce) Run(c *call, a *hall.Admin) error {
	return c.done("Announced.", a.Announce(strings.Join(n.Text, " ")))
}

type levels struct{}

func (levels) Run(c *call, a *hall.Admin) error { return c.show(a.Levels()) }

type metrics struct{}

func (metrics) Run(c *call, a *hall.Admin) error { return a.Metrics(c.Out) }

type reload struct{}

func (reload) Run(c *call, a *hall.Admin) error {
	found, err := c.config.Reload()
	return c.done(found, a.Logged("reload", err))
}

type backup struct{}

func (backup) Run(c *call, a *hall.Admin) error {
	if c.Terminal {
		return usageError{errors.New("a terminal would garble a backup: leave out -t and add > FILE")}
	}
	return a.Logged("backup", c.config.Backup(c.Out))
}
