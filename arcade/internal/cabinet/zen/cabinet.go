// Package zen is the Zen cabinet's place in the arcade. It joins the stretches of
// a journey: each is planned from what the one before it saved. It knows no screen.
package zen

import (
	"encoding/json"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/zen"
)

// Board ranks players by the score of their whole journey.
const Board cabinet.BoardName = "zen"

const saveName = "zen"

// Cabinet returns the game as the arcade runs it.
func Cabinet() *cabinet.Cabinet {
	return &cabinet.Cabinet{
		Name: "zen", Title: "Zen", Rules: zen.Rules,
		Solo:   &cabinet.Solo{Plan: plan, Settle: settle},
		Boards: []cabinet.Board{{Name: Board, Title: "Zen"}},
		SumUp:  sumUp, Badges: badges, Tasks: tasks,
	}
}

func plan(ledger *cabinet.Ledger, level string) (cabinet.Plan, error) {
	if level != "" {
		return cabinet.Plan{}, words.Errorf("there is no level %.20q to choose: Zen goes on from where you left it", level)
	}
	var journey zen.Journey
	err := ledger.Load(saveName, &journey)
	return cabinet.Plan{Config: journey, Title: title, Board: Board, Unlisted: true}, err
}

// sumUp counts the stretch alone, which is neither a game nor a win.
func sumUp(game *engine.Match, seats []cabinet.Facts) {
	var start zen.Journey
	_ = json.Unmarshal(game.Record().Config, &start) // the game has read it already
	end := game.View(0).(zen.View)
	seats[0].Detail = end.Journey
	seats[0].Counts = map[string]int{
		cabinet.Points: end.Score - start.Score, moves: end.Moves - start.Moves,
		level: end.Level.Number, longestChain: end.LongestChain,
	}
}

// settle keeps the journey even after a forfeit, which only puts it down. The
// board's entry is a total, so no stretch's replay is kept.
func settle(ledger *cabinet.Ledger, _ cabinet.Plan, facts cabinet.Facts) cabinet.Receipt {
	journey := facts.Detail.(zen.Journey)
	ledger.Save(saveName, journey)
	ledger.Set(Board, cabinet.Score{Points: journey.Score})
	return cabinet.Receipt{Headline: "Saved", Lines: []words.Text{"It will be just as you left it"}, Continue: facts.LeftAt < 0}
}

var title = words.Fixed("zen", "Zen")
