// Package awards hands out what is the same for every game: badges, daily tasks,
// tickets, the streak and the ladders of bots. All its state is in players' saves.
package awards

import (
	"maps"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/words"
)

// Service is safe for concurrent use.
type Service struct{ cabinets func() []*cabinet.Cabinet }

// New returns the service of the cabinets that an arcade has at each moment.
func New(cabinets func() []*cabinet.Cabinet) Service { return Service{cabinets} }

// Standing is how far a player has come with a badge or a task.
type Standing struct {
	ID   string     `json:"id"`
	Name words.Text `json:"name"`
	Done int        `json:"done"`
	Need int        `json:"need"`
	Does words.Text `json:"does"`
	// Game is the cabinet's name, or "" for the whole arcade.
	Game string `json:"game"`
	// Tickets is what a task earns.
	Tickets int `json:"tickets,omitempty"`
}

// Earned reports whether it has been reached.
func (s Standing) Earned() bool { return s.Done >= s.Need }

func standing(f cabinet.Feat, game string, done int) Standing {
	return Standing{ID: f.ID, Name: f.Name, Done: min(done, f.Need), Need: f.Need, Does: f.Does, Game: game}
}

// Settle is the [result.Settler] of awards. Badges come last, since some count the others.
func (s Service) Settle(g *result.Game) {
	if g.Plan.SkipsProgress() {
		return
	}
	for seat := range g.Players {
		facts := seat.Facts
		if rung := climb(g, seat); rung > 0 {
			facts.Counts = maps.Clone(facts.Counts)
			facts.Counts[cabinet.Rung], seat.Receipt.Beaten = rung, rung
		}
		s.settleDay(g, seat, facts)
		awardBadges(g.Cabinet, seat, facts)
	}
}

// Client is one player's view of the awards.
type Client struct {
	Service
	Progress func() cabinet.Progress
}

// Ladder lists a cabinet's opponents, weakest first.
func (cl Client) Ladder(c *cabinet.Cabinet) []Rung { return Ladder(cl.Progress(), c) }

// Badges lists every badge, in the order of the cabinets.
func (cl Client) Badges() []Standing { return cl.BadgesOf(cl.Progress()) }

// Tasks lists the player's tasks for today.
func (cl Client) Tasks() []Standing { return cl.Day().Tasks }

// Day returns the player's day so far.
func (cl Client) Day() Day { return cl.DayOf(cl.Progress()) }
