package versus

import (
	"slices"

	"gemfall/engine"
	"gemfall/engine/internal/foresight"
	"gemfall/engine/match3"
)

// reactionTime is the time from seeing a move to making it.
const reactionTime engine.Millis = 300

// Style is what sets one built-in bot apart from another.
type Style struct {
	// Pace is the mean time from one move to the next. Below 600 ms it counts as that.
	Pace engine.Millis
	// Flurry, if above 1, bunches so many moves together, with a long rest before them.
	Flurry int
	// Notices is how many of the board's moves the bot weighs: at least one.
	Notices int
	// Foresight is how many moves it plays through in its head, on guesses at the
	// gems to come: at most three. At 0 it sees only what a move clears at once.
	Foresight int
	Taste     Taste
}

var strengths = [...]Style{
	engine.Easy:   {Pace: 4400, Notices: 1, Taste: plainTaste},
	engine.Medium: {Pace: 2900, Notices: 3, Taste: plainTaste},
	engine.Hard:   {Pace: 2000, Notices: 8, Taste: plainTaste},
}

// searches says how hard a bot thinks, by its Foresight.
var searches = [...]foresight.Search{
	1: {Depth: 1, Effort: 100},
	2: {Depth: 2, Effort: 800},
	3: {Depth: 3, Effort: 2400},
}

func newBot(strength engine.Strength, rng *engine.Rand) engine.Bot {
	return strengths[strength].NewBot(rng)
}

// NewBot makes a player of this style that draws its whims from rng.
func (s Style) NewBot(rng *engine.Rand) engine.Bot {
	s.Pace, s.Flurry, s.Notices = max(s.Pace, 2*reactionTime), max(s.Flurry, 1), max(s.Notices, 1)
	s.Foresight = min(max(s.Foresight, 0), len(searches)-1)
	return &bot{Style: s, rng: rng}
}

// bot plays as a person does: it takes a while, spots some moves, and makes the
// one that it likes best. It has only its view, so it cannot know what will fall.
type bot struct {
	Style
	rng    *engine.Rand
	rested bool
	moves  int
}

// Choose takes turns at waiting and moving, so that a move is picked from a
// fresh view and not from one that stones have landed on since.
func (b *bot) Choose(v engine.View) (string, engine.Millis) {
	b.rested = !b.rested
	if b.rested {
		return "", b.pause() - reactionTime
	}
	view := v.(View)
	board, err := view.board()
	if err != nil {
		return "", reactionTime
	}
	moves := board.Moves(nil)
	if len(moves) == 0 {
		return "", reactionTime
	}
	b.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	moves = moves[:min(b.Notices, len(moves))]
	worths := b.weigh(board, moves, view.stake(b.Taste))
	return moves[slices.Index(worths, slices.Max(worths))].String(), reactionTime
}

// pause returns the time until the next move. A flurry goes at twice the pace,
// and the rest before it makes up the difference.
func (b *bot) pause() engine.Millis {
	mean := b.Pace / 2
	if b.moves%b.Flurry == 0 {
		mean = b.Pace*engine.Millis(b.Flurry) - mean*engine.Millis(b.Flurry-1)
	}
	b.moves++
	return max(mean/2+engine.Millis(b.rng.IntN(int(mean))), reactionTime)
}

func (b *bot) weigh(board *match3.Board, moves []match3.Move, stake stake) (worths []int) {
	if b.Foresight > 0 {
		worths, _ = foresight.Weigh(board, moves, stake, searches[b.Foresight], b.rng)
		return worths
	}
	for _, move := range moves {
		sum := board.Preview(move)
		worth, _, _ := stake.After(&sum, board)
		worths = append(worths, worth)
	}
	return worths
}
