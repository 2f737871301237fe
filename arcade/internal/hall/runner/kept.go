package runner

import (
	"errors"
	"slices"
	"time"

	"gemfall/engine"
)

// longestThought is the most game time between two moves of a kept game, so that its replay has no long waits.
const longestThought = 4 * engine.Second

var errNoCloner = errors.New("these rules cannot be played slowly")

// keep plays a move on a copy, which becomes the game only once it is stored.
// Whatever fails or crashes, nobody has seen a move that could be made differently.
func (g *Game) keep(at engine.Seat, move string) error {
	next, ok := g.match.Clone()
	if !ok {
		return errNoCloner
	}
	events, err := next.Try(at, move)
	if err != nil {
		return err
	}
	if len(next.Record().Inputs) > len(g.match.Record().Inputs) {
		if err := g.config.Keep(next); err != nil {
			return err
		}
		g.clock = clock{base: next.Now(), since: time.Now()}
	}
	g.match, g.events = next, append(g.events, events...)
	return nil
}

// restIfEmpty puts a kept game away once nobody sits in it.
func (g *Game) restIfEmpty() {
	if !slices.ContainsFunc(g.seats, func(s seat) bool { return s.viewer != nil }) {
		g.restsAt = time.Now()
	}
}

// Found returns the game as it stood when the viewer sat down. Its seed is still secret.
func (v *Viewer) Found() engine.Record { return v.found }
