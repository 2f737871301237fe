package campaign

import (
	"errors"
	"fmt"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// Rules plays a [Config]. Since version 2 a level's clock waits for the first
// move, a Blitz with no move is lost, asking again for the hint that is showing
// starts no new wait, and a [Bounty] is paid. Version 3 adds bosses, [Aid] and
// the pieces of version 2 of the board, and plays any other game as version 2 does.
var Rules = engine.Rules{Name: "campaign", Version: rulesVersion, New: newGame, NewBot: newBot}

const rulesVersion = 3

// Mode is the kind of game.
type Mode string

// The modes. Daily and Blitz have no goals: playing to the limit wins.
const (
	LevelMode Mode = "level"
	DailyMode Mode = "daily"
	BlitzMode Mode = "blitz"
)

// Config is the set-up of one game.
type Config struct {
	Mode  Mode  `json:"mode"`
	Level Level `json:"level"`
	// Opening, if set, deals the first board, and the game's own seed only the refills.
	Opening *engine.Seed `json:"opening,omitempty"`
	// Bounty, if set, is one more way to score in a Daily or a Blitz.
	Bounty *Bounty `json:"bounty,omitempty"`
	// Aid, if set, is a head start on a level.
	Aid *Aid `json:"aid,omitempty"`
}

// LevelConfig sets up a level of the campaign.
func LevelConfig(level Level) Config { return Config{Mode: LevelMode, Level: level} }

// DailyConfig sets up a Daily challenge with no twist. Everyone who is given the
// same opening seed starts on the same board.
func DailyConfig(opening engine.Seed) Config {
	return Config{Mode: DailyMode, Opening: &opening, Level: Level{
		Name: "Daily", Tip: "Everyone starts on this board today. Make 30 moves count.",
		World: 1, Board: match3.NewGrid(8, 8), Colours: 6, Moves: 30,
		TwoStars: 12_000, ThreeStars: 22_000,
	}}
}

// BlitzConfig sets up a minute of Blitz.
func BlitzConfig() Config {
	return Config{Mode: BlitzMode, Level: Level{
		Name: "Blitz", Tip: "Keep matching quickly to raise the multiplier.",
		World: 1, Board: match3.NewGrid(8, 8), Colours: 6, Time: 60,
		TwoStars: 15_000, ThreeStars: 60_000,
	}}
}

func (c Config) check(version int) error {
	if (c.Level.Boss != nil || c.Aid != nil) && (version < 3 || c.Mode != LevelMode) {
		return errors.New("only a level has a boss or aid, and only since rules version 3")
	}
	if err := c.Aid.check(); err != nil {
		return err
	}
	switch c.Mode {
	case LevelMode:
		if len(c.Level.Goals) == 0 {
			return errors.New("the level has no goal")
		}
		if c.Bounty != nil {
			return errors.New("a level has goals, not a bounty")
		}
	case DailyMode, BlitzMode:
		if len(c.Level.Goals) > 0 {
			return fmt.Errorf("a %s game has no goals", c.Mode)
		}
	default:
		return fmt.Errorf("the mode is level, daily or blitz, not %.20q", c.Mode)
	}
	if c.Bounty != nil {
		if err := checkRange("bounty", c.Bounty.Points, 1, maxBounty); err != nil {
			return err
		}
	}
	level := c.Level
	level.Goals = c.goals()
	return level.check()
}

// goals returns what the game counts: the level's goals, or that of the bounty.
func (c Config) goals() []Goal {
	if c.Bounty != nil {
		return []Goal{c.Bounty.Goal}
	}
	return c.Level.Goals
}

// deal makes the first board of a checked config.
func (c Config) deal(version int, seed engine.Seed) (*match3.Board, error) {
	rng := engine.NewRand(seed)
	opening := rng.Seed()
	if c.Opening != nil {
		opening = *c.Opening
	}
	board, err := c.Level.deal(version, opening)
	if err != nil {
		// A very cramped board can defeat one seed, but not the one it was checked with.
		board, err = c.Level.deal(version, provenSeed)
	}
	if err != nil {
		return nil, err
	}
	board.Reseed(rng.Seed())
	return board, nil
}

// boardVersion names the board that a version of these rules plays on.
func boardVersion(version int) int {
	if version < 3 {
		return 1
	}
	return 2
}
