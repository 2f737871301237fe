package page

import (
	"errors"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
)

// longestLull is the most thinking time that a replay sits through.
const longestLull = 3 * engine.Second

// speeds are percentages.
var speeds = [...]engine.Millis{25, 50, 100, 200, 400, 800}

// replay plays a record back through the same scene as a live game.
type replay struct {
	session *session
	cab     *tui.Cabinet
	stored  *play.Replay
	record  engine.Record
	stage   *tui.Stage
	scene   tui.Scene
	match   *engine.Match
	next    int // the input to play next

	speed  int
	paused bool
	base   engine.Millis // the game time at since
	since  time.Time
}

func (s *session) showReplay(id string) tea.Cmd {
	r := &replay{session: s, speed: 2}
	return s.Await(func() (err error) {
		r.stored, r.record, err = s.visit.Replay(id)
		return err
	}, func() tea.Cmd {
		if r.cab = s.Cabinet(r.stored.Cabinet); r.cab == nil {
			return s.Report(errors.New("that game's cabinet is not in this arcade"))
		}
		r.stage = &tui.Stage{
			Session: s.Session, Seat: engine.Nobody, Players: r.stored.Players, Plan: cabinet.Plan{Level: r.stored.Level, Title: r.stored.Title},
			Clock: r.clock, Play: func(string) error { return errors.New("this is a replay") },
		}
		if s.Failed(r.rewind()) {
			return nil
		}
		return s.Push(r)
	})
}

func (r *replay) rewind() (err error) {
	if r.match, err = r.cab.Rules.Rewind(r.record); err != nil {
		return err
	}
	r.next, r.base, r.since = 0, 0, r.session.Now()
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
	if r.next < len(r.record.Inputs) {
		return r.record.Inputs[r.next].At
	}
	return r.stored.End
}

func (r *replay) playTo(t engine.Millis) {
	var events []engine.Event
	for ; r.next < len(r.record.Inputs) && r.nextMove() <= t; r.next++ {
		input := r.record.Inputs[r.next]
		events = append(events, r.match.Advance(input.At)...)
		moved, err := r.match.Play(input.Seat, input.Move)
		r.session.Failed(err)
		events = append(events, moved...)
	}
	if events = append(events, r.match.Advance(t)...); len(events) > 0 || r.ended() {
		r.scene.Show(r.match.View(engine.Nobody), events)
	}
}

func (r *replay) Update(msg tea.Msg) tea.Cmd {
	if tick, ok := msg.(tui.Tick); ok {
		r.tick(tick.Now)
		return nil
	}
	key := tui.Pressed(msg)
	dx, dy := tui.Direction(msg)
	switch {
	case key == "r" || r.ended() && tui.Chosen(msg):
		r.session.Failed(r.rewind())
	case r.ended():
	case key == "p" || tui.Chosen(msg):
		r.paused = !r.paused
	case dx > 0 || key == ".":
		r.paused = true
		r.playTo(r.nextMove())
	case dy < 0 || key == "+" || key == "=":
		r.speed = min(r.speed+1, len(speeds)-1)
	case dy > 0 || key == "-":
		r.speed = max(r.speed-1, 0)
	case msg != tui.Shown{}:
		return nil
	}
	r.base, r.since = r.match.Now(), r.session.Now()
	return nil
}

func (r *replay) due() engine.Millis { return min(r.nextMove(), r.match.Status().Wake) }

func (r *replay) tick(now time.Time) {
	if !r.paused && !r.ended() {
		r.playTo(r.clock(now))
		if lull := r.due() - r.match.Now(); lull > longestLull {
			r.base += lull - longestLull
		}
	}
	r.scene.Tick(now)
}

func (r *replay) Chrome() tui.Chrome {
	chrome := tui.Chrome{
		Title: "Replay: " + r.stored.Players[0] + ", " + r.stored.Title, Cabinet: r.cab,
		Status: fmt.Sprintf("move %d/%d  ×%g", r.next, len(r.record.Inputs), float64(speeds[r.speed])/100),
		Keys:   []tui.Key{{Name: "space", Does: "pause"}, {Name: "→", Does: "step"}, {Name: tui.UpDown, Does: "speed"}, {Name: "r", Does: "restart"}},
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
		r.stage.RedrawAt(c, r.due())
	}
	r.scene.Draw(c)
	switch {
	case !r.ended():
	case r.scene.Busy(c.Now()):
		c.RedrawIn(100 * time.Millisecond)
	default:
		outcome := r.match.Status().Outcome
		tui.PushBack(c)
		word, color := headline(outcome, engine.Nobody)
		drawResultCard(c, word, color, outcome, standings(outcome, r.stage, r.cab), 0, r.since)
	}
}
