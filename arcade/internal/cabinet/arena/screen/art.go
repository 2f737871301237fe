package screen

import (
	"gemfall/arcade/internal/term"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// sprite names something that can be on a cell.
type sprite int

const (
	solid sprite = iota
	crate
	shoes
	extraBubble
	potion
	warning // a wall is about to fall
	smallBubble
	bigBubble
	smallHotBubble
	bigHotBubble
	splash // fresh water
	water
	sprites
)

// pose is how a player's figure is shown.
type pose int

const (
	standing pose = iota
	onBubble
	out
	poses
)

// art is every sprite at one size, ready to copy to the screen.
type art struct {
	w, h    int // of a map cell, in characters
	sprites [sprites]tile
	// own is the viewer's figure at each seat, and other everyone else's.
	own, other [engine.MaxSeats][poses]tile
	// slides is true if the art is fine enough to show a figure between two cells.
	slides bool
}

// tile is a sprite's characters, row by row. A zero glyph shows what is below.
type tile []glyph

type glyph struct {
	char  rune
	style term.Style
}

func (a *art) stamp(c term.Canvas, x, y int, t tile) {
	for dy := range a.h {
		for dx, g := range t[dy*a.w : (dy+1)*a.w] {
			if g.char != 0 {
				c.Set(x+dx, y+dy, g.char, g.style)
			}
		}
	}
}

func (a *art) figure(seat, viewer engine.Seat) *[poses]tile {
	if seat == viewer {
		return &a.own[seat]
	}
	return &a.other[seat]
}

func (a *art) frameWidth() int  { return arena.Size*a.w + 2 }
func (a *art) frameHeight() int { return arena.Size*a.h + 2 }

// largestArt returns the largest art whose framed field fits in c with some
// columns to spare, or else the smallest.
func largestArt(c term.Canvas, spare int) (a *art, fits bool) {
	for _, a = range artsFor(c.Look()) {
		if a.frameWidth()+spare <= c.W && a.frameHeight() <= c.H {
			return a, true
		}
	}
	return a, false
}

// Colours of the field. The lighter floor is still dark enough to be unlit in monochrome.
const (
	floorDark  term.Color = 0x1c1c1e
	floorLight term.Color = 0x262629
	stoneLight term.Color = 0xa8a8ac
	stone      term.Color = 0x626266
	stoneDark  term.Color = 0x444448
	woodLight  term.Color = 0xd7a048
	wood       term.Color = 0x875f10
	woodDark   term.Color = 0x303030
	foam       term.Color = 0xd7ffff
	aqua       term.Color = 0x5fd7ff
	sea        term.Color = 0x0087ff
	deepSea    term.Color = 0x005fd7
	alarm      term.Color = 0xff5f5f
	hot        term.Color = 0xff87d7
	ink        term.Color = 0x101018
	shoesColor term.Color = 0xffaf00
	itemPlate  term.Color = 0x5f0087
	brewColor  term.Color = 0x5fffaf
)

var seatColors = [engine.MaxSeats]term.Color{0xff5f5f, 0x5fd75f, 0xffff5f, 0xd787ff}

// artsFor returns the arts that suit a look, largest first.
func artsFor(look term.Look) []*art {
	if look.ASCII || look.Depth == term.Mono || look.Depth == term.Colors16 {
		return plainArts
	}
	return colorArts
}

var (
	colorArts = []*art{largePixels.art(), smallPixels.art(), wideText.art(true), narrowText.art(true)}
	plainArts = []*art{tallText.art(false), wideText.art(false), narrowText.art(false)}
)
