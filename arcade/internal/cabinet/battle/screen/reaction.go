package screen

import (
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/battle"
)

const (
	flinchTime   = 160 * time.Millisecond
	reactionTime = 1000 * time.Millisecond
	maxWords     = 3
)

// reaction is what a portrait shows for a moment after something has befallen its fighter.
type reaction struct {
	since        time.Time
	words        []phrase
	hurt         bool
	healthBefore int
}

func react(notes []battle.Note, seat engine.Seat, healthBefore int, now time.Time) reaction {
	r := reaction{since: now, healthBefore: healthBefore}
	for _, note := range summed(notes) {
		if note.Seat == seat && note.Kind != battle.Raged && note.Kind != battle.Paid {
			r.words = append(r.words, phraseOf(note))
			r.hurt = r.hurt || note.Kind == battle.Hurt
		}
	}
	r.words = r.words[:min(len(r.words), maxWords)]
	return r
}

func (r reaction) playing(now time.Time) bool { return now.Sub(r.since) < reactionTime }

// drawPortrait draws a fighter before the backdrop: flinching when hurt, and in shadow once fallen.
func (s *scene) drawPortrait(c term.Canvas, seat engine.Seat) {
	f, r := &s.shown.Fighters[seat], s.reactions[seat]
	age, x := c.Now().Sub(r.since), c.W/2
	var shade func(term.Color) term.Color
	switch {
	case r.hurt && age < flinchTime && !c.Look().Calm:
		shade, x = towards(tui.Red, 60), x+1
		c.RedrawIn(flinchTime - age)
	case f.Health == 0:
		shade = towards(tui.Night, 65)
	}
	s.scenery.backdrop(c)
	portraits[f.ID].stand(c, x, 2*c.H-1, max(min(c.W/portraitW, c.H/portraitH), 1), shade)
	if !r.playing(c.Now()) {
		return
	}
	c.RedrawIn(reactionTime - age)
	for i, word := range r.words {
		c.Center(c.H-len(r.words)+i, " "+word.text+" ", term.Style{Fg: tui.Night, Bg: word.color, Attr: term.Bold})
	}
}
