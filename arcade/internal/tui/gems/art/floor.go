package art

import (
	"cmp"
	"strconv"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/engine/match3"
)

// Floor is what lies under a piece. A gem hides most of its tile, so a floor
// shows as a dark colour and as marks in the gutters.
type Floor struct {
	// Bed is the tile's colour, or term.Keep where the terminal has no shades.
	Bed term.Color
	// Left and Right are beside the piece, and Between is for a gutter with this floor on both sides.
	Left, Right, Between Gutter
	// Under lies under the piece. Sign lies over it, at the sizes that have no gutters.
	Under, Sign Stamp
	// Above and Below are a row each, for the frame or the wall that may be there.
	Above, Below Stamp
}

// Gutter is a column of marks. The zero value has none.
type Gutter struct {
	Top, Middle, Bottom rune
	Style               term.Style
}

// gutter takes its three marks from a text.
func gutter(marks string, style term.Style) Gutter {
	runes := []rune(marks)
	return Gutter{runes[0], runes[1], runes[2], style}
}

// The beds are dark, so as to hide no gem.
const (
	thinIceBed  term.Color = 0x005f87
	thickIceBed term.Color = 0x005faf
	carpetBed   term.Color = 0x5f005f
	beltBed     term.Color = 0x4e4e4e
	portalBed   term.Color = 0x00005f
)

func (s subject) hasShades() bool { return s.depth == term.Colors256 }

// bed colours a tile, unless another floor has.
func (f *Floor) bed(s subject, color term.Color) {
	if s.hasShades() {
		f.Bed = cmp.Or(f.Bed, color)
	}
}

// hatch covers the tile with one character.
func (f *Floor) hatch(s subject, glyph rune, color term.Color) {
	w, h := s.size.Piece()
	for i := range w * h {
		f.Under = append(f.Under, dot(i%w, i/w, glyph, term.Fg(color)))
	}
}

// sign marks a tile that has no gutters, where it hides no gem's symbol.
func (f *Floor) sign(s subject, glyph rune, style term.Style) {
	switch s.size {
	case Tiny:
		f.Sign = Stamp{dot(1, 0, glyph, style)}
	case Compact:
		f.Sign = Stamp{dot(0, 0, glyph, style)}
	}
}

// layIce makes one layer clear, with a glint, and two frosted. Without shades, one
// layer brackets its gem and two wall it in, for hatching would blur the gem's shape.
func layIce(s subject, f *Floor) {
	thick, style := s.Ice > 1, term.Fg(s.tone.Base)
	switch {
	case thick:
		f.bed(s, thickIceBed)
		f.Left = gutter("▒▒▒", style)
		f.Right, f.Between = f.Left, f.Left
	case s.hasShades():
		f.bed(s, thinIceBed)
		f.Between = gutter("╱  ", style)
	case s.ascii || s.wide:
		f.Left, f.Right, f.Between = gutter("{ {", style), gutter("} }", style), gutter("~ ~", style)
	default:
		f.Left, f.Right, f.Between = gutter("╔ ╚", style), gutter("╗ ╝", style), gutter("╦ ╩", style)
	}
	switch {
	case s.size > Compact:
	case thick && s.hasShades() && !s.ascii:
		f.Bed = s.tone.Light // there is too little of the tile in sight for a pattern
	case thick:
		f.hatch(s, '▒', s.tone.Base)
	case !s.hasShades():
		f.hatch(s, '░', s.tone.Base)
	}
}

func layCarpet(s subject, f *Floor) {
	style := term.Fg(s.tone.Dark)
	f.bed(s, carpetBed)
	f.Left, f.Right, f.Between = gutter("╡╡╡", style), gutter("╞╞╞", style), gutter("◇◆◇", style)
	if s.ascii || s.wide {
		f.Left, f.Right, f.Between = gutter("===", style), gutter("===", style), gutter("o=o", style)
	}
	if s.size <= Compact && !s.hasShades() {
		f.hatch(s, '_', s.tone.Base)
	}
}

var beltArrows = map[match3.Direction]rune{match3.Left: '«', match3.Right: '»', match3.Up: '^', match3.Down: 'v'}

func layConveyor(s subject, f *Floor) {
	arrow := beltArrows[s.Belt]
	f.bed(s, beltBed)
	f.Left = Gutter{arrow, arrow, arrow, term.Fg(s.tone.Base).Bold()}
	f.Right, f.Between = f.Left, f.Left
	f.sign(s, arrow, term.Style{Fg: s.tone.Base, Bg: cmp.Or(f.Bed, Ink), Attr: term.Bold})
}

// portalColors tell neighbouring pairs apart at a glance. Their numbers do so for certain.
var portalColors = [...]term.Color{0xff87ff, 0x5fffff, 0xffaf5f, 0xafff87}

// layPortal puts the pair's number at the end of the tile where gems leave or arrive.
func layPortal(s subject, f *Floor) {
	f.bed(s, portalBed)
	f.Left = Gutter{Top: 'v', Middle: 'v', Bottom: 'v'}
	if s.PortalOut != 0 {
		f.Above, f.Left.Top = portalMouth(s, s.PortalOut), rune('0'+s.PortalOut)
	}
	if s.PortalIn != 0 {
		f.Below, f.Left.Bottom = portalMouth(s, s.PortalIn), rune('0'+s.PortalIn)
	}
	pair := cmp.Or(s.PortalIn, s.PortalOut)
	f.Left.Style = term.Fg(portalColor(pair)).Bold()
	f.Between = f.Left
	f.sign(s, rune('0'+pair), term.Style{Fg: portalColor(pair), Bg: cmp.Or(f.Bed, Ink), Attr: term.Bold})
}

func portalColor(pair uint8) term.Color { return portalColors[int(pair-1)%len(portalColors)] }

func portalMouth(s subject, pair uint8) Stamp {
	w, _ := s.size.Piece()
	swirls := max(w-3, 0)
	inside := strings.Repeat("▽", (swirls+1)/2) + strconv.Itoa(int(pair)) + strings.Repeat("▽", swirls/2)
	mouth := glyphs{
		text: "◖" + inside + "◗",
		fg:   "#" + strings.Repeat("k", len(inside)) + "#",
		bg:   "k" + strings.Repeat("#", len(inside)) + "k",
	}
	if s.ascii || s.size == Tiny {
		mouth.text = strings.ReplaceAll("("+inside+")", "▽", "v")[:w]
	}
	s.tone.Base = portalColor(pair)
	return mouth.stamp(s)
}
