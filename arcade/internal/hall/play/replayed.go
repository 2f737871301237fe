package play

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
)

// StartFrom is [Client.Start] for a game that is played on from a record, whose seed is known.
func (cl Client) StartFrom(
	c *cabinet.Cabinet,
	plan cabinet.Plan,
	from engine.Record,
	replacing string,
) (string, error) {
	plan.Opponents = from.Seats - 1
	deal := func(g *Game) (match *engine.Match, err error) {
		err = cl.service.safely(func() (err error) {
			match, err = c.Rules.Replay(from)
			return err
		})
		if err != nil {
			return nil, err
		}
		return match, g.describe(match.Record())
	}
	return cl.start(c, replacing, func(*cabinet.Ledger) (cabinet.Plan, error) { return plan, nil }, deal)
}

// StartPlan is [Client.Start] for a level that is planned already, as a contest's is.
func (cl Client) StartPlan(c *cabinet.Cabinet, plan cabinet.Plan, replacing string) (string, error) {
	return cl.start(c, replacing, func(*cabinet.Ledger) (cabinet.Plan, error) { return plan, nil }, (*Game).deal)
}
