package art

import (
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

// floors lie under the pieces. Where a tile has several, the first gives its bed and the last its marks.
var floors = []*Piece{
	{
		Kind: match3.Ice, Name: "ice", Plural: "ice",
		image:  iceImage,
		Count:  func(n int) words.Text { return words.Plural(n, "%d layer of ice", "%d layers of ice") },
		Task:   func(n int) words.Text { return words.Plural(n, "Melt %d layer of ice", "Melt %d layers of ice") },
		Deed:   func(n int) words.Text { return words.Plural(n, "melts %d layer of ice", "melts %d layers of ice") },
		Means:  "clear a gem on it to melt it",
		Lesson: "Ice lies under the gems on the blue tiles. Clear a gem on it to melt one layer.",
		Demo:   Demo{"g y p g\ny r g b\nr~ b~ r~ y~\np g y b", lineUp},
		Variants: []Variant{
			{"thick ice", "frosted; takes two gems", match3.Cell{Kind: match3.Gem, Colour: match3.Yellow, Ice: 2}},
		},
		paint: paint{usual: frost, hue16: cyan16}, lay: layIce,
		body: bySize{
			line:   glyphs{"╱✻╱", "L", "d"},
			ascii:  glyphs{"{~~}\n{**}", "L", "d"},
			medium: glyphs{"╱ ✻ \n ✻ ╱", "L", "d"},
			roomy:  glyphs{"╱╱ ✻ \n ✻   \n  ✻ ╱", "L", "d"},
			large:  glyphs{"╱╱   ✻ \n╱ ✻    \n    ✻ ╱\n ✻   ╱╱", "L", "d"},
		},
	},
	{
		Kind: match3.Carpet, Name: "carpet", Plural: "carpet",
		image:  carpetImage,
		Count:  func(n int) words.Text { return words.Plural(n, "%d tile of carpet", "%d tiles of carpet") },
		Task:   func(n int) words.Text { return words.Plural(n, "Carpet %d tile", "Carpet %d tiles") },
		Deed:   func(n int) words.Text { return words.Plural(n, "carpets %d tile", "carpets %d tiles") },
		Means:  "spreads under any line that touches it",
		Lesson: "A line that touches the carpet lays it under all its gems, and so does a blast that starts on it.",
		Demo:   Demo{"g y p g\ny r g b\nr: b r y\np: g y b", lineUp},
		paint:  paint{usual: topaz, hue16: magenta16}, lay: layCarpet,
		body: bySize{
			line:   glyphs{"╡◇╞", "d", "u"},
			ascii:  glyphs{"=oo=\n=oo=", "d", "u"},
			medium: glyphs{"╡◇◆╞\n╡◆◇╞", "d", "u"},
			roomy:  glyphs{"╡◇◆◇╞\n╡◆◇◆╞\n╡◇◆◇╞", "d", "u"},
			large:  glyphs{"╡╭───╮╞\n╡│◇◆◇│╞\n╡│◆◇◆│╞\n╡╰───╯╞", "d", "u"},
		},
	},
	{
		Kind: match3.Conveyor, Name: "conveyor", Plural: "conveyors",
		image:  conveyorImage,
		Count:  func(n int) words.Text { return words.Plural(n, "%d conveyor", "%d conveyors") },
		Means:  "carries its gems one step after each move",
		Lesson: "After every move, a conveyor carries all that is on it one step along its arrows.",
		Demo:   Demo{"g y p g\ny r g b\nr b r y\np} g} y} b}", lineUp},
		paint:  paint{usual: topaz, hue16: yellow16}, lay: layConveyor,
		body: bySize{
			line:   glyphs{"«=»", "#", "n"},
			ascii:  glyphs{"<<>>\no==o", "#", "n"},
			medium: glyphs{"««»»\n●══●", "####s", "n"},
			roomy:  glyphs{"«« »»\n«« »»\n●═●═●", "##########s", "n"},
			large:  glyphs{"« « » »\n« « » »\n« « » »\n●═●═●═●", "#####################s", "n"},
		},
	},
	{
		Kind: match3.Portal, Name: "portal", Plural: "portals",
		image:  portalImage,
		Count:  func(n int) words.Text { return words.Plural(n, "%d portal", "%d portals") },
		Means:  "gems fall in, and out at the same number",
		Lesson: "Gems that fall into a portal come out of the one with the same number.",
		Demo:   Demo{"g _ y be1\np _ g r\nyi1 _ r g\n_ _ b r", "swap c3 d3"},
		paint:  paint{usual: orchid, hue16: magenta16}, lay: layPortal,
		body: bySize{
			line:   glyphs{"(1)", "k", "#"},
			ascii:  glyphs{"/vv\\\n\\__1", "k", "#"},
			medium: glyphs{" ▽▽ \n◖▽1◗", "LLLL#kk#", "qqqq.##."},
			roomy:  glyphs{"     \n ▽ ▽ \n◖▽1▽◗", "LLLLLLLLLL#kkk#", "qqqqqqqqqq.###."},
			large:  glyphs{"\n       \n ▽ ▽ ▽ \n◖▽▽1▽▽◗", "LLLLLLLLLLLLLL#kkkkk#", "qqqqqqqqqqqqqq.#####."},
		},
	},
}
