package social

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
	Name   string `json:"name"`
	Rating int    `json:"rating"`
	State  string `json:"state"`
	Style  string `json:"style"`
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
		rung := Rung{opponent.Name, opponent.Rating, Locked, opponent.Style.String()}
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

// Climb is the [result.Settler] of ladders. A rung is beaten one to one.
func Climb(g *result.Game) {
	if len(g.Seats) != 2 {
		return
	}
	for i := range g.Seats {
		seat, bot := &g.Seats[i], g.Seats[1-i].BuiltIn
		if seat.Account == nil || bot == nil || bot.Rung == 0 || !seat.Facts.Won {
			continue
		}
		counts, err := climbed(seat.Ledger.Progress)
		seat.Ledger.Fail(err)
		if bot.Rung > counts[g.Cabinet.Name]+1 {
			continue // a friend's opponent, left behind in the room
		}
		seat.Facts.Counts[cabinet.Rung], seat.Receipt.Beaten = bot.Rung, bot.Rung
		counts[g.Cabinet.Name] = max(counts[g.Cabinet.Name], bot.Rung)
		seat.Ledger.Save(ladderSave, counts)
	}
}
