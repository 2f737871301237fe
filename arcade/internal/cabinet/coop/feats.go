package coop

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/coop"
)

// The counts of a game.
const (
	giftsFired = "gifts-fired"
	bossWins   = "boss-wins"
	trioWins   = "trio-wins"
)

var badges = []cabinet.Feat{
	{ID: "coop.win", Name: "Many Hands", Does: "Win a level in Co-op", Need: 1, Total: cabinet.Wins},
	{ID: "coop.gifts", Name: "Just What I Wanted", Does: "Fire 5 gifts in one level of Co-op", Need: 5, Best: giftsFired},
	{ID: "coop.trio", Name: "Three's Company", Does: "Win a level of Co-op as a team of three", Need: 1, Total: trioWins},
	{ID: "coop.boss", Name: "Ganging Up", Does: "Beat a boss in Co-op", Need: 1, Total: bossWins},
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
		facts.Counts[giftsFired] = player.Fired
		if end.Boss != nil {
			facts.Counts[bossWins] = facts.Counts[cabinet.Wins]
		}
		if len(seats) == coop.MaxSeats {
			facts.Counts[trioWins] = facts.Counts[cabinet.Wins]
		}
		facts.Moments = []cabinet.Moment{
			{Label: "Specials you made", Value: words.Verbatim(words.Number(player.Made))},
			{Label: "Gifts you fired", Value: words.Format("%d of %d", player.Fired, all)},
		}
	}
}
