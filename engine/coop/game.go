package coop

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

const (
	// turnTime is how long a turn lasts, and shortTurnTime that of someone who missed their last.
	turnTime, shortTurnTime = 60 * engine.Second, 15 * engine.Second
	// The game is lost once every seat has missed so many turns in a row.
	mostMissed = 3
	// mostPoints in one turn keep a waiting player from filling the record.
	mostPoints = 16
)

const pointWord, cursorWord = "point ", "cursor "

// Point returns the move that suggests another.
func Point(move match3.Move) string { return pointWord + move.String() }

// Cursor returns the move that shows where a player is looking.
func Cursor(cell match3.Pos) string { return cursorWord + cell.String() }

var (
	errNotYourTurn = engine.Refuse("it is not your turn")
	errOwnTurn     = engine.Refuse("it is your turn, so make the move yourself")
	errNoLine      = engine.Refuse("that move would make no line")
	errManyPoints  = engine.Refuse("you have pointed often enough for one turn")
	errLeft        = engine.Refuse("you have left this game")
)

type game struct {
	round    *campaign.Round
	seats    int
	players  [MaxSeats]player
	turn     engine.Seat
	turnEnds engine.Millis
	outcome  *engine.Outcome
}

type player struct {
	Player
	// points counts those of this turn, and missed the turns missed in a row.
	points, missed int
}

func newGame(setup engine.Setup) (engine.Game, error) {
	if setup.Seats < MinSeats || setup.Seats > MaxSeats {
		return nil, fmt.Errorf("co-op has %d or %d seats, not %d", MinSeats, MaxSeats, setup.Seats)
	}
	var config Config
	if err := json.Unmarshal(setup.Config, &config); err != nil {
		return nil, fmt.Errorf("reading the set-up: %w", err)
	}
	round, err := campaign.NewRound(config.Level, gifts, setup.Seed)
	if err != nil {
		return nil, err
	}
	g := &game{round: round, seats: setup.Seats}
	g.beginTurn(0, 0)
	return g, nil
}

// Clone shares only what is never changed: the moves pointed at, and the outcome.
func (g *game) Clone() engine.Game {
	clone := *g
	clone.round = g.round.Clone()
	return &clone
}

func (g *game) Status() engine.Status {
	if g.outcome != nil {
		return engine.Status{Wake: engine.Never, Outcome: g.outcome}
	}
	status := engine.Status{Wake: g.turnEnds}
	status.MayMove[g.turn] = true
	return status
}

func (g *game) Legal(seat engine.Seat) []string {
	if seat != g.turn {
		return nil
	}
	return g.round.Board().Legal()
}

func (g *game) Bounces(seat engine.Seat, move string) bool {
	return seat == g.turn && g.round.Board().Bounces(move)
}

func (g *game) Idles(seat engine.Seat, move string) bool {
	return strings.HasPrefix(move, cursorWord) || g.Bounces(seat, move)
}

func (g *game) Apply(in engine.Input) ([]engine.Event, error) {
	if cell, ok := strings.CutPrefix(in.Move, cursorWord); ok {
		return g.moveCursor(in.Seat, cell)
	}
	if move, ok := strings.CutPrefix(in.Move, pointWord); ok {
		return g.point(in.Seat, move)
	}
	switch in.Move {
	case engine.Tick:
		return g.miss(in.At), nil
	case engine.Forfeit:
		return g.leave(in.Seat, in.At)
	}
	return g.play(in)
}

func (g *game) moveCursor(seat engine.Seat, text string) ([]engine.Event, error) {
	cell, err := match3.ParsePos(text)
	if err != nil {
		return nil, err
	}
	return []engine.Event{CursorMoved{seat, cell}}, nil
}

func (g *game) parse(text string) (match3.Move, error) {
	move, err := match3.ParseMove(text)
	if err != nil {
		return move, err
	}
	return move, g.round.Board().Check(move)
}

func (g *game) point(seat engine.Seat, text string) ([]engine.Event, error) {
	move, err := g.parse(text)
	p := &g.players[seat]
	switch {
	case err != nil:
		return nil, err
	case seat == g.turn:
		return nil, errOwnTurn
	case g.round.Board().Bounces(text):
		return nil, errNoLine
	case p.points == mostPoints:
		return nil, errManyPoints
	}
	p.Pointing, p.missed = &move, 0
	p.points++
	return []engine.Event{Pointed{seat}}, nil
}

func (g *game) play(in engine.Input) ([]engine.Event, error) {
	move, err := g.parse(in.Move)
	if err != nil {
		return nil, err
	}
	if in.Seat != g.turn {
		return nil, errNotYourTurn
	}
	var log match3.Log
	sum, end := g.round.Play(move, &log)
	if sum.Steps == 0 {
		return log, nil
	}
	p := &g.players[in.Seat]
	p.Made += sum.Made.Total()
	p.Fired += sum.Gifts
	p.missed = 0
	g.passTurn(in.At)
	if end != nil {
		g.end(end.Reason, end.Results[0])
	}
	return slices.Insert(log, 0, engine.Event(Played{in.Seat, move})), nil
}

func (g *game) miss(now engine.Millis) []engine.Event {
	seat := g.turn
	g.players[seat].missed++
	g.passTurn(now)
	if !slices.ContainsFunc(g.players[:g.seats], func(p player) bool { return p.missed < mostMissed }) {
		g.lose(engine.MissedTurns)
	}
	return []engine.Event{Missed{seat}}
}

func (g *game) leave(seat engine.Seat, now engine.Millis) ([]engine.Event, error) {
	p := &g.players[seat]
	if p.Left {
		return nil, errLeft
	}
	p.Left, p.Pointing, p.missed = true, nil, 0
	if seat == g.turn {
		g.turnEnds = now + turnTime // for the stand-in
	}
	if !slices.ContainsFunc(g.players[:g.seats], func(p player) bool { return !p.Left }) {
		g.lose(engine.GaveUp)
	}
	return []engine.Event{Left{seat}}, nil
}

func (g *game) passTurn(now engine.Millis) { g.beginTurn((g.turn+1)%engine.Seat(g.seats), now) }

func (g *game) beginTurn(seat engine.Seat, now engine.Millis) {
	g.turn, g.turnEnds = seat, now+turnTime
	if g.players[seat].missed > 0 {
		g.turnEnds = now + shortTurnTime
	}
	for i := range g.players {
		g.players[i].Pointing, g.players[i].points = nil, 0
	}
	g.round.Board().SetHand(handOf(seat))
}

func (g *game) lose(reason engine.Reason) { g.end(reason, engine.Result{Score: g.round.Score()}) }

// end gives everyone the team's result. Someone who left has no part in a win.
func (g *game) end(reason engine.Reason, team engine.Result) {
	g.outcome = &engine.Outcome{Reason: reason}
	for _, p := range g.players[:g.seats] {
		result := engine.Result{Place: 2, Score: team.Score}
		if team.Won && !p.Left {
			result = team
		}
		g.outcome.Results = append(g.outcome.Results, result)
	}
}
