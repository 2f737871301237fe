package arena

import (
	"encoding/json"
	"fmt"
	"slices"

	"gemfall/engine"
)

// Rules starts games of Bubble Arena. The config is a [Map].
//
// Since version 2, a held key can say when it will repeat, and a move that
// changes nothing does not count towards a seat's share of the record.
var Rules = engine.Rules{Name: "arena", Version: 2, New: newGame, NewBot: newBot}

// tick is the beat of the game's clock. Every deadline in the rules falls on one.
const tick engine.Millis = 50

// WentOut is the event of a tick that put somebody out.
type WentOut struct{}

// changed is the event of all else that viewers can see.
type changed struct{}

type game struct {
	version int
	layout  layout
	rng     *engine.Rand
	now     engine.Millis
	players []player
	outcome *engine.Outcome

	phase   Phase
	since   engine.Millis // when the phase began
	winners []engine.Seat // of the finished rounds

	terrain terrain
	bubbles []Bubble
	bursts  []burst

	// rows is drawn from drawn. Terrain changes far less often than it is viewed.
	rows  [Size]string
	drawn terrain
	// visible is set by whatever the present input does that viewers can see.
	visible, wentOut bool
}

func newGame(setup engine.Setup) (engine.Game, error) {
	if setup.Seats < 2 || setup.Seats > engine.MaxSeats {
		return nil, fmt.Errorf("the arena is for 2 to %d players, not %d", engine.MaxSeats, setup.Seats)
	}
	var m Map
	if err := json.Unmarshal(setup.Config, &m); err != nil {
		return nil, fmt.Errorf("reading the map: %w", err)
	}
	l, err := m.layout()
	if err != nil {
		return nil, err
	}
	g := &game{version: setup.Version, layout: l, rng: engine.NewRand(setup.Seed), players: make([]player, setup.Seats)}
	g.beginRound()
	g.redraw()
	return g, nil
}

func (g *game) Clone() engine.Game {
	twin, rng := *g, *g.rng
	twin.rng, twin.players, twin.winners = &rng, slices.Clone(g.players), slices.Clone(g.winners)
	twin.bubbles, twin.bursts = slices.Clone(g.bubbles), slices.Clone(g.bursts)
	return &twin
}

func (g *game) Apply(in engine.Input) ([]engine.Event, error) {
	if g.Idles(in.Seat, in.Move) {
		return nil, nil
	}
	before := g.now
	g.now, g.visible, g.wentOut = in.At, false, false
	var err error
	switch in.Move {
	case engine.Tick:
		g.tick()
	case engine.Forfeit:
		err = g.forfeit(in.Seat)
	default:
		err = g.move(in.Seat, in.Move)
	}
	if err != nil {
		g.now = before
		return nil, err
	}
	if g.terrain != g.drawn {
		g.redraw()
	}
	switch {
	case g.wentOut:
		return []engine.Event{WentOut{}}, nil
	case g.visible:
		return []engine.Event{changed{}}, nil
	}
	return nil, nil
}

func (g *game) redraw() { g.rows, g.drawn, g.visible = g.terrain.rows(), g.terrain, true }

func (g *game) tick() {
	switch {
	case g.phase == Ready:
		g.enter(Playing)
	case g.phase == Playing:
		g.play()
	case g.decided():
		g.finish()
	default:
		g.beginRound()
	}
}

// play is one tick of a round. Steps come before bursts, so a player who
// leaves on the very tick of a burst gets away.
func (g *game) play() {
	g.dry()
	for seat := range g.players {
		g.proceed(engine.Seat(seat))
	}
	g.closeWalls()
	g.burstBubbles()
	g.soak()
	g.pickUp()
	g.judge()
}

// lastTick is the latest moment so far that fell on the clock's beat.
func (g *game) lastTick() engine.Millis { return g.now - g.now%tick }

func (g *game) Status() engine.Status {
	status := engine.Status{Wake: engine.Never, Outcome: g.outcome}
	switch {
	case g.outcome != nil:
	case g.phase == Playing:
		status.Wake = g.lastTick() + tick
		for seat := range g.players {
			status.MayMove[seat] = g.players[seat].idle(g.now)
		}
	default:
		status.Wake = g.phaseEnd()
	}
	return status
}
