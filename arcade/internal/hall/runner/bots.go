package runner

import (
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
func (r *Room) askBots() {
	if !r.clock.running(time.Now()) {
		return
	}
	for i, s := range r.seats {
		if s.bot != nil && s.bot.state == idle && r.match.Status().MayMove[i] {
			s.bot.state = thinking
			go r.think(engine.Seat(i), s.bot, r.match.View(engine.Seat(i)), r.match.Now())
		}
	}
}

func (r *Room) think(at engine.Seat, b *botSeat, view engine.View, asked engine.Millis) {
	defer r.survive(func() { r.Forfeit(at) })
	move, delay := b.bot.Choose(view)
	if move == "" {
		delay = max(delay, engine.Retry)
	}
	r.call(func() { b.state, b.move, b.due = decided, move, asked+delay })
}

func (r *Room) moveBots() {
	for i, s := range r.seats {
		b := s.bot
		if b == nil || b.state != decided || b.due > r.match.Now() {
			continue
		}
		b.state = idle
		if b.move != "" && r.move(engine.Seat(i), b.move) != nil {
			b.state, b.move, b.due = decided, "", r.match.Now()+engine.Retry
		}
	}
}
