package art

import (
	"strconv"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/engine/match3"
)

// subject is a cell that is to be drawn, and all that its picture depends on.
type subject struct {
	match3.Cell
	finish
	size Size
	tone Tone
	face *face
	// gift is the sign of what a generator gives.
	gift string
	// giftImage is its picture, for [Piece.image].
	giftImage vector.Drawing
}

// asciiSigns stand in for the characters of ours that the painter has no stand-in for.
var asciiSigns = strings.NewReplacer("➚", "`", "▚", "`", "▞", "'", "♛", "$", "✸", "*", "✻", "*", "╡", "=", "╞", "=")

// spell fills in the text of a drawing: ? is the gem's symbol, § the layers and ¤¤ the gift.
func (s subject) spell(text string) string {
	symbol := s.face.symbol
	if s.ascii {
		symbol = s.face.letter
	}
	layers := strconv.Itoa(min(int(s.Layers), 9))
	text = strings.NewReplacer("?", string(symbol), "§", layers, "¤¤", s.gift).Replace(text)
	if s.ascii {
		return asciiSigns.Replace(text)
	}
	return text
}

func (s subject) color(letter byte) term.Color { return s.tone.color(letter, s.finish) }

// drawing is the source of a stamp.
type drawing interface {
	stamp(subject) Stamp
}

// drawingFunc is a drawing that has to be worked out.
type drawingFunc func(subject) Stamp

func (f drawingFunc) stamp(s subject) Stamp { return f(s) }

// bySize is a piece in every size.
type bySize struct {
	// line is three cells for the compact size; the tiny size takes the last two.
	line glyphs
	// ascii is 4×2, and is stretched for the larger sizes.
	ascii glyphs
	// asciiLabel is laid on that, and is not stretched.
	asciiLabel           glyphs
	medium, roomy, large drawing
}

func (b bySize) stamp(s subject) Stamp {
	switch {
	case s.size == Tiny:
		return b.line.stamp(s)[1:].moved(-1, 0)
	case s.size == Compact:
		return b.line.stamp(s)
	case s.ascii:
		return stack{b.ascii.stretch(s.size.Piece()), b.asciiLabel}.stamp(s)
	}
	return [sizes]drawing{Medium: b.medium, Roomy: b.roomy, Large: b.large}[s.size].stamp(s)
}

// byLayers has a drawing for one layer, for two, and so on.
type byLayers []drawing

func (b byLayers) stamp(s subject) Stamp { return b[min(max(int(s.Layers), 1), len(b))-1].stamp(s) }

// etching is pixels with characters cut into them.
type etching struct {
	pixels
	text string
}

func (e etching) stamp(s subject) Stamp {
	return e.pixels.stamp(s).etched(0, s.spell(e.text), Ink, s.tone.Light)
}

// reachingLeft is a drawing that starts in the gutter, so that it can have a middle column.
type reachingLeft struct{ drawing }

func (r reachingLeft) stamp(s subject) Stamp { return r.drawing.stamp(s).moved(-1, 0) }

// stack is drawings laid one on another.
type stack []drawing

func (layers stack) stamp(s subject) (stamp Stamp) {
	for _, layer := range layers {
		stamp = stamp.under(layer.stamp(s))
	}
	return stamp
}

// glyphs is art made of characters, for [subject.spell]. Each has a letter in fg for its
// colour and one in bg for the colour behind it; rows are parted by newlines, and the
// last letter of fg or bg serves for all that follow.
type glyphs struct{ text, fg, bg string }

// stamp is line art in monochrome, where only the cursor may be a lit tile.
func (g glyphs) stamp(s subject) (stamp Stamp) {
	n := 0
	for y, row := range strings.Split(s.spell(g.text), "\n") {
		for x, glyph := range []rune(row) {
			fg, bg := g.fg[min(n, len(g.fg)-1)], g.bg[min(n, len(g.bg)-1)]
			n++
			if s.depth == term.Mono && !IsBlock(glyph) {
				fg, bg = '#', '.'
			}
			if glyph != ' ' || bg != '.' {
				stamp = append(stamp, dot(x, y, glyph, term.Style{Fg: s.color(fg), Bg: s.color(bg)}))
			}
		}
	}
	return stamp
}

// stretch makes two rows of four characters w cells wide and h high by repeating the middle.
func (g glyphs) stretch(w, h int) glyphs {
	top, bottom, _ := strings.Cut(g.text, "\n")
	widen := func(text string) string {
		row := strings.Split(text, "")
		return row[0] + strings.Repeat(row[1], (w-2)/2) + strings.Repeat(row[2], (w-1)/2) + row[3]
	}
	g.text = strings.Repeat(widen(top)+"\n", max(h-2, 1)) + widen(bottom)
	return g
}
