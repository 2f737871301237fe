package term

// Pixel colours half a cell, which is about square: row y of pixels is in row
// y/2 of cells.
func (c Canvas) Pixel(x, y int, color Color) {
	row := y >> 1
	glyph, style := c.At(x, row)
	upper, lower := style.Bg, style.Bg
	if glyph == '▀' || glyph == '█' {
		upper = style.Fg
	}
	if glyph == '▄' || glyph == '█' {
		lower = style.Fg
	}
	if y&1 == 0 {
		upper = color
	} else {
		lower = color
	}
	// The brighter half is the character, so that the picture survives as plain text.
	switch {
	case upper == lower && upper.brightness() < litFrom:
		c.Set(x, row, ' ', Style{Bg: upper})
	case upper == lower:
		c.Set(x, row, '█', Style{Fg: upper, Bg: upper})
	case lower.brightness() >= litFrom && upper.brightness() < litFrom:
		c.Set(x, row, '▄', Style{Fg: lower, Bg: upper})
	default:
		c.Set(x, row, '▀', Style{Fg: upper, Bg: lower})
	}
}

// Palette gives the colour of each letter of a picture. Other letters are clear.
type Palette map[byte]Color

// Picture draws rows of pixels, one letter each, from pixel x, y.
func (c Canvas) Picture(x, y int, rows []string, palette Palette) {
	for dy, row := range rows {
		for dx := range len(row) {
			if color := palette[row[dx]]; color != Keep {
				c.Pixel(x+dx, y+dy, color)
			}
		}
	}
}

// quadrants lists the block characters by the quarters that they fill: 8 is
// upper left, 4 upper right, 2 lower left and 1 lower right.
var quadrants = [16]rune([]rune(" ▗▖▄▝▐▞▟▘▚▌▙▀▜▛█"))

// Quadrant returns the block character that fills the given quarters of a cell.
func Quadrant(upperLeft, upperRight, lowerLeft, lowerRight bool) rune {
	index := 0
	for _, filled := range [...]bool{upperLeft, upperRight, lowerLeft, lowerRight} {
		index <<= 1
		if filled {
			index |= 1
		}
	}
	return quadrants[index]
}
