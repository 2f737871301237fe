package versus

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

// Exit is why a player is out.
type Exit string

// The ways out of a match.
const (
	// Buried is a board with [StoneLimit] stones, or so choked that no shuffle gives it a move.
	Buried Exit = "buried"
	// Left is a forfeit.
	Left Exit = "left"
)

type player struct {
	seat  engine.Seat
	board match3.Board
	pacer match3.Pacer
	// rng picks the columns that stones land in.
	rng engine.Rand

	score, sent int
	incoming    []Volley // oldest first
	lastTarget  engine.Seat
	misses      int // since the last line or fumble

	hint   string
	hintAt engine.Millis

	stuck bool
	out   Exit
	// outAmong is how many players stood just before this one went out.
	outAmong int
}

func (p *player) buried() bool { return p.stuck || p.board.Count(match3.Stone) >= StoneLimit }

// retire drops whatever the player had waiting, so that it never wakes the game.
func (p *player) retire(why Exit, among int) Out {
	p.out, p.outAmong = why, among
	p.incoming, p.pacer, p.hint = nil, match3.Pacer{}, ""
	return Out{Seat: p.seat}
}

func (p *player) wake() engine.Millis {
	if len(p.incoming) == 0 {
		return p.pacer.Wake()
	}
	return min(p.pacer.Wake(), p.incoming[0].LandsAt)
}

func (p *player) askHint(now engine.Millis) ([]engine.Event, error) {
	if now < p.hintAt {
		return nil, engine.Refuse("the next hint is ready in %d s", (p.hintAt-now+engine.Second-1)/engine.Second)
	}
	move, _ := p.board.Hint() // a board without a move is out
	p.hint, p.hintAt = move.String(), now+hintCooldown
	return []engine.Event{hinted{}}, nil
}
