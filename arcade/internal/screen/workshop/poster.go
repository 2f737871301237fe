package workshop

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
)

var poster = tui.Poster{
	Pixels: []string{
		".............ee.",
		"rr.gg.bb....yyee",
		"rr.gg.bb...yyyo.",
		"..........yyyo..",
		"bb.dd.dd.yyyo...",
		"bb.dd.dd.wyo....",
		"........kww.....",
		"gg.rr.dd........",
	},
	Palette: term.Palette{
		'r': 0xff5f87, 'g': 0x00d75f, 'b': 0x0087ff, 'd': 0x444444,
		'y': 0xffd700, 'o': 0xd78700, 'e': 0xff87af, 'w': 0xffd7af, 'k': 0xffffff,
	},
	ASCII: []string{
		`[A][V][O]   // `,
		`[O][ ][ ]  //  `,
		`[V][A][ ] //   `,
		`          V    `,
	},
	Pictures: []term.Picture{term.NewPicture(draftDrawing()), term.NewPicture(pencilDrawing())},
}

// draftDrawing is a board of three by three, of which some cells are still to be painted.
func draftDrawing() (drawing vector.Drawing) {
	const pitch, side, blank = 30, 26, 0x5f5f87
	for i, color := range [...]term.Color{0xff5f87, 0x00d75f, 0x0087ff, 0x0087ff, 0xffd700, blank, 0x00d75f, blank, blank} {
		x, y := float64(7+i%3*pitch), float64(7+i/3*pitch)
		cell, rim := vector.Rect(x, y, side, side, 7), vector.Solid(vector.Opaque(color.Mix(term.Black, 35)))
		if color == blank {
			drawing = vector.Layers(drawing, vector.Stroke(cell, 2, rim))
			continue
		}
		lit := vector.Down(vector.Opaque(color.Mix(term.White, 45)), vector.Opaque(color), y, y+side)
		drawing = vector.Layers(drawing, vector.Outlined(cell, lit, 2, rim))
	}
	return drawing
}

func pencilDrawing() vector.Drawing {
	part := func(path string, color vector.Color) vector.Drawing {
		return vector.Fill(vector.MustPath(path), vector.Solid(color))
	}
	return vector.Layers(
		part("M39 14 L39 4 Q39 -3 46 -3 L54 -3 Q61 -3 61 4 L61 14 Z", 0xff87afff),
		part("M39 72 L61 72 50 102 Z", 0xffd7afff),
		part("M46 91 L54 91 50 102 Z", vector.Opaque(tint)),
		part("M39 14 L61 14 61 72 39 72 Z", 0xffd700ff),
		part("M54 14 L61 14 61 72 54 72 Z", 0xd78700ff),
		part("M39 14 L45 14 45 72 39 72 Z", 0xffec80ff),
		part("M38 10 L62 10 62 19 38 19 Z", 0xd0d0e0ff),
	).Turned(40)
}
