package command

import "gemfall/arcade/internal/hall/raid"

type raidStatus struct {
	Bots bool `help:"Show the copy that bots fight."`
}

type raids interface {
	RaidStatus(bots bool) (raid.Status, error)
}

func (r raidStatus) Run(c *call, week raids) error { return c.show(week.RaidStatus(r.Bots)) }
