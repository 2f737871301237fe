package battle

import "gemfall/engine"

// The percentages of health left that earn a second and a third star.
const (
	twoStarHealth   = 30
	threeStarHealth = 60
)

func (g *game) knockOut() {
	switch {
	case g.fighters[0].Health == 0:
		g.end(1, engine.Knockout)
	case g.fighters[1].Health == 0:
		g.end(0, engine.Knockout)
	default:
		g.end(engine.Nobody, engine.NoMoveLeft)
	}
}

// giveUp ends the battle against a seat, which drops the coins that it had gathered.
func (g *game) giveUp(seat engine.Seat, reason engine.Reason) {
	g.fighters[seat].Coins = 0
	g.end(other(seat), reason)
}

// end scores each fighter by coins, the winner's bounty among them.
func (g *game) end(winner engine.Seat, reason engine.Reason) {
	g.announced = ""
	g.outcome = &engine.Outcome{Reason: reason}
	for seat, f := range g.fighters {
		result := engine.Result{Place: 1, Score: f.Coins}
		switch winner {
		case engine.Seat(seat):
			result.Won, result.Score = true, f.Coins+g.config.Bounty
			if g.config.Duel == nil {
				result.Stars = f.Stars()
			}
		case other(engine.Seat(seat)):
			result.Place = 2
		}
		g.outcome.Results = append(g.outcome.Results, result)
	}
}

// Stars is what winning a stage with the present health would earn.
func (f *Combatant) Stars() int {
	switch left := 100 * f.Health / f.MaxHealth; {
	case left >= threeStarHealth:
		return 3
	case left >= twoStarHealth:
		return 2
	}
	return 1
}
