package campaign

import (
	"fmt"

	"gemfall/arcade/internal/hall"
	"gemfall/engine"
	"gemfall/engine/campaign"
)

const (
	blitzBoard = "blitz"
	weekBoard  = "blitz:week"
)

var blitzBackend = &hall.Cabinet{
	Name: "blitz", Title: "Blitz", Rules: campaign.Rules,
	Solo: &hall.Solo{Plan: planBlitz, Settle: settleBlitz},
	Boards: []hall.Board{
		{Name: blitzBoard, Title: "Blitz, all time"},
		{Name: weekBoard, Title: "Blitz, this week", Period: hall.Week},
	},
}

func planBlitz(_ *hall.Ledger, level string) (hall.Plan, error) {
	if level != "" {
		return hall.Plan{}, fmt.Errorf("there is no level %.20q in Blitz", level)
	}
	return hall.Plan{Config: campaign.BlitzConfig(), Title: "Blitz", Board: blitzBoard, NoPause: true}, nil
}

func settleBlitz(ledger *hall.Ledger, _ hall.Plan, game *engine.Match) (receipt hall.Receipt) {
	result := game.Status().Outcome.Results[0]
	receipt.Headline = "Time up!"
	if result.Score == 0 {
		return receipt
	}
	score := hall.Score{Points: result.Score, Stars: result.Stars}
	bestEver, bestThisWeek := ledger.Submit(blitzBoard, score), ledger.Submit(weekBoard, score)
	if bestThisWeek && !bestEver {
		receipt.Lines = []string{"Your best this week"}
	}
	return receipt
}
