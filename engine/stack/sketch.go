package stack

import (
	"slices"
	"strings"
)

// sketchSize is the side of a tile in a sketch, whose unit is half a tile.
const sketchSize = 2

// sketch is a map drawn as text.
//
// In the picture a line is a row of tiles and a character is half a tile wide.
// "[]" is a tile of the ground plan, and a number such as "08" is a blind pile
// of that many tiles. The recipe has one character for each layer, from the
// bottom up:
//
//	#  the ground plan
//	-  a tile across each two of the layer below that lie side by side
//	|  a tile across each two that lie one above the other
//	+  a tile on each block of four
type sketch struct {
	name            string
	kinds, pressure int
	recipe          string
	picture         string
}

func (s sketch) build() Map {
	plan, tiles := readPicture(s.picture)
	var layer []Spot
	for _, step := range s.recipe {
		switch step {
		case '#':
			layer = plan
		case '-':
			layer = bridge(layer, 1, 0)
		case '|':
			layer = bridge(layer, 0, 1)
		case '+':
			layer = bridge(bridge(layer, 1, 0), 0, 1)
		}
		tiles = append(tiles, layer...)
	}
	m := Map{Name: s.name, Size: sketchSize, Kinds: s.kinds, Pressure: s.pressure, Tiles: tiles}
	bounds := m.bounds()
	m.Width, m.Height = bounds.Right+1, bounds.Bottom+1
	return m
}

func readPicture(picture string) (plan, piles []Spot) {
	for row, line := range strings.Split(strings.Trim(picture, "\n"), "\n") {
		for x := 0; x < len(line); x++ {
			spot := Spot{X: x + 1, Y: row*sketchSize + 1}
			switch c := line[x]; {
			case c == '[':
				plan = append(plan, spot)
			case c >= '0' && c <= '9':
				x++
				piles = append(piles, slices.Repeat([]Spot{spot}, int(c-'0')*10+int(line[x]-'0'))...)
			}
		}
	}
	return plan, piles
}

// bridge returns a tile between each two neighbours in the given direction.
func bridge(layer []Spot, dx, dy int) (bridges []Spot) {
	for _, spot := range layer {
		if slices.Contains(layer, Spot{X: spot.X + dx*sketchSize, Y: spot.Y + dy*sketchSize}) {
			bridges = append(bridges, Spot{X: spot.X + dx, Y: spot.Y + dy})
		}
	}
	return bridges
}
