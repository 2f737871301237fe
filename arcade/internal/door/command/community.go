package command

import (
	"fmt"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/ranking"
)

type (
	mute   named
	unmute named
	purge  named
)

func (m mute) Run(c *call, a *hall.Admin) error {
	return c.done("Muted.", a.Mute(named(m).name(), true))
}

func (u unmute) Run(c *call, a *hall.Admin) error {
	return c.done("They can chat again.", a.Mute(named(u).name(), false))
}

func (p purge) Run(c *call, a *hall.Admin) error {
	return c.done("Their scores are off every board.", a.Purge(named(p).name()))
}

type resetBoard struct {
	Board cabinet.BoardName `arg:""`
}

func (r resetBoard) Run(c *call, a *hall.Admin) error {
	return c.done("The board is empty.", a.ResetBoard(r.Board))
}

type closeRoom struct {
	Code string `arg:""`
}

func (r closeRoom) Run(c *call, a *hall.Admin) error { return c.done("Closed.", a.CloseRoom(r.Code)) }

type signups struct {
	State string `arg:"" enum:"on,off"`
}

func (s signups) Run(c *call, a *hall.Admin) error {
	return c.done("Sign-ups are "+s.State+".", a.SetSignUps(s.State == "on"))
}

type reports struct{}

func (reports) Run(c *call, a *hall.Admin) error { return c.show(a.Reports()) }

type drain struct {
	Cancel bool `help:"Let matches start again."`
}

func (d drain) Run(c *call, a *hall.Admin) error {
	if d.Cancel {
		return c.done("Matches can start again.", a.Undrain())
	}
	return c.done("No match is running, and none will start. It is safe to stop.", a.Drain(c.player.Context()))
}

type contests struct{}

func (contests) Run(c *call) error { return c.show(c.hall.Boards.Contests(), nil) }

type contest struct {
	Create createContest `cmd:"" help:"Announce a contest."`
	Cancel cancelContest `cmd:"" help:"Remove a contest, and crown nobody."`
}

type createContest struct {
	Name   string `arg:""`
	Game   string `required:""`
	Level  string `placeholder:"N"`
	Starts string `placeholder:"TIME" help:"A wait such as 2h, or a time such as 2027-01-31T18:00, in UTC unless it has a zone."`
	For    string `required:"" placeholder:"DURATION" help:"A length such as 90m or 7d."`
	Weekly bool   `help:"Repeat it each week."`
}

func (n createContest) Run(c *call, a *hall.Admin) (err error) {
	contest := ranking.Contest{Name: n.Name, Game: n.Game, Level: n.Level, Weekly: n.Weekly, Starts: time.Now().UTC().Truncate(time.Second)}
	if n.Starts != "" && n.Starts != "now" {
		if contest.Starts, err = parseTime(n.Starts, contest.Starts); err != nil {
			return usageError{fmt.Errorf("--starts: %w", err)}
		}
	}
	if contest.Ends, err = parseTime(n.For, contest.Starts); err != nil {
		return usageError{fmt.Errorf("--for: %w", err)}
	}
	return c.done("The contest "+contest.Countdown(time.Now())+".", a.CreateContest(contest))
}

type cancelContest struct {
	Name string `arg:""`
}

func (n cancelContest) Run(c *call, a *hall.Admin) error {
	return c.done("Cancelled.", a.CancelContest(n.Name))
}
