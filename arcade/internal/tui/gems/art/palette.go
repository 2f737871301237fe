package art

import "gemfall/arcade/internal/term"

// Tone is one colour in light, as it is, in shade, and on the cursor's white
// tile. All are entries of the 256-colour palette, so that most players see them exactly.
type Tone struct{ Light, Base, Dark, Deep term.Color }

var (
	ruby      = Tone{0xff87af, 0xff005f, 0xaf005f, 0xd7005f}
	emerald   = Tone{0x87ffaf, 0x00d75f, 0x00875f, 0x008700}
	sapphire  = Tone{0x87d7ff, 0x00afff, 0x0087d7, 0x005fff}
	topaz     = Tone{0xffff87, 0xffd700, 0xd7af00, 0xaf8700}
	amethyst  = Tone{0xd7afff, 0xaf5fff, 0x875fd7, 0x8700d7}
	amber     = Tone{0xffaf5f, 0xff8700, 0xd75f00, 0xd75f00}
	silver    = Tone{0xc6c6c6, 0x9e9e9e, 0x767676, 0x444444}
	turquoise = Tone{0x87ffd7, 0x00ffd7, 0x00af87, 0x008787}
	flame     = Tone{0xffd700, 0xff5f00, 0xd70000, 0xd70000}
	wood      = Tone{0xd7af87, 0xaf875f, 0x875f00, 0x875f00}
	steel     = Tone{0xafafd7, 0x8787af, 0x5f5f87, 0x5f5f87}
	granite   = Tone{0xb2b2b2, 0x8a8a8a, 0x585858, 0x585858}
	brick     = Tone{0xaf5f5f, 0x875f5f, 0x5f0000, 0x875f5f}
	quartz    = Tone{0xffd7ff, 0xffafff, 0xd787d7, 0xaf5faf}
	copper    = Tone{0xd7af87, 0xd7875f, 0x875f5f, 0xaf5f00}
	frost     = Tone{0xafd7ff, 0x5f87af, 0x005f87, 0x005f87}
	lichen    = Tone{0xafd75f, 0x5f8700, 0x005f00, 0x5f8700}

	// These differ in lightness and along blue–yellow, which red–green
	// colour blindness leaves alone.
	vermilion = Tone{0xff875f, 0xff5f00, 0xaf5f00, 0xd75f00}
	aqua      = Tone{0xafffff, 0x87ffff, 0x5fd7d7, 0x0087af}
	cobalt    = Tone{0x87afff, 0x5f87ff, 0x005fff, 0x0000d7}
	lemon     = Tone{0xffffaf, 0xffff00, 0xd7d700, 0x878700}
	orchid    = Tone{0xffafff, 0xd787d7, 0xaf5faf, 0xaf5faf}
	teal      = Tone{0x5fd7af, 0x00af87, 0x00875f, 0x005f5f}
	rose      = Tone{0xff5faf, 0xff0087, 0xaf005f, 0xaf005f}
)

// The hues of a 16-colour terminal, as colours that the painter reduces to them.
const (
	red16     term.Color = 0xff0000
	green16   term.Color = 0x00ff00
	blue16    term.Color = 0x0000ff
	yellow16  term.Color = 0xffff00
	magenta16 term.Color = 0xff00ff
	cyan16    term.Color = 0x00ffff
	brown16   term.Color = 0xaaaa00
	grey16    term.Color = 0xb0b0b0
)

// Ink is the dark of marks on a piece.
const Ink term.Color = 0x121212

const (
	sparkle term.Color = 0xffffaf
	cream   term.Color = 0xffffd7
)

// finish is the part of a [term.Look] that changes how stamps are made.
type finish struct {
	depth                   term.Depth
	ascii, wide, colorBlind bool
}

func finishOf(look term.Look) finish {
	if look.Depth == term.TrueColor {
		look.Depth = term.Colors256
	}
	return finish{look.Depth, look.ASCII && !look.Wide, look.Wide, look.ColorBlind}
}

// paint is the colour of a piece in every finish.
type paint struct {
	usual Tone
	// safe and safe16 replace usual and hue16 for colour-blind players, if set.
	safe          Tone
	hue16, safe16 term.Color
}

var metal = paint{usual: silver, hue16: grey16}

func (p paint) tone(f finish) Tone {
	switch {
	case f.depth == term.Mono:
		return Tone{term.White, term.White, term.White, Ink}
	case f.depth == term.Colors16:
		hue := p.hue16
		if f.colorBlind && p.safe16 != term.Keep {
			hue = p.safe16
		}
		dark := hue.Mix(term.Black, 30)
		return Tone{hue, hue, dark, dark}
	case f.colorBlind && p.safe != Tone{}:
		return p.safe
	}
	return p.usual
}

// color returns what a letter of the art stands for; other letters are clear.
func (t Tone) color(letter byte, f finish) term.Color {
	switch letter {
	case 'L':
		return t.Light
	case '#':
		return t.Base
	case 'd':
		return t.Dark
	case 'W': // a glint, which leaves pure white to the cursor
		return cream
	case 'k':
		return Ink
	case 'D': // a dark line, which must show on any piece
		if f.depth == term.Mono || f.depth == term.Colors16 {
			return Ink
		}
		return t.Dark
	}
	return spectrum[letter]
}

var spectrum = map[byte]term.Color{
	'r': 0xff005f, 'o': 0xff8700, 'y': 0xffd700, 'g': 0x00d75f, 'c': 0x00d7ff, 'b': 0x0087ff, 'p': 0xaf5fff,
	'n': 0x585858, 's': 0xbcbcbc, 't': 0x6c6c6c,
	'w': 0xaf875f, 'v': 0x875f00, 'm': 0xd7af87, // wood, its shade, and mortar
	'u': carpetBed, 'q': portalBed,
}
