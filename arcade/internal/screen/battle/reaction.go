package battle

import (
	"slices"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/battle"
)

const (
	reactionTime = 1000 * time.Millisecond
	maxTags      = 3
)

// reaction is what a portrait shows for a moment after something has befallen its fighter.
type reaction struct {
	since, hurtAt time.Time
	notes         []battle.Note
	healthBefore  int
}

// add sums up notes of one kind while the reaction lasts, so that a hit grows with its cascade.
func (r *reaction) add(note battle.Note, healthBefore int, now time.Time) {
	if reportOf(note, "").tag == "" {
		return
	}
	if !r.playing(now) {
		*r = reaction{healthBefore: healthBefore}
	}
	r.since = now
	if note.Kind == battle.Hurt {
		r.hurtAt = now
	}
	i := slices.IndexFunc(r.notes, func(n battle.Note) bool { return n.Kind == note.Kind && n.Name == note.Name })
	if i >= 0 {
		r.notes[i].Amount += note.Amount
		return
	}
	r.notes = append(r.notes[max(len(r.notes)+1-maxTags, 0):], note)
}

func (r *reaction) playing(now time.Time) bool { return now.Sub(r.since) < reactionTime }

// drawReaction stacks a fighter's tags at the foot of their portrait.
func (s *scene) drawReaction(c term.Canvas, seat engine.Seat) {
	r := &s.reactions[seat]
	if !r.playing(c.Now()) {
		return
	}
	c.RedrawIn(reactionTime - c.Now().Sub(r.since))
	for i, note := range r.notes {
		report := reportOf(note, "")
		style := term.Style{Fg: tui.Night, Bg: report.color, Attr: term.Bold}
		tui.Label(c, c.H-len(r.notes)+i, c.Say(report.tag), style)
	}
}

// drawPortrait draws a fighter in a window on the scenery.
func (s *scene) drawPortrait(c term.Canvas, seat engine.Seat) {
	s.scenery.withFigures(c, [2]term.Rect{c.Area()}, [2]figure{s.figure(c, seat)})
	s.drawReaction(c, seat)
}
