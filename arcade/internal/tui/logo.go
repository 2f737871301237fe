package tui

import (
	_ "embed"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/sketch"
)

const logoText = "GEMFALL"

// Rainbow is the colours of the logo.
var Rainbow = [...]term.Color{0xff5f87, 0xff8700, 0xffd700, 0x5fd75f, 0x00d7d7, 0x5f87ff, 0xaf5fff}

//go:embed logo.txt
var logoSketches string

var logoPictures = func() (pictures []term.Picture) {
	book := sketch.Read(logoSketches)
	for i, letter := range logoText {
		pictures = append(pictures, term.NewPicture(book.Drawing(string(letter), Rainbow[i])))
	}
	return pictures
}()

// Logo centres the arcade's name in c, as large as it fits.
func Logo(c term.Canvas) {
	if c.Look().Images() {
		Poster{Pictures: logoPictures}.drawPictures(Columns(c, 2, c.W-4))
		return
	}
	width := bannerWidth(logoText)
	scale := max(min(c.W/width, 2*c.H/5), 1)
	if c.Look().ASCII {
		drawPlainLogo(c, width)
		return
	}
	drawLetters(c, (c.W-width*scale)/2, (2*c.H-5*scale)/2, logoText, scale, func(letter, row int) term.Color {
		return Rainbow[letter].Mix(term.White, [...]int{40, 40, 12, 12, 0}[row])
	})
}

func drawPlainLogo(c term.Canvas, width int) {
	if c.H < 5 {
		c.Center(c.H/2, "G E M F A L L", Accent)
		return
	}
	scale := min(c.W/width, 2)
	x := (c.W - width*scale) / 2
	for i, letter := range logoText {
		ink := strings.NewReplacer(".", strings.Repeat(" ", scale), "#", strings.Repeat("#", scale))
		for y, row := range letters[letter] {
			c.Text(x, (c.H-5)/2+y, ink.Replace(row), term.Fg(Rainbow[i]))
		}
		x += (len(letters[letter][0]) + 1) * scale
	}
}
