package campaign

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/campaign"
)

// Edition sums up all that decides how a level plays and is scored.
func Edition(level campaign.Level) string { return identity(level).Edition }

// SumUpLevel is the [cabinet.Cabinet.SumUp] of another cabinet that plays such levels. It
// returns what a result card says of the level itself: how near a loss was, or the next star.
func SumUpLevel(game *engine.Match, seats []cabinet.Facts) cabinet.Receipt {
	sumUp(game, seats)
	end := seats[0].Detail.(summary).end
	if !seats[0].Won {
		return cabinet.Receipt{Shortfall: shortfall(end.Goals)}
	}
	return cabinet.Receipt{Lines: nextStar(end, seats[0].Stars)}
}
