package play

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
)

// Borrow is [Desk.Start] for a game that is played on from a record, whose seed is known.
func (d Desk) Borrow(c *cabinet.Cabinet, plan cabinet.Plan, from engine.Record, replacing string) (game string, err error) {
	plan.Opponents = from.Seats - 1
	return d.start(c, replacing, func(*cabinet.Ledger) (cabinet.Plan, error) { return plan, nil }, func(g *Game) (match *engine.Match, err error) {
		err = d.service.safely(func() (err error) {
			match, err = c.Rules.Replay(from)
			return err
		})
		if err != nil {
			return nil, err
		}
		return match, g.describe(match)
	})
}
