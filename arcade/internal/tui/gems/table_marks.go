package gems

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/engine/match3"
)

// still draws the whole of a board at rest.
func (t *table) still(grid match3.Grid, tint term.Color, warning *Warning, marks ...mark) {
	t.frame(grid, tint, 0)
	t.tiles(grid, 0)
	t.position(grid, warning, marks...)
	t.exits(grid)
}

// position draws the pieces of a board at rest, with marks under and over them.
func (t *table) position(grid match3.Grid, warning *Warning, marks ...mark) {
	for _, m := range marks {
		if m.isOn(grid) {
			t.put(plate{m.color}, m.From, underLayer)
			t.put(plate{m.color}, m.To, underLayer)
		}
	}
	for _, p := range warning.Cells {
		t.put(plate{warningColor}, p, underLayer)
	}
	for p, cell := range cellsOf(grid) {
		if cell.Kind == match3.Fuse && cell.Layers <= art.ShortFuse {
			t.put(plate{warningColor}, p, underLayer)
		}
	}
	t.pieces(grid, nil)
	for _, p := range warning.Cells {
		t.put(warningSign{warning.Sign, warning.Imminent}, p, overLayer)
	}
	for _, m := range marks {
		t.point(m, grid)
	}
}

// point puts arrows where the two pieces of a move meet.
func (t *table) point(m mark, grid match3.Grid) {
	if !m.isOn(grid) {
		return
	}
	sign := swapSign{color: m.color, upright: m.From.Col == m.To.Col, fire: m.IsFire(), crossed: m.sign != 0}
	half := t.offset(m.From, m.To)
	t.Place(term.Sprite{Picture: sign, Box: t.tile(m.From).Moved(half.X/2, half.Y/2), Layer: overLayer})
}

// tag writes one character at the left of a tile, a part of the way down.
func (t *table) tag(p match3.Pos, part float32, glyph rune, style term.Style) {
	box := t.tile(p)
	y := box.Y + 0.5 + part*max(box.H-1, 0)
	cell := term.Rect{X: int(box.X + 0.5), Y: int(y), W: 1, H: 1}
	if !t.Look().Page() {
		t.Fill(cell, glyph, style)
		return
	}
	t.Place(term.Sprite{Picture: term.Plate{Fill: style.Bg}, Box: cell.Box().Inset(-0.4, 0), Layer: overLayer})
	t.Set(cell.X, cell.Y, glyph, term.Fg(style.Fg).Bold())
}

// cursor frames a tile. A finger is its own cursor, so there only a piece that is picked up has one.
func (t *table) cursor(p match3.Pos, selected bool) {
	tile := t.tile(p)
	t.Focus(int(tile.X+tile.W/2), int(tile.Y+tile.H/2))
	if t.Look().Touch && !selected {
		return
	}
	t.Place(term.Sprite{Picture: cursorFrame{selected}, Box: tile.Scaled(cursorReach), Layer: overLayer})
}

// marks draws players' signs. Only cursors show while the pieces move.
func (t *table) marks(marks []Mark, grid match3.Grid, atRest bool) {
	for _, m := range marks {
		switch {
		case !onBoard(grid, m.Cell):
		case m.Kind == CursorMark:
			t.put(brackets{m.Color}, m.Cell, overLayer)
			t.tag(m.Cell, 0, m.Label, term.Style{Fg: ink, Bg: m.Color, Attr: term.Bold})
		case m.Kind == OwnerMark && atRest:
			t.tag(m.Cell, 1, m.Label, term.Style{Fg: m.Color, Bg: ink, Attr: term.Bold})
		}
	}
}

// floats draws the points of the last steps, rising from where they were made.
func (t *table) floats(floats []float) {
	const size, pitch, rise = 0.62, 0.33, 0.7 // in tiles
	for _, f := range floats {
		if f.text == "" || t.Now().Sub(f.born) >= imageFloatTime {
			continue
		}
		motion := term.Motion{Start: f.born, Length: imageFloatTime, HiddenBefore: true, HiddenAfter: true}
		if !t.Look().Calm {
			motion.Ease, motion.To = term.Quickening, term.Pose{Fade: 0.9}
		}
		if !t.Look().Calm && t.Look().Browser { // in a terminal every step of every figure would cost its bytes
			motion.To.Y = -rise * t.first.H
		}
		box, step := t.tile(f.pos).Scaled(size), pitch*t.first.W
		width := step*float32(len(f.text)-1) + box.W
		box.X = max(min(box.X+(box.W-width)/2, t.inside.X+t.inside.W-width), t.inside.X)
		for _, r := range f.text {
			t.Place(term.Sprite{Picture: figure(r), Box: box, Layer: effectLayer, Motion: motion})
			box.X += step
		}
	}
}
