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
			{sun, 86, 76}, {cloud, 14, 80}, {cloud, 58, 72}, {tree, 7, 42}, {tree, 41, 44}, {tree, 93, 40},
			{flower, 3, 12}, {flower, 7, 3}, {flower, 93, 10}, {flower, 97, 2},
		},
	},
	{ // canyon
		tint: 0xff8700, sky: []term.Color{0x5f005f, 0xaf005f, 0xff5f5f, 0xffaf5f},
		ridges: []ridge{{0xd75f00, mesas, 60, 16, 37}, {0x870000, mesas, 44, 9, 53}, {0xaf5f00, hills, 26, 4, 67}},
		props:  []prop{{sun, 80, 74}, {bird, 22, 84}, {bird, 31, 78}, {cactus, 4, 6}, {cactus, 96, 11}},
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
			{temple, 50, 40}, {pillar, 12, 14}, {pillar, 90, 14}, {fish, 20, 78}, {fish, 30, 70}, {fish, 82, 80},
			{weed, 4, 8}, {weed, 95, 4},
		},
	},
	{ // forest
		tint: 0x87af00, sky: []term.Color{0x005f5f, 0x00875f, 0x5faf87, 0x87d787}, speck: '·',
		ridges: []ridge{{0x008700, peaks, 64, 10, 9}, {0x005f00, peaks, 46, 8, 13}, {0x5f5f00, hills, 20, 4, 47}},
		props: []prop{
			{tree, 6, 16}, {tree, 48, 52}, {tree, 95, 18}, {toadstool, 4, 6}, {toadstool, 95, 11},
		},
	},
	{ // starlit peak
		tint: 0xd787ff, sky: []term.Color{0x080808, 0x00005f, 0x00005f, 0x5f0087}, speck: '✦',
		ridges: []ridge{{0x8787af, peaks, 56, 30, 47}, {0x5f5f87, peaks, 38, 12, 33}, {0x00005f, hills, 18, 5, 61}},
		props:  []prop{{moon, 86, 76}, {crystal, 4, 5}, {crystal, 95, 10}},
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

var propColors = term.Palette{
	'y': 0xffd700, 'Y': 0xffff87, 'W': 0xffffff, 'w': 0xd7d7d7, 'g': 0x005f00, 'G': 0x00af00, 'l': 0x87d700, 'b': 0x875f00,
	'r': 0xff005f, 'o': 0xff8700, 'k': 0x262626, 'p': 0xaf5fff, 'P': 0xd7afff, 't': 0x005f5f, 's': 0x5fafaf, 'S': 0x87d7d7,
}

var (
	sun       = []string{".yyyy.", "yYYYyy", "yYYyyy", "yYyyyy", "yyyyyy", ".yyyy."}
	moon      = []string{".YYY..", "YYY...", "YY....", "YY....", "YYY..Y", ".YYYY."}
	cloud     = []string{"...WWW.....", ".WWWWWW.WW.", "WWWWWWWWWWW", ".wwwwwwwww."}
	bolt      = []string{"..Yy.", ".Yy..", ".Yy..", "YYYyy", "..Yy.", "..y..", ".y..."}
	flame     = []string{"..r...", "..rr.r", ".ror.r", "rrooor", "royyor", "royYor", ".oYYo."}
	bird      = []string{"kk.kk", "..k.."}
	tree      = []string{"..lll..", ".llGGG.", "llGGGGg", "lGGGGgg", ".GGggg.", "...b...", "...b..."}
	pine      = []string{"..W..", "..t..", ".WWt.", ".ttt.", "WWttt", "ttttt", "..b.."}
	flower    = []string{".r.", "rYr", ".r.", ".l."}
	cactus    = []string{"..G..", "G.G..", "G.G.G", "GGG.G", "..GGG", "..G..", "..G.."}
	snowman   = []string{".kkk.", ".WWW.", ".WWWo", ".rrr.", "WWWWW", "WWWWw", ".Www."}
	fish      = []string{"o.ooo.", ".ooWko", "o.ooo."}
	weed      = []string{".G..", "G..l", ".Gl.", "G..l", ".Gl."}
	pillar    = []string{".S...", ".SSs.", ".SSs.", ".SSs.", ".SSs.", ".SSs.", ".SSs.", "SSSss"}
	toadstool = []string{".rrr.", "rWrrW", "rrrrr", "..w..", "..w.."}
	crystal   = []string{"..P..", "..Pp.", "P.Pp.", "PpPpp", ".PPp."}
	temple    = []string{
		"......SSS......", "...SSSSySSSS...", "SSSSSSSSSSSSSSS", ".sssssssssssss.", ".Ss..Ss.Ss..Ss.",
		".Ss..Ss.Ss..Ss.", ".Ss..Ss.Ss..Ss.", ".Ss..Ss.Ss..Ss.", "SSSSSSSSSSSSSSS",
	}
)
