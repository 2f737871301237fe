package runner

import (
	"slices"
	"time"

	"gemfall/engine"
)

type botState int

const (
	idle botState = iota
	thinking
	decided
)

type botSeat struct {
	bot   engine.Bot
	state botState
	move  string
	due   engine.Millis
}

// askBots sets each bot that may move thinking, in a goroutine of its own.
func (g *Game) askBots() {
	if !g.clock.running(time.Now()) {
		return
	}
	for i, s := range g.seats {
		if s.bot != nil && s.bot.state == idle && g.match.Status().MayMove[i] {
			s.bot.state = thinking
			go g.think(engine.Seat(i), s.bot, g.match.View(engine.Seat(i)), g.match.Now())
		}
	}
}

func (g *Game) think(at engine.Seat, b *botSeat, view engine.View, asked engine.Millis) {
	defer g.survive(func() { g.Forfeit(at) })
	move, delay := b.bot.Choose(view)
	if move == "" {
		delay = max(delay, engine.Retry)
	}
	g.call(func() { b.state, b.move, b.due = decided, move, asked+delay })
}

func (g *Game) moveBots() {
	for i, s := range g.seats {
		b := s.bot
		if b == nil || b.state != decided || b.due > g.match.Now() {
			continue
		}
		b.state = idle
		if b.move != "" && g.move(engine.Seat(i), b.move) != nil {
			b.state, b.move, b.due = decided, "", g.match.Now()+engine.Retry
		}
	}
}

// standIn gives a seat that was forfeited to a bot. Bots do not play on without a player.
func (g *Game) standIn(at engine.Seat) {
	if g.config.StandIn == nil || g.seats[at].bot != nil {
		return
	}
	g.seats[at].bot = &botSeat{bot: g.config.StandIn()}
	if !slices.ContainsFunc(g.seats, func(s seat) bool { return s.bot == nil }) {
		for i := range g.seats {
			g.forfeit(engine.Seat(i))
		}
	}
}
