package tui

import (
	"strings"
	"time"
	"unicode"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/words"
)

// drawSpecks scatters still specks of light over c.
func drawSpecks(c term.Canvas) {
	glyphs := [...]rune{'·', '·', '+', '·', '◆'}
	for i := range c.W * c.H / 50 {
		x, y := Speckle(i, 1)*c.W/256, Speckle(i, 2)*c.H/256
		c.Set(x, y, glyphs[i%len(glyphs)], term.Fg(Rainbow[i%len(Rainbow)].Mix(Night, 30)))
	}
}

// Starry returns a clear canvas of at most w×h in the middle of c, with specks round it.
func Starry(c term.Canvas, w, h int) term.Canvas {
	drawSpecks(c)
	c.Fill(c.Area().Centered(w, h).Inset(-1, 0), ' ', term.Style{})
	return Centered(c, w, h)
}

// PushBack dims what has been drawn, or wipes it where there are no shades to dim it with.
// Its clicks are taken away, for something to lie on top.
func PushBack(c term.Canvas) {
	c.Unmark()
	if depth := c.Look().Depth; depth == term.Mono || depth == term.Colors16 {
		c.Fill(c.Area(), ' ', Plain.On(Night))
		return
	}
	c.Dim(Night, 65)
}

const (
	confettiSteps = 12
	confettiStep  = 100 * time.Millisecond
)

// Confetti lets paper fall from the top of c and come to rest, clear of the text that is there.
func Confetti(c term.Canvas, since time.Time) {
	step := int(c.Now().Sub(since) / confettiStep)
	if step >= confettiSteps || c.Look().Calm {
		step = confettiSteps
	} else {
		c.RedrawIn(confettiStep)
	}
	glyphs, toGo := [...]rune{'◆', '■', '★', '•', '▲'}, confettiSteps-step
	for i := range min(c.W*c.H/20, 200) {
		x, y := Speckle(i, 3)*c.W/256, Speckle(i, 4)*c.H/256
		y -= c.H * toGo * toGo / (confettiSteps * confettiSteps)
		if !inText(c, x, y) {
			c.Set(x, y, glyphs[i%len(glyphs)], term.Fg(Rainbow[i%len(Rainbow)]))
		}
	}
}

// inText reports whether a cell is part of a word or a number, or touches one.
func inText(c term.Canvas, x, y int) bool {
	for near := x - 1; near <= x+1; near++ {
		glyph, _ := c.At(near, y)
		if unicode.In(glyph, unicode.Letter, unicode.Digit) || strings.ContainsRune(":,.!", glyph) {
			return true
		}
	}
	return false
}

var starArt = []string{
	"....L....",
	"...LL#...",
	"LLLL#####",
	".LL#####.",
	"..##.##..",
	".##...##.",
}

// star is the picture of one in a rating.
type star struct{ lit bool }

func (s star) Drawing() vector.Drawing {
	outline := vector.Rounded(5, vector.Ring(10, 50, 25)...)
	if !s.lit {
		return vector.Fill(outline, vector.Solid(vector.Opaque(Raised))).Moved(0, 4)
	}
	shine := vector.Fill(vector.Ellipse(42, 14, 50, 36), vector.Solid(0xffffff50)).Within(outline)
	body := vector.Outlined(outline, vector.Down(0xffee70ff, 0xffa010ff, 15, 90), 2, vector.Solid(0xa85800ff))
	return vector.Layers(body, shine).Moved(0, 4)
}

// DrawStars shows a rating out of three, as pictures if c is [BannerHeight] rows high.
func DrawStars(c term.Canvas, lit int) {
	const pitch = 11
	if c.H > 0 {
		Speak(c, words.Verbatim(words.StarRating(lit)))
	}
	for i := range 3 {
		glyph, palette := '☆', term.Palette{'L': Raised, '#': Raised}
		if i < lit {
			glyph, palette = '★', term.Palette{'L': 0xffffaf, '#': Gold}
		}
		switch {
		case c.H >= BannerHeight && c.Look().Images():
			box := term.Box{X: float32(c.W-pitch)/2 + float32((i-1)*pitch), W: pitch, H: BannerHeight}
			c.Place(term.Sprite{Picture: star{lit: i < lit}, Box: c.Look().Square(box)})
		case c.H >= BannerHeight:
			c.Picture((c.W-len(starArt[0]))/2+(i-1)*pitch, 0, starArt, palette)
		default:
			c.Set((c.W-1)/2+(i-1)*3, 0, glyph, Accent)
		}
	}
}
