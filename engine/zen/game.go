package zen

import (
	"encoding/json"
	"fmt"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// Rules is one stretch, for one seat. Its config is a [Journey], and the score
// of its result is the whole journey's.
var Rules = engine.Rules{Name: "zen", Version: 1, New: newGame, NewBot: newBot}

// Hint asks for a good move. It is free, and changes nothing.
const Hint = "hint"

// Hinted answers a [Hint].
type Hinted struct{ Move match3.Move }

// longestStretch is in moves. A new level also ends a stretch.
const longestStretch = 50

// View is what the player and watchers see.
type View struct {
	Journey
	Level Level `json:"level"`
}

type game struct {
	board   *match3.Board
	start   Journey
	now     Journey // without its grid
	outcome *engine.Outcome
}

func newGame(setup engine.Setup) (engine.Game, error) {
	if setup.Seats != 1 {
		return nil, fmt.Errorf("zen has one seat, not %d", setup.Seats)
	}
	var journey Journey
	if err := json.Unmarshal(setup.Config, &journey); err != nil {
		return nil, fmt.Errorf("reading the set-up: %w", err)
	}
	board, err := journey.board(setup.Seed)
	if err != nil {
		return nil, err
	}
	journey.Grid = nil
	return &game{board: board, start: journey, now: journey}, nil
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
	} else if g.now.Moves-g.start.Moves == longestStretch || sum.DeadEnd {
		g.end(engine.JourneyGoesOn, true)
	}
}

func (g *game) end(reason engine.Reason, won bool) {
	g.outcome = &engine.Outcome{Reason: reason, Results: []engine.Result{{Won: won, Place: 1, Score: g.now.Score}}}
}
