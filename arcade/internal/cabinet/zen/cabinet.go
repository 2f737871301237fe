// Package zen is the Zen cabinet's place in the arcade. It joins the stretches of
// a journey: each is planned from what the one before it saved. It knows no screen.
package zen

import (
	"encoding/json"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/zen"
)

// Board ranks players by the points that they have scored, since an operator last struck their entry.
const Board cabinet.BoardName = "zen"

const saveName = "zen"

var title = words.Fixed("zen", "Zen")

// save is what is kept between stretches.
type save struct {
	zen.Journey
	// Today is what the last day of play added to the journey.
	Today dayTotals `json:"today,omitzero"`
}

type dayTotals struct {
	Date   string `json:"date"`
	Moves  int    `json:"moves"`
	Points int    `json:"points"`
}

func load(progress cabinet.Progress) (saved save, err error) {
	err = progress.Load(saveName, &saved)
	if date := progress.Now.Format(time.DateOnly); saved.Today.Date != date {
		saved.Today = dayTotals{Date: date}
	}
	return saved, err
}

// LevelOf returns the level that a player is in. It is never behind, since a new level ends a stretch.
func LevelOf(progress cabinet.Progress) zen.Level {
	saved, _ := load(progress) // starting a stretch reports what cannot be read
	return zen.LevelAt(saved.Score)
}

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
		return cabinet.Plan{}, words.Errorf("Zen has no level %.20q: it goes on from where you left it", level)
	}
	saved, err := load(ledger.Progress)
	// Tasks are counted when a stretch ends, so it ends on the move that completes one.
	stretch := zen.Stretch{Journey: saved.Journey}
	if left := taskMoves - saved.Today.Moves; left > 0 {
		stretch.StopAtMoves = saved.Moves + left
	}
	if left := taskPoints - saved.Today.Points; left > 0 {
		stretch.StopAtScore = saved.Score + left
	}
	return cabinet.Plan{Config: stretch, Title: title, Board: Board, Endless: true}, err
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
	saved, err := load(ledger.Progress)
	ledger.Fail(err)
	saved.Journey = facts.Detail.(zen.Journey)
	saved.Today.Moves += facts.Counts[moves]
	saved.Today.Points += facts.Counts[cabinet.Points]
	ledger.Save(saveName, saved)
	ledger.Add(Board, cabinet.Score{Points: facts.Counts[cabinet.Points]})
	return cabinet.Receipt{
		Headline: "Saved",
		Lines:    []words.Text{"It will be just as you left it"},
		Continue: facts.LeftAt < 0,
	}
}
