package coop

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/coop"
)

// The counts of a game.
const (
	giftsFired   = "gifts-fired"
	specialsMade = "specials-made"
	bossWins     = "boss-wins"
	trioWins     = "trio-wins"
)

var badges = []cabinet.Feat{
	{ID: "coop.win", Name: "Many Hands", Does: "Win a level in Co-op", Need: 1, Total: cabinet.Wins},
	{
		ID:   "coop.gifts",
		Name: "Just What I Wanted",
		Does: "Fire 5 gifts in one level of Co-op",
		Need: 5,
		Best: giftsFired,
	},
	{
		ID:    "coop.trio",
		Name:  "Three's Company",
		Does:  "Win a level of Co-op as a team of three",
		Need:  1,
		Total: trioWins,
	},
	{ID: "coop.boss", Name: "Ganging Up", Does: "Beat a boss in Co-op", Need: 1, Total: bossWins},
}

// Every task can be done with a bot.
var tasks = []cabinet.Feat{
	{ID: "coop.task.gifts", Name: "Unwrapping", Does: "Fire 5 gifts in Co-op", Need: 5, Total: giftsFired},
	{ID: "coop.task.make", Name: "Giving Season", Does: "Make 6 specials in Co-op", Need: 6, Total: specialsMade},
}

func sumUp(game *engine.Match, seats []cabinet.Facts) {
	end := game.View(engine.Nobody).(coop.View)
	all := 0
	for _, player := range end.Players {
		all += player.Fired
	}
	for seat, player := range end.Players {
		facts := &seats[seat]
		facts.Detail = end
		if player.Left { // the stand-in's play earns them nothing
			continue
		}
		facts.Counts[giftsFired], facts.Counts[specialsMade] = player.Fired, player.Made
		if end.Boss != nil {
			facts.Counts[bossWins] = facts.Counts[cabinet.Wins]
		}
		if len(seats) == coop.MaxSeats {
			facts.Counts[trioWins] = facts.Counts[cabinet.Wins]
		}
		facts.Moments = []cabinet.Moment{{Label: "Specials you made", Value: words.Verbatim(words.Number(player.Made))}}
		if all > 0 {
			fired := cabinet.Moment{Label: "Gifts you fired", Value: words.Format("%d of %d", player.Fired, all)}
			facts.Moments = append(facts.Moments, fired)
		}
	}
}
