package versus

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

// reach is the time from seeing a move to making it.
const reach engine.Millis = 300

// talent is what sets one strength of bot apart from another.
type talent struct {
	// pace is the mean time from one move to the next.
	pace engine.Millis
	// notices is how many of the board's moves the bot weighs.
	notices int
}

var talents = [...]talent{
	engine.Easy:   {pace: 4400, notices: 1},
	engine.Medium: {pace: 2900, notices: 3},
	engine.Hard:   {pace: 2000, notices: 8},
}

// bot plays as a person does: it takes a while, spots a few moves, and makes
// the one that looks best without working out what will fall.
type bot struct {
	talent
	rng    *engine.Rand
	rested bool
}

func newBot(strength engine.Strength, rng *engine.Rand) engine.Bot {
	return &bot{talent: talents[strength], rng: rng}
}

// Choose takes turns at waiting and moving, so that a move is picked from a
// fresh view and not from one that stones have landed on since.
func (b *bot) Choose(v engine.View) (string, engine.Millis) {
	if b.rested = !b.rested; b.rested {
		return "", b.pace/2 + engine.Millis(b.rng.IntN(int(b.pace))) - reach
	}
	view := v.(View)
	me := view.Players[view.You]
	board, err := match3.Restore(me.Board, match3.Options{Colours: view.Colours}, engine.Seed{})
	if err != nil {
		return "", reach
	}
	moves := board.Moves(nil)
	b.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	choice, best := "", -1
	for _, move := range moves[:min(b.notices, len(moves))] {
		sum := board.Preview(move)
		if w := worth(&sum, me.Stones); w > best {
			choice, best = move.String(), w
		}
	}
	return choice, reach
}

// worth weighs a move in points. Digging matters more as the stones pile up.
func worth(sum *match3.Summary, stones int) int {
	return sum.Points + 200*power(sum) + (100+20*stones)*sum.Stones
}
