package battle

import (
	"slices"

	"gemfall/engine"
	"gemfall/engine/match3"
)

const (
	// maxMissed is the number of missed turns that forfeits a duel.
	maxMissed = 3
	// maxBounces bounds a record of version 1, which holds the swaps that do nothing.
	maxBounces = 50
	logLength  = 24

	announceTime engine.Millis = 800
	// eventTime is about how long screens take to show a swap, a clear or a fall.
	eventTime engine.Millis = 180
)

// game puts clocks, move strings and the duel's draft round a combat.
type game struct {
	combat
	version int
	config  Config
	draft   *draft // nil once the fight is on

	now       engine.Millis // of the latest input
	settled   engine.Millis // when screens will have shown all that has happened
	wake      engine.Millis // ends the draft, a duel's turn or an announcement
	announced string
	bounces   int // in this turn, in version 1
	notes     []Note
	outcome   *engine.Outcome
}

func (g *game) Apply(in engine.Input) ([]engine.Event, error) {
	var log match3.Log
	g.log = &log
	if g.Idles(in.Seat, in.Move) {
		a, err := g.parse(in.Move)
		g.board.Play(a.swap, g.log)
		return log, err
	}
	turn := g.turn
	if err := g.dispatch(in); err != nil {
		return nil, err
	}
	g.now = in.At
	g.keepNotes(log)
	if g.turn != turn {
		g.startClock()
	}
	if g.outcome == nil && g.over() {
		g.knockOut()
	}
	return log, nil
}

func (g *game) dispatch(in engine.Input) error {
	switch {
	case in.Move == engine.Forfeit:
		g.giveUp(in.Seat, engine.Forfeited)
	case in.Move == engine.Tick:
		return g.tick(in.At)
	case g.draft != nil:
		return g.choose(in)
	case in.Seat != g.mover || g.announced != "":
		return errNotYourTurn()
	case g.me().Intelligence > 0:
		return g.announce(in)
	default:
		return g.play(in.Move)
	}
	return nil
}

func (g *game) tick(at engine.Millis) error {
	switch move := g.announced; {
	case g.draft != nil:
		g.beginFight(at)
	case move != "":
		g.announced, g.wake = "", engine.Never
		return g.play(move)
	default:
		g.missTurn()
	}
	return nil
}

func (g *game) play(move string) error {
	a, err := g.parse(move)
	switch {
	case err != nil:
		return err
	case g.bounces == maxBounces && !g.clears(a):
		return errNoLine()
	case a.isCast():
		g.cast(a.skill)
	case !g.swap(a.swap):
		g.bounces++
	}
	return nil
}

// announce holds a monster's move back until the player has had time to see it.
func (g *game) announce(in engine.Input) error {
	a, err := g.parse(in.Move)
	if err != nil {
		return err
	}
	if !g.clears(a) {
		return errNoLine()
	}
	*g.log = append(*g.log, viewChanged{})
	g.announced, g.wake = a.String(), max(in.At, g.settled)+announceTime
	return nil
}

func (g *game) missTurn() {
	g.note(g.mover, Skipped, 0, "time")
	g.me().Missed++
	if g.me().Missed == maxMissed {
		g.giveUp(g.mover, engine.MissedTurns)
		return
	}
	g.again = false
	g.endTurn()
}

// keepNotes keeps the notes among an input's events, and allows time to watch the rest.
func (g *game) keepNotes(events []engine.Event) {
	var watch engine.Millis
	for _, event := range events {
		switch event := event.(type) {
		case Note:
			g.notes = append(g.notes, event)
		case viewChanged:
		default:
			watch += eventTime
		}
	}
	g.notes = g.notes[max(len(g.notes)-logLength, 0):]
	if watch > 0 { // a new move fast-forwards whatever was still playing
		g.settled = g.now + watch
	}
}

// startClock gives the mover a full turn from when the board is still.
func (g *game) startClock() {
	g.bounces = 0
	if g.config.timed() {
		g.wake = max(g.now, g.settled) + g.config.Duel.TurnTime
	}
}

func (g *game) Status() engine.Status {
	if g.outcome != nil {
		return engine.Status{Wake: engine.Never, Outcome: g.outcome}
	}
	status := engine.Status{Wake: g.wake}
	if g.draft != nil {
		status.MayMove[0], status.MayMove[1] = !g.draft.ready[0], !g.draft.ready[1]
	} else {
		status.MayMove[g.mover] = g.announced == ""
	}
	return status
}

func (g *game) Legal(seat engine.Seat) []string {
	if !g.Status().MayMove[seat] {
		return nil
	}
	if g.draft != nil {
		return g.choices(seat)
	}
	var legal []string
	for _, a := range append(g.casts(), g.swaps()...) {
		legal = append(legal, a.String())
	}
	return legal
}

// Bounces answers only the mover of a fight: during a draft the board is still secret.
func (g *game) Bounces(seat engine.Seat, move string) bool {
	return g.draft == nil && seat == g.mover && g.board.Bounces(move)
}

// Idles is true of a player's bounce. In version 1 that held up the next turn's
// clock, and a monster's is refused.
func (g *game) Idles(seat engine.Seat, move string) bool {
	return g.version >= 2 && g.Bounces(seat, move) && g.me().Intelligence == 0
}

// Clone shares what never changes: the set-up, the fighters' skills and the outcome.
func (g *game) Clone() engine.Game {
	twin := *g
	twin.notes = slices.Clone(g.notes)
	if g.draft != nil {
		draft := *g.draft
		draft.picks = [2][]Skill{slices.Clone(draft.picks[0]), slices.Clone(draft.picks[1])}
		twin.draft = &draft
	}
	return &twin
}
