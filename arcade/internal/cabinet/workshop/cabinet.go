// Package workshop is the cabinet in which players' own levels are played, by the
// campaign's rules. It has no badge, task or total, since anyone can make an easy level.
package workshop

import (
	"cmp"
	"encoding/json"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/cabinet/coach"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	rules "gemfall/engine/campaign"
)

// Name is the cabinet's.
const Name = "workshop"

// Cabinet returns the Workshop.
func Cabinet() *cabinet.Cabinet {
	return &cabinet.Cabinet{
		Name:   Name,
		Title:  "Workshop",
		Rules:  rules.Rules,
		Solo:   &cabinet.Solo{Plan: plan, Settle: settle, LevelOf: levelOf, Race: pace},
		Format: format{},
		SumUp:  sumUp,
		Review: coach.Solo.Review,
	}
}

// Titles go into news, races and histories, where no operator could take them back, so they hold only the code.
var (
	levelTitle = words.Define("workshop.level", func(r words.Ref) words.Text {
		return words.Format("Workshop %s", r.Name)
	})
	testTitle = words.Fixed("workshop.test", "Test run")
)

// timedMark ends the name of a planned level that runs against the clock, for a race's ghost to keep step by.
const timedMark = "+timed"

func plan(ledger *cabinet.Ledger, name string) (cabinet.Plan, error) {
	made, err := ledger.Made(cmp.Or(strings.TrimSuffix(name, timedMark), cabinet.AnotherPrefix))
	if err != nil {
		return cabinet.Plan{}, err
	}
	level := Decode(made.Level)
	level.ID = 0 // or it would be taken for the campaign's level of that number
	p := cabinet.Plan{Timed: level.Time > 0}
	if made.Draft {
		// Anyone can open a replay, and a draft's words have not been checked.
		p.Config = rules.LevelConfig(unworded(level, made.Code))
		p.Level, p.Title, p.Test, p.Private = cabinet.DraftPrefix+made.Code, testTitle, true, true
		return p, nil
	}
	p.Config = rules.LevelConfig(level)
	p.Level, p.Title, p.Board = made.Code, levelTitle.With(0, made.Code), cabinet.MadeBoards.Named(made.Code)
	if p.Timed {
		p.Level += timedMark
	}
	return p, nil
}

func pace(name string) cabinet.Pace {
	switch {
	case strings.HasPrefix(name, cabinet.DraftPrefix):
		return cabinet.NoRace
	case strings.HasSuffix(name, timedMark):
		return cabinet.ByTime
	}
	return cabinet.ByMove
}

func levelOf(text json.RawMessage) (cabinet.Level, error) {
	var config rules.Config
	err := json.Unmarshal(text, &config)
	return cabinet.Level{Pack: Name, Edition: campaign.Edition(config.Level)}, err
}

// ending is a game's [cabinet.Facts.Detail].
type ending struct {
	receipt cabinet.Receipt
	edition string
}

func sumUp(game *engine.Match, seats []cabinet.Facts) {
	played, _ := levelOf(game.Record().Config) // the game was dealt from it
	receipt := campaign.SumUpLevel(game, seats)
	seats[0].Detail = ending{receipt, played.Edition}
}

func settle(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) cabinet.Receipt {
	end := facts.Detail.(ending)
	receipt := end.receipt
	made, err := ledger.Made(strings.TrimSuffix(plan.Level, timedMark))
	switch {
	case err != nil || made.Draft != plan.Test || campaign.Edition(Decode(made.Level)) != end.edition:
		receipt.Lines = []words.Text{"The level has changed or gone"}
		return receipt
	case plan.Test:
		if facts.Won {
			receipt.Headline, receipt.Onward = "Proved!", "Back to the Workshop"
			receipt.Lines = []words.Text{"Now it can be published"}
		}
		return receipt
	case facts.Won:
		ledger.Submit(plan.Board, cabinet.Score{Tier: campaign.WinTier, Points: facts.Score, Stars: facts.Stars})
	}
	if !made.Own && !ledger.Guest() && facts.Score > 0 {
		receipt.Like = made.Code
	}
	if _, err := ledger.Made(cabinet.AnotherPrefix + made.Code); err == nil {
		receipt.Next, receipt.NextLabel = cabinet.AnotherPrefix+made.Code, "Play another"
	}
	return receipt
}
