package battle

import (
	"gemfall/engine"
	"gemfall/engine/battle"
)

// builds are the shopping lists of sensible players.
var builds = [][]string{
	{"fireball", "riptide", "stoneskin", "lightning", "landslide"},
	{"fireball", "mend", "gale", "landslide", "sidestep"},
	{"fireball", "stoneskin", "razor_wind", "spring", "momentum"},
	{"fireball", "mirage", "riptide", "petrify", "thorns"},
}

// standardCareer is that of a player who has won each earlier stage once, and spent the
// diamonds well. A contest lends it to every entrant, so that nobody's own career counts.
func standardCareer(stage int) (battle.Career, error) {
	career := battle.NewCareer()
	for won := 1; won < min(stage, battle.Stages); won++ {
		coins := battle.StageAt(won).Bounty * 3 / 2 // the bounty, and about what is gathered
		career.Settle(won, engine.Result{Won: true, Score: coins, Stars: 3})
		if err := spendDiamonds(&career, builds[0]); err != nil {
			return career, err
		}
	}
	return career, nil
}

// spendDiamonds buys the cheapest step towards a build for as long as diamonds last.
func spendDiamonds(c *battle.Career, build []string) error {
	for len(build) > 0 {
		ware, least := "", c.Diamonds+1
		for _, candidate := range append([]string{battle.Slot}, build[:c.Slots]...) {
			price, err := c.Price(candidate)
			if err == nil && price < least {
				ware, least = candidate, price
			}
		}
		if ware == "" {
			break
		}
		if err := c.Buy(ware); err != nil {
			return err
		}
	}
	return nil
}
