package coop

import (
	"cmp"
	"slices"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

const (
	// A bot waits so long for the others to point, and then takes so long over its move.
	listening, moving engine.Millis = 1600, 400
	// giftWorth is what a special gains by being left to a friend, in the units of a [campaign.Appraiser].
	giftWorth = 9000
	// The hard bot tries so many of the best moves, each on so many guesses at the gems to come.
	shortlist, guesses = 5, 3
)

// noticePercent is the share of the legal moves that a bot sees.
var noticePercent = [...]int{engine.Easy: 20, engine.Medium: 50, engine.Hard: 100}

// Style is what a bot makes of gifts. Only a simulation has any but the first.
type Style int

// The styles.
const (
	// SetsUp goes out of its way to make specials, and leaves its own to the others.
	SetsUp Style = iota
	// PlaysAlone plays as if there were no gifts.
	PlaysAlone
	// KeepsOwn values specials as SetsUp does, but fires its own and leaves the others' to them.
	KeepsOwn
)

type bot struct {
	strength engine.Strength
	style    Style
	rng      *engine.Rand
	// heard is the end of the turn in which the bot has waited for the others to point.
	heard engine.Millis
}

func newBot(strength engine.Strength, rng *engine.Rand) engine.Bot {
	return NewBot(strength, SetsUp, rng)
}

// NewBot returns a built-in player. It makes the move that another points at, if any.
func NewBot(strength engine.Strength, style Style, rng *engine.Rand) engine.Bot {
	return &bot{strength: strength, style: style, rng: rng}
}

func (b *bot) Choose(seen engine.View) (string, engine.Millis) {
	view := seen.(View)
	if b.heard != view.TurnEnds {
		b.heard = view.TurnEnds
		return "", listening + engine.Millis(b.rng.IntN(int(listening)))
	}
	for _, p := range view.Players {
		if p.Pointing != nil {
			return p.Pointing.String(), moving
		}
	}
	if move, ok := b.choose(view); ok {
		return move.String(), moving
	}
	return "", moving
}

// Suggest returns a good move for the player whose turn it is, as a hint.
func (v View) Suggest() (match3.Move, bool) {
	return (&bot{strength: engine.Hard, rng: engine.NewRand(engine.Seed{})}).choose(v)
}

// option is a move and what the bot thinks it is worth.
type option struct {
	move  match3.Move
	worth int
}

func bestFirst(a, b option) int { return cmp.Compare(b.worth, a.worth) }

func (b *bot) choose(view View) (match3.Move, bool) {
	if b.style == PlaysAlone {
		view.Gifts, view.Turn = nil, engine.Nobody
	}
	board, err := view.board(b.rng.Seed())
	if err != nil {
		return match3.Move{}, false
	}
	j := judge{view.Appraiser(board), b.style, view.MovesLeft == 1}
	moves := board.Moves(nil)
	b.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	var options []option
	for i, move := range moves {
		if i == 0 || b.rng.Chance(noticePercent[b.strength]) {
			options = append(options, option{move, j.glance(board, move)})
		}
	}
	if options == nil {
		return match3.Move{}, false
	}
	slices.SortStableFunc(options, bestFirst)
	if b.strength == engine.Hard {
		options = options[:min(shortlist, len(options))]
		for i, o := range options {
			options[i].worth = b.lookAhead(j, view, board, o.move)
		}
	}
	return slices.MinFunc(options, bestFirst).move, true
}

// lookAhead sums the worth of a move, and of the next player's best reply, over several guesses.
func (b *bot) lookAhead(j judge, view View, board *match3.Board, move match3.Move) (worth int) {
	for range guesses {
		trial := *board
		trial.Reseed(b.rng.Seed())
		sum := trial.Play(move, nil)
		worth += j.Change(board, &trial, &sum) + j.forTeam(&sum)
		if j.lastMove {
			continue
		}
		if b.style != PlaysAlone {
			trial.SetHand(handOf(view.After(view.Turn)))
		}
		best := 0
		for _, reply := range trial.Moves(nil) {
			best = max(best, j.glance(&trial, reply))
		}
		worth += best * 2 / 3
	}
	return worth
}

// judge prices moves for a team.
type judge struct {
	campaign.Appraiser
	style    Style
	lastMove bool
}

func (j judge) glance(board *match3.Board, move match3.Move) int {
	sum := board.Preview(move)
	return j.Glance(board, move) + j.forTeam(&sum)
}

// forTeam is what a move is worth beyond its price to someone alone.
func (j judge) forTeam(sum *match3.Summary) int {
	switch {
	case j.lastMove, j.style == PlaysAlone:
		return 0
	case j.style == KeepsOwn:
		return giftWorth * (sum.Made.Total() + sum.Own - 4*sum.Gifts)
	}
	return giftWorth * (sum.Made.Total() - sum.Own)
}
