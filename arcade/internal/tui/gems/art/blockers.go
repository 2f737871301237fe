package art

import (
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

// blockers are in the way until they are broken or brought down.
var blockers = []*Piece{
	{
		Kind: match3.Crate, Name: "crate", Plural: "crates",
		image:  crateImage,
		Count:  func(n int) words.Text { return words.Plural(n, "%d crate", "%d crates") },
		Task:   func(n int) words.Text { return words.Plural(n, "Break %d crate", "Break %d crates") },
		Deed:   func(n int) words.Text { return words.Plural(n, "breaks %d crate", "breaks %d crates") },
		Means:  "match beside it to break it",
		Lesson: "Make a line beside a crate to break it. A crate with a number takes that many hits.",
		Demo:   Demo{"g y p g\ny r g b\nr b r y\np 1 y 1", lineUp},
		Variants: []Variant{
			{"double crate", "takes two hits", match3.Cell{Kind: match3.Crate, Layers: 2}},
			{"triple crate", "takes three hits", match3.Cell{Kind: match3.Crate, Layers: 3}},
		},
		sign: "╳╳", paint: paint{usual: wood, hue16: brown16},
		body: byLayers{
			bySize{
				line: glyphs{"[1]", "k", "#"}, ascii: glyphs{"+--+\n+--+", "k", "#"},
				medium: glyphs{"│╳╳│\n▀▀▀▀", "kkkkd", "####."},
				roomy:  glyphs{"│╳╳╳│\n│╳╳╳│\n▀▀▀▀▀", "kkkkkkkkkkd", "##########."},
				large: glyphs{
					"│╳╳╳╳╳│\n│╳╳╳╳╳│\n│╳╳╳╳╳│\n▀▀▀▀▀▀▀",
					"kkkkkkkkkkkkkkkkkkkkkd",
					"#####################.",
				},
			},
			bySize{
				line: glyphs{"[2]", "k", "#"}, ascii: glyphs{"+==+\n+==2", "k", "#"},
				medium: glyphs{"┃╳2┃\n▀▀▀▀", "kkkkd", "d##d."},
				roomy:  glyphs{"┃╳╳╳┃\n┃╳2╳┃\n▀▀▀▀▀", "kkkkkkkkkkd", "d###dd###d."},
				large: glyphs{
					"┃╳╳╳╳╳┃\n┃╳╳2╳╳┃\n┃╳╳╳╳╳┃\n▀▀▀▀▀▀▀",
					"kkkkkkkkkkkkkkkkkkkkkd",
					"d#####dd#####dd#####d.",
				},
			},
			bySize{
				line: glyphs{"[3]", "k", "#"}, ascii: glyphs{"#==#\n#==3", "k", "#"},
				medium: glyphs{"║╳3║\n▀▀▀▀", "kkkkd", "t##t."},
				roomy:  glyphs{"║╳╳╳║\n║╳3╳║\n▀▀▀▀▀", "kkkkkkkkkkd", "t###tt###t."},
				large: glyphs{
					"║╳╳╳╳╳║\n║╳╳3╳╳║\n║╳╳╳╳╳║\n▀▀▀▀▀▀▀",
					"kkkkkkkkkkkkkkkkkkkkkd",
					"t#####tt#####tt#####t.",
				},
			},
		},
	},
	{
		Kind: match3.ColourCrate, Name: "colour crate", Plural: "colour crates",
		image: colourCrateImage,
		Count: func(n int) words.Text { return words.Plural(n, "%d colour crate", "%d colour crates") },
		Task:  func(n int) words.Text { return words.Plural(n, "Break %d colour crate", "Break %d colour crates") },
		Deed: func(n int) words.Text {
			return words.Plural(n, "breaks %d colour crate", "breaks %d colour crates")
		},
		Means:  "only a line of its colour breaks it",
		Lesson: "Only a line of its own colour beside it breaks a colour crate. Blasts do not.",
		Demo:   Demo{"g y p g\ny r g b\nr b r y\np r= b= g", lineUp},
		sign:   "#■",
		body: bySize{
			line:   glyphs{"#?#", "k", "w#w"},
			ascii:  glyphs{"+??+\n+--+", "k", "#"},
			medium: glyphs{"╳??╳\n▀▀▀▀", "kkkkv##v", "w##w."},
			roomy: etching{`
		wwwwwwwwww
		ww######ww
		ww######ww
		ww######ww
		vvvvvvvvvv`, "╳   ╳\n╳ ? ╳"},
			large: etching{`
		wwwwwwwwwwwwww
		ww##########ww
		ww##########ww
		ww##########ww
		ww##########ww
		wwwwwwwwwwwwww
		vvvvvvvvvvvvvv`, "╳     ╳\n│ ??? │\n╳     ╳"},
		},
	},
	{
		Kind: match3.Stone, Name: "stone", Plural: "stones",
		image:  stoneImage,
		Count:  func(n int) words.Text { return words.Plural(n, "%d stone", "%d stones") },
		Task:   func(n int) words.Text { return words.Plural(n, "Break %d stone", "Break %d stones") },
		Deed:   func(n int) words.Text { return words.Plural(n, "breaks %d stone", "breaks %d stones") },
		Means:  "match beside it to break it",
		Lesson: "Make a line beside a stone to break it.",
		Demo:   Demo{"g y p g\ny r g b\nr b r y\np S y S", lineUp},
		sign:   "::", paint: paint{usual: granite, hue16: grey16},
		body: bySize{
			line:  glyphs{":::", "k", "#"},
			ascii: glyphs{".::.\n::::", "k", "#"},
			medium: etching{`
		........
		.LLLLL..
		LLL####d
		L####ddd`, "\n ╱·"},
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
	},
	{
		Kind: match3.Armour, Name: "armour", Plural: "armour",
		image: armourImage,
		Count: func(n int) words.Text { return words.Plural(n, "%d plate of armour", "%d plates of armour") },
		Task: func(n int) words.Text {
			return words.Plural(n, "Blast %d plate of armour", "Blast %d plates of armour")
		},
		Deed: func(n int) words.Text {
			return words.Plural(n, "blasts %d plate of armour", "blasts %d plates of armour")
		},
		Means:    "only a blast breaks it",
		Lesson:   "Lines do nothing to armour. Break it with the blast of a special.",
		Demo:     Demo{"g y p g\ny r g b\nr- b r A\np A y b", lineUp},
		Variants: []Variant{{"double armour", "takes two blasts", match3.Cell{Kind: match3.Armour, Layers: 2}}},
		sign:     "\\/", paint: paint{usual: steel, hue16: grey16},
		body: byLayers{
			bySize{
				line: glyphs{"\\+/", "k", "L##"}, ascii: glyphs{"o==o\n\\__/", "k", "#"},
				medium: etching{mediumShield, " ╺╸"},
				roomy:  etching{roomyShield, "  ┃\n ━╋━"},
				large:  etching{largeShield, "   ┃\n ━━╋━━\n   ┃"},
			},
			bySize{
				line: glyphs{"\\2/", "k", "L##"}, ascii: glyphs{"o==2\n\\##/", "k", "#"},
				medium: etching{mediumShield, " ×2"},
				roomy:  etching{roomyShield, "  ║\n ═2═"},
				large:  etching{largeShield, "   ║\n ══2══\n   ║"},
			},
		},
	},
	{
		Kind: match3.Moss, Name: "moss", Plural: "moss",
		image: mossImage,
		Count: func(n int) words.Text { return words.Plural(n, "%d patch of moss", "%d patches of moss") },
		Task: func(n int) words.Text {
			return words.Plural(n, "Clear %d patch of moss", "Clear %d patches of moss")
		},
		Deed: func(n int) words.Text {
			return words.Plural(n, "clears %d patch of moss", "clears %d patches of moss")
		},
		Means:  "match beside it, or it spreads",
		Lesson: "Make a line beside moss to clear it. After any move that clears none, it spreads.",
		Demo:   Demo{"g y p g\ny r g b\nr b r y\np M M b", lineUp},
		sign:   "♣♣", paint: paint{usual: lichen, hue16: 0x00aa00},
		body: bySize{
			line:   glyphs{"\"\"\"", "k", "#"},
			ascii:  glyphs{"\"\"\"\"\n\"\"\"\"", "k", "#"},
			medium: glyphs{"♣░♣░\n░♣░♣", "D", "#"},
			roomy:  glyphs{"♣░♣░♣\n░♣░♣░\n♣░♣░♣", "D", "#"},
			large:  glyphs{"♣░♣░♣░♣\n░♣░♣░♣░\n♣░♣░♣░♣\n░♣░♣░♣░", "D", "#"},
		},
	},
	{
		Kind: match3.Relic, Name: "relic", Plural: "relics",
		image:  relicImage,
		Count:  func(n int) words.Text { return words.Plural(n, "%d relic", "%d relics") },
		Task:   func(n int) words.Text { return words.Plural(n, "Bring down %d relic", "Bring down %d relics") },
		Deed:   func(n int) words.Text { return words.Plural(n, "lands %d relic", "lands %d relics") },
		Means:  "bring the crown down to an exit",
		Lesson: "Clear the gems under a relic until it drops out through the arrows at the foot of the board.",
		Demo:   Demo{"g y p g\ny p g b\n$ r b y\nr b r g", "swap b3 b4"},
		sign:   "♛♛", paint: paint{usual: turquoise, safe: rose, hue16: 0x00aaaa},
		body: bySize{
			line:   glyphs{"\\$/", "k", "#"},
			ascii:  glyphs{"\\$$/\n_||_", "k", "#"},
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
	},
}

const (
	mediumShield pixels = `
	LLLL####
	LLLL####
	LLLL####
	..LL##..`
	roomyShield pixels = `
	LLLLLL####
	LLLLLL####
	LLLLLL####
	.LLLLL###.
	..LLLL##..
	....LL....`
	largeShield pixels = `
	LLLLLLLL######
	LLLLLLLL######
	LLLLLLLL######
	LLLLLLLL######
	.LLLLLLL#####.
	..LLLLLL####..
	....LLLL##....
	......LL......`
)
