package screen

import (
	"gemfall/arcade/internal/term"
	"gemfall/engine/stack"
)

// face is how one kind looks. Shape alone tells kinds apart, and colour helps.
type face struct {
	glyph, ascii rune
	color        term.Color
	// icon is the glyph again, as 7×7 pixels for large tiles.
	icon string
}

const iconSide = 7

// faces is indexed by kind. Digits count a heap and + draws corners, so neither is a face.
var faces = [stack.MaxKinds + 1]face{
	{glyph: ' ', ascii: ' '},
	{'♥', 'V', 0xff5f5f, ".##.##. ####### ####### ####### .#####. ..###.. ...#..."},
	{'★', '*', 0xffd700, "...#... ...#... ####### .#####. ..###.. .##.##. .#...#."},
	{'♣', '&', 0x5fd75f, "..###.. ..###.. ##.#.## ####### ##.#.## ...#... ..###.."},
	{'▲', 'A', 0x5fafff, "...#... ...#... ..###.. ..###.. .#####. .#####. #######"},
	{'♪', 'J', 0xd787ff, "...##.. ...###. ...#.## ...#..# .###... ####... .##...."},
	{'●', '@', 0xff8700, "..###.. .#####. ####### ####### ####### .#####. ..###.."},
	{'≈', 'W', 0x00d7d7, ".##.... #..#..# ....##. ....... .##.... #..#..# ....##."},
	{'✚', 'H', 0xffafd7, "..###.. ..###.. ####### ####### ####### ..###.. ..###.."},
	{'♠', 'T', 0x00af87, "...#... ..###.. .#####. ####### ####### ...#... ..###.."},
	{'$', '$', 0xd7ff5f, "...#... .###### #..#... .#####. ...#..# ######. ...#..."},
	{'■', '#', 0xaf875f, "....... .#####. .#####. .#####. .#####. .#####. ......."},
	{'♦', 'K', 0xff5faf, "...#... ..###.. .#####. ####### .#####. ..###.. ...#..."},
	{'Ω', 'U', 0x8787ff, "..###.. .#...#. #.....# #.....# .#...#. ..#.#.. ###.###"},
	{'☼', 'O', 0xffd7af, "#..#..# ..###.. .#...#. ##...## .#...#. ..###.. #..#..#"},
	{'X', 'X', 0xafffd7, "##...## ###.### .#####. ..###.. .#####. ###.### ##...##"},
}

func (f face) symbol(look term.Look) rune {
	if look.ASCII {
		return f.ascii
	}
	return f.glyph
}

// shade is the face's colour in shadow. Taking the same from every channel keeps
// the hue in 256 colours, where mixing with black would turn it grey.
func (f face) shade(by term.Color) (dark term.Color) {
	for shift := 0; shift < 24; shift += 8 {
		dark |= (max(f.color>>shift&0xff, by) - by) << shift
	}
	return max(dark, 1) // zero would mean no colour
}

// drawIcon draws the icon from pixel x, y.
func (f face) drawIcon(c term.Canvas, x, y int, ink term.Color) {
	for i := range len(f.icon) {
		if f.icon[i] == '#' {
			c.Pixel(x+i%(iconSide+1), y+i/(iconSide+1), ink)
		}
	}
}
