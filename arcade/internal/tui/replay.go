package tui

import (
	"errors"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
	"gemfall/engine"
)

// longestLull is the most thinking time that a replay sits through.
const longestLull = 3 * engine.Second

// speeds are percentages.
var speeds = [...]engine.Millis{25, 50, 100, 200, 400, 800}

// replay plays a record back through the same scene as a live game.
type replay struct {
	session *Session
	cab     *Cabinet
	stored  *hall.Replay
	stage   *Stage
	scene   Scene
	match   *engine.Match
	next    int // the input to play next

	speed  int
	paused bool
	base   engine.Millis // the game time at since
	since  time.Time
}

// ShowReplay opens a finished game.
func (s *Session) ShowReplay(id string) {
	stored, err := s.Hall().Replay(id)
	if s.Failed(err) {
		return
	}
	r := &replay{session: s, cab: s.Cabinet(stored.Cabinet), stored: stored, speed: 2}
	r.stage = &Stage{
		Session: s, Seat: engine.Nobody, Players: stored.Players, Plan: cabinet.Plan{Level: stored.Level, Title: stored.Title},
		Clock: r.clock, Play: func(string) error { return errors.New("this is a replay") },
	}
	if !s.Failed(r.rewind()) {
		s.Push(r)
	}
}

func (r *replay) rewind() (err error) {
	if r.match, err = r.cab.Rules.Rewind(r.stored.Record); err != nil {
		return err
	}
	r.next, r.base, r.since = 0, 0, time.Now()
	r.scene = r.cab.NewScene(r.stage)
	r.scene.Show(r.match.View(engine.Nobody), nil)
	return nil
}

func (r *replay) ended() bool { return r.match.Status().Outcome != nil }

func (r *replay) clock(now time.Time) engine.Millis {
	if r.paused || r.ended() {
		return r.match.Now()
	}
	return r.base + engine.Millis(now.Sub(r.since).Milliseconds())*speeds[r.speed]/100
}

// nextMove is the game time of the next input, or of the end.
func (r *replay) nextMove() engine.Millis {
	if r.next < len(r.stored.Inputs) {
		return r.stored.Inputs[r.next].At
	}
	return r.stored.End
}

func (r *replay) playTo(t engine.Millis) {
	var events []engine.Event
	for ; r.next < len(r.stored.Inputs) && r.nextMove() <= t; r.next++ {
		input := r.stored.Inputs[r.next]
		events = append(events, r.match.Advance(input.At)...)
		moved, err := r.match.Play(input.Seat, input.Move)
		r.session.Failed(err)
		events = append(events, moved...)
	}
	if events = append(events, r.match.Advance(t)...); len(events) > 0 || r.ended() {
		r.scene.Show(r.match.View(engine.Nobody), events)
	}
}

func (r *replay) Update(msg tea.Msg) {
	key := Pressed(msg)
	dx, dy := Direction(msg)
	switch {
	case key == "r" || r.ended() && Chosen(msg):
		r.session.Failed(r.rewind())
	case r.ended():
	case key == "p" || Chosen(msg):
		r.paused = !r.paused
	case dx > 0 || key == ".":
		r.paused = true
		r.playTo(r.nextMove())
	case dy < 0 || key == "+" || key == "=":
		r.speed = min(r.speed+1, len(speeds)-1)
	case dy > 0 || key == "-":
		r.speed = max(r.speed-1, 0)
	case msg != Shown{}:
		return
	}
	r.base, r.since = r.match.Now(), time.Now()
}

func (r *replay) Chrome() Chrome {
	chrome := Chrome{
		Title: "Replay: " + r.stored.Players[0] + ", " + r.stored.Title, Cabinet: r.cab,
		Status: fmt.Sprintf("move %d/%d  ×%g", r.next, len(r.stored.Inputs), float64(speeds[r.speed])/100),
		Keys:   []Key{{"space", "pause"}, {"→", "step"}, {UpDown, "speed"}, {"r", "restart"}},
	}
	if r.ended() {
		chrome.Keys = chrome.Keys[3:]
	} else if r.paused {
		chrome.Keys[0].Does = "play"
	}
	return chrome
}

func (r *replay) Draw(c term.Canvas) {
	if !r.paused && !r.ended() {
		r.playTo(r.clock(c.Now()))
		due := min(r.nextMove(), r.match.Status().Wake)
		if lull := due - r.match.Now(); lull > longestLull {
			r.base += lull - longestLull
		}
		r.stage.RedrawAt(c, due)
	}
	r.scene.Draw(c)
	switch {
	case !r.ended():
	case r.scene.Busy(c.Now()):
		c.RedrawIn(100 * time.Millisecond)
	default:
		outcome := r.match.Status().Outcome
		pushBack(c)
		word, color := headline(outcome, engine.Nobody)
		drawResultCard(c, word, color, outcome, standings(outcome, r.stage, r.cab), 0, r.since)
	}
}
