package campaign

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/coach"
	"gemfall/arcade/internal/words"
	"gemfall/engine/campaign"
)

// Blitz's boards.
const (
	BlitzBoard cabinet.BoardName = "blitz"
	WeekBoard  cabinet.BoardName = "blitz:week"
)

// Blitz returns the cabinet for a minute of quick matching.
func Blitz() *cabinet.Cabinet {
	return &cabinet.Cabinet{
		Name: "blitz", Title: "Blitz", Rules: campaign.Rules,
		Solo: &cabinet.Solo{
			Plan:   planBlitz,
			Settle: settleBlitz,
			Race:   func(string) cabinet.Pace { return cabinet.ByTime },
		},
		Boards: []cabinet.Board{
			{Name: BlitzBoard, Title: "Blitz, all time"},
			{Name: WeekBoard, Title: "Blitz, this week", Period: cabinet.Week},
		},
		NewObserver: newObserver,
		SumUp:       sumUp, Review: coach.Solo.Review, Badges: blitzBadges, Tasks: blitzTasks,
		Phrases: phrasesOf(campaign.BlitzConfig().Level),
	}
}

func planBlitz(_ *cabinet.Ledger, level string) (cabinet.Plan, error) {
	if level != "" {
		return cabinet.Plan{}, words.Errorf("there is no level %.20q in Blitz", level)
	}
	return cabinet.Plan{
		Config:   campaign.BlitzConfig(),
		Title:    blitzTitle,
		Board:    BlitzBoard,
		NoPause:  true,
		CountsIn: true,
		Timed:    true,
	}, nil
}

func settleBlitz(ledger *cabinet.Ledger, _ cabinet.Plan, facts cabinet.Facts) cabinet.Receipt {
	receipt := cabinet.Receipt{Headline: praise(facts), Lines: nextStar(facts.Detail.(summary).end, facts.Stars)}
	if facts.Score == 0 {
		return receipt
	}
	score := cabinet.Score{Points: facts.Score, Stars: facts.Stars}
	bestEver, bestThisWeek := ledger.Submit(BlitzBoard, score), ledger.Submit(WeekBoard, score)
	if bestThisWeek && !bestEver {
		receipt.Lines = []words.Text{"Your best this week"}
	}
	return receipt
}

var blitzTitle = words.Fixed("blitz", "Blitz")
