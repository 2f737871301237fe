package screen

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// scene shows a match. All that moves is worked out from the times in the
// newest view, so it keeps no animation of its own and needs no events.
type scene struct {
	stage    *tui.Stage
	view     arena.View
	controls controls
	backdrop backdrop
}

func (s *scene) Show(view engine.View, _ []engine.Event) { s.view = view.(arena.View) }

// Busy is false because the rules themselves pause after the last round.
func (s *scene) Busy(time.Time) bool { return false }

var keys = []tui.Key{{Name: tui.Arrows, Does: "move"}, {Name: "space", Does: "bubble"}, {Name: "shift+arrow", Does: "run"}, {Name: "click", Does: "walk"}}

func (s *scene) Keys() []tui.Key { return keys }

func (s *scene) Update(msg tea.Msg) {
	if move := s.controls.move(msg, s.view.Players[s.stage.Seat].Cell, time.Now()); move != "" {
		_ = s.stage.Play(move) // bumping into a wall is part of play, and needs no telling
	}
}

func (s *scene) Tick(time.Time) {}

func (s *scene) Draw(c term.Canvas) {
	art, _ := largestArt(c, listWidth)
	at := moment{stage: s.stage, view: &s.view, canvas: c, now: s.stage.Clock(c.Now())}
	box := c.Area().Centered(art.frameWidth(), art.frameHeight())
	if spare := c.W - box.W; spare >= 2*cardWidth {
		at.drawCards(c, box, art)
	} else {
		width := min(spare, widestCard)
		box.X = (spare - width) / 2
		at.drawList(c.Sub(term.Rect{X: box.X + box.W + 1, Y: box.Y, W: width - 1, H: box.H}))
	}
	ground := c.Sub(box.Inset(1, 1))
	s.controls.ground = ground.Screen()
	s.backdrop.draw(ground, art, s.view.Rows)
	f := field{Canvas: ground, art: art, moment: at}
	f.draw()
	f.drawCalls()
	at.drawFrame(c.Sub(box))
	at.drawNews(c.Sub(term.Rect{X: box.X, Y: min(box.Y+box.H, c.H-1), W: box.W, H: 1}))
}

// moment is a match at the time of one frame.
type moment struct {
	stage  *tui.Stage
	view   *arena.View
	canvas term.Canvas
	now    engine.Millis
}

// before reports whether a time is still to come, and asks for a frame when it does.
func (m moment) before(t engine.Millis) bool {
	if m.now < t {
		m.stage.RedrawAt(m.canvas, t)
	}
	return m.now < t
}

// toldOut reports whether a player is known to be out. That is told a little
// late, so that everyone first sees the water that did it.
func (m moment) toldOut(p *arena.Player) bool {
	return p.State == arena.Left || p.State != arena.Standing && !m.before(p.OutAt+tellAfter)
}

// toldOver reports whether the round is known to be over.
func (m moment) toldOver() bool {
	return m.view.Phase == arena.Over && !m.before(m.view.Since+lingerTime)
}

func (m moment) name(seat engine.Seat) string { return m.stage.Players[seat] }
