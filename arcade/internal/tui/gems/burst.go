package gems

import (
	"cmp"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/engine/match3"
)

// clear draws a frame of one step of a cascade, on the board as it was before.
func (s *stage) clear(e match3.Cleared, before match3.Grid, frame int) {
	times := newTimetable(&e)
	var gone cellSet
	for _, gem := range e.Gems {
		gone.add(gem.Pos)
	}
	s.pieces(s.grid, &gone)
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
		if !gone.has(hit.Pos) {
			s.hit(hit, before.At(hit.Pos), times.age(hit.Pos, frame))
		}
	}
	for i := range e.Blasts {
		blast := &e.Blasts[i]
		if age := frame - times.start(blast, i); blast.Kind == match3.FlightBlast {
			s.flight(blast, age)
		} else {
			s.sweep(blast, age)
		}
	}
	for _, made := range e.Made {
		if times.age(made.Pos, frame) > 0 {
			s.between(made.Cell, made.Pos, made.Pos, 0, 1)
		}
	}
}

// sparks draws what is left of a step in the frame after its last.
func (s *stage) sparks(e match3.Cleared) {
	times := newTimetable(&e)
	for _, gem := range e.Gems {
		s.shards(gem.Pos, times.age(gem.Pos, times.frames), s.art.Tone(gem.Cell))
	}
	for _, hit := range e.Hits {
		s.shards(hit.Pos, times.age(hit.Pos, times.frames), s.art.Tone(match3.Cell{Kind: hit.Kind}))
	}
}

// hit draws what happens to a cell that was struck so many frames ago.
func (s *stage) hit(hit match3.Hit, cell match3.Cell, age int) {
	if cell.Kind != hit.Kind { // it is the chain that is hit, or the floor
		cell = match3.Cell{Kind: hit.Kind}
	}
	switch {
	case hit.Kind == match3.Gate && hit.Left == 0:
		s.lift(cell, hit.Pos, age)
	case age < 0 && hit.Left == 0:
		s.between(cell, hit.Pos, hit.Pos, 0, 1)
	case age == 0:
		s.flash(match3.Placed{Pos: hit.Pos, Cell: cell}, s.art.Tone(cell).Light)
	case age > 0:
		s.shards(hit.Pos, age, s.art.Tone(cell))
	}
}

// lift draws a gate sliding up out of its tile.
func (s *stage) lift(gate match3.Cell, p match3.Pos, age int) {
	window := s.Sub(s.rect(p))
	s.art.Draw(&window, 0, -max(age, 0)*s.h/(liftFrames-1), gate)
	if age == 0 {
		s.flash(match3.Placed{Pos: p, Cell: gate}, gold)
	}
}

// flight draws a seeker on its arc, with sparks behind it and a sight on its target.
func (s *stage) flight(blast *match3.Blast, age int) {
	if age < 0 || age >= flightFrames || len(blast.Cells) == 0 {
		return
	}
	target := blast.Cells[0]
	s.corners(s.tile(target), [4]rune{'┏', '┓', '┗', '┛'}, gold)
	for behind := max(age-2, 0); behind < age; behind++ {
		x, y := s.arc(blast.Origin, target, behind)
		s.Set(x+(s.w-s.gutter)/2, y+s.h/2, '✦', term.Fg(gold))
	}
	seeker := match3.Cell{Kind: cmp.Or(blast.Carries, match3.Seeker), Colour: cmp.Or(blast.Colour, match3.Yellow)}
	x, y := s.arc(blast.Origin, target, age)
	s.Fill(term.Rect{X: x, Y: y, W: s.w - s.gutter, H: s.h}, ' ', term.Style{Bg: glare})
	s.art.Draw(&s.Canvas, x, y, seeker)
}

// arc returns where a flight is in one of its frames. It rises by up to a tile.
func (s *stage) arc(from, to match3.Pos, frame int) (x, y int) {
	x, y = s.at(from)
	toX, toY := s.at(to)
	rise := share(s.h, 4*frame*(flightFrames-frame), flightFrames*flightFrames)
	return x + share(toX-x, frame, flightFrames), max(y+share(toY-y, frame, flightFrames)-rise, 0)
}

// shards draws a piece flying apart, one or two frames after its flash.
func (s *stage) shards(p match3.Pos, age int, t art.Tone) {
	if age < 1 || age > burstFrames {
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
func (s *stage) sweep(blast *match3.Blast, frame int) {
	reach := reachOf(blast)
	for _, p := range blast.Cells {
		age := frame - travel(blast, reach, p)
		if age != 0 && age != 1 || !onBoard(s.grid, p) {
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
