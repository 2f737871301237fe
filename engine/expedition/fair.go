package expedition

import (
	"fmt"
	"math"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// A board is fair if it opens with a choice of moves, and a scout with no perks
// deals with its pieces in time. The bounds keep making one far shorter than a frame.
const (
	fairOpenings = 4
	// maxDrafts is how many boards are drawn before making do with the best.
	maxDrafts = 48
)

// scoutMoves is the scout's time in each act. Later boards count on perks, which it lacks.
var scoutMoves = [Acts]int{25, 40, 70}

// draft is a level with the seed that deals it.
type draft struct {
	level campaign.Level
	seed  engine.Seed
	// faults is 0 for a fair board, and otherwise how far it is from that.
	faults int
}

// draftFair draws boards for a way until one is fair.
func (g *game) draftFair(way Way) (draft, error) {
	route, s, t := g.route(way), &g.stops[g.cleared], g.terms
	limit := scoutMoves[g.act()]
	if way == Hard {
		limit = limit * hardPercent / 100
	}
	rng := engine.NewRand(s.board)
	best := draft{faults: math.MaxInt}
	var refusal error
	for range maxDrafts {
		d := draft{level: drawLevel(route, s.world, t, rng), seed: rng.Seed()}
		round, err := campaign.NewRound(d.level, &match3.Variant{Upward: t.upward}, d.seed)
		if err != nil { // coloured pieces can happen to lie in a line
			refusal = err
			continue
		}
		d.faults = max(fairOpenings-len(round.Board().Moves(nil)), 0) + scout(round, limit)
		if d.faults == 0 {
			return d, nil
		}
		if d.faults < best.faults {
			best = d
		}
	}
	if best.faults == math.MaxInt {
		return best, fmt.Errorf("making the board %s: %w", route.Name, refusal)
	}
	return best, nil
}

// scout plays a round greedily, and returns how many of its goals' pieces are left. It is no
// bot of the campaign's, since those may improve and this decides what a record plays on.
func scout(round *campaign.Round, limit int) (left int) {
	board := round.Board()
	var moves []match3.Move
	for played := 0; ; played++ {
		var kinds []match3.Kind
		left = 0
		for _, goal := range round.Goals() {
			if piece := goal.Kind.Piece(); piece != match3.Empty && goal.Left() > 0 {
				kinds, left = append(kinds, piece), left+goal.Left()
			}
		}
		if left == 0 || played == limit || round.Stuck() {
			return left
		}
		moves = board.Moves(moves[:0])
		round.Count(board.Play(greediest(board, moves, kinds), nil), nil)
	}
}

func greediest(board *match3.Board, moves []match3.Move, kinds []match3.Kind) (choice match3.Move) {
	const perHit, perSpecial, perRelic = 20, 15, 10
	best := -1
	for _, move := range moves {
		sum := board.Preview(move)
		worth := move.To.Row + perSpecial*sum.Made.Total()
		for _, kind := range kinds {
			worth += perHit * sum.Hits[kind]
		}
		for relic := range board.Find(match3.Relic) {
			if move.To.Row > relic.Row && (move.To.Col == relic.Col || move.From.Col == relic.Col) {
				worth += perRelic
			}
		}
		if worth > best {
			choice, best = move, worth
		}
	}
	return choice
}
