package command

import (
	"fmt"
	"time"

	"gemfall/arcade/internal/hall/contests"
)

type listContests struct {
	Past bool `help:"List the finished ones, with their winners."`
}

func (l listContests) Run(c *call, all interface {
	Contests() []contests.Contest
	Past() []contests.Past
}) error {
	if l.Past {
		return c.show(all.Past(), nil)
	}
	return c.show(all.Contests(), nil)
}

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

func (n createContest) Run(c *call, a interface{ CreateContest(contests.Schedule) error }) (err error) {
	contest := contests.Schedule{
		Name:   n.Name,
		Game:   n.Game,
		Level:  n.Level,
		Weekly: n.Weekly,
		Starts: time.Now().UTC().Truncate(time.Second),
	}
	if n.Starts != "" && n.Starts != "now" {
		if contest.Starts, err = parseTime(n.Starts, contest.Starts); err != nil {
			return usageError{fmt.Errorf("--starts: %w", err)}
		}
	}
	if contest.Ends, err = parseTime(n.For, contest.Starts); err != nil {
		return usageError{fmt.Errorf("--for: %w", err)}
	}
	return c.done("The contest "+contest.Countdown(time.Now()).String()+".", a.CreateContest(contest))
}

type cancelContest struct {
	Name string `arg:""`
}

func (n cancelContest) Run(c *call, a interface{ CancelContest(string) error }) error {
	return c.done("Cancelled.", a.CancelContest(n.Name))
}
