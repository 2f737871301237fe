package gems

import (
	"gemfall/arcade/internal/term"
	"gemfall/engine"
	"gemfall/engine/match3"
)

const (
	swapFrames   = 2
	gatherFrames = 4

	blush term.Color = 0xff87af
)

// animate draws one frame of the event that a reel is playing.
func (s *stage) animate(event engine.Event, frame int, r *reel) {
	s.tiles(gridAfter(event))
	switch e := event.(type) {
	case match3.Swapped:
		s.slide(e.Grid, match3.Move{From: e.Move.To, To: e.Move.From}, swapFrames-frame, swapFrames+1)
	case match3.Bounced:
		s.bounce(e, frame)
	case match3.Cleared:
		s.clear(e, frame)
	case match3.Fell:
		if cleared, ok := r.played.(match3.Cleared); ok && frame == 0 {
			s.sparks(cleared)
		}
		s.fall(e, frame+1, frames(event)+1)
	case match3.Shuffled:
		s.shuffle(r.before, e.Grid, frame)
	case match3.Spread:
		s.pieces(e.Grid, nil)
		s.between(e.Grid.At(e.To), e.From, e.To, frame+1, 4)
	case match3.Changed:
		s.pieces(e.Grid, nil)
		for _, placed := range e.Cells {
			if frame < 2 {
				s.flash(placed, [...]term.Color{term.White, gold}[frame])
			}
		}
	}
}

// slide draws the two pieces of a move part/whole of the way to each other's place.
func (s *stage) slide(grid match3.Grid, m match3.Move, part, whole int) {
	var moving cellSet
	moving.add(m.From)
	moving.add(m.To)
	s.pieces(grid, &moving)
	s.between(grid.At(m.To), m.To, m.From, part, whole)
	s.between(grid.At(m.From), m.From, m.To, part, whole)
}

// bounce tries a swap and springs back. What cannot move at all blushes instead.
func (s *stage) bounce(e match3.Bounced, frame int) {
	from, to := e.Grid.At(e.Move.From), e.Grid.At(e.Move.To)
	if movable(from) && movable(to) && !e.Move.IsFire() && s.h > 1 {
		s.slide(e.Grid, e.Move, [...]int{1, 2, 1}[frame], 4)
		return
	}
	s.pieces(e.Grid, nil)
	if frame != 1 {
		s.flash(match3.Placed{Pos: e.Move.From, Cell: from}, blush)
		s.flash(match3.Placed{Pos: e.Move.To, Cell: to}, blush)
	}
}

func movable(cell match3.Cell) bool {
	return !cell.Chained && (cell.Kind >= match3.Gem && cell.Kind <= match3.Prism || cell.Kind == match3.Relic)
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
		s.between(f.Cell, f.Path[passed], f.Path[min(passed+1, last)], dropped%s.h, s.h)
	}
	s.pieces(e.Grid, &moving)
}

// shuffle gathers the plain gems in the middle of the board and deals them out again.
func (s *stage) shuffle(before, after match3.Grid, frame int) {
	grid, part := before, frame+1
	if frame >= gatherFrames {
		grid, part = after, 2*gatherFrames-frame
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
	s.art.Sprite(placed.Cell).Flash(s.Canvas, x, y, color)
}
