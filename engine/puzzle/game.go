package puzzle

import (
	"encoding/json"
	"fmt"
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// Rules is the game for one seat. Its config is a [Puzzle]. Version 2 added [Puzzle.Hinted].
var Rules = engine.Rules{Name: "puzzle", Version: 2, New: newGame, NewBot: newBot}

// Moves beyond those of the board. None uses up a move.
const (
	// Undo takes back the last move, for free.
	Undo = "undo"
	// Reset takes back every move, for free.
	Reset = "reset"
	// Hint shows the next move of a solution. It costs a star, once for each position.
	Hint = "hint"
)

// MaxStars is what a puzzle solved without hints earns.
const MaxStars = 3

// mostTries ends a game that goes round in circles, long before its record is full.
const mostTries = 2000

var (
	errNothingToUndo = engine.Refuse("there is no move to take back")
	errNoHint        = engine.Refuse("no move wins from here: undo first")
	errNoMovesLeft   = engine.Refuse("no moves are left: undo one")
)

// changed has screens look at the view again, after an undo or a hint.
type changed struct{}

type game struct {
	puzzle Puzzle
	wins   wins
	// path holds the board at the start and after each move that stands.
	path    []match3.Board
	route   Route
	hinted  []position
	routes  []Route // to each of hinted
	tries   int
	undos   int
	outcome *engine.Outcome
}

func newGame(setup engine.Setup) (engine.Game, error) {
	if setup.Seats != 1 {
		return nil, fmt.Errorf("a puzzle has one seat, not %d", setup.Seats)
	}
	var p Puzzle
	if err := json.Unmarshal(setup.Config, &p); err != nil {
		return nil, fmt.Errorf("reading the set-up: %w", err)
	}
	board, s, err := solve(p)
	if err != nil {
		return nil, err
	}
	g := &game{puzzle: p, wins: s.wins, path: []match3.Board{*board}}
	if setup.Version >= 2 {
		if err := g.restoreHints(); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// restoreHints takes the hints of earlier tries again.
func (g *game) restoreHints() error {
	if len(g.puzzle.Hinted) > MaxStars {
		return fmt.Errorf("at most %d hints carry over, not %d", MaxStars, len(g.puzzle.Hinted))
	}
	for i, route := range g.puzzle.Hinted {
		board := g.path[0]
		for _, move := range route[:min(len(route), g.puzzle.Moves)] {
			if board.Check(move) != nil || board.Play(move, nil).Steps == 0 {
				return fmt.Errorf("the way to hint %d has a move that cannot be made: %s", i+1, move)
			}
		}
		at := position{board.Fingerprint(), g.puzzle.Moves - len(route)}
		if _, ok := g.wins[at]; !ok {
			return fmt.Errorf("hint %d is for a position that cannot be won", i+1)
		}
		g.noteHint(at, route)
	}
	return nil
}

func (g *game) noteHint(at position, route Route) {
	if !slices.Contains(g.hinted, at) {
		g.hinted = append(g.hinted, at)
		g.routes = append(g.routes, append(Route{}, route...))
	}
}

func (g *game) Clone() engine.Game {
	clone := *g
	clone.path, clone.hinted = slices.Clone(g.path), slices.Clone(g.hinted)
	clone.route, clone.routes = slices.Clone(g.route), slices.Clone(g.routes)
	return &clone
}

func (g *game) board() *match3.Board { return &g.path[g.made()] }
func (g *game) made() int            { return len(g.path) - 1 }
func (g *game) left() int            { return g.puzzle.Moves - g.made() }
func (g *game) position() position   { return position{g.board().Fingerprint(), g.left()} }
func (g *game) stars() int           { return max(MaxStars-len(g.hinted), 0) }

// astray returns how many moves must be taken back before the puzzle can be won.
func (g *game) astray() int {
	if g.board().Pieces() == 0 {
		return 0
	}
	for made := g.made(); ; made-- { // ends, since the start can be won
		if _, ok := g.wins.from(&g.path[made], g.puzzle.Moves-made); ok {
			return g.made() - made
		}
	}
}

func (g *game) Status() engine.Status {
	status := engine.Status{Wake: engine.Never, Outcome: g.outcome}
	status.MayMove[0] = g.outcome == nil
	return status
}

func (g *game) Legal(engine.Seat) (legal []string) {
	if g.left() > 0 {
		for _, move := range choices(g.board(), nil) {
			legal = append(legal, move.String())
		}
	}
	if g.astray() > 0 {
		legal = append(legal, Undo)
	}
	return legal
}

func (g *game) Bounces(_ engine.Seat, move string) bool { return g.board().Bounces(move) }

func (g *game) Idles(seat engine.Seat, move string) bool {
	return move == Hint && slices.Contains(g.hinted, g.position()) || g.Bounces(seat, move)
}

func (g *game) Apply(in engine.Input) ([]engine.Event, error) {
	switch in.Move {
	case engine.Forfeit:
		g.end(engine.GaveUp, engine.Result{})
		return nil, nil
	case Undo:
		return g.rewind(1)
	case Reset:
		return g.rewind(g.made())
	case Hint:
		return g.hint()
	}
	return g.play(in.Move)
}

func (g *game) rewind(moves int) ([]engine.Event, error) {
	if g.made() == 0 {
		return nil, errNothingToUndo
	}
	g.path = g.path[:len(g.path)-moves]
	g.route = g.route[:g.made()]
	g.undos++
	return []engine.Event{changed{}}, nil
}

func (g *game) hint() ([]engine.Event, error) {
	if g.astray() > 0 {
		return nil, errNoHint
	}
	g.noteHint(g.position(), g.route)
	return []engine.Event{changed{}}, nil
}

func (g *game) play(text string) ([]engine.Event, error) {
	move, err := match3.ParseMove(text)
	if err != nil {
		return nil, err
	}
	if err := g.board().Check(move); err != nil {
		return nil, err
	}
	if g.left() == 0 {
		return nil, errNoMovesLeft
	}
	var log match3.Log
	after := *g.board()
	if after.Play(move, &log).Steps == 0 {
		return log, nil
	}
	g.path = append(g.path, after)
	g.route = append(g.route, move)
	g.tries++
	switch {
	case after.Pieces() == 0:
		g.end(engine.BoardClear, engine.Result{Won: true, Score: g.stars(), Stars: g.stars()})
	case g.tries == mostTries:
		g.end(engine.Unsolved.With(mostTries), engine.Result{})
	}
	return log, nil
}

func (g *game) end(reason engine.Reason, result engine.Result) {
	result.Place = 1
	g.outcome = &engine.Outcome{Reason: reason, Results: []engine.Result{result}}
}
