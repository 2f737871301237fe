package arena

import (
	"slices"
	"sync"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
)

// ink is a letter of the art, which a [palette] gives a colour.
type ink = byte

// The inks that code chooses. The art uses more.
const (
	clearInk   ink = '.'
	bodyInk    ink = 'c' // stands for an actor's own
	floorDark  ink = 'f'
	floorLight ink = floorDark + 1
	panelInk   ink = 'p'
	threatened ink = 'n'
	doomed     ink = 'm'
	waterInk   ink = 'd'
	foam       ink = 'F'
	bubbleInk  ink = 'a'
	hotInk     ink = 'h'
	eyeInk     ink = 'k'
	ownInk     ink = 'X'
	shoesInk   ink = 'r'
	extraInk   ink = 'A'
	potionInk  ink = 'b'
)

// seatInk is a figure's colour. Viewers see their own in white.
func seatInk(seat, viewer engine.Seat) ink {
	if seat == viewer {
		return ownInk
	}
	return '1' + ink(seat)
}

// palette holds entries of the 256-colour table, so that most players see them exactly.
type palette [128]term.Color

const aqua term.Color = 0x5fffff

// The floor and the ground under a mark are dark enough to be unlit in monochrome.
var usualInks = palette{
	floorDark: 0x1c1c1c, floorLight: 0x262626, panelInk: tui.Panel, 'z': 0x303030, 'w': 0x875f00, 'W': 0xaf875f,
	threatened: 0x00005f, 'N': 0x0087d7, doomed: 0x5f005f, 'M': 0xd75f87,
	waterInk: 0x005fd7, 'e': 0x5fd7ff, foam: 0xafffff,
	bubbleInk: aqua, hotInk: 0xff87ff, eyeInk: 0x121212, ownInk: term.White,
	shoesInk: 0xff5f5f, extraInk: 0x00afff, potionInk: 0x5fffaf, 'x': 0xff0000,
	'1': 0xff8700, '2': 0x5fd700, '3': 0xffd75f, '4': 0xaf87ff,
}

// These differ in lightness and along blue–yellow, which red–green colour blindness leaves alone.
var colorBlindInks = palette{
	doomed: 0x5f5f00, 'M': 0xd7d700, hotInk: 0xffff00, shoesInk: 0xffaf00, potionInk: 0xd7d7ff, 'x': 0xffaf00,
	'1': 0xff5f00, '2': 0x00af87, '3': 0xd787d7, '4': 0x5f87ff,
}

// Sixteen colours have no dark hues: tinted ground would be taken for water.
var inksOf16 = palette{
	threatened: 0x121212, doomed: 0x121212, 's': 0x626262, 'S': 0xb2b2b2, 'W': 0xaaaa00, 'w': 0x1c1c1c,
}

// skin is the colours and images of a place, as one player wants them.
type skin struct {
	palette
	images func() *images
}

type skinKey struct {
	where                 *place
	colorBlind, fewColors bool
}

var skins = func() map[skinKey]*skin {
	all := map[skinKey]*skin{}
	for i := range places {
		for _, colorBlind := range [...]bool{false, true} {
			for _, few := range [...]bool{false, true} {
				key := skinKey{&places[i], colorBlind, few}
				all[key] = newSkin(key)
			}
		}
	}
	return all
}()

func newSkin(key skinKey) *skin {
	s := &skin{palette: usualInks}
	s.palette['s'], s.palette['S'] = key.where.stone, key.where.stoneTop
	if key.colorBlind {
		s.overlay(&colorBlindInks)
	}
	if key.fewColors {
		s.overlay(&inksOf16)
	}
	s.images = sync.OnceValue(func() *images { return newImages(key.where, &s.palette) })
	return s
}

func skinFor(look term.Look, where *place) *skin {
	return skins[skinKey{where, look.ColorBlind, fewColors(look)}]
}

func fewColors(look term.Look) bool { return look.Depth == term.Colors16 || look.Depth == term.Mono }

func (p *palette) overlay(inks *palette) {
	for letter, color := range inks {
		if color != term.Keep {
			p[letter] = color
		}
	}
}

func seatColors(look term.Look) []term.Color {
	return slices.Clip(skinFor(look, &places[0]).palette['1' : '1'+engine.MaxSeats])
}
