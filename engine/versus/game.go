package versus

import (
	"encoding/json"
	"fmt"
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// Rules describes Versus. Its config is a [Config] and its view a [View].
var Rules = engine.Rules{Name: "versus", Version: newestVersion, New: newGame, NewBot: newBot}

// newestVersion is so far the only version of the rules.
const newestVersion = 1

// Hint is the move that asks for [View.Hint].
const Hint = "hint"

var errOut = engine.Refuse("you are out of this match")

type game struct {
	config  Config
	now     engine.Millis
	players []player
	outcome *engine.Outcome
}

func newGame(setup engine.Setup) (engine.Game, error) {
	if setup.Version > newestVersion {
		return nil, fmt.Errorf("versus rules version %d is unknown: this build plays up to version %d",
			setup.Version, newestVersion)
	}
	if setup.Seats < 2 {
		return nil, fmt.Errorf("versus needs 2 to %d players, not %d", engine.MaxSeats, setup.Seats)
	}
	g := &game{players: make([]player, setup.Seats)}
	if err := json.Unmarshal(setup.Config, &g.config); err != nil {
		return nil, fmt.Errorf("reading the set-up: %w", err)
	}
	if err := g.config.check(); err != nil {
		return nil, err
	}
	rng := engine.NewRand(setup.Seed)
	board, err := match3.Deal(match3.NewGrid(Side, Side), boardOptions(g.config.Colours), rng.Seed())
	if err != nil {
		return nil, err
	}
	for i := range g.players {
		p := &g.players[i]
		*p = player{seat: engine.Seat(i), board: *board, rng: *engine.NewRand(rng.Seed()), lastTarget: engine.Seat(i)}
		// If the gems to come were alike too, copying a better player would be a way to tie.
		p.board.Reseed(rng.Seed())
	}
	return g, nil
}

func (g *game) Clone() engine.Game {
	clone := *g
	clone.players = slices.Clone(g.players)
	for i := range clone.players {
		clone.players[i].incoming = slices.Clone(g.players[i].incoming)
	}
	return &clone
}

func (g *game) Apply(in engine.Input) (events []engine.Event, err error) {
	if in.Move == engine.Tick {
		events = g.tick(in.At)
	} else if events, err = g.act(&g.players[in.Seat], in); err != nil {
		return nil, err
	}
	g.now = in.At
	g.judge()
	return events, nil
}

func (g *game) act(p *player, in engine.Input) ([]engine.Event, error) {
	switch {
	case p.out != "":
		return nil, errOut
	case in.Move == engine.Forfeit:
		return []engine.Event{p.retire(Left, g.standing())}, nil
	case in.Move == Hint:
		return p.askHint(in.At)
	}
	move, err := match3.ParseMove(in.Move)
	if err != nil {
		return nil, err
	}
	if err := p.board.Check(move); err != nil {
		return nil, err
	}
	if play, err := p.pacer.Offer(in.At, move); !play {
		return nil, err
	}
	return append(g.play(p, move, in.At), g.knockOut()...), nil
}

// tick does each kind of thing for all seats before the next kind, so that no
// seat gains by its number. Moves come first: they may still cancel stones.
func (g *game) tick(now engine.Millis) (events []engine.Event) {
	for i := range g.players {
		if move, due := g.players[i].pacer.Release(now); due {
			events = append(events, g.play(&g.players[i], move, now)...)
		}
	}
	for i := range g.players {
		events = append(events, g.players[i].land(now)...)
	}
	return append(events, g.knockOut()...)
}

func (g *game) play(p *player, move match3.Move, now engine.Millis) []engine.Event {
	var story match3.Log
	sum := p.board.Play(move, &story)
	p.score += sum.Points
	p.stuck = p.stuck || sum.DeadEnd
	events := []engine.Event{Played{Seat: p.seat, Story: story}}
	if sum.Steps == 0 {
		return append(events, p.miss(now)...)
	}
	p.hint, p.misses = "", 0
	stones := power(&sum)
	if now >= g.config.frenzyAt() {
		stones *= 2
	}
	if stones > 0 {
		events = append(events, g.attack(p, stones, now))
	}
	return events
}

func (g *game) mayMove(p *player) bool { return g.outcome == nil && p.out == "" && !p.pacer.Holding() }

func (g *game) Legal(seat engine.Seat) []string {
	if p := &g.players[seat]; g.mayMove(p) {
		return p.board.Legal()
	}
	return nil
}

func (g *game) Bounces(seat engine.Seat, move string) bool {
	return g.players[seat].board.Bounces(move)
}

func (g *game) Status() engine.Status {
	status := engine.Status{Wake: g.config.endsAt(), Outcome: g.outcome}
	for i := range g.players {
		status.MayMove[i] = g.mayMove(&g.players[i])
		status.Wake = min(status.Wake, g.players[i].wake())
	}
	return status
}
