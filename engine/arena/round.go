package arena

import (
	"errors"
	"slices"

	"gemfall/engine"
)

// Phase is the stage that a round is at.
type Phase string

// The phases of a round, in order.
const (
	Ready   Phase = "ready" // players look for their figures
	Playing Phase = "playing"
	Over    Phase = "over" // the field stands still, showing how the round ended
)

// RoundsToWin is how many rounds take the match outright.
const RoundsToWin = 2

const (
	maxRounds = 5 // after which the leader wins
	readyTime = 2 * engine.Second
	openTime  = 120 * engine.Second // before the walls close in
	overTime  = 3 * engine.Second
)

func (g *game) enter(phase Phase) { g.phase, g.since, g.visible = phase, g.lastTick(), true }

// phaseEnd is when the next phase begins or, during play, the walls start to close.
func (g *game) phaseEnd() engine.Millis {
	switch g.phase {
	case Ready:
		return g.since + readyTime
	case Playing:
		return g.since + openTime
	}
	return g.since + overTime
}

func (g *game) beginRound() {
	g.enter(Ready)
	g.terrain, g.bubbles, g.bursts = g.layout.deal(g.rng), nil, nil
	// Of three players one starts between the other two, so lots are drawn for corners.
	shift := 0
	if len(g.players) == 3 {
		shift = g.rng.IntN(3)
	}
	for seat := range g.players {
		g.players[seat].respawn(g.layout.starts[(seat+shift)%len(g.players)])
	}
}

// judge ends the round once at most one player is standing.
func (g *game) judge() {
	winner := engine.Nobody
	for seat := range g.players {
		if g.players[seat].State != Standing {
			continue
		}
		if winner != engine.Nobody {
			return
		}
		winner = engine.Seat(seat)
	}
	if winner != engine.Nobody {
		p := &g.players[winner]
		p.Wins++
		if took := g.now - g.since; p.Wins == 1 || took < p.Feats.Quickest {
			p.Feats.Quickest = took
		}
	}
	g.winners = append(g.winners, winner)
	g.enter(Over)
}

// decided reports whether the last round of the match has been played.
func (g *game) decided() bool {
	return len(g.winners) == maxRounds ||
		slices.ContainsFunc(g.players, func(p player) bool { return p.Wins == RoundsToWin })
}

func (g *game) forfeit(seat engine.Seat) error {
	p := &g.players[seat]
	if p.State == Left {
		return errors.New("you have already left")
	}
	if g.decided() {
		return nil // leaving during the last pause costs nobody what they have earned
	}
	p.State, p.OutAt, p.plan, g.visible = Left, g.now, plan{}, true
	staying := 0
	for i := range g.players {
		if g.players[i].State != Left {
			staying++
		}
	}
	if staying == 1 {
		g.finish()
	}
	return nil
}

// finish ranks the players by rounds won. Those who left come last.
func (g *game) finish() {
	merit := func(p *player) int {
		if p.State == Left {
			return -1
		}
		return p.Wins
	}
	g.outcome, g.visible = &engine.Outcome{Reason: g.reason()}, true
	for seat := range g.players {
		result := engine.Result{Won: true, Place: 1, Score: g.players[seat].Wins}
		for rival := range g.players {
			lead := merit(&g.players[seat]) - merit(&g.players[rival])
			result.Won = result.Won && (lead > 0 || rival == seat)
			if lead < 0 {
				result.Place++
			}
		}
		g.outcome.Results = append(g.outcome.Results, result)
	}
}

func (g *game) reason() engine.Reason {
	switch {
	case !g.decided():
		return engine.Forfeited
	case slices.ContainsFunc(g.players, func(p player) bool { return p.Wins == RoundsToWin }):
		return engine.RoundsWon.With(RoundsToWin)
	}
	return engine.RoundsPlayed.With(maxRounds)
}
