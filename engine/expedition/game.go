package expedition

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// pointsPerMove is paid for each move that is left at the end of a run.
const pointsPerMove = 1000

// Phase is what a run is waiting for.
type Phase string

// The phases. A run that has ended stays in its last.
const (
	OnMap   Phase = "map"
	OnBoard Phase = "board"
	AtOffer Phase = "offer"
)

// game replaces its slices and never changes them, so that a clone can share them.
type game struct {
	tier  int
	pool  []*Perk
	stops *[Boards]stop

	phase   Phase
	path    []Way
	cleared int
	held    []*Perk
	terms   terms
	// offer is the latest, even once it is answered.
	offer []*Perk
	// carried is the moves in hand between boards, and banked the points of those before the latest.
	carried, banked int
	// rescued marks the acts in which a perk has given moves to a player who had run out.
	rescued [Acts]bool
	outcome *engine.Outcome

	// The rest is of the latest board. round is nil before the first.
	round           *campaign.Round
	rng             *engine.Rand
	played, refunds int
}

func newGame(setup engine.Setup) (engine.Game, error) {
	if setup.Seats != 1 {
		return nil, fmt.Errorf("the Expedition has one seat, not %d", setup.Seats)
	}
	var config Config
	if err := json.Unmarshal(setup.Config, &config); err != nil {
		return nil, fmt.Errorf("reading the set-up: %w", err)
	}
	if err := config.check(); err != nil {
		return nil, err
	}
	if config.Seed != nil {
		setup.Seed = *config.Seed
	}
	g := &game{
		tier:    config.Tier,
		pool:    perksOf(config.Pool),
		stops:   drawStops(engine.NewRand(setup.Seed)),
		phase:   OnMap,
		carried: startingMoves,
	}
	g.hold(perksOf(config.Kit))
	return g, nil
}

func (g *game) Clone() engine.Game {
	clone := *g
	if g.round != nil {
		clone.round, clone.rng = g.round.Clone(), new(*g.rng)
	}
	return &clone
}

func (g *game) hold(perks []*Perk) { g.held, g.terms = perks, termsOf(g.tier, perks) }

// act counts from 0.
func (g *game) act() int { return min(g.cleared/BoardsPerAct, Acts-1) }

func (g *game) score() int {
	if g.round == nil {
		return 0
	}
	return g.banked + g.round.Score()
}

func (g *game) Status() engine.Status {
	status := engine.Status{Wake: engine.Never, Outcome: g.outcome}
	status.MayMove[0] = g.outcome == nil
	return status
}

// Go returns the move that sets out by a way.
func Go(way Way) string { return "go " + string(way) }

func (g *game) Legal(engine.Seat) (moves []string) {
	switch g.phase {
	case OnBoard:
		return g.round.Board().Legal()
	case AtOffer:
		return g.answers()
	}
	for _, way := range g.ways() {
		moves = append(moves, Go(way))
	}
	return moves
}

func (g *game) Bounces(_ engine.Seat, move string) bool {
	return g.phase == OnBoard && g.round.Board().Bounces(move)
}

func (g *game) Idles(seat engine.Seat, move string) bool { return g.Bounces(seat, move) }

func (g *game) Apply(in engine.Input) ([]engine.Event, error) {
	var log match3.Log
	var err error
	switch {
	case in.Move == engine.Forfeit:
		g.end(engine.GaveUp)
	case g.phase == OnMap:
		err = g.setOut(in.Move, &log)
	case g.phase == AtOffer:
		err = g.answer(in.Move, &log)
	default:
		err = g.attempt(in.Move, &log)
	}
	return log, err
}

func (g *game) setOut(move string, log *match3.Log) error {
	legal := g.Legal(0)
	i := slices.Index(legal, strings.Join(strings.Fields(strings.ToLower(move)), " "))
	if i < 0 {
		return fmt.Errorf("%.64q is not a way on from here: write one of %q", move, legal)
	}
	way, s := g.ways()[i], &g.stops[g.cleared]
	d, err := g.draftFair(way)
	if err != nil {
		return err
	}
	round, err := campaign.NewRound(d.level, variantOf(g.held, g.terms), d.seed)
	if err != nil {
		return err
	}
	if way == Hard {
		round.Board().SetMultiplier(hardMultiplier)
	}
	g.banked = g.score()
	g.phase, g.path = OnBoard, append(slices.Clip(g.path), way)
	g.round, g.rng = round, engine.NewRand(s.luck)
	g.played, g.refunds = 0, 0
	*log = append(*log, Entered{way}, match3.Dealt{Grid: round.Board().Grid()})
	g.newTurn(log).open()
	g.judge(log)
	return nil
}

func (g *game) attempt(text string, log *match3.Log) error {
	move, err := match3.ParseMove(text)
	if err != nil {
		return err
	}
	if err := g.round.Board().Check(move); err != nil {
		return err
	}
	g.newTurn(log).play(move)
	g.judge(log)
	return nil
}

// judge ends the board if it is won, and the run if it cannot go on.
func (g *game) judge(log *match3.Log) {
	switch {
	case g.round.Complete():
		g.clearBoard(log)
	case g.round.MovesLeft() == 0:
		g.end(engine.OutOfMoves)
	case g.round.Stuck():
		g.end(engine.ShuffleFailed)
	}
}

func (g *game) clearBoard(log *match3.Log) {
	s, left := &g.stops[g.cleared], g.round.MovesLeft()
	g.cleared++
	if g.cleared == Boards {
		g.banked += left * pointsPerMove
		*log = append(*log, campaign.Finale{Moves: left, Points: left * pointsPerMove})
		g.end(engine.RunComplete)
		return
	}
	g.carried = (left*g.terms.carryPercent + 50) / 100
	*log = append(*log, BoardCleared{left, g.carried})
	g.phase = OnMap
	if offer := g.deal(s, g.path[len(g.path)-1]); len(offer) > 0 {
		g.phase, g.offer = AtOffer, offer
	}
}

func (g *game) end(reason engine.Reason) {
	result := engine.Result{Won: g.cleared == Boards, Place: 1, Score: g.score()}
	g.outcome = &engine.Outcome{Reason: reason, Results: []engine.Result{result}}
}
