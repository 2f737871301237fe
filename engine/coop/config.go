package coop

import (
	"gemfall/engine"
	"gemfall/engine/campaign"
)

// Rules plays a [Config].
var Rules = engine.Rules{Name: "coop", Version: 1, Team: true, New: newGame, NewBot: newBot}

// The sizes of a team.
const (
	MinSeats = 2
	MaxSeats = 3
)

// Config is the set-up of one game.
type Config struct {
	// Level is limited by moves; see [LevelConfig].
	Level campaign.Level `json:"level"`
}

// LevelConfig sets up any level of the campaign. Nobody can take turns against a clock,
// so a timed level gets the moves that a casual player would make in its time.
func LevelConfig(level campaign.Level) Config {
	if level.Time > 0 {
		const mostMoves = 999
		moves := engine.Millis(level.Time) * engine.Second / campaign.Pace(engine.Medium)
		level.Moves, level.Time = min(max(int(moves), MaxSeats), mostMoves), 0
		level.Tip = "" // which may speak of the clock
	}
	return Config{Level: level}
}
