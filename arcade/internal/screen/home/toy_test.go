package home_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// run tests the shared screens on toy games, in which s steps.
func run(t *testing.T, test func(*testing.T, *screentest.Arcade)) {
	t.Helper()
	toy := func(backend *cabinet.Cabinet) *tui.Cabinet {
		return &tui.Cabinet{
			Cabinet: backend, Tagline: "Three steps win.", Color: tui.Green, Help: "# Rules\ns\tStep",
			Summary:  func(cabinet.Progress) words.Text { return "A toy" },
			Open:     func(s *tui.Session) tui.Screen { return track{s} },
			NewScene: func(stage *tui.Stage) tui.Scene { return &race{stage: stage} },
		}
	}
	screentest.Run(t, []*tui.Cabinet{toy(halltest.Sprint()), toy(halltest.Relay())}, test)
}

type track struct{ session *tui.Session }

func (track) Draw(c term.Canvas) { c.Center(1, "On your marks", tui.Plain) }
func (track) Chrome() tui.Chrome { return tui.Chrome{Title: "Sprint"} }

func (s track) Update(msg tea.Msg) tea.Cmd {
	if tui.Chosen(msg) {
		return s.session.Open(tui.ToGame{Cabinet: "sprint"})
	}
	return nil
}

type race struct {
	stage *tui.Stage
	view  engine.View
}

func (r *race) Show(view engine.View, _ []engine.Event) { r.view = view }
func (r *race) Tick(time.Time)                          {}
func (r *race) Busy(time.Time) bool                     { return false }
func (r *race) Keys() []tui.Key                         { return []tui.Key{{Name: "s", Does: "step"}} }

func (r *race) Update(msg tea.Msg) {
	if tui.Pressed(msg) == "s" {
		r.stage.Session.Failed(r.stage.Play("step"))
	}
}

func (r *race) Draw(c term.Canvas) {
	c.Center(1, fmt.Sprint("steps ", r.view, " time ", r.stage.TimeLeft(c, 60*engine.Second)), tui.Plain)
}

// finish makes so many steps, and waits until the result card takes keys.
func finish(v *screentest.Visit, steps int) {
	v.Press(strings.Repeat("s", steps))
	v.Wait(time.Second)
}
