package versus

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/versus"
)

// scene shows a match to a player, to a watcher or as a replay.
type scene struct {
	stage *tui.Stage
	view  versus.View
	panes []pane // by seat
	// flights are the latest attacks, newest first.
	flights []flight
	// shown has the seats whose boards are drawn, from first, and fallen the rest.
	shown, fallen []int
	first         int
	rival         *rival
}

func newScene(stage *tui.Stage, rival *rival) tui.Scene {
	s := &scene{stage: stage, rival: rival, panes: make([]pane, len(stage.Players)), first: max(int(stage.Seat), 0)}
	for seat := range s.panes {
		s.panes[seat] = pane{name: stage.Players[seat], color: seatColors[seat], own: engine.Seat(seat) == stage.Seat}
	}
	return s
}

func (s *scene) Show(view engine.View, events []engine.Event) {
	s.view = view.(versus.View)
	var stories [engine.MaxSeats][]engine.Event
	now := s.stage.Session.Now()
	for _, event := range events {
		switch e := event.(type) {
		case versus.Played:
			stories[e.Seat] = append(stories[e.Seat], e.Story...)
		case versus.Landed:
			stories[e.Seat] = append(stories[e.Seat], e.Story...)
			s.panes[e.Seat].struck = now
		case versus.Attacked:
			s.attacked(e, now)
		case versus.Fumbled:
			if p := &s.panes[e.Seat]; p.own {
				p.board.Announce(words.Plural(versus.FumbleMisses, "%d miss costs a stone", "%d misses cost a stone"))
			}
		case versus.Out:
			s.panes[e.Seat].fell = now
		}
	}
	for seat, player := range s.view.Players {
		p := &s.panes[seat]
		p.Player = player
		p.board.NoCursor = !p.own || p.Out != ""
		p.board.Show(player.Board, stories[seat])
	}
	if own := s.playing(); own != nil {
		own.board.Hint(s.view.Hint)
	}
	s.count(now)
}

func (s *scene) Tick(now time.Time) {
	for i := range s.panes {
		s.panes[i].board.Tick(now, s.stage.Session.Look())
	}
	s.count(now)
}

// count brings the figures and the seats up to what the boards have shown so far.
func (s *scene) count(now time.Time) {
	topScore := 1
	for i := range s.panes {
		p := &s.panes[i]
		p.count()
		if p.Out == "" {
			topScore = max(topScore, p.shown.score)
		}
	}
	own := s.playing()
	spectating := s.stage.Watching() || s.panes[s.stage.Seat].gone(now)
	s.shown, s.fallen = s.shown[:0], s.fallen[:0]
	for i := range s.panes {
		seat := (s.first + i) % len(s.panes)
		p := &s.panes[seat]
		p.board.Tint = p.frameColor(now, s.stage.Session.Look())
		p.leading = p.Out == "" && p.shown.score == topScore
		p.aimedAt = len(s.panes) > 2 && own != nil && int(own.Target) == seat
		// A player's own board must not move about, so for them the fallen stay where they are.
		if spectating && p.gone(now) {
			s.fallen = append(s.fallen, seat)
		} else {
			s.shown = append(s.shown, seat)
		}
	}
}

func (s *scene) Out() bool { return !s.stage.Watching() && s.panes[s.stage.Seat].Out != "" }

func (s *scene) attacked(e versus.Attacked, now time.Time) {
	if e.Cancelled > 0 {
		s.panes[e.From].blocked, s.panes[e.From].blockedAt = e.Cancelled, now
	}
	if e.Sent > 0 {
		s.flights = slices.Insert(s.flights[:min(len(s.flights), flightsKept-1)], 0, flight{e, now})
	}
}

// playing returns the viewer's pane, unless they only watch or are out.
func (s *scene) playing() *pane {
	if s.stage.Watching() || s.panes[s.stage.Seat].Out != "" {
		return nil
	}
	return &s.panes[s.stage.Seat]
}

func (s *scene) Update(msg tea.Msg) {
	own := s.playing()
	if own == nil {
		if dx, _ := tui.Direction(msg); dx != 0 && len(s.fallen) > 0 {
			s.first = s.shown[tui.Cycle(0, dx, len(s.shown))]
		}
		return
	}
	if move, _ := own.board.Handle(msg); move != "" {
		_ = s.stage.Play(move) // what is refused came too fast, or before the start
	} else if tui.Pressed(msg) == tui.HintKey.Name {
		s.askHint(own)
	}
}

func (s *scene) askHint(own *pane) {
	if wait := s.view.HintAt - s.stage.Clock(s.stage.Session.Now()); wait > 0 {
		own.board.Announce(words.Format("Next hint in %d s", tui.WholeSeconds(wait)))
		return
	}
	_ = s.stage.Play(versus.Hint) // refused only before the start
}

func (s *scene) Cancel() bool {
	own := s.playing()
	return own != nil && own.board.Cancel()
}

func (s *scene) Keys() []tui.Key {
	if own := s.playing(); own != nil {
		return own.board.Keys(gems.HintFooter)
	}
	if s.Out() && len(s.fallen) > 0 {
		return []tui.Key{{Name: tui.LeftRight, Does: "next board"}}
	}
	return nil
}

func (s *scene) Busy(now time.Time) bool {
	for i := range s.panes {
		if p := &s.panes[i]; p.board.Busy() || now.Sub(p.fell) < fallTime {
			return true
		}
	}
	return false
}

func (s *scene) Draw(c term.Canvas) {
	l, portrait := s.layOut(c)
	if portrait.W > 0 {
		s.rival.draw(c.Sub(portrait), s.panes[s.shown[1]].color)
	}
	s.drawClock(c.Sub(l.clock))
	var slots [engine.MaxSeats]slot // by seat
	for i, seat := range s.shown {
		slots[seat] = l.slots[i]
		s.panes[seat].draw(c, slots[seat], s.stage)
	}
	for i, seat := range s.fallen {
		width := l.fallen.W / len(s.fallen)
		s.panes[seat].drawFallen(tui.Columns(c.Sub(l.fallen), i*width, width))
	}
	for _, f := range s.flights {
		if from, to := slots[f.From], slots[f.To]; from.W > 0 && to.W > 0 {
			f.draw(c, from, to, s.panes[f.From].color)
		}
	}
}

// layOut also finds a place for the rival's face, if there is room.
func (s *scene) layOut(c term.Canvas) (l layout, portrait term.Rect) {
	look, boards, anyFallen := c.Look(), len(s.shown), len(s.fallen) > 0
	switch watching := s.stage.Watching() || anyFallen; {
	case watching && look.Images():
		return imagesForWatcher(look, c.Area(), boards, anyFallen), portrait
	case watching:
		return forWatcher(c.Area(), boards, anyFallen), portrait
	case look.Images():
		l = imagesForPlayer(look, c.Area(), boards)
	default:
		l = forPlayer(c.Area(), boards)
	}
	switch {
	case s.rival == nil:
		return l, portrait
	case look.Images():
		return besideClock(l)
	}
	return withPortrait(c.Area(), l)
}

// highlight marks a replay where someone is buried or sends a heavy attack.
func highlight(events []engine.Event) bool {
	const heavy = 8
	return slices.ContainsFunc(events, func(event engine.Event) bool {
		attack, _ := event.(versus.Attacked)
		_, out := event.(versus.Out)
		return out || attack.Sent >= heavy
	})
}
