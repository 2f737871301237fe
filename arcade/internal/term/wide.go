package term

import (
	"unicode"

	"golang.org/x/text/width"
)

// askWidth draws one character of ambiguous width and asks where the cursor then
// is. It uses the second row, since an answer about the first reads like F3.
const askWidth = "\x1b[2;1H─\x1b[6n"

// WidthReport is a terminal's answer on whether it needs [Look.Wide]. Nothing waits for it.
type WidthReport struct{ Wide bool }

var widthReports = map[string]WidthReport{"\x1b[2;2R": {false}, "\x1b[2;3R": {true}}

func ambiguous(r rune) bool {
	return r >= 0x80 && r < clusterBit && width.LookupRune(r).Kind() == width.EastAsianAmbiguous
}

// wideLetter is true of Greek, Cyrillic and the like, which have no stand-in and so are given two cells.
func wideLetter(r rune) bool { return ambiguous(r) && unicode.IsLetter(r) }

// narrow gives a look-alike whose width all terminals agree on.
var narrow = func() map[rune]rune {
	table := map[rune]rune{}
	for standIn, symbols := range map[rune]string{
		'╌': "─┄═", '╍': "━", '╎': "│║┆", '╏': "┃", '✦': "★", '✧': "☆", '❖': "◆", '◊': "◇", '∙': "·•…", '◉': "●", '◌': "○",
		'▪': "■", '▴': "▲", '▾': "▼", '▸': "▶", '◂': "◀", '⇡': "↑", '⇣': "↓", '⇠': "←", '⇢': "→", '❥': "♥", '░': "▒",
	} {
		for _, symbol := range symbols {
			table[symbol] = standIn
		}
	}
	return table
}()

func toNarrow(glyph rune) rune {
	if !ambiguous(glyph) || wideLetter(glyph) {
		return glyph
	}
	if standIn, ok := narrow[glyph]; ok {
		return standIn
	}
	return toASCII(glyph)
}
