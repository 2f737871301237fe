package versus

import (
	"fmt"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// The numbers that no [Config] changes.
const (
	// Side is the width and the height of every board.
	Side = 8
	// StoneLimit is how many stones put a board out: 40% of it, rounded up.
	StoneLimit = (Side*Side*40 + 99) / 100
	// fuse is how long stones wait in the queue before they land.
	fuse = 3 * engine.Second

	hintCooldown = 10 * engine.Second
	maxSeconds   = 600
)

// Config is the set-up of a match.
type Config struct {
	// Seconds is the length of the match.
	Seconds int `json:"seconds"`
	// Frenzy is the number of seconds at the end in which attacks count double.
	Frenzy int `json:"frenzy"`
	// Colours is how many colours of gem there are. Fewer make for longer cascades.
	Colours int `json:"colours"`
}

// Standard returns the set-up of the usual two-minute match.
func Standard() Config { return Config{Seconds: 120, Frenzy: 30, Colours: 6} }

// check leaves the colours to the board.
func (c Config) check() error {
	if c.Seconds < 1 || c.Seconds > maxSeconds {
		return fmt.Errorf("a match lasts 1 to %d seconds, not %d", maxSeconds, c.Seconds)
	}
	if c.Frenzy < 0 || c.Frenzy > c.Seconds {
		return fmt.Errorf("the frenzy of this match can last 0 to %d seconds, not %d", c.Seconds, c.Frenzy)
	}
	return nil
}

func (c Config) endsAt() engine.Millis { return engine.Millis(c.Seconds) * engine.Second }

func (c Config) frenzyAt() engine.Millis { return engine.Millis(c.Seconds-c.Frenzy) * engine.Second }

// boardOptions names the board that every version of these rules plays on.
func boardOptions(colours int) match3.Options { return match3.Options{Version: 1, Colours: colours} }
