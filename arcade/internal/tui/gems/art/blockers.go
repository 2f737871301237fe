package art

import (
	"slices"

	"gemfall/engine/match3"
)

// The pieces that have no colour, and the chain that lies over one.
const (
	rainbowArt = iota
	prismArt
	crateArt // and the next two, for more layers
	_
	_
	stoneArt
	relicArt
	mossArt
	wallArt
	chainArt
	otherArts
)

var artOfKind = [match3.Hole + 1]int{
	match3.Rainbow: rainbowArt, match3.Prism: prismArt, match3.Stone: stoneArt,
	match3.Relic: relicArt, match3.Moss: mossArt, match3.Wall: wallArt,
}

func artOf(cell match3.Cell) int {
	if cell.Kind == match3.Crate {
		return crateArt + min(max(int(cell.Layers), 1), 3) - 1
	}
	return artOfKind[cell.Kind]
}

// other is one of those pieces in every size.
type other struct {
	paint
	// line is three cells of ASCII for the compact size; the tiny size takes the last two.
	line                 glyphs
	ascii                glyphs
	medium, roomy, large drawing
}

func (o other) sprite(size Size, f finish) Sprite {
	t := o.tone(f)
	switch {
	case size == Tiny:
		var s Sprite
		for _, d := range o.line.sprite(0, t, f) {
			if d.X--; d.X >= 0 {
				s = append(s, d)
			}
		}
		return s
	case size == Compact:
		return o.line.sprite(0, t, f)
	case f.ascii:
		return o.ascii.stretch(size.Piece()).sprite(0, t, f)
	case size == Medium:
		return o.medium.sprite(0, t, f)
	case size == Roomy:
		return o.roomy.sprite(0, t, f)
	}
	return o.large.sprite(0, t, f)
}

