package campaign

import (
	"cmp"
	"errors"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// maxAidSpecials bounds the specials that a game can start with.
const maxAidSpecials = 8

// Aid is a head start. A level that is won with it earns no stars.
type Aid struct {
	// Moves is added to a limit in moves, and Seconds to one in time.
	Moves   int `json:"moves,omitempty"`
	Seconds int `json:"seconds,omitempty"`
	// Specials replace plain gems near the middle of the board.
	Specials []match3.Kind `json:"specials,omitempty"`
}

// AidedConfig sets up a level with the help that a stuck player is offered.
func AidedConfig(level Level) Config {
	aid := Aid{Moves: 5, Seconds: 20, Specials: []match3.Kind{match3.Rainbow, match3.Bomb, match3.Seeker}}
	return Config{Mode: LevelMode, Level: level, Aid: &aid}
}

// UntimedConfig sets up a timed level with two moves for every three seconds. It counts as aided.
func UntimedConfig(level Level) Config {
	level.Moves, level.Time = min((2*level.Time+2)/3, maxMoves), 0
	return Config{Mode: LevelMode, Level: level, Aid: &Aid{}}
}

func (a *Aid) check() error {
	if a == nil {
		return nil
	}
	for _, kind := range a.Specials {
		if !kind.Fires() {
			return errors.New("aid gives specials, and no other piece")
		}
	}
	return cmp.Or(
		checkRange("aid moves", a.Moves, 0, maxMoves),
		checkRange("aid seconds", a.Seconds, 0, maxTime),
		checkRange("aid specials", len(a.Specials), 0, maxAidSpecials),
	)
}

// give raises a level's limit, and plants the specials on its board.
func (a *Aid) give(level *Level, board *match3.Board, rng *engine.Rand) {
	if level.Time > 0 {
		level.Time += a.Seconds
	} else {
		level.Moves += a.Moves
	}
	cells := atMiddle.rank(board, rng, match3.Cell.Plain)
	for i, kind := range a.Specials[:min(len(a.Specials), len(cells))] {
		board.Plant(cells[i:i+1], kind, nil)
	}
}
