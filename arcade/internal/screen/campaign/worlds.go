package campaign

import (
	"gemfall/arcade/internal/term"
	"gemfall/engine/campaign"
)

// world is a run of levels with its look.
type world struct {
	campaign.World
	*landscape
}

var worldNames = campaign.Worlds()

// worldOf counts from 1.
func worldOf(n int) world {
	i := max(n-1, 0)
	return world{worldNames[i%len(worldNames)], &landscapes[i%len(landscapes)]}
}

// All colours are entries of the 256-colour palette.
var landscapes = []landscape{
	{ // meadow
		tint: 0x5fd75f, sky: []term.Color{0x0087ff, 0x5fafff, 0x87d7ff, 0xafd7ff},
		ridges: []ridge{{0x5fd787, hills, 58, 14, 47}, {0x5faf5f, hills, 46, 10, 71}, {0x008700, hills, 24, 6, 59}},
		props: []prop{
			{sun, 74, 66}, {cloud, 14, 80}, {cloud, 54, 68}, {tree, 7, 42}, {tree, 41, 44}, {tree, 93, 40},
			{flower, 3, 12}, {flower, 7, 3}, {flower, 93, 10}, {flower, 97, 2},
		},
	},
	{ // canyon
		tint: 0xff8700, sky: []term.Color{0x5f005f, 0xaf005f, 0xff5f5f, 0xffaf5f},
		ridges: []ridge{{0xd75f00, mesas, 60, 16, 37}, {0x870000, mesas, 44, 9, 53}, {0xaf5f00, hills, 26, 4, 67}},
		props:  []prop{{sun, 72, 62}, {bird, 22, 84}, {bird, 31, 78}, {cactus, 4, 6}, {cactus, 96, 11}},
	},
	{ // frozen lake
		tint: 0x87d7ff, sky: []term.Color{0x005f87, 0x5f87af, 0x87afd7, 0xafd7ff}, speck: '*',
		ridges: []ridge{{0xffffff, peaks, 62, 18, 31}, {0xd7d7ff, peaks, 46, 8, 43}, {0x5fafd7, hills, 32, 2, 83}},
		props:  []prop{{pine, 5, 32}, {pine, 14, 34}, {pine, 66, 33}, {pine, 94, 31}, {snowman, 95, 6}},
	},
	{ // sunken temple
		tint: 0x00d7d7, sky: []term.Color{0x00afd7, 0x0087af, 0x005f87, 0x005f87}, speck: '°',
		ridges: []ridge{{0x005f5f, mesas, 42, 9, 41}, {0xafaf87, hills, 18, 4, 53}},
		props: []prop{
			{temple, 50, 40}, {pillar, 12, 14}, {pillar, 90, 14}, {fish, 20, 78}, {fish, 30, 70}, {fish, 70, 72},
			{weed, 4, 8}, {weed, 95, 4},
		},
	},
	{ // forest
		tint: 0x87af00, sky: []term.Color{0x005f5f, 0x00875f, 0x5faf87, 0x87d787}, speck: '·',
		ridges: []ridge{{0x008700, peaks, 64, 10, 9}, {0x005f00, peaks, 46, 8, 13}, {0x5f5f00, hills, 20, 4, 47}},
		props: []prop{
			{tree, 7, 32}, {tree, 48, 52}, {tree, 93, 36}, {toadstool, 4, 6}, {toadstool, 96, 8},
		},
	},
	{ // starlit peak
		tint: 0xd787ff, sky: []term.Color{0x080808, 0x00005f, 0x00005f, 0x5f0087}, speck: '✦',
		ridges: []ridge{{0x8787af, peaks, 56, 30, 47}, {0x5f5f87, peaks, 38, 12, 33}, {0x00005f, hills, 18, 5, 61}},
		props:  []prop{{moon, 74, 68}, {crystal, 4, 5}, {crystal, 95, 10}},
	},
	{ // mill
		tint: 0xd7af5f, sky: []term.Color{0x5f8787, 0x87afaf, 0xd7d7af, 0xffd7af},
		ridges: []ridge{{0xafaf87, hills, 50, 9, 61}, {0xd7af5f, hills, 36, 7, 43}, {0xaf8700, hills, 18, 4, 71}},
		props: []prop{
			{windmill, 10, 38}, {cloud, 30, 74}, {windmill, 68, 40}, {gear, 95, 8}, {gear, 4, 3}, {cloud, 92, 82},
		},
	},
	{ // bazaar
		tint: 0xff87d7, sky: []term.Color{0x5f0087, 0x870087, 0xd75f87, 0xffaf87}, speck: '·',
		ridges: []ridge{{0xaf5f87, mesas, 42, 7, 13}, {0xd7875f, hills, 28, 5, 67}, {0xd7af87, hills, 14, 4, 47}},
		props: []prop{
			{dome, 10, 36}, {lantern, 3, 78}, {dome, 64, 38}, {tent, 95, 4}, {tent, 5, 2}, {lantern, 97, 70},
			{lantern, 24, 72},
		},
	},
	{ // forge
		tint: 0xff5f00, sky: []term.Color{0x121212, 0x5f0000, 0x870000, 0xd75f00}, speck: '·',
		ridges: []ridge{{0x444444, peaks, 50, 20, 37}, {0xff8700, hills, 26, 3, 23}, {0x5f0000, peaks, 19, 5, 17}},
		props:  []prop{{volcano, 14, 42}, {flame, 96, 12}, {flame, 60, 30}, {anvil, 5, 3}, {anvil, 94, 1}},
	},
	{ // keep
		tint: 0xafafd7, sky: []term.Color{0x121212, 0x303030, 0x5f5f87, 0x8787af},
		ridges: []ridge{{0x4e4e4e, peaks, 50, 12, 53}, {0x6c6c6c, mesas, 32, 4, 5}, {0x5f875f, hills, 14, 3, 59}},
		props: []prop{
			{castle, 13, 34}, {moon, 64, 66}, {bat, 30, 72}, {tower, 96, 6}, {bat, 94, 84}, {tower, 3, 2},
		},
	},
	{ // reef
		tint: 0xff8787, sky: []term.Color{0x5fd7d7, 0x00afaf, 0x0087af, 0x0087af}, speck: '°',
		ridges: []ridge{{0x5f87af, hills, 42, 12, 19}, {0xd78787, hills, 28, 7, 11}, {0xd7afaf, hills, 16, 3, 61}},
		props: []prop{
			{coral, 6, 10}, {fish, 12, 76}, {jellyfish, 26, 58}, {coral, 95, 4}, {fish, 66, 62}, {weed, 2, 1},
			{jellyfish, 96, 66},
		},
	},
	{ // spire
		tint: 0x87ffff, sky: []term.Color{0x5f00af, 0x5f5fff, 0x5fd7ff, 0xafffd7, 0xffffaf}, speck: '✦',
		ridges: []ridge{{0xd7afff, peaks, 48, 24, 11}, {0xaf87ff, peaks, 32, 14, 17}, {0x8787d7, hills, 14, 5, 19}},
		props:  []prop{{spire, 8, 26}, {rainbow, 26, 52}, {spire, 66, 30}, {crystal, 96, 6}, {crystal, 3, 2}},
	},
}

