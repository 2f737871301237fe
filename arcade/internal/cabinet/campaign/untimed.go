package campaign

import (
	"strconv"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/campaign"
)

const untimedSuffix = "+untimed"

// Untimed names a level for [cabinet.Solo.Plan] that is played by moves even if it has a clock.
// That game is won as one with help is: it opens the next level, earns no star and ranks nowhere.
func Untimed(level string) string { return strings.TrimSuffix(level, untimedSuffix) + untimedSuffix }

func cutUntimed(name string) (level string, untimed bool) {
	return strings.CutSuffix(name, untimedSuffix)
}

var untimedTitle = words.Define("campaign.untimed", func(r words.Ref) words.Text {
	return words.Format("Level %d, untimed", r.N)
})

func planUntimed(level campaign.Level) cabinet.Plan {
	return cabinet.Plan{
		Config: campaign.UntimedConfig(level),
		Level:  Untimed(strconv.Itoa(level.ID)),
		Title:  untimedTitle.With(level.ID, ""),
	}
}
