package tui

import (
	"errors"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/engine"
)

// Still is one view of a game, as a watcher would see it, outside any visit.
type Still struct {
	Cabinet *Cabinet
	Plan    cabinet.Plan
	Players []string
	View    engine.View
	// Progress is the watcher's.
	Progress cabinet.Progress
}

// Draw returns the frame, and the part of it that the game is played in.
func (st Still) Draw(look term.Look, w, h int) (*term.Frame, term.Rect) {
	s := &Session{
		player:   onlooker{st.Progress},
		cabinets: func() []*Cabinet { return []*Cabinet{st.Cabinet} },
		detected: look,
		w:        w,
		h:        h + 2,
		now:      time.Now(),
	}
	scene := st.Cabinet.NewScene(&Stage{
		Session: s,
		Seat:    engine.Nobody,
		Players: st.Players,
		Plan:    st.Plan,
		Clock:   func(time.Time) engine.Millis { return 0 },
		Play:    func(string) error { return errors.ErrUnsupported },
	})
	scene.Show(st.View, nil)
	scene.Tick(s.now)
	s.now = s.now.Add(time.Minute) // by when the pieces have come to rest
	scene.Tick(s.now)
	frame := new(term.Frame)
	c := frame.Begin(w, h, look, s.now, Plain.On(Night))
	scene.Draw(c)
	if field, ok := Playfield(c); ok {
		return frame, field
	}
	if board, ok := marked[pictured](c); ok {
		return frame, board
	}
	return frame, c.Area()
}

type pictured struct{}

// CropStill marks the board for a [Still]. A watcher's takes no clicks, and so is no [Playfield].
func CropStill(c term.Canvas) { c.Mark(pictured{}) }

type onlooker struct{ progress cabinet.Progress }

func (o onlooker) Progress() cabinet.Progress             { return o.progress }
func (onlooker) Change(func(*cabinet.Ledger) error) error { return errors.ErrUnsupported }
func (onlooker) Unfinished(string) (cabinet.Plan, bool)   { return cabinet.Plan{}, false }
func (onlooker) SetLive(bool)                             {}
