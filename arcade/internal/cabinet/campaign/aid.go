package campaign

import (
	"strconv"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/campaign"
)

const (
	// lossesForHelp is how often a level is lost before help is offered.
	lossesForHelp = 3
	helpSuffix    = "+help"
	setbacksName  = "campaign"
)

// HelpedLevel names a level for [cabinet.Solo.Plan] that is played with a head start.
// Such a win opens the next level, earns no star and ranks nowhere.
func HelpedLevel(id int) string { return strconv.Itoa(id) + helpSuffix }

func cutHelp(name string) (level string, helped bool) { return strings.CutSuffix(name, helpSuffix) }

// setbacks is what is saved of the levels that a player has not yet won by themselves.
type setbacks struct {
	// Losses counts up to lossesForHelp, by level id.
	Losses map[int]int `json:"losses"`
}

// readSetbacks takes a save that cannot be read for none, which only puts help off.
func readSetbacks(progress cabinet.Progress) setbacks {
	var s setbacks
	if progress.Load(setbacksName, &s) != nil || s.Losses == nil {
		s.Losses = map[int]int{}
	}
	return s
}

func (s setbacks) earnHelp(id int) bool { return s.Losses[id] >= lossesForHelp }

// noteLoss counts a loss, and reports whether help is on offer now.
func noteLoss(ledger *cabinet.Ledger, id int) bool {
	s := readSetbacks(ledger.Progress)
	if !s.earnHelp(id) {
		s.Losses[id]++
		ledger.Save(setbacksName, s)
	}
	return s.earnHelp(id)
}

func forgetLosses(ledger *cabinet.Ledger, id int) {
	if s := readSetbacks(ledger.Progress); s.Losses[id] > 0 {
		delete(s.Losses, id)
		ledger.Save(setbacksName, s)
	}
}

var helpedTitle = words.Define("campaign.helped", func(r words.Ref) words.Text {
	return words.Format("Level %d, with help", r.N)
})

func planWithHelp(ledger *cabinet.Ledger, level campaign.Level) (cabinet.Plan, error) {
	if !readSetbacks(ledger.Progress).earnHelp(level.ID) {
		return cabinet.Plan{}, words.Errorf("help with level %d comes after three losses", level.ID)
	}
	return cabinet.Plan{
		Config: campaign.AidedConfig(level),
		Level:  HelpedLevel(level.ID),
		Title:  helpedTitle.With(level.ID, ""),
		Timed:  level.Time > 0,
	}, nil
}
