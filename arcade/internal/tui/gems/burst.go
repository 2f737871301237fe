package gems

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/engine/match3"
)

const (
	// burstFrames are a flash and flying shards. The last sparks share a frame with the fall.
	burstFrames = 2
	// sweepFrames is how long a blast takes to reach its furthest cell.
	sweepFrames = 3
	// maxFuse is the most frames that a blast waits for those that set it off.
	maxFuse = 3
)

// timetable holds, for each cell, one more than the frame in which a blast reaches it.
type timetable [match3.MaxSide][match3.MaxSide]int8

// age returns for how many frames a cell has been bursting; lines burst at once.
func (t *timetable) age(p match3.Pos, frame int) int { return frame - max(int(t[p.Row][p.Col])-1, 0) }

// arrival returns the frame in which the nth blast of a step reaches a cell.
func arrival(blast *match3.Blast, nth, reach int, p match3.Pos) int {
	return min(nth, maxFuse) + distance(blast.Origin, p)*sweepFrames/max(reach, sweepFrames)
}

func distance(a, b match3.Pos) int { return max(abs(a.Row-b.Row), abs(a.Col-b.Col)) }

func reachOf(blast *match3.Blast) (reach int) {
	for _, p := range blast.Cells {
		reach = max(reach, distance(blast.Origin, p))
	}
	return reach
}

func newTimetable(e *match3.Cleared) (t timetable) {
	for i := range e.Blasts {
		blast := &e.Blasts[i]
		reach := reachOf(blast)
		for _, p := range blast.Cells {
			if at, known := int8(arrival(blast, i, reach, p)+1), &t[p.Row][p.Col]; *known == 0 || at < *known {
				*known = at
			}
		}
	}
	for _, line := range e.Lines {
		for _, p := range line.Cells {
			t[p.Row][p.Col] = 1
		}
	}
	return t
}

func (s *stage) clear(e match3.Cleared, frame int) {
	times := newTimetable(&e)
	var gone cellSet
	for _, gem := range e.Gems {
		gone.add(gem.Pos)
	}
	s.pieces(e.Grid, &gone)
	for _, gem := range e.Gems {
		switch age := times.age(gem.Pos, frame); {
		case age < 0:
			s.between(gem.Cell, gem.Pos, gem.Pos, 0, 1)
		case age == 0:
			s.flash(gem, term.White)
		default:
			s.shards(gem.Pos, age, s.art.Tone(gem.Cell))
		}
	}
	for _, hit := range e.Hits {
		s.hit(hit, times.age(hit.Pos, frame))
	}
	for i := range e.Blasts {
		s.sweep(&e.Blasts[i], i, frame)
	}
	for _, made := range e.Made {
		if times.age(made.Pos, frame) > 0 {
			s.between(made.Cell, made.Pos, made.Pos, 0, 1)
		}
	}
}

// sparks draws what is left of a step in the frame after its last.
func (s *stage) sparks(e match3.Cleared) {
	times, frame := newTimetable(&e), frames(e)
	for _, gem := range e.Gems {
		s.shards(gem.Pos, times.age(gem.Pos, frame), s.art.Tone(gem.Cell))
	}
	for _, hit := range e.Hits {
		s.hit(hit, times.age(hit.Pos, frame))
	}
}

// struck is what each kind of hit lands on.
var struck = [match3.KindCount]match3.Cell{
	match3.Crate: {Kind: match3.Crate, Layers: 1},
	match3.Stone: {Kind: match3.Stone},
	match3.Moss:  {Kind: match3.Moss},
	match3.Ice:   {Ice: 1},
	match3.Chain: {},
	match3.Relic: {Kind: match3.Relic},
}

func (s *stage) hit(hit match3.Hit, age int) {
	cell := struck[hit.Kind]
	switch {
	case age < 0 && hit.Left == 0:
		s.between(cell, hit.Pos, hit.Pos, 0, 1)
	case age == 0 && cell.Kind != match3.Empty:
		s.flash(match3.Placed{Pos: hit.Pos, Cell: cell}, s.art.Tone(cell).Light)
	case age > 0:
		s.shards(hit.Pos, age, s.art.Tone(cell))
	}
}

// shards draws a piece flying apart, one or two frames after its flash.
func (s *stage) shards(p match3.Pos, age int, t art.Tone) {
	if age > burstFrames {
		return
	}
	r := s.rect(p)
	if s.h == 1 {
		s.Set(r.X+(r.W-1)/2, r.Y, [...]rune{1: '*', 2: '·'}[age], term.Fg(t.Light))
		return
	}
	if age == 1 {
		s.corners(r, [4]rune{'▘', '▝', '▖', '▗'}, t.Base)
		s.corners(r.Centered(2, 2), [4]rune{'▗', '▖', '▝', '▘'}, t.Light)
	} else {
		s.corners(r, [4]rune{'✦', '·', '·', '✦'}, t.Light)
	}
}

func (s *stage) corners(r term.Rect, glyphs [4]rune, color term.Color) {
	for i, glyph := range glyphs {
		s.Set(r.X+i%2*(r.W-1), r.Y+i/2*(r.H-1), glyph, term.Fg(color))
	}
}

// sweep draws a blast's white-hot front, and the glow that it leaves for a frame.
func (s *stage) sweep(blast *match3.Blast, nth, frame int) {
	reach := reachOf(blast)
	for _, p := range blast.Cells {
		age := frame - arrival(blast, nth, reach, p)
		if age != 0 && age != 1 {
			continue
		}
		glyph, color := '█', term.White
		if age == 1 {
			glyph, color = '▒', s.art.Tone(match3.Cell{Colour: blast.Colour}).Light
		}
		r := s.rect(p)
		switch {
		case blast.Kind == match3.ColourBlast:
			s.ray(blast.Origin, p, color)
		case blast.Kind == match3.ColumnBlast, blast.Kind == match3.CrossBlast && p.Row != blast.Origin.Row:
			r = r.Inset((r.W-1)/3, 0)
		case blast.Kind == match3.RowBlast, blast.Kind == match3.CrossBlast:
			r = r.Inset(-s.gutter, (r.H-1)/2)
		default:
			r = r.Inset(-s.gutter, 0)
		}
		s.Fill(r, glyph, term.Fg(color))
	}
}

// ray draws a trail of sparks from a rainbow to a gem that it takes.
func (s *stage) ray(from, to match3.Pos, color term.Color) {
	x, y := s.at(from)
	toX, toY := s.at(to)
	steps := 2 * distance(from, to)
	for i := 1; i < steps; i++ {
		s.Set(x+share(toX-x, i, steps)+s.w/2-s.gutter, y+share(toY-y, i, steps)+s.h/2, '✦', term.Fg(color))
	}
}
