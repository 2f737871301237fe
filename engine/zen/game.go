package zen

import (
	"encoding/json"
	"fmt"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// Rules is one stretch, for one seat. Its config is a [Stretch], and the score
// of its result is the whole journey's. Version 2 added the stretch's stops.
var Rules = engine.Rules{Name: "zen", Version: 2, New: newGame, NewBot: newBot}

// Hint asks for a good move. It is free, and changes nothing.
const Hint = "hint"

// Hinted answers a [Hint].
type Hinted struct{ Move match3.Move }

// longestStretch is in moves. A new level also ends a stretch.
const longestStretch = 50

// Stretch is the set-up of one game.
type Stretch struct {
	Journey
	// StopAtMoves and StopAtScore, if above 0, end the stretch as soon as the journey has reached them.
	StopAtMoves int `json:"stopAtMoves,omitempty"`
	StopAtScore int `json:"stopAtScore,omitempty"`
}

func (s Stretch) endsAt(now Journey) bool {
	return now.Moves-s.Moves == longestStretch ||
		s.StopAtMoves > 0 && now.Moves >= s.StopAtMoves ||
		s.StopAtScore > 0 && now.Score >= s.StopAtScore
}

// View is what the player and watchers see.
type View struct {
	Journey
	Level Level `json:"level"`
}

type game struct {
	board   *match3.Board
	start   Stretch
	now     Journey // without its grid
	outcome *engine.Outcome
}

func newGame(setup engine.Setup) (engine.Game, error) {
	if setup.Seats != 1 {
		return nil, fmt.Errorf("zen has one seat, not %d", setup.Seats)
	}
	var start Stretch
	if err := json.Unmarshal(setup.Config, &start); err != nil {
		return nil, fmt.Errorf("reading the set-up: %w", err)
	}
	board, err := start.board(setup.Seed)
	if err != nil {
		return nil, err
	}
	start.Grid = nil
	if setup.Version < 2 {
		start = Stretch{Journey: start.Journey}
	}
	return &game{board: board, start: start, now: start.Journey}, nil
}

func (g *game) Clone() engine.Game {
	clone := *g
	clone.board = new(*g.board)
	return &clone
}

func (g *game) View(engine.Seat) engine.View {
	view := View{g.now, LevelAt(g.now.Score)}
	view.Grid = g.board.Grid()
	return view
}

func (g *game) Status() engine.Status {
	return engine.Status{MayMove: [engine.MaxSeats]bool{g.outcome == nil}, Wake: engine.Never, Outcome: g.outcome}
}

func (g *game) Legal(engine.Seat) []string              { return g.board.Legal() }
func (g *game) Bounces(_ engine.Seat, move string) bool { return g.board.Bounces(move) }
func (g *game) Idles(_ engine.Seat, move string) bool   { return move == Hint || g.board.Bounces(move) }

func (g *game) Apply(in engine.Input) ([]engine.Event, error) {
	switch in.Move {
	case engine.Forfeit:
		g.end(engine.PutDown, false)
		return nil, nil
	case Hint:
		move, _ := g.board.Hint() // a stretch that goes on has a move
		return []engine.Event{Hinted{move}}, nil
	}
	move, err := match3.ParseMove(in.Move)
	if err == nil {
		err = g.board.Check(move)
	}
	if err != nil {
		return nil, err
	}
	var log match3.Log
	if sum := g.board.Play(move, &log); sum.Steps > 0 {
		g.advance(sum)
	}
	return log, nil
}

func (g *game) advance(sum match3.Summary) {
	g.now.Score += sum.Points
	g.now.Moves++
	g.now.LongestChain = max(g.now.LongestChain, sum.Steps)
	if level := LevelAt(g.now.Score); level != LevelAt(g.start.Score) {
		g.end(engine.LevelReached.With(level.Number), true)
	} else if g.start.endsAt(g.now) || sum.DeadEnd {
		g.end(engine.JourneyGoesOn, true)
	}
}

func (g *game) end(reason engine.Reason, won bool) {
	g.outcome = &engine.Outcome{Reason: reason, Results: []engine.Result{{Won: won, Place: 1, Score: g.now.Score}}}
}
