package awards

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/words"
)

const ladderSave = "ladders"

// The states of a rung for one player.
const (
	Locked = "locked"
	Open   = "open"
	Beaten = "beaten"
)

// Rung is how one player stands with one opponent.
type Rung struct {
	Name   string     `json:"name"`
	Rating int        `json:"rating"`
	State  string     `json:"state"`
	Style  words.Text `json:"style"`
}

// climbed counts the rungs beaten, by cabinet.
func climbed(p cabinet.Progress) (map[string]int, error) {
	counts := map[string]int{}
	return counts, p.Load(ladderSave, &counts)
}

// Climbed counts the rungs of a cabinet that a player has beaten.
func Climbed(p cabinet.Progress, c *cabinet.Cabinet) int {
	counts, _ := climbed(p) // settling a game reports what cannot be read
	return min(counts[c.Name], len(c.Match.Ladder))
}

// Ladder lists a cabinet's opponents, weakest first.
func Ladder(p cabinet.Progress, c *cabinet.Cabinet) []Rung {
	beaten, rungs := Climbed(p, c), []Rung{}
	for i, opponent := range c.Match.Ladder {
		rung := Rung{opponent.Name, opponent.Rating, Locked, opponent.Style}
		if i < beaten {
			rung.State = Beaten
		} else if i == beaten {
			rung.State = Open
		}
		rungs = append(rungs, rung)
	}
	return rungs
}

// MayFace refuses an opponent whom the player has not reached.
func MayFace(p cabinet.Progress, c *cabinet.Cabinet, bot cabinet.Opponent) error {
	if beaten := Climbed(p, c); bot.Rung > beaten+1 {
		return words.Errorf("%s is locked; beat %s first", bot.Name, c.Match.Ladder[beaten].Name)
	}
	return nil
}

// climb counts a rung that was beaten one to one, and returns its place on the ladder, or 0.
func climb(g *result.Game, seat *result.Seat) (rung int) {
	if len(g.Seats) != 2 || !seat.Facts.Won {
		return 0
	}
	for _, other := range g.Seats {
		if other.BuiltIn != nil {
			rung = other.BuiltIn.Rung
		}
	}
	counts, err := climbed(seat.Before)
	seat.Ledger.Fail(err)
	if rung == 0 || rung > counts[g.Cabinet.Name]+1 { // a friend's opponent may be left behind in the room
		return 0
	}
	counts[g.Cabinet.Name] = max(counts[g.Cabinet.Name], rung)
	seat.Ledger.Save(ladderSave, counts)
	return rung
}
