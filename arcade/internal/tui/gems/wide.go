package gems

import "gemfall/arcade/internal/term"

// lettersOnly reports whether the terminal has no block characters.
func lettersOnly(look term.Look) bool { return look.ASCII && !look.Wide }

// narrowTwins stand in for the pieces' symbols that a wide terminal would give
// two cells, where the painter's own stand-ins would not tell them apart.
var narrowTwins = map[rune]rune{
	'◆': '♦', '★': '✶', '♠': '◊', '≈': '≋', '†': '✠', '╯': '/', '╭': '/', '♣': '"',
	'△': '▵', '▽': '▿', '∴': '⁖', '∨': 'v',
	'╫': '#', '╥': '#', '╨': '#', '╡': '=', '╞': '=', '°': 'o', '▂': '_', '┳': '+',
}

// narrow redraws a finished picture for a wide terminal, which lacks the full
// and half blocks but has the quarters. Doing it last covers all that moves too.
func narrow(c term.Canvas) {
	if !c.Look().Wide {
		return
	}
	for y := range c.H {
		for x := range c.W {
			switch glyph, style := c.At(x, y); glyph {
			case ' ':
			case '█', '▀', '▄':
				c.Set(x, y, ' ', term.Style{Bg: style.Fg})
			case '▌':
				c.Set(x, y, '▐', term.Style{Fg: style.Bg, Bg: style.Fg})
			default:
				if twin, ok := narrowTwins[glyph]; ok {
					c.Set(x, y, twin, style)
				}
			}
		}
	}
}
