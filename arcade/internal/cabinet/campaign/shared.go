package campaign

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/campaign"
)

// EditionOf is the edition of a level, for another cabinet that plays it.
func EditionOf(level campaign.Level) string { return identity(level).Edition }

// Verdict is the part of a receipt that says how near a level's end was to a win, or to one more star.
func Verdict(end campaign.View, facts cabinet.Facts) (shortOf words.Text, lines []words.Text) {
	if !facts.Won {
		return shortfall(end.Goals), nil
	}
	return "", nextStar(end, facts.Stars)
}
