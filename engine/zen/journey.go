package zen

import (
	"fmt"
	"math"

	"gemfall/engine"
	"gemfall/engine/match3"
)

const side = 8

var boardOptions = match3.Options{Version: 1, Colours: 6}

// Journey is where a player has got to. The zero value is the beginning.
type Journey struct {
	// Grid is nil until the first board has been dealt.
	Grid  match3.Grid `json:"grid,omitempty"`
	Score int         `json:"score"`
	Moves int         `json:"moves"`
	// LongestChain is the most steps in one cascade.
	LongestChain int `json:"longestChain"`
}

// board checks a journey, which may come from a file, and returns its board.
func (j Journey) board(seed engine.Seed) (*match3.Board, error) {
	for _, total := range [...]int{j.Score, j.Moves, j.LongestChain} {
		if total < 0 || total > math.MaxInt/2 {
			return nil, fmt.Errorf("%d is an impossible total", total)
		}
	}
	if j.Grid == nil {
		return match3.Deal(match3.NewGrid(side, side), boardOptions, seed)
	}
	board, err := match3.Restore(j.Grid, boardOptions, seed)
	if err == nil && len(board.Moves(nil)) == 0 && !board.Shuffle(nil) {
		return Journey{}.board(seed) // there is no losing, even to a board that cannot be played
	}
	return board, err
}

// Each level takes a step more than the one before, until they are as long as they get.
const (
	firstLevel    = 4000
	levelStep     = 1000
	growingLevels = 16
	longestLevel  = firstLevel + growingLevels*levelStep
)

// Level is a span of scores.
type Level struct {
	// Number counts from 1.
	Number int `json:"number"`
	// From is the level's lowest score, and To the next one's.
	From int `json:"from"`
	To   int `json:"to"`
}

// LevelAt returns the level that a score is in.
func LevelAt(score int) Level {
	l := Level{Number: 1, To: firstLevel}
	for l.Number <= growingLevels && score >= l.To {
		l = Level{l.Number + 1, l.To, l.To + firstLevel + l.Number*levelStep}
	}
	beyond := max(score-l.From, 0) / longestLevel
	return Level{l.Number + beyond, l.From + beyond*longestLevel, l.To + beyond*longestLevel}
}
