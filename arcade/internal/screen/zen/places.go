package zen

import "gemfall/arcade/internal/term"

// placeOf returns the scenery of a level. The places make one day, and then the next.
func placeOf(level int) *landscape { return &places[(level-1)%len(places)] }

// Every colour is one of the usual 256.
var places = [...]landscape{
	{
		name: "First Light", tint: 0xffd7af, orb: 0xffffaf,
		sky: []term.Color{0x5f5f87, 0x875f87, 0xaf8787, 0xd7af87},
		layers: [...]layer{
			{color: 0x5f5f87, base: 38, relief: 24, span: 13, jagged: true},
			{color: 0x5f875f, base: 24, relief: 14, span: 15},
			{color: 0x005f00, base: 6, relief: 10, span: 12, props: []*prop{oak, oak, cottage}},
		},
	},
	{
		name: "Blossom Valley", tint: 0xffafd7, orb: 0xffffd7,
		sky: []term.Color{0x8787af, 0xaf87af, 0xafafd7, 0xd7afd7},
		layers: [...]layer{
			{color: 0x5f5f87, base: 36, relief: 34, span: 16, jagged: true},
			{color: 0x5f8787, base: 24, relief: 10, span: 17},
			{color: 0x5f875f, base: 7, relief: 8, span: 10, props: []*prop{cherry, cherry, gate}},
		},
	},
	{
		name: "Bamboo Mist", tint: 0x87d787, orb: 0xd7ffd7,
		sky: []term.Color{0x5f8787, 0x87afaf, 0xafd7af, 0xafd7af},
		layers: [...]layer{
			{color: 0x87af87, base: 30, relief: 50, span: 8},
			{color: 0x5f875f, base: 18, relief: 28, span: 11},
			{color: 0x005f00, base: 6, relief: 5, span: 6, props: []*prop{bamboo, youngBamboo}},
		},
	},
	{
		name: "Still Lake", tint: 0x87d7ff, orb: 0xffffd7,
		sky: []term.Color{0x5f87af, 0x5f87d7, 0x87afd7, 0xafd7d7},
		layers: [...]layer{
			{color: 0x5f8787, base: 36, relief: 28, span: 12, jagged: true},
			{color: 0x0087af, base: 36, span: 27, props: []*prop{sail}},
			{color: 0x005f87, base: 13, relief: 3, span: 11, props: []*prop{swan, reeds}},
		},
	},
	{
		name: "Autumn Woods", tint: 0xffaf5f, orb: 0xffffaf,
		sky: []term.Color{0x5f8787, 0x878787, 0xafaf87, 0xd7af87},
		layers: [...]layer{
			{color: 0x87875f, base: 38, relief: 20, span: 16},
			{color: 0x875f00, base: 24, relief: 12, span: 9, props: []*prop{fir}},
			{color: 0x5f0000, base: 6, relief: 7, span: 9, props: []*prop{maple, maple, birch}},
		},
	},
	{
		name: "Evening Dunes", tint: 0xff875f, orb: 0xffd787,
		sky: []term.Color{0x5f005f, 0x875f87, 0xaf5f5f, 0xd7875f},
		layers: [...]layer{
			{color: 0x875f5f, base: 34, relief: 16, span: 18},
			{color: 0xaf875f, base: 20, relief: 14, span: 16, props: []*prop{camel}},
			{color: 0xaf5f00, base: 5, relief: 11, span: 14, props: []*prop{palm}},
		},
	},
	{
		name: "Lantern Town", tint: 0xffd787, orb: 0xffffd7, starry: true,
		sky: []term.Color{0x080808, 0x00005f, 0x5f005f, 0x5f5f87},
		layers: [...]layer{
			{color: 0x303030, base: 32, relief: 20, span: 14},
			{color: 0x262626, base: 22, relief: 8, span: 12, props: []*prop{pagoda, hut, hut}},
			{color: 0x121212, base: 6, relief: 3, span: 10, props: []*prop{lantern}},
		},
	},
	{
		name: "Northern Lights", tint: 0x5fffd7, orb: 0xd7ffff, starry: true,
		sky: []term.Color{0x080808, 0x005f5f, 0x00875f, 0x005f5f, 0x00005f, 0x00005f},
		layers: [...]layer{
			{color: 0x5f5f87, base: 28, relief: 28, span: 10, jagged: true},
			{color: 0x8787af, base: 18, relief: 10, span: 14},
			{color: 0xafafd7, base: 6, relief: 7, span: 8, props: []*prop{fir, tallFir}},
		},
	},
}
