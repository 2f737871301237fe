package term

import (
	"image/color"
	"sync/atomic"

	"github.com/charmbracelet/x/ansi"

	"gemfall/arcade/internal/words"
)

// Depth is how many colours a terminal shows.
type Depth uint8

// The colour depths. In Mono a colour is lit if its strongest channel is at
// least 0x78 and dark otherwise; text on a lit background is shown reversed.
const (
	Colors256 Depth = iota
	TrueColor
	Colors16
	Mono
)

// Look is how a player wants things drawn.
type Look struct {
	Depth Depth
	// ASCII asks for no other characters. The painter replaces lines and common
	// symbols by itself; pictures need a form of their own.
	ASCII bool
	// Wide marks a terminal that gives two cells to characters of ambiguous width,
	// as most lines and blocks are. It comes with ASCII, but lets all other characters through.
	Wide bool
	// Browser marks our own client, which is sent cells and draws every colour and character.
	Browser bool
	// Touch marks a screen that is pressed with fingers, where no key should be named.
	Touch bool
	// Spoken marks a screen reader, which is read a frame's text and nothing else.
	Spoken bool
	// Latin marks a terminal whose font has no other script.
	Latin bool
	// MayHaveImages marks a terminal that can safely be asked whether it shows images.
	MayHaveImages bool
	// Cell is set where sprites are shown.
	Cell CellSize
	// Theme names the gems and board that the player has chosen; "" is the usual.
	Theme string
	// ColorBlind asks for a palette that does not set red against green.
	ColorBlind bool
	// Calm asks for reduced motion.
	Calm bool
	// Language is the reader's.
	Language *words.Language
}

// Images reports whether sprites are shown. Where they are not, a screen draws cells in their place.
func (l Look) Images() bool { return l.Cell.W > 0 }

// HasKeys reports whether the player presses keys, so that a screen may name them.
func (l Look) HasKeys() bool { return !l.Touch && !l.Spoken }

// ShowsScripts reports whether the screen can show a language that is not English.
func (l Look) ShowsScripts() bool { return !l.Latin && (!l.ASCII || l.Wide) }

// Page reports whether the screen is a web page's, which also has plates and sets its own text.
func (l Look) Page() bool { return l.Browser && l.Images() }

// nearest256 remembers conversions as colour<<8 | index. The library's own
// cache takes a lock and allocates, which is too slow for every cell painted.
var nearest256 [1 << 12]atomic.Uint32

func (c Color) index256() uint32 {
	slot := &nearest256[uint32(c)*2654435761>>20]
	if known := slot.Load(); known>>8 == uint32(c) {
		return known & 0xff
	}
	r, g, b := c.rgb()
	index := uint32(ansi.Convert256(color.RGBA{R: uint8(r), G: uint8(g), B: uint8(b), A: 0xff}))
	slot.Store(uint32(c)<<8 | index)
	return index
}

// inPalette returns the colour's index among the 256, if it is exactly one of those that no theme changes.
func (c Color) inPalette() (index uint32, ok bool) {
	index = c.index256()
	return index, index >= 16 && palette[index] == c
}

var palette = func() (colors [256]Color) {
	for i := range colors {
		r, g, b, _ := ansi.IndexedColor(i).RGBA()
		colors[i] = Color(r>>8<<16 | g>>8<<8 | b>>8)
	}
	return colors
}()

// index16 keeps the hue, where the nearest colour would turn soft tints grey
// and so make different pieces alike.
func (c Color) index16() uint32 {
	r, g, b := c.rgb()
	high, low := max(r, g, b), min(r, g, b)
	switch {
	case high < 0x50:
		return 0
	case (high-low)*3 < high:
		return [...]uint32{8, 8, 8, 8, 8, 7, 7, 15}[high>>5]
	}
	var index uint32
	for bit, channel := range [...]int{r, g, b} {
		if (channel-low)*20 > (high-low)*11 {
			index |= 1 << bit
		}
	}
	if high >= 0xd0 {
		index += 8
	}
	return index
}

// InBrowser reports whether the player has a browser's buttons, links and cookies. Every touch screen does.
func (l Look) InBrowser() bool { return l.Browser || l.Touch }
