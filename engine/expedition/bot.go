package expedition

import (
	"cmp"
	"slices"

	"gemfall/engine"
	"gemfall/engine/campaign"
)

// choiceTime is how long a bot takes over a way or an offer.
const choiceTime = 5 * engine.Second

// The bot takes the hard way with so many moves in hand, and rests with so few.
const (
	boldFrom  = 11
	tiredFrom = 4
)

// Style is how a bot plays a run.
type Style struct {
	// Strength is how it plays a board. The easy bot makes every choice at random too.
	Strength engine.Strength
	// RandomPerks has it take, and give up, any perk.
	RandomPerks bool
}

// NewBot returns a bot of the style.
func (s Style) NewBot(rng *engine.Rand) engine.Bot {
	return &bot{Style: s, rng: rng, onBoard: campaign.Rules.NewBot(s.Strength, rng)}
}

func newBot(strength engine.Strength, rng *engine.Rand) engine.Bot {
	return Style{Strength: strength}.NewBot(rng)
}

type bot struct {
	Style
	rng     *engine.Rand
	onBoard engine.Bot
}

func (b *bot) Choose(seen engine.View) (string, engine.Millis) {
	view := seen.(View)
	switch {
	case view.Phase == OnBoard:
		return b.onBoard.Choose(*view.Board)
	case view.Phase == OnMap && b.Strength == engine.Easy:
		return Go(oneOf(b.rng, view.Routes).Way), choiceTime
	case view.Phase == OnMap:
		return Go(bestWay(view)), choiceTime
	case b.RandomPerks || b.Strength == engine.Easy:
		return b.anyAnswer(view), choiceTime
	}
	return bestAnswer(view), choiceTime
}

func bestWay(view View) Way {
	canRest := slices.ContainsFunc(view.Routes, func(r Route) bool { return r.Way == Rest })
	switch {
	case canRest && view.Moves <= tiredFrom:
		return Rest
	case view.Moves >= boldFrom && view.Cleared < Boards-BoardsPerAct:
		return Hard
	}
	return Easy
}

func (b *bot) anyAnswer(view View) string {
	var drop PerkID
	if len(view.Perks) == view.Slots {
		drop = oneOf(b.rng, view.Perks)
	}
	return Take(oneOf(b.rng, view.Offer), drop)
}

// bestAnswer makes the build that is worth most.
func bestAnswer(view View) string {
	type option struct {
		move  string
		worth int
	}
	hope := (Boards - 1 - view.Cleared) / BoardsPerAct
	options := []option{{Skip, worthOf(view.Perks, hope) + skipWorth}}
	for _, perk := range view.Offer {
		if len(view.Perks) < view.Slots {
			build := append(slices.Clip(view.Perks), perk)
			options = append(options, option{Take(perk, ""), worthOf(build, hope)})
			continue
		}
		for i, drop := range view.Perks {
			build := slices.Clone(view.Perks)
			build[i] = perk
			options = append(options, option{Take(perk, drop), worthOf(build, hope)})
		}
	}
	return slices.MaxFunc(options, func(a, b option) int { return cmp.Compare(a.worth, b.worth) }).move
}
