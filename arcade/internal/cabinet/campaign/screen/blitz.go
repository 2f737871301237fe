package screen

import (
	"fmt"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/campaign"
)

const (
	blitzBoard = "blitz"
	weekBoard  = "blitz:week"
)

var blitzBackend = &cabinet.Cabinet{
	Name: "blitz", Title: "Blitz", Rules: campaign.Rules,
	SumUp: func(game *engine.Match, seats []cabinet.Facts) { seats[0].Detail = game },
	Solo:  &cabinet.Solo{Plan: planBlitz, Settle: settleBlitz},
	Boards: []cabinet.Board{
		{Name: blitzBoard, Title: "Blitz, all time"},
		{Name: weekBoard, Title: "Blitz, this week", Period: cabinet.Week},
	},
}

func planBlitz(_ *cabinet.Ledger, level string) (cabinet.Plan, error) {
	if level != "" {
		return cabinet.Plan{}, fmt.Errorf("there is no level %.20q in Blitz", level)
	}
	return cabinet.Plan{Config: campaign.BlitzConfig(), Title: "Blitz", Board: blitzBoard, NoPause: true}, nil
}

func settleBlitz(ledger *cabinet.Ledger, _ cabinet.Plan, facts cabinet.Facts) (receipt cabinet.Receipt) {
	game := facts.Detail.(*engine.Match)
	result := game.Status().Outcome.Results[0]
	receipt.Headline = "Time up!"
	if result.Score == 0 {
		return receipt
	}
	score := cabinet.Score{Points: result.Score, Stars: result.Stars}
	bestEver, bestThisWeek := ledger.Submit(blitzBoard, score), ledger.Submit(weekBoard, score)
	if bestThisWeek && !bestEver {
		receipt.Lines = []string{"Your best this week"}
	}
	return receipt
}
