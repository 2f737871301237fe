package term

// Color is 0xRRGGBB. Zero means "keep the colour that is there", so black is [Black].
type Color uint32

// The colours with a meaning of their own.
const (
	Keep  Color = 0
	Black Color = 0x010101
	White Color = 0xffffff
)

func (c Color) rgb() (r, g, b int) { return int(c >> 16 & 0xff), int(c >> 8 & 0xff), int(c & 0xff) }

// Mix moves c the given percentage of the way to other.
func (c Color) Mix(other Color, percent int) Color {
	percent = min(max(percent, 0), 100)
	r, g, b := c.rgb()
	r2, g2, b2 := other.rgb()
	mix := func(from, to int) Color { return Color(from + (to-from)*percent/100) }
	return max(mix(r, r2)<<16|mix(g, g2)<<8|mix(b, b2), 1)
}

func (c Color) grey() Color {
	r, g, b := c.rgb()
	return max(Color((3*r+6*g+b)/10), 1) * 0x010101
}

// litFrom is the brightness from which a colour counts as lit in monochrome.
const litFrom = 0x78

// brightness is the strongest channel, so that pure blue is as lit as pure green.
func (c Color) brightness() int {
	r, g, b := c.rgb()
	return max(r, g, b)
}

// Attr is a set of text attributes.
type Attr uint8

// The attributes that every terminal has.
const (
	Bold Attr = 1 << iota
	Underline
	reverse
	// Large asks a [Look.Page] for text that also takes the rows above and below.
	Large
	// A page sets text in type of its own, and so is told where each run of it starts and how it is aligned.
	runsOn
	centered
	flushRight

	setting = runsOn | centered | flushRight
)

// Style is how a cell is drawn. A zero colour keeps the one that is there.
type Style struct {
	Fg, Bg Color
	Attr   Attr
}

// On returns the style with another background.
func (s Style) On(bg Color) Style {
	s.Bg = bg
	return s
}

// Bold returns the style in bold.
func (s Style) Bold() Style {
	s.Attr |= Bold
	return s
}

// Fg is the style that sets only the foreground.
func Fg(c Color) Style { return Style{Fg: c} }