// Daily is played at dawn, and Blitz in a storm that catches fire.
var (
	dawn = landscape{
		tint: 0xffaf5f, sky: []term.Color{0x5f5faf, 0xaf87af, 0xffafaf, 0xffd7af},
		ridges: []ridge{{0x8787af, peaks, 44, 10, 61}, {0x5f87af, hills, 32, 1, 97}, {0xd7af87, hills, 12, 5, 71}},
		props:  []prop{{sun, 94, 62}, {cloud, 7, 76}, {bird, 5, 62}, {flower, 5, 2}, {bird, 92, 88}, {cloud, 60, 84}},
	}
	storm = landscape{
		tint: 0xffff5f, sky: []term.Color{0x262626, 0x5f005f, 0x5f0087, 0x8700af}, speck: '╱',
		ridges: []ridge{{0x5f5f87, peaks, 36, 14, 27}, {0x303030, peaks, 18, 8, 19}},
		props:  []prop{{bolt, 4, 56}, {bolt, 96, 64}, {bolt, 55, 74}},
	}
	embers = landscape{
		tint: 0xffaf00, sky: []term.Color{0x262626, 0x5f0000, 0x87005f, 0xaf005f}, speck: '╱',
		ridges: []ridge{{0x875f5f, peaks, 36, 14, 27}, {0x303030, peaks, 18, 8, 19}},
		props:  []prop{{flame, 4, 2}, {bolt, 96, 64}, {bolt, 4, 56}, {flame, 96, 2}},
	}
	inferno = landscape{
		tint: 0xff5f00, sky: []term.Color{0x870000, 0xd70000, 0xff5f00, 0xff8700}, speck: '✦',
		ridges: []ridge{{0xffaf00, peaks, 48, 26, 7}, {0xffd700, peaks, 30, 18, 5}, {0xffff87, peaks, 10, 10, 6}},
	}
)
