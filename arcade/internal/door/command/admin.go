package command

import (
	"context"
	"errors"
	"io"
	"strings"

	"gemfall/arcade/internal/hall/moderation"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/ranking"
)

type admin struct {
	Status      status         `cmd:"" help:"Show counts and the state of the store."`
	Who         listVisits     `cmd:"" help:"List who is connected."`
	Players     players        `cmd:"" help:"List the accounts, or find some by name."`
	Player      playerPage     `cmd:"" help:"Show a player's keys, former names, sanctions and reports."`
	Recover     recoverAccount `cmd:"" help:"Get a code for someone who has lost every key."`
	Kick        kick           `cmd:"" help:"Disconnect a player or guest."`
	Ban         ban            `cmd:"" help:"Keep out a player, a former name, a guest, a key, an address or a network."`
	Unban       unban          `cmd:"" help:"Lift a ban."`
	Bans        bans           `cmd:"" help:"List the bans in force."`
	Rename      rename         `cmd:"" help:"Give a player another name."`
	RemoveScore removeScore    `cmd:"" help:"Take a player off a board."`
	Purge       purge          `cmd:"" help:"Take a player off every board."`
	ResetBoard  resetBoard     `cmd:"" help:"Take everyone off a board."`
	Mute        mute           `cmd:"" help:"Stop a player's chat, names for rooms and publishing."`
	Unmute      unmute         `cmd:"" help:"Undo a mute."`
	CloseRoom   closeRoom      `cmd:"" help:"Send everyone out of a room."`
	Signups     signups        `cmd:"" help:"Allow or pause new accounts."`
	Reports     reports        `cmd:"" help:"List the reports that are open."`
	Resolve     resolve        `cmd:"" help:"Take reports off that list."`
	Feature     feature        `cmd:"" help:"Feature a player's level."`
	Unpublish   barLevel       `cmd:"" help:"Take a player's level out of the Workshop for good."`
	Contest     contest        `cmd:"" help:"Create or cancel a contest."`
	Drain       drain          `cmd:"" help:"Wait for matches to finish, and start no others."`
	Announce    announce       `cmd:"" help:"Show a line on every screen."`
	Levels      levels         `cmd:"" help:"Show attempts and pass rates."`
	Metrics     metrics        `cmd:"" help:"Print the Prometheus metrics."`
	Reload      reload         `cmd:"" help:"Read the keys, levels, maps, packs, regions, welcome and refused words again."`
	Backup      backup         `cmd:"" help:"Write a backup to standard output."`
}

type status struct{}

func (status) Run(c *call, o interface{ Status() moderation.Status }) error {
	return c.show(o.Status(), nil)
}

type listVisits struct{}

func (listVisits) Run(c *call, o interface {
	Who() []moderation.Connection
}) error {
	return c.show(append(o.Who(), c.config.IdleConnections()...), nil)
}

type announce struct {
	Text []string `arg:"" passthrough:"partial"`
}

func (n announce) Run(c *call, o interface{ Announce(string) error }) error {
	return c.done("Announced.", o.Announce(strings.Join(n.Text, " ")))
}

type levels struct{}

func (levels) Run(c *call, o interface {
	Levels() ([]play.LevelStats, error)
}) error {
	return c.show(o.Levels())
}

type metrics struct{}

func (metrics) Run(c *call, o interface{ Metrics(io.Writer) error }) error { return o.Metrics(c.Out) }

type actionLog interface {
	Logged(action string, err error, details ...any) error
}

type reload struct {
	DryRun bool `help:"Say what would change, and change nothing."`
}

func (r reload) Run(c *call, log actionLog) error {
	if !r.DryRun {
		found, err := c.config.Reload()
		return c.done("Every file has been read again. "+found, log.Logged("reload", err))
	}
	changes, err := c.config.PreviewReload()
	switch err = log.Logged("reload --dry-run", err); {
	case err == nil && c.json:
		return c.showJSON(map[string]any{"changes": append([]ranking.Change{}, changes...)})
	case len(changes) == 0:
		return c.done("No level, key or other file differs from what is served.", err)
	}
	return c.show(changes, err)
}

type backup struct{}

func (backup) Run(c *call, log actionLog) error {
	if c.Terminal {
		return usageError{errors.New("a terminal would garble a backup: leave out -t and add > FILE")}
	}
	return log.Logged("backup", c.config.Backup(c.Out))
}

type closeRoom struct {
	Code string `arg:""`
}

func (r closeRoom) Run(c *call, o interface{ CloseRoom(string) error }) error {
	return c.done("Closed.", o.CloseRoom(r.Code))
}

type signups struct {
	State string `arg:"" enum:"on,off"`
}

func (s signups) Run(c *call, o interface{ SetSignUps(bool) error }) error {
	return c.done("Sign-ups are "+s.State+".", o.SetSignUps(s.State == "on"))
}

type drain struct {
	Cancel bool `help:"Let matches start again."`
}

type drainer interface {
	Drain(context.Context) error
	CancelDrain() error
}

func (d drain) Run(c *call, o drainer) error {
	if d.Cancel {
		return c.done("Matches can start again.", o.CancelDrain())
	}
	return c.done("No match is running, and none will start. It is safe to stop.", o.Drain(c.ctx))
}
