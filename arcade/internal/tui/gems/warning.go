package gems

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

const (
	warningColor term.Color = 0xff5f5f
	warningBed   term.Color = 0x5f0000
	siren        term.Color = 0xffff00
)

// Warning marks the cells that something is about to happen to.
type Warning struct {
	Cells []match3.Pos
	// Sign is put on each of them.
	Sign rune
	// Label, if set, says on the frame what cannot be shown on any cell.
	Label words.Text
	// Imminent makes the marks louder.
	Imminent bool
}

// warnUnder reddens the tiles, before their pieces are drawn. Each edge takes
// half a gutter, so that a tile between two marked ones does not look marked.
func (s *stage) warnUnder() {
	if s.warning == nil || !s.hasShades() {
		return
	}
	for _, p := range s.warning.Cells {
		r := s.rect(p)
		s.shade(r, warningBed)
		for y := r.Y; y < r.Y+r.H && s.gutter > 0; y++ {
			s.warningEdge(r.X-1, y, '▐')
			s.warningEdge(r.X+r.W, y, '▌')
		}
	}
}

func (s *stage) warningEdge(x, y int, half rune) {
	if _, style := s.At(x, y); style.Fg == warningColor {
		half = '█'
	}
	s.Set(x, y, half, term.Fg(warningColor))
}

// warnOver puts the sign on each piece: in its corner or, with no red tile to be seen by, all along its foot.
func (s *stage) warnOver() {
	if s.warning == nil {
		return
	}
	style := s.warning.signStyle(s.Look())
	for _, p := range s.warning.Cells {
		r := s.rect(p)
		if s.hasShades() || s.gutter == 0 {
			s.Set(r.X, r.Y, s.warning.Sign, style)
		} else {
			s.Fill(term.Rect{X: r.X, Y: r.Y + r.H - 1, W: r.W, H: 1}, s.warning.Sign, style)
		}
	}
}

func (w *Warning) signStyle(look term.Look) term.Style {
	if w.Imminent && look.Depth != term.Mono {
		return term.Style{Fg: ink, Bg: siren, Attr: term.Bold}
	}
	return term.Style{Fg: gold, Bg: warningBed, Attr: term.Bold}
}

// warnOfFuses flanks each short fuse with sparks, for its number alone is too easy to miss.
func (s *stage) warnOfFuses(grid match3.Grid) {
	for row, cells := range grid {
		for col, cell := range cells {
			if cell.Kind == match3.Fuse && cell.Layers <= art.ShortFuse {
				s.flankWith(match3.Pos{Row: row, Col: col}, '*', term.Style{Fg: ink, Bg: warningColor})
			}
		}
	}
}

// flankWith fills both gutters of a tile, if it has any.
func (s *stage) flankWith(p match3.Pos, sign rune, style term.Style) {
	if s.Look().Depth == term.Mono { // where only the cursor is lit
		style = term.Style{Fg: warningColor, Bg: s.floor}
	}
	r := s.tile(p)
	s.Fill(term.Rect{X: r.X, Y: r.Y, W: s.gutter, H: r.H}, sign, style)
	s.Fill(term.Rect{X: r.X + r.W - 1, Y: r.Y, W: s.gutter, H: r.H}, sign, style)
}

// drawLabel is given the top of the frame.
func (w *Warning) drawLabel(c term.Canvas) {
	if w.Label == "" {
		return
	}
	style := term.Style{Fg: blush, Bg: warningBed, Attr: term.Bold}
	if w.Imminent {
		style.Fg, style.Bg = ink, warningColor
	}
	text := c.Say(w.Label)
	if loud := "! " + text + " !"; term.Width(loud)+2 <= c.W {
		text = loud
	}
	drawLabel(c, text, 1, style)
}
