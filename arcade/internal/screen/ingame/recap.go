package ingame

import (
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// recapPause is how long a move is pointed at before it plays, and how long its end is left to be seen.
const recapPause = 700 * time.Millisecond

// pointer is a [tui.Scene] that can show where a move is about to be made. The empty move clears that.
type pointer interface{ PointAt(move string) }

// recap plays a rival's last turn back, in a scene of its own.
type recap struct {
	scene   tui.Scene
	rival   words.Text
	steps   []cabinet.Step // those still to come
	pointed bool
	due     time.Time
}

// newRecap needs at least the step that shows where the turn began. A screen reader is told the turn at once, and gets nil.
func newRecap(cab *tui.Cabinet, stage *tui.Stage, rival words.Text, steps []cabinet.Step) *recap {
	r := &recap{
		scene: cab.NewScene(stage),
		rival: rival,
		steps: steps[1:],
		due:   stage.Session.Now().Add(recapPause / 2),
	}
	r.scene.Show(steps[0].View, nil)
	scene, ok := r.scene.(tui.Narrator)
	if !ok || !stage.Session.Look().Spoken {
		return r
	}
	stage.Session.Tell(words.Format("Last turn of %s", rival))
	for _, step := range r.steps {
		r.scene.Show(step.View, step.Events)
		stage.Session.Narrate(scene.Narrate(step.Events)...)
	}
	return nil
}

func (r *recap) point(move string) {
	if scene, ok := r.scene.(pointer); ok {
		scene.PointAt(move)
	}
	r.pointed = move != ""
}

// tick reports whether all has been shown.
func (r *recap) tick(now time.Time) (done bool) {
	r.scene.Tick(now)
	switch {
	case r.scene.Busy(now):
		r.due = now.Add(recapPause / 2)
	case now.Before(r.due):
	case len(r.steps) == 0:
		return true
	case !r.pointed:
		r.point(r.steps[0].Move)
		r.due = now.Add(recapPause)
	default:
		r.point("")
		r.scene.Show(r.steps[0].View, r.steps[0].Events)
		r.scene.Tick(now)
		r.steps, r.due = r.steps[1:], now.Add(recapPause/2)
	}
	return false
}

func (r *recap) chrome(chrome tui.Chrome) tui.Chrome {
	chrome.Keys, chrome.Back = nil, "skip"
	return chrome
}

func (r *recap) draw(c term.Canvas) {
	r.scene.Draw(c)
	tui.Label(c, 0, c.Sayf("Last turn of %s", r.rival), term.Style{Fg: tui.Night, Bg: tui.Blue})
	c.RedrawIn(max(r.due.Sub(c.Now()), time.Millisecond))
}
