package screen

import (
	"slices"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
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
}

func newScene(stage *tui.Stage) tui.Scene {
	s := &scene{stage: stage, panes: make([]pane, len(stage.Players))}
	for seat := range s.panes {
		s.panes[seat] = pane{name: stage.Players[seat], color: seatColors[seat], own: engine.Seat(seat) == stage.Seat}
	}
	return s
}

func (s *scene) Show(view engine.View, events []engine.Event) {
	s.view = view.(versus.View)
	var stories [engine.MaxSeats][]engine.Event
	now := time.Now()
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
				p.board.Announce(strconv.Itoa(versus.FumbleMisses) + " misses cost a stone")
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
}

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
		return
	}
	if move, _ := own.board.Handle(msg); move != "" {
		_ = s.stage.Play(move) // what is refused came too fast, or before the start
	} else if tui.Pressed(msg) == "t" {
		s.askHint(own)
	}
}

func (s *scene) askHint(own *pane) {
	if wait := s.view.HintAt - s.stage.Clock(time.Now()); wait > 0 {
		own.board.Announce("Next hint in " + strconv.Itoa(tui.WholeSeconds(wait)) + " s")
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
		return own.board.Keys(tui.HintKey)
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

func (s *scene) Tick(time.Time) {}

func (s *scene) Draw(c term.Canvas) {
	seats, own := len(s.panes), s.playing()
	l := arrange(c.Area(), seats, s.stage.Watching())
	s.drawClock(c.Sub(l.clock))
	var slots [engine.MaxSeats]slot // by seat
	for i := range seats {
		seat := (max(int(s.stage.Seat), 0) + i) % seats
		slots[seat] = l.slots[i]
		s.panes[seat].aimedAt = seats > 2 && own != nil && int(own.Target) == seat
		s.panes[seat].draw(c.Sub(slots[seat].Rect), slots[seat], s.stage)
	}
	for _, f := range s.flights {
		f.draw(c, slots[f.From], slots[f.To], s.panes[f.From].color)
	}
}
