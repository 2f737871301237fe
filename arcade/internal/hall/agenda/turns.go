package agenda

import (
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/turns"
	"gemfall/arcade/internal/words"
)

// SlowGames is what the agenda needs of them.
type SlowGames interface {
	Cabinet() *cabinet.Cabinet
	Turns() []turns.Game
}

// turns lists the slow games that wait for the player. If none does, it gives the way to them all.
func (cl Client) turns(now time.Time) (waiting, way []Item) {
	going := cl.Slow.Turns()
	for _, g := range going {
		if g.Yours {
			waiting = append(
				waiting,
				Item{Kind: Turn, Title: g.Call(), Screen: "slow " + g.Code, State: g.TimeLeft(now)},
			)
		}
	}
	offered := cl.Slow.Cabinet()
	if waiting != nil || offered == nil {
		return waiting, nil
	}
	item := Item{Kind: Slow, Title: offered.Match.Slow.Heading, Screen: "slow", State: "challenge a friend"}
	if len(going) > 0 {
		item.Done, item.State = true, words.Format("%d going", len(going))
	}
	return nil, []Item{item}
}
