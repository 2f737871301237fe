package term

// plain gives the ASCII stand-in for each symbol that screens use.
var plain = func() map[rune]rune {
	table := map[rune]rune{}
	for standIn, symbols := range map[rune]string{
		'-': "─━╌┄–—−", '=': "═≡", '|': "│┃║▏▕╎┆", '+': "╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛╔╗╚╝╋✚",
		'#': "█▓▉▊▋■▣▌▐▙▟▛▜▚▞▇▆▅", ':': "▒", '.': "░·▖▗…☆", '"': "▀“”", '_': "▄▁▂▃", '\'': "▘▝▔‘’",
		'*': "★✦✧•✱◆♦", 'o': "○◇□◦", 'O': "●◉◎", 'x': "×✗✕╳", 'v': "↓▼▾✓", '^': "↑▲▴",
		'<': "←◀◂‹«◄", '>': "→▶▸›»►", '~': "≈", '/': "╱", '\\': "╲", '%': "♥", '&': "♣", '@': "♠",
	} {
		for _, symbol := range symbols {
			table[symbol] = standIn
		}
	}
	return table
}()

func toASCII(glyph rune) rune {
	if glyph >= ' ' && glyph < 0x7f {
		return glyph
	}
	if standIn, ok := plain[glyph]; ok {
		return standIn
	}
	return '?'
}
