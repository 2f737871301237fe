package art

import (
	"strconv"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

// markedGems match as gems do, but are wanted or feared for something more.
var markedGems = []*Piece{
	{
		Kind: match3.Fuse, Name: "fuse", Plural: "fuses",
		image:  fuseImage,
		Count:  func(n int) words.Text { return words.Plural(n, "%d fuse", "%d fuses") },
		Task:   func(n int) words.Text { return words.Plural(n, "Put out %d fuse", "Put out %d fuses") },
		Deed:   func(n int) words.Text { return words.Plural(n, "puts out %d fuse", "puts out %d fuses") },
		Means:  "counts down; clear it before 0, or lose",
		Lesson: "A fuse counts down with every move. Clear it like any gem before it reaches 0, or the level is lost.",
		Demo:   Demo{"g y p g\ny r g b\nr!2 b r y\np g y b!5", lineUp},
		sign:   "✸9", body: drawingFunc(fuse),
	},
	{
		Kind: match3.Butterfly, Name: "butterfly", Plural: "butterflies",
		image:  butterflyImage,
		Count:  func(n int) words.Text { return words.Plural(n, "%d butterfly", "%d butterflies") },
		Task:   func(n int) words.Text { return words.Plural(n, "Catch %d butterfly", "Catch %d butterflies") },
		Deed:   func(n int) words.Text { return words.Plural(n, "catches %d butterfly", "catches %d butterflies") },
		Means:  "rises each move; match it before it leaves",
		Lesson: "A butterfly rises one row with every move. Match its colour before it flies off the top.",
		Demo:   Demo{"g y p g\ny r g b\nrx b r y\np g y bx", lineUp},
		sign:   "}{",
		body: bySize{
			line:   glyphs{"}?{", "#k#", ".#."},
			ascii:  glyphs{"?\\/?\n(/\\)", "#", "."},
			medium: reachingLeft{glyphs{"█▙∨▟█\n▟▛?▜▙", "##W##LL#LL", "."}},
			roomy:  glyphs{"█▙∨▟█\n▝█?█▘\n▟▛╹▜▙", "##W####k##LLdLL", ".......L."},
			large:  glyphs{"██▖∨▗██\n▜██?██▛\n ▟█┃█▙\n▝▀▘ ▝▀▘", "###W######k###LLLdL", "..........L."},
		},
	},
	{
		Kind: match3.Key, Name: "key", Plural: "keys",
		image:  keyImage,
		Count:  func(n int) words.Text { return words.Plural(n, "%d key", "%d keys") },
		Task:   func(n int) words.Text { return words.Plural(n, "Collect %d key", "Collect %d keys") },
		Deed:   func(n int) words.Text { return words.Plural(n, "collects %d key", "collects %d keys") },
		Means:  "match it to open the gates",
		Lesson: "Match a key with gems of its colour. Each one takes 1 off every gate, and at 0 a gate opens.",
		Demo:   Demo{"g y p g\ny r g b\nrk b r y\np g G G", lineUp},
		sign:   "o┓",
		body: bySize{
			line:   glyphs{"┏━?", "##k", "..#"},
			ascii:  glyphs{"?--.\nO  F", "#", "."},
			medium: glyphs{"?▙▂▂\n▀▘╹╹", "k#LL##L", "#."},
			roomy:  glyphs{"▗▄▖\n█?█┳┓\n▝▀▘", "####k#LL#", "....#."},
			large:  glyphs{"▗▄▖\n█?█━━┳┓\n▝▀▘  ╹╹", "####k#LLLL###L", "....#."},
		},
	},
	{
		Kind: match3.Chain, Name: "chain", Plural: "chains",
		image:  chainImage,
		Count:  func(n int) words.Text { return words.Plural(n, "%d chain", "%d chains") },
		Task:   func(n int) words.Text { return words.Plural(n, "Break %d chain", "Break %d chains") },
		Deed:   func(n int) words.Text { return words.Plural(n, "breaks %d chain", "breaks %d chains") },
		Means:  "holds its gem until that is matched",
		Lesson: "A chained gem cannot move. Line it up where it hangs to break the chain.",
		Demo:   Demo{"g y p g\ny r g b\nr+ b r y\np g y b", lineUp},
		paint:  metal,
		body: bySize{
			line:   glyphs{"x x", "W", "t.t"},
			ascii:  glyphs{"x  x\nx  x", "W", "."},
			medium: glyphs{"\n═○○═", "W", "t"},
			roomy:  glyphs{"\n○═○═○", "W", "t"},
			large:  glyphs{"\n\n○═○═○═○", "W", "t"},
		},
	},
}

// ShortFuse is the count from which a fuse is drawn as an alarm.
const ShortFuse = 3

// fusedGem is a fuse without its count.
var fusedGem = special{
	tiny: glyphs{"?", "k", "#"}, compact: glyphs{"?✸", "k", "#"},
	ascii: glyphs{"???*\n(__)", "k", "#"}, wide: glyphs{"   ✸", "o", "."},
	badges: [sizes]glyphs{
		Medium: {"   ✸", "o", "."},
		Roomy:  {"    ✸\n    ┃", "ooooom", "."},
		Large:  {"      ✸\n      ┃\n      ┃", "ooooooom", "."},
	},
}

// fuse puts the count on a plate at the gem's lower right.
func fuse(s subject) Stamp {
	w, h := s.size.Piece()
	plate := glyphs{strconv.Itoa(int(s.Layers)), "k", "o"}
	switch {
	case s.size == Tiny:
		plate.text = "§"
	case s.size > Medium:
		plate.text = " " + plate.text + " "
	}
	if s.Layers <= ShortFuse {
		plate.bg = "W"
	}
	if s.ascii {
		h = max(h-1, min(h, 2)) // as far as a stretched drawing reaches
	}
	count := plate.stamp(s).moved(w-len([]rune(plate.text)), h-1)
	for i := range count {
		count[i].Style.Attr = term.Bold
	}
	return fusedGem.stamp(s).under(count)
}
