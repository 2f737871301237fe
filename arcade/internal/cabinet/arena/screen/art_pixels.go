package screen

import (
	"maps"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/engine"
)

// pixelSheet draws every sprite in square pixels, two to a character. A picture
// is its rows with spaces between, in the letters of the palette; dots are clear.
// In a figure, c is the seat's colour, C its shade and i an eye.
type pixelSheet struct {
	size    int
	sprites [sprites]string
	// Each seat has a head of its own above the same body, so that figures differ in shape.
	heads  [engine.MaxSeats]string
	bodies [poses]string
}

var palette = term.Palette{
	'S': stoneLight, 's': stone, 'z': stoneDark, 'W': woodLight, 'w': wood, 'v': woodDark,
	'F': foam, 'a': aqua, 'e': sea, 'd': deepSea, 'r': alarm, 'h': hot, 'k': ink,
	'o': shoesColor, 'g': brewColor, 'p': itemPlate, '*': term.White,
}

var smallPixels = pixelSheet{
	size: 4,
	sprites: [...]string{
		solid:          "SSSs Sssz Sssz szzz",
		crate:          "WWWv Wwwv Wwwv vvvv",
		shoes:          ".... oo.. oooo ****",
		extraBubble:    ".... .Fa. .aa. ....",
		potion:         ".*.. .g.. ggg. ggg.",
		warning:        "r..r .rr. .rr. r..r",
		smallBubble:    ".... .Fa. .ae. ....",
		bigBubble:      ".aa. aFae aaae .ee.",
		smallHotBubble: ".... .*h. .hr. ....",
		bigHotBubble:   ".hh. h*hr hhhr .rr.",
		splash:         "FFFF FaFF FFFa FFFF",
		water:          "eeee eaae eeee aeea",
	},
	heads:  [...]string{"c..c", ".cc.", "cccc", "cc.."},
	bodies: [...]string{"icci cccc C..C", "icci aFaa .ee.", "kcck eeee aeea"},
}

var largePixels = pixelSheet{
	size: 6,
	sprites: [...]string{
		solid:          "SSSSSs Sssssz Sssssz Sssssz Sssssz szzzzz",
		crate:          "WWWWWv WwwvWv WwvwWv WvwwWv WWWWWv vvvvvv",
		shoes:          "...... .oo... .oo*.. .ooooo .***** ......",
		extraBubble:    "....*. ...*** .aa.*. aFae.. aaee.. .ee...",
		potion:         "..ww.. ..FF.. .Fggg. .gggg. .gggg. ......",
		warning:        "r....r .r..r. ..rr.. ..rr.. .r..r. r....r",
		smallBubble:    "...... ..aa.. .aFae. .aaae. ..ee.. ......",
		bigBubble:      ".aaaa. aFFaae aFaaae aaaaae aaaaee .eeee.",
		smallHotBubble: "...... ..hh.. .h*hr. .hhhr. ..rr.. ......",
		bigHotBubble:   ".hhhh. h**hhr h*hhhr hhhhhr hhhhrr .rrrr.",
		splash:         "FFFFFF FaaFFF FFFFFF FFFFaa FFFFFF FFFFFF",
		water:          "eeeeee eaaeee eeeeee eeeeaa eeeeee eeeeee",
	},
	heads: [...]string{"c....c cccccc", "..cc.. .cccc.", ".c..c. .cccc.", "...cc. cccccc"},
	bodies: [...]string{
		"ckcckc cccccc .CCCC. .C..C.", "ckcckc acccca aFaaae .eeee.", "c*cc*c cckkcc eeeeee eaaeee",
	},
}

func (s pixelSheet) art() *art {
	a := &art{w: s.size, h: s.size / 2, slides: true}
	for i, picture := range s.sprites {
		if item := sprite(i); item >= shoes && item <= potion {
			picture = strings.ReplaceAll(picture, ".", "p") // on a plate, lest one be taken for a bubble
		}
		a.sprites[i] = pixelTile(picture, palette)
	}
	for seat, hue := range seatColors {
		other := maps.Clone(palette)
		other['c'], other['C'], other['i'] = hue, hue.Mix(ink, 25), term.White
		// The viewer's own figure is white, on a plate of the seat's colour.
		own := maps.Clone(other)
		own['.'], own['c'], own['C'], own['i'] = hue, term.White, term.White, ink
		for p, body := range s.bodies {
			picture := s.heads[seat] + " " + body
			a.own[seat][p], a.other[seat][p] = pixelTile(picture, own), pixelTile(picture, other)
		}
	}
	return a
}

func pixelTile(picture string, colors term.Palette) (t tile) {
	rows := strings.Fields(picture)
	for y := 0; y < len(rows); y += 2 {
		for x := range len(rows[y]) {
			t = append(t, halves(colors[rows[y][x]], colors[rows[y+1][x]]))
		}
	}
	return t
}

func halves(upper, lower term.Color) glyph {
	switch {
	case upper == term.Keep && lower == term.Keep:
		return glyph{}
	case upper == lower:
		return glyph{' ', term.Style{Bg: upper}} // a third of the bytes of a block, and one colour less to set
	case upper == term.Keep:
		return glyph{'▄', term.Fg(lower)}
	}
	return glyph{'▀', term.Fg(upper).On(lower)}
}
