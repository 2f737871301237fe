package campaign

import (
	"cmp"
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// Pace returns how long a built-in bot takes over a move, on average. The
// paces are meant to be a beginner's, a casual player's and an expert's.
func Pace(strength engine.Strength) engine.Millis {
	return [...]engine.Millis{engine.Easy: 3000, engine.Medium: 2500, engine.Hard: 1500}[strength]
}

const (
	// noticePercent is the share of the legal moves that the casual bot sees.
	noticePercent = 50
	// The look-ahead bot tries every move on a few guesses at the gems to come,
	// then looks a second move deep for a shortlist.
	guesses   = 3
	shortlist = 4
)

// bot rebuilds the board from each view with its own generator, so it cannot
// know the gems to come.
type bot struct {
	strength engine.Strength
	rng      *engine.Rand
	replies  []match3.Move // kept to save allocating
}

func newBot(strength engine.Strength, rng *engine.Rand) engine.Bot {
	return &bot{strength: strength, rng: rng}
}

func (b *bot) Choose(seen engine.View) (string, engine.Millis) {
	view := seen.(View)
	pace := Pace(b.strength)
	delay := pace/2 + engine.Millis(b.rng.IntN(int(pace)))
	board, err := view.board(b.rng.Seed())
	if err != nil {
		return "", delay
	}
	moves := board.Moves(nil)
	if len(moves) == 0 {
		return "", delay
	}
	b.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	move := moves[0]
	switch b.strength {
	case engine.Medium:
		move = b.glance(board, moves, newPricing(view, board))
	case engine.Hard:
		move = b.lookAhead(board, moves, newPricing(view, board))
	}
	return move.String(), delay
}

// option is a move and what the bot thinks it is worth.
type option struct {
	move  match3.Move
	worth int
}

func bestFirst(a, b option) int { return cmp.Compare(b.worth, a.worth) }

// glance notices some of the moves, and judges each by its first step alone.
func (b *bot) glance(board *match3.Board, moves []match3.Move, pricing *pricing) match3.Move {
	var noticed []match3.Move
	for i, move := range moves {
		if i == 0 || b.rng.Chance(noticePercent) {
			noticed = append(noticed, move)
		}
	}
	move, _ := pricing.bestAtAGlance(board, noticed)
	return move
}

func (b *bot) lookAhead(board *match3.Board, moves []match3.Move, pricing *pricing) match3.Move {
	options := make([]option, len(moves))
	for i, move := range moves {
		options[i] = option{move, b.try(board, move, pricing, false)}
	}
	slices.SortStableFunc(options, bestFirst)
	options = options[:min(shortlist, len(options))]
	for i, o := range options {
		options[i].worth += 2 * b.try(board, o.move, pricing, true)
	}
	return slices.MinFunc(options, bestFirst).move
}

// try sums the worth of a move over several guesses, with or without that of the next move.
func (b *bot) try(board *match3.Board, move match3.Move, pricing *pricing, deep bool) (worth int) {
	for range guesses {
		trial := *board
		trial.Reseed(b.rng.Seed())
		sum := trial.Play(move, nil)
		worth += Appraiser{pricing}.Change(board, &trial, &sum)
		if deep && !pricing.lastMove {
			worth += b.bestReply(&trial, pricing) * 2 / 3
		}
	}
	return worth
}

func (b *bot) bestReply(board *match3.Board, pricing *pricing) (best int) {
	b.replies = board.Moves(b.replies[:0])
	for _, reply := range b.replies {
		best = max(best, pricing.atAGlance(board, reply))
	}
	return best
}
