package hall

import (
	"errors"
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/runner"
	"gemfall/engine"
)

// table is what players call a room: people who play matches together. It is
// guarded by Hall.mu.
type table struct {
	code, name string
	cabinet    *cabinet.Cabinet
	option     int
	listed     bool
	quick      bool // paired by the hall, so nobody else joins and matches are rated
	opened     time.Time
	chairs     []*chair // the first person among them is the host
	removed    []string // the identities that the host sent away
	chat       []ChatLine
	draws      int
	game       *Game
	playing    []*chair // by seat in game
}

type chair struct {
	Contestant
	visit   *Player // nil while the person is away
	waiting *time.Timer
	ready   bool
	wins    int
}

func (c *chair) stopWaiting() {
	if c.waiting != nil {
		c.waiting.Stop()
		c.waiting = nil
	}
}

func (t *table) chairOf(who *person) *chair {
	if i := slices.IndexFunc(t.chairs, func(c *chair) bool { return c.who == who }); i >= 0 {
		return t.chairs[i]
	}
	return nil
}

func (t *table) host() *chair {
	if i := slices.IndexFunc(t.chairs, func(c *chair) bool { return c.who != nil }); i >= 0 {
		return t.chairs[i]
	}
	return nil
}

func (t *table) full() bool { return t.quick || len(t.chairs) >= t.cabinet.Match.MaxSeats }

// addBot seats a built-in bot under a name that nobody at the table has.
func (t *table) addBot(strength engine.Strength) {
	bot := builtIn(strength)
	for _, bot.Name = range builtInNames[strength] {
		if !slices.ContainsFunc(t.chairs, func(c *chair) bool { return c.Name == bot.Name }) {
			break
		}
	}
	t.chairs = append(t.chairs, &chair{Contestant: bot})
}

// rename brings a person's chair up to date, and the room too if it is named after them.
func (t *table) rename(who *person) {
	c, now := t.chairOf(who), contestant(who)
	if c.Name == now.Name {
		return
	}
	if t.name == c.Name || strings.HasPrefix(t.name, c.Name+"'s ") {
		t.name = now.Name
	}
	c.Contestant = now
	t.changed()
}

func (t *table) changed() {
	for _, c := range t.chairs {
		if c.visit != nil {
			c.visit.changed()
		}
	}
}

// seat puts a visit at a table, in its person's chair if that is still there.
func (h *Hall) seat(t *table, p *Player) *chair {
	who := p.person()
	if who.table != t {
		h.leaveTable(who)
		who.table, t.chairs = t, append(t.chairs, &chair{Contestant: contestant(who)})
	}
	h.endSearch(who)
	c := t.chairOf(who)
	c.stopWaiting()
	t.changed() // including the visit that loses the chair
	c.visit = p
	p.changed()
	return c
}

// stepAway keeps a closed visit's chair for a while. A guest cannot come back.
func (h *Hall) stepAway(p *Player) {
	who := p.person()
	t := who.table
	if t == nil || t.chairOf(who).visit != p || h.closed {
		return
	}
	if p.Guest() {
		h.leaveTable(who)
		return
	}
	c := t.chairOf(who)
	c.visit, c.ready = nil, false
	var timer *time.Timer
	timer = time.AfterFunc(Grace, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if c.waiting == timer {
			h.leaveTable(who)
		}
	})
	c.waiting = timer
	t.changed()
}

// leaveTable takes a person from their table, which forfeits a match in progress.
func (h *Hall) leaveTable(who *person) {
	t := who.table
	if t == nil {
		return
	}
	t.changed()
	t.chairOf(who).stopWaiting()
	t.chairs = slices.DeleteFunc(t.chairs, func(c *chair) bool { return c.who == who })
	who.table = nil
	h.forgetIfGone(who)
	t.forfeit(who)
	if t.host() == nil {
		t.forfeit(nil) // or the built-in bots would play on, beyond the limit on rooms
		delete(h.tables, t.code)
		return
	}
	h.startIfReady(t)
}

// forfeit gives up a person's seat in the match in progress, or with nil the built-in bots' seats.
func (t *table) forfeit(who *person) {
	for seat, c := range t.playing {
		if c.who == who {
			t.game.room.Forfeit(engine.Seat(seat))
		}
	}
}

func (h *Hall) startIfReady(t *table) {
	unready := func(c *chair) bool { return c.who != nil && !c.ready }
	if t.game != nil || len(t.chairs) < t.cabinet.Match.MinSeats || slices.ContainsFunc(t.chairs, unready) {
		return
	}
	if err := h.startMatch(t); err != nil && !errors.Is(err, ErrClosing) {
		h.config.Log.Error("a match could not start", "cabinet", t.cabinet.Name, "error", err)
	}
	for _, c := range t.chairs {
		c.ready = false
	}
	t.changed()
}

func (h *Hall) startMatch(t *table) error {
	g := &Game{Cabinet: t.cabinet, table: t}
	g.Plan = cabinet.Plan{Config: t.cabinet.Match.Options[t.option].Config, Title: t.cabinet.Title, Board: t.cabinet.RatingBoard()}
	for _, c := range t.chairs {
		if c.who != nil {
			c.Contestant = contestant(c.who)
		}
		g.Players = append(g.Players, c.Contestant)
	}
	stored, match, err := deal(t.cabinet, g.Plan, g.Players)
	if err != nil {
		return err
	}
	g.stored = stored
	if err := h.launch(g, runner.Config{Match: match, Countdown: h.config.Countdown}); err != nil {
		return err
	}
	t.game, t.playing = g, slices.Clone(t.chairs)
	return nil
}

// reopen counts a match in the table's tally and lets the next one begin.
func (h *Hall) reopen(t *table, g *Game) {
	if g.outcome != nil {
		if g.outcome.Draw() {
			t.draws++
		}
		for seat, result := range g.outcome.Results {
			if result.Won {
				t.playing[seat].wins++
			}
		}
	}
	t.game, t.playing = nil, nil
	t.changed()
	if t.host() != nil {
		h.startIfReady(t)
	}
}
