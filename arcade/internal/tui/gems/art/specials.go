package art

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

// gemsAndSpecials are the plain gem and what lines of it make.
var gemsAndSpecials = []*Piece{
	{
		Kind: match3.Gem, Name: "gem", Plural: "gems",
		image: gemImage,
		Count: func(n int) words.Text { return words.Plural(n, "%d gem", "%d gems") },
		Task:  func(n int) words.Text { return words.Plural(n, "Collect %d gem", "Collect %d gems") },
		Deed:  func(n int) words.Text { return words.Plural(n, "clears %d gem", "clears %d gems") },
		Means: "line up three of a kind",
		sign:  "◆◆", body: drawingFunc(plainGem),
	},
	{
		Kind: match3.RowStripe, Name: "row stripe", Plural: "row stripes",
		image: rowStripeImage,
		Count: func(n int) words.Text { return words.Plural(n, "%d row stripe", "%d row stripes") },
		Means: "from four in line; clears its row",
		sign:  "◀▶",
		body: special{
			tiny: glyphs{"?═", "k", "#"}, compact: glyphs{"═?═", "k", "#"},
			ascii: glyphs{"<??>\n====", "k", "#"}, wide: glyphs{"\n<==>", "k", "L"},
			signs: [sizes]string{Medium: "◀   ▶", Roomy: "\n◀     ▶", Large: "\n◀       ▶"},
			line:  '═',
		},
	},
	{
		Kind: match3.ColumnStripe, Name: "column stripe", Plural: "column stripes",
		image: columnStripeImage,
		Count: func(n int) words.Text { return words.Plural(n, "%d column stripe", "%d column stripes") },
		Means: "from four; clears its column",
		sign:  "▲▼",
		body: special{
			tiny: glyphs{"?║", "k", "#"}, compact: glyphs{"║?║", "k", "#"},
			ascii: glyphs{"|??|\n||||", "k", "#"}, wide: glyphs{"   ^\n   v", "k", "...L...L"},
			signs: [sizes]string{Medium: "    ▲\n    ▼", Roomy: "   ▲\n\n   ▼", Large: "    ▲\n\n\n    ▼"},
			line:  '║',
		},
	},
	{
		Kind: match3.Bomb, Name: "bomb", Plural: "bombs",
		image: bombImage,
		Count: func(n int) words.Text { return words.Plural(n, "%d bomb", "%d bombs") },
		Means: "from an L or a T; clears 3×3",
		sign:  "✸✸",
		body: special{
			tiny: glyphs{"?*", "k", "#"}, compact: glyphs{"*?*", "k", "L#L"},
			ascii: glyphs{"*??*\n(__)", "k", "#"}, wide: glyphs{"   ✸\n (*)", "yyyyk", ".....L"},
			signs: [sizes]string{Medium: "  ✸ ✸\n    ╯", Roomy: "    ╭✸\n   ●╯", Large: "   ╭──\n   │\n   ●"},
			crest: `
		..........o..o
		...........yy.
		..........o..o`,
		},
	},
	{
		Kind: match3.Seeker, Name: "seeker", Plural: "seekers",
		image: seekerImage,
		Count: func(n int) words.Text { return words.Plural(n, "%d seeker", "%d seekers") },
		Means: "winged, from a 2×2 square; flies to a goal",
		Lesson: "A 2×2 square makes a seeker. Fired, it flies to what your goals need, " +
			"carrying any special that you swap it with.",
		Demo: Demo{"g y p g\nr r g b\nr b r y\np g y b", "swap c3 b3"},
		sign: "➚➚",
		body: special{
			tiny: glyphs{"?➚", "k", "#"}, compact: glyphs{"▚?▞", "WkW", ".#."},
			ascii: glyphs{"\\??/\n'vv'", "k", "#"}, wide: glyphs{"▚  ▞", "W", "."},
			// The wings slant, so as not to look like the cursor's sides.
			signs: [sizes]string{Medium: "▚   ▞", Roomy: "▚     ▞", Large: "▚       ▞"},
			badges: [sizes]glyphs{
				Medium: {" ➚", "k", ".W"},
				Roomy:  {"\n  ➚", "k", "..W"},
				Large:  {"\n  ➚➚➚", "k", "..W"},
			},
		},
	},
	{
		Kind: match3.Rainbow, Name: "rainbow", Plural: "rainbows",
		image: rainbowImage,
		Count: func(n int) words.Text { return words.Plural(n, "%d rainbow", "%d rainbows") },
		Means: "an arch, from five; clears a whole kind",
		sign:  "@@", paint: paint{usual: amethyst, hue16: magenta16},
		body: bySize{
			line:   glyphs{"(@)", "k", "ryc"},
			ascii:  glyphs{"/@@\\\n\\@@/", "k", "rryyccpp"},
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
	},
	{
		Kind: match3.Prism, Name: "prism", Plural: "prisms",
		image:  prismImage,
		Count:  func(n int) words.Text { return words.Plural(n, "%d prism", "%d prisms") },
		Means:  "has every colour; matches any gem",
		Lesson: "A prism stands in for any gem, so it completes any line.",
		Demo:   Demo{"g y p g\ny r g b\nr b % y\np g y b", lineUp},
		sign:   "╱╲", paint: paint{usual: quartz, hue16: grey16},
		body: bySize{
			line:   glyphs{"/%\\", "k", "ygc"},
			ascii:  glyphs{" /\\ \n/%%\\", "#ygcrygc", "."},
			medium: glyphs{" ▟▙ \n▟╱╲▙", "#yg#rkkb", ".....yg."},
			roomy:  glyphs{" ▗△▖ \n▗╱ ╲▖\n▟───▙", "#ykc#rkkkprkkkp", "..g...ygc..ygc."},
			large: glyphs{
				"  ▗△▖  \n ▗╱ ╲▖ \n▗╱   ╲▖\n▟─────▙",
				"##ykc###okkkb#rkkkkkprkkkkkp",
				"...g.....ygc...oygcb..oygcb.",
			},
		},
	},
}

func plainGem(s subject) Stamp {
	switch {
	case s.size == Tiny:
		return glyphs{"? ", "#", "."}.stamp(s)
	case s.size == Compact && (s.ascii || s.depth == term.Mono):
		return glyphs{" ? ", "#", "."}.stamp(s)
	case s.size == Compact:
		return glyphs{"▐?▌", "#k#", ".#."}.stamp(s)
	case s.ascii:
		return glyphs{s.face.ascii, "#", "."}.stretch(s.size.Piece()).stamp(s)
	case s.size == Medium && !s.wide:
		return s.face.medium.stamp(s).etched(0, s.face.facets, s.tone.Deep, s.tone.Deep)
	}
	return s.face.pixels(s.size, s.finish).stamp(s)
}
