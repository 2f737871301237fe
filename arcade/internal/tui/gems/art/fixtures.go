package art

import (
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

// fixtures are parts of the board, which no blast moves.
var fixtures = []*Piece{
	{
		Kind: match3.Gate, Name: "gate", Plural: "gates",
		image:  gateImage,
		Count:  func(n int) words.Text { return words.Plural(n, "%d gate", "%d gates") },
		Task:   func(n int) words.Text { return words.Plural(n, "Open %d gate", "Open %d gates") },
		Deed:   func(n int) words.Text { return words.Plural(n, "opens %d gate", "opens %d gates") },
		Means:  "opens when that many keys are cleared",
		Lesson: "A gate shuts off part of the board. Its number is how many keys you must still clear.",
		Demo:   Demo{"g y p g\ny r g b\nrk b r y\np g G G", lineUp},
		paint:  metal,
		body: bySize{
			line:   glyphs{"║§║", "#k#", ".y."},
			ascii:  glyphs{"H||H\nH||§", "#", "."},
			medium: glyphs{"╫┏┓╫\n╫•§╫", "dyyddkkd", ".....yy."},
			roomy:  glyphs{"╥┏━┓╥\n╫• §╫\n╨╨╨╨╨", "dyyyddkkkd", "......yyy."},
			large:  glyphs{"╥╥╥╥╥╥╥\n╫╫┏━┓╫╫\n╫╫• §╫╫\n╨╨╨╨╨╨╨", "dddddddddyyyddddkkkd", "................yyy."},
		},
	},
	{
		Kind: match3.Generator, Name: "generator", Plural: "generators",
		image:  generatorImage,
		Count:  func(n int) words.Text { return words.Plural(n, "%d generator", "%d generators") },
		Means:  "match beside it, and it gives what it shows",
		Lesson: "Make a line beside a generator, and it gives out the piece in its window.",
		Demo:   Demo{"g y p g\ny r g b\nr b r y\np Fx y b", lineUp},
		paint:  paint{usual: copper, hue16: brown16},
		body: bySize{
			line:  glyphs{"+¤¤", "kW", "#k"},
			ascii: glyphs{"+==+\n\\vv/", "k", "#"}, asciiLabel: glyphs{" ¤¤", "W", ".k"},
			medium: glyphs{"+¤¤☼\n▝▼▼▘", "kWWk#kk#", "#kk#.LL."},
			roomy:  glyphs{"☼═══☼\n║+¤¤║\n▀▜▼▛▀", "kkkkkkWWWk##k##", "######kkk#..L."},
			large: glyphs{
				"☼═════☼\n║ +¤¤ ║\n▜█████▛\n  ▼▼▼",
				"kkkkkkkkWWWWWkdddddddkkk",
				"########kkkkk#.........L",
			},
		},
	},
	{
		Kind: match3.Wall, Name: "wall", Plural: "walls",
		image:  wallImage,
		Count:  func(n int) words.Text { return words.Plural(n, "%d wall", "%d walls") },
		Means:  "bricks never break; gems slide round them",
		Lesson: "Nothing breaks a wall. Gems slide round it to fill the cells below.",
		Demo:   Demo{"g y p g\ny r # b\nr b r y\np g y b", lineUp},
		paint:  paint{usual: brick, hue16: grey16},
		body: bySize{
			line:   glyphs{"_|_", "m", "#"},
			ascii:  glyphs{"_|__\n__|_", "m", "#"},
			medium: glyphs{"┬─┴─\n┴─┬─", "m", "#"},
			roomy:  glyphs{"┬─┴─┬\n┴─┬─┴\n┬─┴─┬", "m", "#"},
			large:  glyphs{"─┬─┴─┬─\n─┴─┬─┴─\n─┬─┴─┬─\n─┴─┬─┴─", "m", "#"},
		},
	},
	{
		Kind: match3.Hole, Name: "hole", Plural: "holes",
		image: holeImage,
		Count: func(n int) words.Text { return words.Plural(n, "%d hole", "%d holes") },
		Means: "gems fall past it",
		paint: metal, body: stack{},
	},
}
