package coop

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
)

// poster is two gems holding up a star between them.
var poster = tui.Poster{
	Pixels: []string{
		".......yy.......",
		".....yyYYyy.....",
		"......yYYy......",
		".BBb..y..y..PPp.",
		"BBbbb.b..p.PPppp",
		"BkbkbB....PPkpkp",
		"bbbbd......ppppq",
		".bdd........pqq.",
	},
	Palette: term.Palette{
		'B': 0xafffff, 'b': seatColors[0], 'd': 0x0087d7,
		'P': 0xffd7ff, 'p': seatColors[1], 'q': 0xd75faf,
		'y': tui.Gold, 'Y': term.White, 'k': tui.Night,
	},
	ASCII: []string{
		`      \||/      `,
		` __   -**-   __ `,
		`(oo)_/    \_(oo)`,
		` \/          \/ `,
	},
	Pictures: []term.Picture{
		term.NewPicture(vector.Layers(friendDrawing(seatColors[0]), starDrawing())),
		term.NewPicture(friendDrawing(seatColors[1]).Mirrored()),
	},
}

// friendDrawing is a gem that reaches up and to the right.
func friendDrawing(color term.Color) vector.Drawing {
	deep, night := vector.Solid(vector.Opaque(color.Mix(term.Black, 40))), vector.Solid(vector.Opaque(tui.Night))
	lit := vector.Down(vector.Opaque(color.Mix(term.White, 50)), vector.Opaque(color.Mix(term.Black, 10)), 35, 90)
	return vector.Layers(
		vector.Stroke(vector.MustPath("M68 66 Q84 62 86 46 M14 68 Q6 72 6 80"), 6, deep),
		vector.Outlined(vector.Rounded(7, vector.MustPoints("24 36 60 36 76 58 42 97 8 58")...), lit, 3, deep),
		vector.Fill(vector.MustPath("M26 39 L38 39 28 54 14 55 Z"), vector.Solid(0xffffff60)),
		vector.Fill(vector.Ellipse(36, 59, 3.5, 5), night),
		vector.Fill(vector.Ellipse(54, 59, 3.5, 5), night),
		vector.Stroke(vector.MustPath("M37 70 Q45 78 53 70"), 3, night),
	)
}

func starDrawing() vector.Drawing {
	lit := vector.Down(0xffffafff, vector.Opaque(tui.Gold), 10, 70)
	star := vector.Outlined(vector.Rounded(4, vector.Ring(10, 48, 23)...), lit, 4, vector.Solid(0xd78700ff))
	return star.Scaled(0.42).Moved(29, -27)
}
