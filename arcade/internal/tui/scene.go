package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// Scene draws one game and turns input into moves. Pausing, the countdown,
// leaving and the result are handled round it.
type Scene interface {
	// Show gives the newest view, before the first Draw and after each change,
	// with the events that led to it. A viewer who fell behind gets none.
	Show(view engine.View, events []engine.Event)
	// Update takes a key or a [Pointer] from a seated player, while play is on.
	Update(tea.Msg)
	// Tick moves animations on to the moment of the next frame, for every viewer.
	Tick(now time.Time)
	// Draw changes nothing, nor do the methods below.
	Draw(term.Canvas)
	// Busy reports whether an animation is still playing that the result should wait for.
	Busy(now time.Time) bool
	// Keys fills the footer. A [Canceller] ends it with "esc" while it has a move to drop.
	Keys() []Key
}

// Canceller is a [Scene] whose moves take several keys.
type Canceller interface {
	// Cancel drops a half-made move, and reports whether there was one. If so, Esc does nothing else.
	Cancel() bool
}

// Narrator is a [Scene] that can be played with a screen reader. A line that it does not
// answer is played as a move, in the notation that bots use.
type Narrator interface {
	// Speak is called in place of Draw, and says how the game stands with [Speak], most
	// important first. After a move, only the lines that have changed are read out.
	Speak(term.Canvas)
	// Narrate gives an account of the events that Show was just given, most important first.
	Narrate([]engine.Event) []words.Text
	// Answer replies to a question, such as "row 3". It may also make a move.
	Answer(Command) (reply words.Text, ok bool)
	// Commands explains those questions and the moves, one to a line.
	Commands() words.Text
}

// Knockout is a [Scene] whose match can go on without its player.
type Knockout interface {
	// Out reports whether the player is out for good, and so loses nothing by leaving.
	Out() bool
}

// Ghost is the recorded game that a player races. It has moved on by each [Scene.Tick].
type Ghost struct {
	Name string
	// View is the ghost's game, in step with the player's.
	View engine.View
	// Result is how it ends, and Done whether it has.
	Result engine.Result
	Done   bool
}

// Stage is what a [Scene] knows of the game that it shows.
type Stage struct {
	Session *Session
	// Seat is [engine.Nobody] for a watcher and in a replay.
	Seat engine.Seat
	// Players has the name of each seat, up to 22 cells wide.
	Players []string
	// Plan has the game's Level, Title and, except in a replay, Board.
	Plan cabinet.Plan
	// Ghost is nil except in a race.
	Ghost *Ghost
	// Play makes a move. If that made any event, Show has been called when Play returns.
	Play func(move string) error
	// Clock returns the game time at a moment. It stands still in a pause or countdown.
	Clock func(now time.Time) engine.Millis
}

// Cue is [Session.Cue], and does nothing on a stage without a session.
func (s *Stage) Cue(sound term.Sound) {
	if s.Session != nil {
		s.Session.Cue(sound)
	}
}

// Watching reports whether the viewer has no seat.
func (s *Stage) Watching() bool { return s.Seat == engine.Nobody }

// RedrawAt asks for a frame when the game time has reached t, if the clock is running.
func (s *Stage) RedrawAt(c term.Canvas, t engine.Millis) {
	now := s.Clock(c.Now())
	if speed := s.Clock(c.Now().Add(time.Second)) - now; speed > 0 && t > now {
		c.RedrawIn(((t-now)*engine.Second/speed + 1).Duration())
	}
}

// TimeLeft formats the time until a deadline as m:ss, and asks for a frame when that will change.
func (s *Stage) TimeLeft(c term.Canvas, deadline engine.Millis) string {
	seconds := WholeSeconds(max(deadline-s.Clock(c.Now()), 0))
	if seconds > 0 {
		s.RedrawAt(c, deadline-engine.Millis(seconds-1)*engine.Second)
	}
	return words.Minutes(seconds)
}

// WholeSeconds rounds a time left up, as every clock in the arcade does.
func WholeSeconds(left engine.Millis) int { return int((left + engine.Second - 1) / engine.Second) }
