package gems

import (
	"cmp"
	"math"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/engine/match3"
)

const (
	imageFloatTime = 800 * time.Millisecond
	// burstSteps is how long sparks fly, which is on into the fall.
	burstSteps = 7
	// shardsInAll is shared among the pieces of one step.
	shardsInAll, mostShards = 36, 6
)

// burst is a step of a cascade whose sparks may still be flying.
type burst struct {
	match3.Cleared
	when span
}

// broken yields the gems and other pieces that the step has reached.
func (b *burst) broken(yield func(match3.Pos, match3.Cell) bool) {
	for _, gem := range b.Gems {
		if !yield(gem.Pos, gem.Cell) {
			return
		}
	}
	for _, hit := range b.Hits {
		if !yield(hit.Pos, match3.Cell{Kind: hit.Kind}) {
			return
		}
	}
}

// effect places what shows only while it moves.
func (t *table) effect(picture term.Picture, box term.Box, motion term.Motion) {
	motion.HiddenBefore, motion.HiddenAfter = true, true
	t.Place(term.Sprite{Picture: picture, Box: box, Layer: effectLayer, Motion: motion})
}

func (t *table) flash(p match3.Pos, color term.Color, when span) {
	t.effect(glow{color}, t.tile(p), when.motion(term.Steady, atRest, term.Pose{Grow: 0.5, Fade: 1}))
}

// wave spreads a ring from a tile, until it is so many tiles across.
func (t *table) wave(p match3.Pos, color term.Color, across float32, when span) {
	const drawn = 3
	to := term.Pose{Grow: across/drawn - 1, Fade: 1}
	t.effect(wave{color}, t.tile(p).Scaled(drawn), when.motion(term.Slowing, term.Pose{Grow: -0.8}, to))
}

func (t *table) burst(b *burst) {
	if b.Step == 0 || t.Now().After(b.when.start.Add(b.when.length+burstSteps*b.when.step)) {
		return
	}
	times := newTimetable(&b.Cleared)
	when := func(p match3.Pos) span { return b.when.from(1-times.age(p, 0), burstSteps) }
	for p := range b.broken {
		t.flash(p, term.White, when(p).part(0, 0.5))
	}
	// Only a browser gets shards, for it moves them at no cost.
	if t.Look().Browser {
		shards := min(shardsInAll/max(len(b.Gems)+len(b.Hits), 1), mostShards)
		for p, cell := range b.broken {
			t.shatter(p, shard{t.art.Tone(cell)}, shards, when(p))
		}
	}
	for i := range b.Blasts {
		t.blast(&b.Blasts[i], b.when.from(times.start(&b.Blasts[i], i), flightFrames))
	}
}

// shatter throws shards from a tile.
func (t *table) shatter(p match3.Pos, picture term.Picture, shards int, when span) {
	for i := range shards {
		luck := float64(tui.Speckle(p.Col+16*i, p.Row)) / 256
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + luck) / float64(shards))
		reach := 0.7 + 0.6*luck
		motion := when.motion(term.Steady, atRest, term.Pose{
			X:    float32(reach*cos) * t.first.W,
			Y:    float32(reach*sin+0.5) * t.first.H,
			Grow: -0.9,
			Turn: float32(cos),
		})
		motion.Lift = 0.35 * t.first.H
		t.effect(picture, t.tile(p).Scaled(0.4), motion)
	}
}

// blast draws a special going off. The span lasts as long as a seeker flies.
func (t *table) blast(blast *match3.Blast, when span) {
	color, reach := t.art.Tone(match3.Cell{Colour: cmp.Or(blast.Colour, match3.Yellow)}).Light, reachOf(blast)
	switch blast.Kind {
	case match3.FlightBlast:
		t.flight(blast, when)
	case match3.RowBlast, match3.ColumnBlast, match3.CrossBlast, match3.WideCrossBlast:
		for _, p := range blast.Cells {
			upright := abs(p.Row-blast.Origin.Row) > abs(p.Col-blast.Origin.Col) || blast.Kind == match3.ColumnBlast
			fading := when.from(travel(blast, reach, p), 5).motion(term.Quickening, atRest, term.Pose{Fade: 1})
			t.effect(beam{color, upright}, t.tile(p), fading)
		}
	case match3.ColourBlast:
		for _, p := range blast.Cells {
			flying := when.from(0, float64(travel(blast, reach, p)+1))
			t.effect(glow{color}, t.tile(p), flying.motion(term.Steady, t.offset(p, blast.Origin), atRest))
		}
	case match3.StrikeBlast:
	default:
		t.wave(blast.Origin, color, float32(2*reach+2), when)
	}
}

// flight sends a seeker on its arc, with sparks behind it and a sight on its target.
func (t *table) flight(blast *match3.Blast, when span) {
	if len(blast.Cells) == 0 {
		return
	}
	target := blast.Cells[0]
	t.effect(brackets{gold}, t.tile(target), when.motion(term.Slowing, term.Pose{Grow: 0.8}, atRest))
	motion := when.motion(term.Smooth, t.offset(target, blast.Origin), atRest)
	motion.Lift = t.first.H
	for behind := 3; behind > 0 && t.Look().Browser; behind-- {
		trail := motion
		trail.Start = motion.Start.Add(time.Duration(behind) * when.step / 2)
		t.effect(glow{gold}, t.tile(target).Scaled(0.6), trail)
	}
	seeker := match3.Cell{Kind: cmp.Or(blast.Carries, match3.Seeker), Colour: cmp.Or(blast.Colour, match3.Yellow)}
	t.effect(t.art.Picture(seeker), t.tile(target), motion)
}

// tick flashes the fuses that are short, and blows up any that have burnt down.
func (t *table) tick(e match3.Ticked, when span) {
	for _, fuse := range e.Cells {
		if fuse.Cell.Layers <= art.ShortFuse {
			t.flash(fuse.Pos, fire, when)
		}
		if fuse.Cell.Layers == 0 {
			t.wave(fuse.Pos, fire, 2*match3.MaxSide, when)
		}
	}
}
