package ingame

import (
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/replays"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// longestLull is the most thinking time that a replay sits through.
const longestLull = 3 * engine.Second

// speeds are percentages.
var speeds = [...]engine.Millis{25, 50, 100, 200, 400, 800}

// replay plays a record back through the same scene as a live game.
type replay struct {
	playback
	session  *Pages
	cab      *tui.Cabinet
	stored   replays.Played
	timeline *timeline
	stage    *tui.Stage
	scene    tui.Scene

	speed  int
	paused bool
	base   engine.Millis // the game time at since
	since  time.Time
}

// Replay opens a finished game.
func (s *Pages) Replay(id string) tea.Cmd {
	r, cabinets := &replay{session: s, speed: 2}, s.Cabinets()
	return s.Await(func() (err error) {
		if r.stored, err = s.hall.Replays.Open(id); err != nil {
			return err
		}
		r.record = r.stored.Record
		i := slices.IndexFunc(cabinets, func(c *tui.Cabinet) bool { return c.Name == r.stored.Replay.Cabinet })
		if i < 0 {
			return words.Error("that game's cabinet is not in this arcade")
		}
		r.cab = cabinets[i]
		return s.hall.Replays.Throttle(func() (err error) {
			r.timeline, err = newTimeline(r.cab, r.record)
			return err
		})
	}, func() tea.Cmd {
		r.stage = &tui.Stage{
			Session: s.Session,
			Seat:    engine.Nobody,
			Players: r.stored.Players,
			Plan:    cabinet.Plan{Level: r.stored.Plan.Level, Title: r.stored.Plan.Title},
			Clock:   r.clock,
			Play:    func(string) error { return words.Error("this is a replay") },
		}
		r.seek(0)
		return s.Push(r)
	})
}

// seek shows the game just before an input, in a fresh scene.
func (r *replay) seek(input int) {
	r.playback = r.timeline.seek(r.record, min(max(input, 0), len(r.record.Inputs)+1))
	r.restartClock()
	r.scene = r.cab.NewScene(r.stage)
	r.scene.Show(r.match.View(engine.Nobody), nil)
}

func (r *replay) restartClock() { r.base, r.since = r.match.Now(), r.session.Now() }

func (r *replay) clock(now time.Time) engine.Millis {
	if r.paused || r.ended() {
		return r.match.Now()
	}
	return r.base + engine.Millis(now.Sub(r.since).Milliseconds())*speeds[r.speed]/100
}

func (r *replay) show(events []engine.Event) {
	if len(events) > 0 || r.ended() {
		r.scene.Show(r.match.View(engine.Nobody), events)
	}
}

func (r *replay) due() engine.Millis { return min(r.nextMove(), r.match.Status().Wake) }

func (r *replay) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tui.Tick:
		if !r.paused && !r.ended() {
			r.show(r.toTime(r.clock(msg.Now)))
			r.base += max(r.due()-r.clock(msg.Now)-longestLull, 0)
		}
		r.scene.Tick(msg.Now)
	case tui.Shown:
		r.restartClock()
	case tui.Pointer:
		if bar, ok := msg.Target.(seekBar); ok && msg.Action != tui.Release {
			r.seek(msg.X * (len(r.record.Inputs) + 1) / max(bar.width-1, 1))
		}
	case tea.KeyPressMsg, tea.MouseWheelMsg:
		return r.key(msg)
	}
	return nil
}

func (r *replay) key(msg tea.Msg) tea.Cmd {
	s, key := r.session, tui.Pressed(msg)
	dx, dy := tui.Direction(msg)
	switch {
	case key == ChallengeKey.Name:
		return s.Challenge(r.stored.ID, "")
	case key == reviewKey.Name:
		return s.review(func() (replays.Played, error) { return s.hall.Replays.OpenOwn(r.stored.ID) })
	case key == "r" || key == "home" || r.ended() && tui.Chosen(msg):
		r.seek(0)
	case key == "p" || tui.Chosen(msg):
		r.paused = !r.paused
	case dx > 0 || key == ".":
		r.paused = true
		r.show(r.toInput(r.next + 1))
	case dx < 0 || key == ",":
		r.paused = true
		r.seek(r.next - 1)
	case dy < 0 || key == "+" || key == "=":
		r.speed = min(r.speed+1, len(speeds)-1)
	case dy > 0 || key == "-":
		r.speed = max(r.speed-1, 0)
	default:
		r.jump(key)
		return nil
	}
	r.restartClock()
	return nil
}

func (r *replay) jump(key string) {
	moves := len(r.record.Inputs)
	if direction, ok := map[string]int{"n": 1, "]": 1, "[": -1}[key]; ok {
		// A moment that has only just played is skipped going back, as on a music player.
		if input, ok := r.timeline.mark(r.next+min(direction, 0), direction); ok {
			r.seek(input)
		}
	} else if input, ok := map[string]int{"end": moves + 1, "pgup": r.next - moves/10 - 1, "pgdown": r.next + moves/10 + 1}[key]; ok {
		r.seek(input)
	} else if len(key) == 1 && key[0] >= '0' && key[0] <= '9' {
		r.seek(moves * int(key[0]-'0') / 10)
	}
}

func (r *replay) Chrome() tui.Chrome {
	chrome := tui.Chrome{
		Title:   words.Format("Replay: %s, %s", r.stored.Players[0], r.stored.Title),
		Cabinet: r.cab,
		Bar:     r.drawBar,
		Keys: []tui.Key{
			{Name: "space", Does: "pause"},
			{Name: tui.LeftRight, Does: "step"},
			{Name: "0-9", Does: "seek"},
		},
	}
	if r.ended() {
		chrome.Keys[0].Does = "again"
	} else if r.paused {
		chrome.Keys[0].Does = "play"
	}
	if len(r.timeline.marks) > 0 {
		chrome.Keys = append(chrome.Keys, tui.Key{Name: "n", Does: "next ◆"})
	}
	if r.cab.Pace(r.stored.Plan) != cabinet.NoRace {
		chrome.Keys = append(chrome.Keys, ChallengeKey)
	}
	if r.cab.Review != nil {
		chrome.Keys = append(chrome.Keys, reviewKey)
	}
	chrome.Keys = append(chrome.Keys, tui.Key{Name: tui.UpDown, Does: "speed"})
	return chrome
}

// seekBar is the timeline as it was drawn.
type seekBar struct{ width int }

func (r *replay) drawBar(c term.Canvas) {
	moves := len(r.record.Inputs)
	status := fmt.Sprintf(" %*d/%d", len(fmt.Sprint(moves)), r.next, moves)
	if speed := speeds[r.speed]; speed != 100 {
		status += fmt.Sprintf(" ×%g", float64(speed)/100)
	}
	bar := tui.Columns(c, 0, c.Right(c.W, 0, status, tui.Dim))
	at := func(input int) int { return input * (bar.W - 1) / max(moves, 1) }
	tui.Meter(bar, at(r.next), bar.W, r.cab.Color)
	for _, input := range r.timeline.marks {
		bar.Set(at(input), 0, '◆', tui.Note)
	}
	bar.Set(at(r.next), 0, '●', tui.Accent)
	tui.Track(bar, seekBar{bar.W})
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
		card := newCard(outcome, r.stage, r.cab)
		card.reason = words.Phrase(r.stored.Outcome.Reason)
		card.draw(c, r.since)
	}
}
