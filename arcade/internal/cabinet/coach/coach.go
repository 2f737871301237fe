// Package coach reviews a match-3 game: for each move, which was the best and
// how much the one played gave away. It is handed only what the player could
// see, and knows nothing of who may ask or of screens.
package coach

import (
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
	"gemfall/engine/versus"
)

// Effort is counted as [Position.Weigh] counts it.
const (
	// gameEffort is shared between the moves of a game, however many it has.
	gameEffort = 510_000
	// mostEffort keeps a short game from costing as much as a long one.
	mostEffort = gameEffort / 30
	// leastEffort is the least that gives a verdict worth showing. In a game too
	// long to give every move that much, moves are judged at even intervals.
	leastEffort = gameEffort / 400
)

// Position is a player's view of a game that can be reviewed.
type Position interface {
	// Weigh says what each move is worth in points, and how much effort that took.
	Weigh(moves []match3.Move, effort int) (worths []int, spent int)
}

// Coach reviews the games of one set of rules, whose views are each a [Position].
type Coach struct {
	Rules engine.Rules
	// Board picks the player's own board out of their view, with the rules that it plays by.
	Board func(engine.View) (match3.Grid, match3.Options)
}

// The coaches: Solo for the Campaign, the Daily and Blitz, and one for Versus.
var (
	Solo   = Coach{campaign.Rules, soloBoard}
	Versus = Coach{versus.Rules, versusBoard}
)

func soloBoard(v engine.View) (match3.Grid, match3.Options) {
	view := v.(campaign.View)
	return view.Grid, view.BoardOptions()
}

func versusBoard(v engine.View) (match3.Grid, match3.Options) {
	view := v.(versus.View)
	return view.Players[view.You].Board, match3.Options{Colours: view.Colours}
}

// Review is [Coach.Judge] as a cabinet offers it. Its Detail is the *[Review].
func (c Coach) Review(record engine.Record, seat engine.Seat) (cabinet.Review, error) {
	detail, err := c.Judge(record, seat)
	if err != nil {
		return cabinet.Review{}, err
	}
	review := cabinet.Review{Accuracy: detail.Accuracy, Moves: []cabinet.JudgedMove{}, Detail: detail}
	for _, move := range detail.Moves {
		review.Moves = append(review.Moves, cabinet.JudgedMove{
			Input: move.Input, Played: move.Played.String(), Best: move.Best.String(), Loss: move.Loss,
		})
	}
	return review, nil
}

// Judge reviews one seat's moves. The same record always gets the same review.
func (c Coach) Judge(record engine.Record, seat engine.Seat) (*Review, error) {
	if seat < 0 || int(seat) >= record.Seats {
		return nil, words.Errorf("this game has seats 0 to %d, not %d", record.Seats-1, seat)
	}
	// Bounces and hints get no share of the effort, so the moves are counted first.
	review := new(Review)
	outcome, err := c.walk(record, seat, func(*engine.Match, int, match3.Move) error {
		review.Played++
		return nil
	})
	if err != nil || review.Played == 0 {
		return review, err
	}
	if outcome != nil {
		review.Result = outcome.Results[seat]
	}
	share := min(gameEffort/review.Played, mostEffort)
	number, credit := 0, leastEffort
	_, err = c.walk(record, seat, func(match *engine.Match, input int, played match3.Move) error {
		// Each move earns its share, and the debt of a costly one is paid by skipping others.
		number++
		credit += share
		if credit < leastEffort {
			return nil
		}
		move, spent, err := c.judgeMove(match.View(seat), played, credit)
		move.Number, move.Input = number, input
		review.Moves, credit = append(review.Moves, move), credit-spent
		return err
	})
	if err != nil {
		return nil, err
	}
	review.sumUp()
	return review, nil
}

// visitor is shown a game just before a move, which is the record's input with that index.
type visitor func(match *engine.Match, input int, played match3.Move) error

// walk plays the record, visits each move with which the seat cleared something, and returns the outcome, if any.
func (c Coach) walk(record engine.Record, seat engine.Seat, visit visitor) (*engine.Outcome, error) {
	match, err := c.Rules.Rewind(record)
	if err != nil {
		return nil, err
	}
	for i, input := range record.Inputs {
		match.Advance(input.At)
		move, notOnBoard := match3.ParseMove(input.Move)
		if input.Seat == seat && notOnBoard == nil && !match.Bounces(seat, input.Move) {
			err = visit(match, i, move)
		}
		if err == nil {
			_, err = match.Play(input.Seat, input.Move)
		}
		if err != nil {
			return nil, words.Errorf("input %d (%.64q): %w", i+1, input.Move, err)
		}
	}
	match.Advance(record.End)
	return match.Status().Outcome, nil
}

// judgeMove weighs the move played against every other.
func (c Coach) judgeMove(view engine.View, played match3.Move, effort int) (Move, int, error) {
	position, ok := view.(Position)
	if !ok {
		return Move{}, 0, words.Errorf("%s has no review", c.Rules.Name)
	}
	grid, options := c.Board(view)
	board, err := match3.Restore(grid, options, engine.Seed{})
	if err != nil {
		return Move{}, 0, err
	}
	moves := candidates(board, played)
	worths, spent := position.Weigh(moves, effort)
	if len(worths) != len(moves) {
		return Move{}, 0, words.Errorf("%s could not weigh the moves", c.Rules.Name)
	}
	best := slices.Index(worths, slices.Max(worths)) // the move played is first, so it wins a tie
	move := Move{Played: played, Best: moves[best], Board: grid, Options: options}
	move.rate(worths)
	return move, spent, nil
}

// candidates lists the move played, and then the others. The direction of a swap
// matters only between two specials, whose blast is centred where it ends.
func candidates(board *match3.Board, played match3.Move) []match3.Move {
	grid, moves := board.Grid(), []match3.Move{played}
	for _, move := range board.Moves(nil) {
		reverse := match3.Move{From: move.To, To: move.From}
		directed := Combines(grid, move)
		if move != played && (directed || reverse != played) {
			moves = append(moves, move)
		}
		if directed && reverse != played {
			moves = append(moves, reverse)
		}
	}
	return moves
}

// Combines reports whether a move swaps two specials.
func Combines(grid match3.Grid, move match3.Move) bool {
	return !move.IsFire() && grid.At(move.From).Kind.Fires() && grid.At(move.To).Kind.Fires()
}
