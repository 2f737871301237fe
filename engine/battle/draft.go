package battle

import (
	"fmt"
	"slices"

	"gemfall/engine"
)

// maxDrops keeps a player from filling the record with changes of mind.
const maxDrops = 200

// draft is the opening of a duel, where both players choose skills unseen.
type draft struct {
	picks [2][]Skill
	drops [2]int
	ready [2]bool
}

// viewChanged is the event of a move in a draft, or of a monster's announcement. It has
// screens look again, and gives nothing away.
type viewChanged struct{}

func (g *game) choose(in engine.Input) error {
	*g.log = append(*g.log, viewChanged{})
	verb, id := splitMove(in.Move)
	switch {
	case g.draft.ready[in.Seat]:
		return errReady()
	case verb == "pick":
		return g.draft.pick(in.Seat, id, g.config.Duel)
	case verb == "drop":
		return g.draft.drop(in.Seat, id)
	case verb != "ready" || id != "":
		return fmt.Errorf(`%.64q is not a choice: write "pick SKILL", "drop SKILL" or "ready"`, in.Move)
	}
	g.draft.ready[in.Seat] = true
	if g.draft.ready[other(in.Seat)] {
		g.beginFight(in.At)
	}
	return nil
}

func (d *draft) pick(seat engine.Seat, id string, duel *DuelConfig) error {
	i := indexOf(duel.Pool, id)
	switch {
	case i < 0:
		return fmt.Errorf("there is no skill %.20q", id)
	case indexOf(d.picks[seat], id) >= 0:
		return errPicked(engine.Term(duel.Pool[i].Name()))
	case len(d.picks[seat]) == duel.Picks:
		return errDraftFull(duel.Picks)
	}
	d.picks[seat] = append(d.picks[seat], duel.Pool[i])
	return nil
}

func (d *draft) drop(seat engine.Seat, id string) error {
	i := indexOf(d.picks[seat], id)
	switch {
	case i < 0:
		return fmt.Errorf("you have not picked %.20q", id)
	case d.drops[seat] == maxDrops:
		return errTooManyDrops(maxDrops)
	}
	d.picks[seat] = slices.Delete(d.picks[seat], i, i+1)
	d.drops[seat]++
	return nil
}

// choices leaves out dropping, so that a bot that takes any legal move gets on.
func (g *game) choices(seat engine.Seat) (legal []string) {
	picks, duel := g.draft.picks[seat], g.config.Duel
	for _, s := range duel.Pool {
		if len(picks) < duel.Picks && indexOf(picks, s.ID) < 0 {
			legal = append(legal, "pick "+s.ID)
		}
	}
	return append(legal, "ready")
}

// beginFight fills empty slots, and draws lots for the first move.
func (g *game) beginFight(at engine.Millis) {
	duel := g.config.Duel
	for seat, picks := range g.draft.picks {
		for _, id := range duel.Defaults {
			if len(picks) < duel.Picks && indexOf(picks, id) < 0 {
				picks = append(picks, duel.Pool[indexOf(duel.Pool, id)])
			}
		}
		g.fighters[seat].Skills = picks
	}
	g.draft, g.now = nil, at
	g.mover = engine.Seat(g.rng.IntN(2))
	for e := range g.foe().Rage {
		g.foe().Rage[e] = duel.HeadStart
	}
	g.note(g.mover, Starts, 0, "")
	g.startClock()
}
