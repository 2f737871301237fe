package arena

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// scene shows a match. All that moves is worked out from the times in the
// newest view, so it keeps no animation of its own and needs no events.
type scene struct {
	stage    *tui.Stage
	view     arena.View
	where    *place
	round    words.Text
	terrain  picture // the view's rows
	floods   [arena.Size][arena.Size]engine.Millis
	controls controls
	remarks  []remark
	// epoch is the moment of game time 0, or zero while the clock stands still.
	epoch time.Time

	// pick is whom a player who is out expects to take the round, since the time picked.
	pick   engine.Seat
	picked engine.Millis
}

func newScene(stage *tui.Stage) tui.Scene { return &scene{stage: stage} }

func (s *scene) Show(view engine.View, _ []engine.Event) {
	before := s.view
	s.view = view.(arena.View)
	if s.view.Phase != before.Phase || s.view.Rows != before.Rows || !slices.Equal(s.view.Bubbles, before.Bubbles) {
		s.floods = s.view.Floods()
	}
	if s.view.Round != before.Round {
		s.where, s.round = placeNamed(s.view.Map), words.Format("Round %d", s.view.Round)
	}
	if s.view.Rows != before.Rows {
		s.terrain = pictureOf(s.view.Rows[:])
	}
	if more := len(s.view.Bubbles) - len(before.Bubbles); more > 0 {
		s.stage.Cue(term.Tap)
	} else if more < 0 {
		s.stage.Cue(term.Blast)
	}
	s.comment(&before)
	if s.pick != engine.Nobody && s.view.Players[s.pick].State != arena.Standing {
		s.pick = engine.Nobody
	}
}

// Tick keeps the epoch through the clock's small corrections, so that a motion is sent only once.
func (s *scene) Tick(now time.Time) {
	const drift = 30 * time.Millisecond
	clock := s.stage.Clock(now)
	switch epoch := now.Add(-clock.Duration()); {
	case s.stage.Clock(now.Add(time.Second)) == clock:
		s.epoch = time.Time{}
	case epoch.Sub(s.epoch).Abs() > drift:
		s.epoch = epoch
	}
}

// Busy is false because the rules themselves pause after the last round.
func (s *scene) Busy(time.Time) bool { return false }

// Out is true only in that pause: until then, a player who is out has the next round to lose.
func (s *scene) Out() bool { return s.decided() }

func (s *scene) decided() bool {
	return slices.ContainsFunc(s.view.Players, func(p arena.Player) bool { return p.Wins == arena.RoundsToWin })
}

// outOfRound reports whether the viewer is out of a round that goes on.
func (s *scene) outOfRound() bool {
	v := &s.view
	return v.You != engine.Nobody && v.Phase == arena.Playing && v.Players[v.You].State != arena.Standing
}

var (
	playingKeys = []tui.Key{
		{Name: tui.Arrows, Does: "move"},
		{Name: "space", Does: "bubble"},
		{Name: "shift+arrows", Does: "run"},
	}
	outOfRoundKeys = []tui.Key{{Name: tui.Arrows, Does: "pick the winner"}}
	// The bubble's button stays, or the thumb on it would come down on "leave".
	outOfRoundButtons = []tui.Key{{Name: "space", Does: "pick the winner"}}
)

func (s *scene) Keys() []tui.Key {
	switch {
	case !s.outOfRound():
		return playingKeys
	case s.stage.Session.Look().Touch:
		return outOfRoundButtons
	}
	return outOfRoundKeys
}

func (s *scene) Update(msg tea.Msg) {
	now, me := time.Now(), &s.view.Players[s.stage.Seat]
	s.controls.stick = s.stage.Session.Look().Touch
	switch move := s.controls.move(msg, me.Cell, now); {
	case move == "":
	case !s.outOfRound():
		if back, missed := s.controls.missedTurn(msg, &s.view, s.stage.Clock(now)); missed {
			move = back
		}
		_ = s.stage.Play(move) // bumping into a wall is part of play, and needs no telling
	case s.stage.Clock(now) <= me.OutAt+lingerTime: // it was still meant for fleeing
	case s.controls.repeats == 0 || tui.Chosen(msg):
		s.pickNext()
		s.picked = s.stage.Clock(now)
	}
}

func (s *scene) pickNext() {
	for range s.view.Players {
		s.pick = (s.pick + 1) % engine.Seat(len(s.view.Players))
		if s.view.Players[s.pick].State == arena.Standing {
			return
		}
	}
}

func (s *scene) Draw(c term.Canvas) {
	c.Tune(s.view.Map)
	look, l := c.Look(), layOut(c, len(s.view.Players))
	m := moment{scene: s, canvas: c, skin: skinFor(look, s.where), now: s.stage.Clock(c.Now())}
	back := backdrop{s.where, len(s.view.Players)}
	tui.Cached(c, back, back.paint)
	field := c.Sub(l.field)
	m.drawFrame(c, &l)
	m.drawField(field, l.art)
	if !s.stage.Watching() {
		tui.Steer(field)
	}
	tui.Track(field, l.art)
	m.drawCalls(field, l.art)
	m.drawClock(c.Sub(l.clock))
	m.drawNews(c.Sub(l.news))
	if l.levels.W > 0 && s.view.You != engine.Nobody {
		m.drawLevels(c.Sub(l.levels), 0, &s.view.Players[s.view.You])
	}
	for seat := range engine.Seat(len(s.view.Players)) {
		m.drawCard(c.Sub(l.cards[seat]), seat)
	}
	if s.view.You != engine.Nobody {
		field.Focus(l.art.middleOf(s.view.Players[s.view.You].Cell))
	}
}

// drawFrame draws a line round the field where there is room, which warns of the walls.
func (m *moment) drawFrame(c term.Canvas, l *layout) {
	border := tui.Border
	if len(m.view.Walls) > 0 {
		border = term.Fg(tui.Red)
	}
	if l.frame != l.field {
		c.Box(l.frame, border.On(tui.Night))
	}
}

// moment is a scene at the time of one frame.
type moment struct {
	*scene
	canvas term.Canvas
	skin   *skin
	now    engine.Millis
}

// before reports whether a time is still to come, and asks for a frame when it does.
func (m *moment) before(t engine.Millis) bool {
	if m.now < t {
		m.stage.RedrawAt(m.canvas, t)
	}
	return m.now < t
}

// shownOut reports whether a player is known to be out. That is told a little
// late, so that everyone first sees the water that did it.
func (m *moment) shownOut(p *arena.Player) bool {
	return p.State == arena.Left || p.State != arena.Standing && !m.before(p.OutAt+tellAfter)
}

// shownOver reports whether the round is known to be over.
func (m *moment) shownOver() bool {
	return m.view.Phase == arena.Over && !m.before(m.view.Since+lingerTime)
}

func (m *moment) color(seat engine.Seat) term.Color { return m.skin.palette[seatInk(seat, m.view.You)] }
