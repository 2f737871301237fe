package screen

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

const (
	// idleHint is how long a player may look before a move is pointed out.
	idleHint = 8 * engine.Second
	// lastLook is how long the final board stays in view before the result.
	lastLook = 500 * time.Millisecond
)

// scene shows one game of any of the three modes.
type scene struct {
	stage *tui.Stage
	view  campaign.View
	board gems.Board
	place *landscape
	tutor tutor

	record cabinet.Row // has no name if there is none
	best   int
	bonus  string // what the end of the game paid
	// moved is the game time of the last move, and hinted whether a hint has been shown since.
	moved  engine.Millis
	hinted bool
	// stirred is when the board was last seen moving.
	stirred time.Time
}

func newScene(stage *tui.Stage) tui.Scene { return &scene{stage: stage} }

func (s *scene) Show(view engine.View, events []engine.Event) {
	before := s.view
	s.view = view.(campaign.View)
	s.board.Show(s.view.Grid, events)
	if before.Grid == nil {
		s.setUp()
	}
	if before.Grid == nil || s.view.Score != before.Score || s.view.CanShuffle != before.CanShuffle {
		s.moved, s.hinted, s.bonus = s.stage.Clock(time.Now()), false, ""
		s.board.Hint("")
		// A record that this very game sets is for the result to announce.
		if record, _ := s.stage.Session.Progress().Record(s.stage.Plan.Board); before.Grid == nil || record.Name != s.stage.Players[0] {
			s.record = record
		}
		s.tutor.advance(s.view)
		if s.tutor.pointing() {
			s.hint(s.tutor.move)
		}
	}
	if s.view.Hint != nil {
		s.hint(*s.view.Hint)
	}
	for _, event := range events {
		s.notice(event)
	}
}

func (s *scene) setUp() {
	switch s.view.Mode {
	case campaign.DailyMode:
		s.place = &dawn
	case campaign.BlitzMode:
		s.place = &storm
	default:
		s.place = worldOf(s.view.World).landscape
	}
	s.board.Tint, s.board.NoCursor = s.place.tint, s.stage.Watching()
	if s.stage.Watching() {
		return
	}
	best, _ := s.stage.Session.Progress().Best(s.stage.Plan.Board)
	s.best = best.Points
	s.tutor.on = s.view.Level == 1 && best.Tier != wonTier
	// The first lesson is a single key.
	if move, ok := s.view.Suggest(); ok && s.tutor.on {
		s.board.SetCursor(move.From)
	}
}

func (s *scene) hint(move match3.Move) {
	s.board.Hint(move.String())
	s.hinted = true
}

func (s *scene) notice(event engine.Event) {
	switch e := event.(type) {
	case campaign.Boosted:
		s.board.Announce("Speed ×" + cabinet.Number(e.Multiplier))
	case campaign.TimeBonus:
		s.bonus = cabinet.Count(e.Seconds, "second") + " left: +" + cabinet.Number(e.Points)
	case campaign.Finale:
		if s.bonus = "Last blasts!"; e.Moves > 0 {
			s.bonus = "Finale! " + cabinet.Count(e.Moves, "move") + " left: +" + cabinet.Number(e.Points)
		}
	}
}

func (s *scene) Update(msg tea.Msg) {
	switch tui.Pressed(msg) {
	case "t":
		if s.view.Hint == nil {
			s.stage.Session.Failed(s.stage.Play(campaign.Hint))
		}
	case "x":
		s.stage.Session.Failed(s.stage.Play(campaign.Shuffle))
	default:
		// Only a key mashed ahead of the pace is refused, and that needs no telling.
		if move, _ := s.board.Handle(msg); move != "" {
			_ = s.stage.Play(move)
		}
	}
}

// Cancel makes the scene a [tui.Canceller].
func (s *scene) Cancel() bool { return s.board.Cancel() }

func (s *scene) Busy(now time.Time) bool { return s.board.Busy() || now.Sub(s.stirred) < lastLook }

func (s *scene) Keys() []tui.Key {
	if s.view.CanShuffle {
		return s.board.Keys(tui.HintKey, tui.Key{Name: "x", Does: "shuffle"})
	}
	return s.board.Keys(tui.HintKey)
}

// nudge points out a move to a player who has been idle.
func (s *scene) nudge(c term.Canvas) {
	if s.hinted || s.stage.Watching() || s.stage.Session.Progress().Settings().NoHints {
		return
	}
	if s.stage.Clock(c.Now()) < s.moved+idleHint {
		s.stage.RedrawAt(c, s.moved+idleHint)
	} else if move, ok := s.view.Suggest(); ok {
		s.hint(move)
	}
}

// note returns the line that goes with the board, and whether it matters enough
// to cover something else where there is no room for it.
func (s *scene) note() (text string, urgent bool) {
	switch lesson := s.tutor.lesson(&s.board); {
	case s.bonus != "":
		return s.bonus, true
	case lesson != "":
		return lesson, true
	}
	return s.view.Tip, s.view.Score == 0
}
