package gems

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/engine"
	"gemfall/engine/match3"
)

const (
	swapFrames    = 2
	gatherFrames  = 4
	carryFrames   = 3
	escapeFrames  = 6
	burnOutFrames = 10

	blush term.Color = 0xff87af
)

// animate draws one frame of the event that a timeline is playing.
func (s *stage) animate(event engine.Event, frame int, r *timeline) {
	if _, changesBoard := event.(match3.Event); !changesBoard {
		s.position(r.before)
		return
	}
	s.tiles(r.after)
	switch e := event.(type) {
	case match3.Swapped:
		s.slide(match3.Move{From: e.Move.To, To: e.Move.From}, swapFrames-frame, swapFrames+1)
	case match3.Bounced:
		s.bounce(e, frame)
	case match3.Cleared:
		s.clear(e, r.before, frame)
	case match3.Fell:
		if cleared, ok := r.played.(match3.Cleared); ok && frame == 0 {
			s.sparks(cleared)
		}
		s.fall(e, frame+1, frames(event)+1)
	case match3.Shuffled:
		s.shuffle(r.before, frame)
	case match3.Spread:
		s.emerge(r.before, e.Cell, e.From, e.To, frame)
	case match3.Generated:
		s.emerge(r.before, e.Cell, e.From, e.To, frame)
	case match3.Moved:
		s.carry(e, frame+1)
	case match3.Escaped:
		s.escape(e, frame+1)
	case match3.Ticked:
		s.tick(e, frame)
	case match3.Changed:
		s.pieces(s.grid, nil)
		for _, placed := range e.Cells {
			if frame < 2 {
				s.flash(placed, [...]term.Color{term.White, gold}[frame])
			}
		}
	}
	s.signs(r.after)
}

// emerge draws a new piece coming out of one cell onto another.
func (s *stage) emerge(before match3.Grid, cell match3.Cell, from, to match3.Pos, frame int) {
	s.pieces(before, nil)
	s.between(cell, from, to, frame+1, carryFrames+1)
}

// carry draws pieces on their way to a cell beside them. One that goes further, as
// from the end of a conveyor to its start, vanishes and appears again.
func (s *stage) carry(e match3.Moved, part int) {
	var moving cellSet
	for _, f := range e.Falls {
		moving.add(f.Path[1])
	}
	s.pieces(s.grid, &moving)
	for _, onTop := range [...]bool{false, true} {
		for _, f := range e.Falls {
			switch from, to := f.Path[0], f.Path[1]; {
			case (f.Cell.Kind == e.Cause) != onTop:
			case distance(from, to) == 1:
				s.between(f.Cell, from, to, part, carryFrames+1)
			case part == carryFrames:
				s.flash(match3.Placed{Pos: to, Cell: f.Cell}, s.art.Tone(f.Cell).Light)
			}
		}
	}
}

// escape draws butterflies fluttering up and out of sight.
func (s *stage) escape(e match3.Escaped, part int) {
	s.pieces(s.grid, nil)
	for _, placed := range e.Cells {
		x, y := s.at(placed.Pos)
		s.Fill(s.rect(placed.Pos), ' ', term.Style{})
		s.art.Draw(&s.Canvas, x+part%2*s.gutter, y-part*s.h/escapeFrames, placed.Cell)
	}
}

// tick flashes the fuses that are short, and blows up any that have burnt down.
func (s *stage) tick(e match3.Ticked, frame int) {
	s.pieces(s.grid, nil)
	for _, fuse := range e.Cells {
		if fuse.Cell.Layers <= art.ShortFuse && frame == 0 {
			s.flash(fuse, fire)
		}
		if fuse.Cell.Layers == 0 {
			s.shockWave(fuse.Pos, frame)
		}
	}
}

// shockWave draws a ring of fire, so many cells out from its origin.
func (s *stage) shockWave(origin match3.Pos, radius int) {
	for row, cells := range s.grid {
		for col := range cells {
			p := match3.Pos{Row: row, Col: col}
			if age := radius - distance(origin, p); onBoard(s.grid, p) && (age == 0 || age == 1) {
				s.Fill(s.tile(p), [...]rune{'█', '▒'}[age], term.Fg([...]term.Color{gold, fire}[age]))
			}
		}
	}
}

// slide draws the two pieces of a move part/whole of the way to each other's place.
func (s *stage) slide(m match3.Move, part, whole int) {
	var moving cellSet
	moving.add(m.From)
	moving.add(m.To)
	s.pieces(s.grid, &moving)
	s.between(s.grid.At(m.To), m.To, m.From, part, whole)
	s.between(s.grid.At(m.From), m.From, m.To, part, whole)
}

// bounce tries a swap and springs back. What cannot move at all blushes instead.
func (s *stage) bounce(e match3.Bounced, frame int) {
	from, to := s.grid.At(e.Move.From), s.grid.At(e.Move.To)
	if from.Swaps() && to.Swaps() && !e.Move.IsFire() && s.h > 1 {
		s.slide(e.Move, [...]int{1, 2, 1}[frame], 4)
		return
	}
	s.pieces(s.grid, nil)
	if frame != 1 {
		s.flash(match3.Placed{Pos: e.Move.From, Cell: from}, blush)
		s.flash(match3.Placed{Pos: e.Move.To, Cell: to}, blush)
	}
}

// fall draws pieces part/whole of the way through the longest fall. All drop at
// one speed, so those with less far to go land first.
func (s *stage) fall(e match3.Fell, part, whole int) {
	var moving cellSet
	for _, f := range e.Falls {
		moving.add(f.Path[len(f.Path)-1])
	}
	dropped := max(share(longestFall(e)*s.h, part, whole), 1) // in rows of the terminal
	for _, f := range e.Falls {
		last := len(f.Path) - 1
		passed := min(dropped/s.h, last)
		from, to := f.Path[passed], f.Path[min(passed+1, last)]
		if from != to && s.grid.At(from).PortalIn != 0 {
			s.teleport(f.Cell, from, to, dropped%s.h)
		} else {
			s.between(f.Cell, from, to, dropped%s.h, s.h)
		}
	}
	s.pieces(s.grid, &moving)
}

// teleport draws a piece that has sunk some rows into one portal, and come as far out of the other.
func (s *stage) teleport(cell match3.Cell, from, to match3.Pos, rows int) {
	in, out := s.Sub(s.rect(from)), s.Sub(s.rect(to))
	s.art.Draw(&in, 0, rows, cell)
	s.art.Draw(&out, 0, rows-s.h, cell)
}

// shuffle gathers the plain gems in the middle of the board and deals them out again.
func (s *stage) shuffle(before match3.Grid, frame int) {
	grid, part := before, frame+1
	if frame >= gatherFrames {
		grid, part = s.grid, 2*gatherFrames-frame
	}
	middle := match3.Pos{Row: grid.Rows() / 2, Col: grid.Cols() / 2}
	for row := range grid {
		for col, cell := range grid[row] {
			p := match3.Pos{Row: row, Col: col}
			if cell.Plain() {
				s.between(cell, p, middle, part, gatherFrames+1)
			} else {
				s.between(cell, p, p, 0, 1)
			}
		}
	}
}

func (s *stage) flash(placed match3.Placed, color term.Color) {
	x, y := s.at(placed.Pos)
	if s.Look().Depth == term.Mono {
		s.Fill(s.rect(placed.Pos), '▒', term.Style{Fg: color, Bg: ink})
		return
	}
	s.art.Stamp(placed.Cell).Flash(s.Canvas, x, y, color)
}
