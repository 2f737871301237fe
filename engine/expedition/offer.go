package expedition

import (
	"fmt"
	"slices"
	"strings"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// Skip is the move that takes no perk.
const Skip = "skip"

// Take returns the move that takes a perk, and gives up another unless that is empty.
func Take(perk, drop PerkID) string {
	if drop == "" {
		return "take " + string(perk)
	}
	return "take " + string(perk) + " drop " + string(drop)
}

// deal draws the offer after a board. The hard way offers two rare perks and
// a boss one. The first place and the third go to a family that is held, if they can.
// Nothing is offered twice running.
func (g *game) deal(s *stop, way Way) (offer []*Perk) {
	rare := 0
	switch {
	case way == Rest:
		return nil
	case way == Hard:
		rare = 2
	case s.lairs != nil:
		rare = 1
	}
	deck := slices.DeleteFunc(shuffled(engine.NewRand(s.offer), g.pool), func(p *Perk) bool {
		return slices.Contains(g.held, p) || slices.Contains(g.offer, p)
	})
	for len(offer) < g.terms.offered && len(deck) > 0 {
		suits := func(p *Perk) bool { return p.Rare == (len(offer) < rare) }
		i := max(slices.IndexFunc(deck, suits), 0)
		if len(offer)%2 == 0 {
			i = max(slices.IndexFunc(deck, func(p *Perk) bool { return suits(p) && g.holdsFamily(p.Family) }), i)
		}
		offer = append(offer, deck[i])
		deck = slices.Delete(deck, i, i+1)
	}
	return offer
}

func (g *game) holdsFamily(family Family) bool {
	return slices.ContainsFunc(g.held, func(p *Perk) bool { return p.Family == family })
}

func (g *game) full() bool { return len(g.held) == g.terms.slots }

// answers lists the moves that answer the offer.
func (g *game) answers() (moves []string) {
	for _, perk := range g.offer {
		if !g.full() {
			moves = append(moves, Take(perk.ID, ""))
			continue
		}
		for _, held := range g.held {
			moves = append(moves, Take(perk.ID, held.ID))
		}
	}
	return append(moves, Skip)
}

func (g *game) answer(move string, log *match3.Log) error {
	words := strings.Fields(strings.ToLower(move))
	if !slices.Contains(g.answers(), strings.Join(words, " ")) {
		return g.refuseAnswer(move)
	}
	var took Took
	switch len(words) {
	case 1:
		g.carried += SkipMoves
	case 2:
		took.Perk = PerkID(words[1])
		g.hold(append(slices.Clip(g.held), g.offer[indexOf(g.offer, took.Perk)]))
	default:
		took = Took{PerkID(words[1]), PerkID(words[3])}
		held := slices.Clone(g.held)
		held[indexOf(held, took.Dropped)] = g.offer[indexOf(g.offer, took.Perk)]
		g.hold(held)
	}
	g.phase = OnMap
	*log = append(*log, took)
	return nil
}

func (g *game) refuseAnswer(move string) error {
	const format = "%.64q does not answer the offer of %s: write %q or %q"
	return fmt.Errorf(format, move, idsOf(g.offer), g.answers()[0], Skip)
}
