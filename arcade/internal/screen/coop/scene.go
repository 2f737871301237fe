package coop

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/screen/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	rules "gemfall/engine/coop"
	"gemfall/engine/match3"
)

// scene shows one level.
type scene struct {
	stage   *tui.Stage
	round   *campaign.SharedRound
	view    rules.View
	letters []rune
	// cursors has where each player was last seen looking.
	cursors [rules.MaxSeats]match3.Pos
	// news tells of a missed turn or a player leaving, until the next move.
	news words.Text
}

func newScene(stage *tui.Stage) tui.Scene {
	s := &scene{stage: stage, letters: lettersOf(stage.Players)}
	inner := *stage
	inner.Play = s.swap
	s.round = campaign.NewSharedRound(inner)
	return s
}

// swap makes a move on the player's turn, and points at it on any other.
func (s *scene) swap(text string) error {
	move, err := match3.ParseMove(text)
	if err == nil && !s.ownTurn() {
		err = s.stage.Play(rules.Point(move))
		s.stage.Session.Failed(err)
		return err
	}
	return s.stage.Play(text)
}

func (s *scene) ownTurn() bool { return !s.stage.Watching() && s.view.Turn == s.stage.Seat }

func (s *scene) Show(view engine.View, events []engine.Event) {
	first := s.view.Players == nil
	hadTurn, turn := !first && s.ownTurn(), s.view.Turn
	s.view = view.(rules.View)
	s.round.Show(s.view.View, s.narrated(events))
	board := s.round.Gems()
	if first {
		for seat := range s.cursors {
			s.cursors[seat] = board.Cursor() // where every screen starts it
		}
	}
	board.Marks = s.marks()
	if s.view.Turn != turn {
		board.Hint("")
		board.Cancel() // or a gem picked up to point with would make a move
	}
	if s.view.Turn != engine.Nobody {
		board.Tint = seatColors[s.view.Turn]
	}
	if s.ownTurn() && !hadTurn {
		s.stage.Cue(term.Call)
	}
}

// narrated takes note of what the players did, and returns the board's events with the gifts called out.
func (s *scene) narrated(events []engine.Event) (story []engine.Event) {
	for _, event := range events {
		switch e := event.(type) {
		case rules.CursorMoved:
			s.cursors[e.Seat] = e.Cell
		case rules.Played:
			s.cursors[e.Seat], s.news = e.Move.To, ""
		case rules.Pointed:
			s.news = ""
		case rules.Missed:
			s.news = words.Format("%s ran out of time. No move was spent.", s.stage.Players[e.Seat])
		case rules.Left:
			s.news = words.Format("%s has left. A bot plays on.", s.stage.Players[e.Seat])
		case match3.Cleared:
			if slices.Contains(e.Mods, rules.GiftMod) {
				story = s.callOutGift(story)
			}
			story = append(story, event)
		default:
			story = append(story, event)
		}
	}
	return story
}

// callOutGift has the board hold its breath before a gift goes off, unless that is how the move begins.
func (s *scene) callOutGift(story []engine.Event) []engine.Event {
	aside := gems.Aside{Text: "Gift! Bigger blast!", Beats: 3}
	if len(story) == 0 {
		s.round.Gems().Announce(aside.Text)
		return story
	}
	return append(story, aside)
}

func (s *scene) marks() (marks []gems.Mark) {
	mark := func(kind gems.MarkKind, seat engine.Seat, cell, to match3.Pos) {
		marks = append(
			marks,
			gems.Mark{Kind: kind, Cell: cell, To: to, Color: seatColors[seat], Label: s.letters[seat]},
		)
	}
	for i := range s.view.Players {
		seat := s.view.After(s.view.Turn + engine.Seat(i)) // which puts the cursor that matters on top
		if seat != s.stage.Seat && s.view.Turn != engine.Nobody {
			mark(gems.CursorMark, seat, s.cursors[seat], s.cursors[seat])
		}
		if move := s.view.Players[seat].Pointing; move != nil {
			mark(gems.MoveMark, seat, move.From, move.To)
		}
	}
	for _, gift := range s.view.Gifts {
		mark(gems.OwnerMark, gift.Maker, gift.Cell, gift.Cell)
	}
	return marks
}

// pointer returns the first player who points at a move, after the one whose turn it is.
func (s *scene) pointer() (seat engine.Seat, ok bool) {
	if s.view.Turn == engine.Nobody {
		return 0, false
	}
	for seat = s.view.After(s.view.Turn); seat != s.view.Turn; seat = s.view.After(seat) {
		if s.view.Players[seat].Pointing != nil {
			return seat, true
		}
	}
	return 0, false
}

var followKey = tui.Key{Name: "g", Does: "play their move"}

func (s *scene) Update(msg tea.Msg) {
	board := s.round.Gems()
	cursor := board.Cursor()
	switch tui.Pressed(msg) {
	case followKey.Name:
		s.follow()
	case tui.HintKey.Name:
		s.hint()
	default:
		s.round.Update(msg)
	}
	if board.Cursor() != cursor {
		_ = s.stage.Play(rules.Cursor(board.Cursor())) // which is refused before the start, and not missed
	}
}

// follow plays the move that a friend points at.
func (s *scene) follow() {
	if seat, ok := s.pointer(); ok && s.ownTurn() {
		s.round.Cancel()
		s.stage.Session.Failed(s.stage.Play(s.view.Players[seat].Pointing.String()))
	}
}

func (s *scene) hint() {
	if !s.ownTurn() {
		return
	}
	if move, ok := s.view.Suggest(); ok {
		s.round.Gems().Hint(move.String())
	}
}

func (s *scene) Tick(now time.Time) { s.round.Tick(now) }

func (s *scene) Busy(now time.Time) bool { return s.round.Busy(now) }

// Cancel makes the scene a [tui.Canceller].
func (s *scene) Cancel() bool { return s.round.Cancel() }

var (
	followKeys   = slices.Concat([]tui.Key{followKey}, gems.Footer())
	pointingKeys = []tui.Key{
		{Name: tui.Arrows, Does: "move"},
		{Name: "wasd", Does: "point"},
		{Name: "space", Does: "select"},
	}
	holdingKeys = []tui.Key{{Name: tui.Arrows, Does: "point"}, {Name: "esc", Does: "put back"}}
)

func (s *scene) Keys() []tui.Key {
	switch _, pointed := s.pointer(); {
	case !s.ownTurn() && s.round.Gems().Selected():
		return holdingKeys
	case !s.ownTurn():
		return pointingKeys
	case pointed:
		return s.round.Keys(followKeys)
	}
	return s.round.Keys(gems.HintFooter)
}