var others = [otherArts]other{
	rainbowArt: {
		paint: paint{usual: amethyst, hue16: magenta16},
		line:  glyphs{"(@)", "k", "ryc"}, ascii: glyphs{"/@@\\\n\\@@/", "k", "rryyccpp"},
		medium: glyphs{"▄▀▀▄\n▌▛▜▐", "rrrrrccr", ".yy.y..y"},
		roomy: pixels(`
		..rrrrrr..
		rryyyyyyrr
		ryccccccyr
		rycc..ccyr
		rycc..ccyr
		rycc..ccyr`),
		large: pixels(`
		....rrrrrr....
		..rryyyyyyrr..
		rryyggggggyyrr
		rryyggbbggyyrr
		rrygbb..bbgyrr
		rrygbb..bbgyrr
		rrygbb..bbgyrr
		rrygbb..bbgyrr`),
	},
	// The prism is one pale crystal, which leaves many colours to the rainbow alone.
	prismArt: {
		paint: paint{usual: quartz, hue16: grey16},
		line:  glyphs{"<%>", "k", "#"}, ascii: glyphs{"/%%\\\n\\%%/", "k", "#"},
		medium: glyphs{"▗╱╲▖\n▝╲╱▘", "#kk##kk#", ".##..##."},
		roomy:  glyphs{"▗╱│╲▖\n▐╲│╱▌\n ▝▀▘", "#kkk##kkk#", ".LL#..##d."},
		large:  glyphs{" ▗╱│╲▖ \n▐╱ │ ╲▌\n▐╲ │ ╱▌\n ▝╲│╱▘", ".#kkk#.#kkkkk##kkkkk#.#kkk#", "..LL#...LLL##..###dd...#dd."},
	},
	crateArt: {
		paint: paint{usual: wood, hue16: brown16},
		line:  glyphs{"[1]", "k", "#"}, ascii: glyphs{"+--+\n+--+", "k", "#"},
		medium: glyphs{"│╳╳│\n▀▀▀▀", "kkkkd", "####."},
		roomy:  roomyCrate, large: largeCrate,
	},
	crateArt + 1: {
		paint: paint{usual: oak, hue16: brown16},
		line:  glyphs{"[2]", "k", "#"}, ascii: glyphs{"+==+\n+22+", "k", "#"},
		medium: glyphs{"┃╳2┃\n▀▀▀▀", "kkkkd", "####."},
		roomy:  roomyCrate.over(straps(2, 7)), large: largeCrate.over(straps(2, 3, 10, 11)),
	},
	crateArt + 2: {
		paint: paint{usual: steel, hue16: grey16},
		line:  glyphs{"[3]", "k", "#"}, ascii: glyphs{"#==#\n#33#", "k", "#"},
		medium: glyphs{"║╳3║\n▀▀▀▀", "kkkkd", "####."},
		roomy:  roomyCrate.over(straps(1, 4, 5, 8)), large: largeCrate.over(straps(2, 3, 6, 7, 10, 11)),
	},
	stoneArt: {
		paint: paint{usual: granite, hue16: grey16},
		line:  glyphs{":::", "k", "#"}, ascii: glyphs{".::.\n::::", "k", "#"},
		medium: glyphs{"▟╲·▙\n▀▀▀▀", "Lkk#d", ".L#."},
		roomy: pixels(`
		..LLLLL#..
		LLL#k####d
		L####k###d
		####k###dd
		.dddddddd.`),
		large: pixels(`
		...LLLLLL#....
		.LLLL#k######.
		LLL####k#####d
		L#####kk####dd
		#####k##k##ddd
		##########dddd
		.dddddddddddd.`),
	},
	relicArt: {
		paint: paint{usual: turquoise, safe: rose, hue16: 0x00aaaa},
		line:  glyphs{"\\$/", "k", "#"}, ascii: glyphs{"\\$$/\n_||_", "k", "#"},
		medium: glyphs{"▙▐▌▟\n▀▀▀▀", "#", "....y"},
		roomy: pixels(`
		L...LL...L
		LL.LLLL.##
		L########d
		#########d
		yyyyyyyyyy`),
		large: pixels(`
		W.....WW.....W
		LL...LLLL...##
		LLL.LL####.###
		LL###########d
		LL###########d
		yyrryyrryyrryy
		yyyyyyyyyyyyyy`),
	},
	mossArt: {
		paint: paint{usual: lichen, hue16: 0x00aa00},
		line:  glyphs{"\"\"\"", "k", "#"}, ascii: glyphs{"\"\"\"\"\n\"\"\"\"", "k", "#"},
		medium: glyphs{"♣░♣░\n░♣░♣", "D", "#"},
		roomy: pixels(`
		.L#.LL.#L.
		L##D##L###
		#D##L##D##
		##L##D##L#
		#D##D###D#
		.dd.dd.dd.`),
		large: pixels(`
		.LL..LLL..LL..
		L##LL###LL##L.
		##D####D####D#
		#L##LL###LL###
		###D###D####D#
		L####L###D####
		#D##D##D###D##
		.dd..ddd..dd..`),
	},
	wallArt: {
		paint: paint{usual: brick, hue16: grey16},
		line:  glyphs{"_|_", "k", "#"}, ascii: glyphs{"_|__\n__|_", "k", "#"},
		medium: glyphs{"┬─┴┬\n┴┬─┴", "k", "#"},
		roomy: pixels(`
		LLLLkLLLLL
		####k#####
		kkkkkkkkkk
		LkLLLLLkLL
		#k#####k##
		kkkkkkkkkk`),
		large: pixels(`
		LLLLLLkLLLLLLL
		######k#######
		######k#######
		kkkkkkkkkkkkkk
		LLkLLLLLLLkLLL
		##k#######k###
		##k#######k###
		kkkkkkkkkkkkkk`),
	},
	chainArt: {
		paint: paint{usual: silver, hue16: grey16},
		line:  glyphs{"x x", "W", "t.t"}, ascii: glyphs{"x  x\nx  x", "W", "."},
		medium: glyphs{"\n═○○═", "W", "t"},
		roomy:  glyphs{"\n○═○═○", "W", "t"},
		large:  glyphs{"\n\n○═○═○═○", "W", "t"},
	},
}

const (
	roomyCrate pixels = `
	LLLLLLLLLL
	L#DD##DD#d
	L###DD###d
	L#DD##DD#d
	dddddddddd`
	largeCrate pixels = `
	LLLLLLLLLLLLLL
	LLDD######DDdd
	LL##DD##DD##dd
	LL####DD####dd
	LL##DD##DD##dd
	LLDD######DDdd
	dddddddddddddd`
)

// straps binds a crate with an upright band in each of the given columns.
func straps(columns ...int) func(x, y int) byte {
	return func(x, _ int) byte {
		if slices.Contains(columns, x) {
			return 't'
		}
		return '.'
	}
}
