package engine

// Strength is how well a built-in bot plays.
type Strength int

// The three strengths, each of which beats the one before.
const (
	Easy Strength = iota
	Medium
	Hard
)

func (s Strength) String() string { return [...]string{"easy", "medium", "hard"}[s] }

// Bot plays one seat from that seat's view alone.
type Bot interface {
	// Choose is asked whenever the seat may move. The move is made after the
	// delay, which sets the bot's pace; if the game has moved on by then and
	// refuses it, the bot is asked again. An empty move only waits.
	Choose(View) (move string, delay Millis)
}

// Retry is the least time that passes before a bot is asked again after it
// waited or was refused.
const Retry Millis = 50

// PlayOut lets one bot for each seat play until the game ends or its clock
// reaches limit, without waiting for real time. It returns the outcome, if any.
func (m *Match) PlayOut(bots []Bot, limit Millis) *Outcome {
	plans := make([]plan, len(bots))
	for m.status.Outcome == nil && m.Now() < limit {
		next := min(m.status.Wake, limit)
		for seat := range plans {
			next = min(next, plans[seat].consult(m, Seat(seat), bots[seat]))
		}
		m.Advance(next)
		// Start from a different seat each time, so that none wins every tie.
		first := len(m.record.Inputs)
		for i := range plans {
			seat := (first + i) % len(plans)
			plans[seat].carryOut(m, Seat(seat))
		}
	}
	return m.status.Outcome
}

// plan is the move that a bot has chosen but not yet made.
type plan struct {
	pending bool
	move    string
	due     Millis
}

// consult asks the bot for a move if it needs one, and returns when that is due.
func (p *plan) consult(m *Match, seat Seat, bot Bot) Millis {
	if !p.pending && m.status.MayMove[seat] {
		move, delay := bot.Choose(m.View(seat))
		if move == "" {
			delay = max(delay, Retry)
		}
		*p = plan{pending: true, move: move, due: m.Now() + delay}
	}
	if !p.pending {
		return Never
	}
	return p.due
}

func (p *plan) carryOut(m *Match, seat Seat) {
	if !p.pending || p.due > m.Now() {
		return
	}
	p.pending = false
	if p.move == "" {
		return
	}
	if _, err := m.Play(seat, p.move); err != nil {
		*p = plan{pending: true, due: m.Now() + Retry}
	}
}
