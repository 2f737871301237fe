package tui

import (
	"strings"
	"unicode/utf8"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

// BannerHeight is the number of rows that [Banner] takes.
const BannerHeight = 3

// largeLetter is about how many cells wide a page sets each of a banner's letters.
const largeLetter = 3

// letters is a font five pixels high: rows from the top, with # for ink.
var letters = func() (font [utf8.RuneSelf][]string) {
	for letter, rows := range map[rune]string{
		'A': ".#. #.# ### #.# #.#", 'B': "##. #.# ##. #.# ##.", 'C': ".## #.. #.. #.. .##", 'D': "##. #.# #.# #.# ##.",
		'E': "### #.. ##. #.. ###", 'F': "### #.. ##. #.. #..", 'G': ".### #... #.## #..# .###", 'H': "#.# #.# ### #.# #.#",
		'I': "### .#. .#. .#. ###", 'J': "..# ..# ..# #.# .#.", 'K': "#.# #.# ##. #.# #.#", 'L': "#.. #.. #.. #.. ###",
		'M': "#...# ##.## #.#.# #...# #...#", 'N': "#..# ##.# #.## #..# #..#", 'O': ".##. #..# #..# #..# .##.",
		'P': "##. #.# ##. #.. #..", 'Q': ".##. #..# #..# #.#. .#.#", 'R': "##. #.# ##. #.# #.#", 'S': ".## #.. .#. ..# ##.",
		'T': "### .#. .#. .#. .#.", 'U': "#.# #.# #.# #.# ###", 'V': "#.# #.# #.# #.# .#.", 'W': "#...# #...# #.#.# ##.## #...#",
		'X': "#.# #.# .#. #.# #.#", 'Y': "#.# #.# .#. .#. .#.", 'Z': "### ..# .#. #.. ###",
		'0': "### #.# #.# #.# ###", '1': ".#. ##. .#. .#. ###", '2': "### ..# ### #.. ###", '3': "### ..# .## ..# ###",
		'4': "#.# #.# ### ..# ..#", '5': "### #.. ### ..# ###", '6': ".## #.. ### #.# ###", '7': "### ..# .#. .#. .#.",
		'8': "### #.# ### #.# ###", '9': "### #.# ### ..# ##.",
		'!': "# # # . #", ':': ". # . # .", ',': ". . . # #", ' ': ". . . . .",
	} {
		font[letter] = strings.Fields(rows)
	}
	return font
}()

// Banner centres large capitals and digits in the first [BannerHeight] rows of
// c. Where they do not fit, or in ASCII, it writes the text plainly.
func Banner(c term.Canvas, word words.Text, color term.Color) {
	if c.Look().Spoken && c.H > 0 {
		Speak(c, word)
		return
	}
	text := strings.ToUpper(c.Say(word))
	width := bannerWidth(text)
	if c.Look().Page() && largeLetter*term.Width(text) <= c.W {
		c.Center(1, text, term.Style{Fg: color, Attr: term.Bold | term.Large})
		return
	}
	if width > c.W || c.Look().ASCII || strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		c.Center(1, text, term.Fg(color).Bold())
		return
	}
	drawLetters(c, (c.W-width)/2, 0, text, 1, func(_, y int) term.Color { return color.Mix(term.White, 36-18*(y/2)) })
}

// rowsOf returns a letter's rows, or nil if the font lacks it.
func rowsOf(letter rune) []string { return letters[min(letter, utf8.RuneSelf-1)] }

func bannerWidth(text string) int {
	width := -1
	for _, letter := range text {
		if rows := rowsOf(letter); rows != nil {
			width += len(rows[0]) + 1
		}
	}
	return width
}

// drawLetters draws text from pixel left, top. shade colours a row of a letter.
func drawLetters(c term.Canvas, left, top int, text string, scale int, shade func(letter, row int) term.Color) {
	for i, letter := range text {
		rows := rowsOf(letter)
		if rows == nil {
			continue
		}
		for y := range len(rows) * scale {
			row, color := rows[y/scale], shade(i, y/scale)
			for x := range len(row) * scale {
				if row[x/scale] == '#' {
					c.Pixel(left+x, top+y, color)
				}
			}
		}
		left += (len(rows[0]) + 1) * scale
	}
}
