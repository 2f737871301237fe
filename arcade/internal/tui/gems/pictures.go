package gems

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui/gems/art"
)

// The pictures of a board that are no piece. Each is a [term.Picture].
type (
	// rim is part of the frame. inset leaves room for a wider one to show round it.
	rim struct {
		color term.Color
		inset float64
	}
	tile struct{ color, inlay term.Color }
	exit struct {
		color term.Color
		lit   bool
	}
	// plate lights a tile from under its piece.
	plate    struct{ color term.Color }
	swapSign struct {
		color                  term.Color
		upright, fire, crossed bool
	}
	warningSign struct {
		sign     rune
		imminent bool
	}
	cursorFrame struct{ selected bool }
	brackets    struct{ color term.Color }
	figure      rune
	glow        struct{ color term.Color }
	wave        struct{ color term.Color }
	shard       struct{ tone art.Tone }
	beam        struct {
		color   term.Color
		upright bool
	}
)

// cursorReach is the size of the cursor, in tiles.
const cursorReach = 1.2

var (
	opaqueWhite = vector.Opaque(term.White)
	dark        = vector.Solid(vector.Opaque(ink))
)

func solid(color term.Color) vector.Paint { return vector.Solid(vector.Opaque(color)) }

func (r rim) Drawing() vector.Drawing {
	side := vector.Side - 2*r.inset
	return vector.Fill(vector.Rect(r.inset, r.inset, side, side, 12-r.inset), solid(r.color))
}

func (t tile) Drawing() vector.Drawing {
	drawing := vector.Fill(vector.Rect(0, 0, vector.Side, vector.Side, 0), solid(t.color))
	if t.inlay == term.Keep {
		return drawing
	}
	inlay := vector.Solid(vector.Opaque(t.inlay).Alpha(55))
	return vector.Layers(drawing, vector.Stroke(vector.Rect(3, 3, 94, 94, 8), 1.5, inlay))
}

func (e exit) Drawing() vector.Drawing {
	arrow := vector.Outlined(vector.MustPath("M35 42 L65 42 50 62 Z"), solid(e.color), 2, dark)
	if e.lit {
		return vector.Layers(glow{e.color}.Drawing().Scaled(0.7), arrow.Scaled(1.4))
	}
	return arrow
}

func (p plate) Drawing() vector.Drawing {
	outline, color := vector.Rect(4, 4, 92, 92, 16), vector.Opaque(p.color)
	return vector.Layers(
		vector.Fill(outline, vector.Solid(color.Alpha(32))),
		vector.Stroke(outline, 3.5, vector.Solid(color.Alpha(85))),
	)
}

func (s swapSign) Drawing() vector.Drawing {
	switch {
	case s.crossed:
		return vector.Figures("×", solid(s.color), vector.Opaque(ink)).Scaled(0.7)
	case s.fire:
		return vector.Figures("!", solid(s.color), vector.Opaque(ink)).Scaled(0.5).Moved(34, -22)
	}
	arrows := vector.MustPath("M21 50 L40 33 40 44 60 44 60 33 79 50 60 67 60 56 40 56 40 67 Z")
	drawing := vector.Outlined(arrows, solid(s.color), 3, dark)
	if s.upright {
		return drawing.Turned(90)
	}
	return drawing
}

func (w warningSign) Drawing() vector.Drawing {
	disc, color := term.Color(0xd02838), term.White
	if w.imminent {
		disc, color = siren, ink
	}
	sign := vector.Figures(string(w.sign), solid(color), 0).Scaled(0.8)
	if w.sign == '▶' {
		sign = vector.Fill(vector.MustPath("M34 22 L80 50 34 78 Z"), solid(color))
	}
	badge := vector.Layers(vector.Outlined(vector.Circle(50, 50, 46), solid(disc), 5, dark), sign)
	return badge.Scaled(0.36).Moved(-30, -30)
}

func (c cursorFrame) Drawing() vector.Drawing {
	outline := vector.Rect(8, 8, 84, 84, 17)
	drawing := vector.Layers(
		vector.Stroke(outline, 12, vector.Solid(0x000000a0)),
		vector.Stroke(outline, 7, solid(cursorColor)),
	)
	for quarter := 0; quarter < 4 && c.selected; quarter++ {
		arrow := vector.Outlined(vector.MustPath("M34 19 L50 2 66 19 Z"), solid(selectedColor), 2, dark)
		drawing = vector.Layers(drawing, arrow.Turned(90*float64(quarter)))
	}
	return drawing
}

func (b brackets) Drawing() (drawing vector.Drawing) {
	corner := vector.Stroke(vector.MustPath("M5 30 L5 14 Q5 5 14 5 L30 5"), 6, solid(b.color))
	for quarter := range 4 {
		drawing = vector.Layers(drawing, corner.Turned(90*float64(quarter)))
	}
	return drawing
}

func (f figure) Drawing() vector.Drawing {
	return vector.Figures(string(f), vector.Down(opaqueWhite, vector.Opaque(gold), 30, 90), vector.Opaque(ink))
}

func (g glow) Drawing() vector.Drawing {
	color := vector.Opaque(g.color)
	return vector.Layers(
		vector.Fill(vector.Circle(50, 50, 50), vector.Radial(color, color.Alpha(0), vector.Center, 50)),
		art.Glint(50, 50, 44),
	)
}

func (w wave) Drawing() vector.Drawing {
	color := vector.Opaque(w.color)
	return vector.Layers(
		vector.Fill(vector.Circle(50, 50, 46), vector.Solid(color.Alpha(35))),
		vector.Stroke(vector.Circle(50, 50, 44), 9, vector.Solid(color)),
		vector.Stroke(vector.Circle(50, 50, 46), 4, vector.Solid(opaqueWhite)),
	)
}

func (s shard) Drawing() vector.Drawing {
	return vector.Layers(
		vector.Fill(vector.MustPath("M50 8 L82 60 44 92 20 46 Z"), solid(s.tone.Base)),
		vector.Fill(vector.MustPath("M50 8 L48 56 20 46 Z"), solid(s.tone.Light)),
	)
}

func (b beam) Drawing() vector.Drawing {
	color := vector.Opaque(b.color)
	half := vector.Fill(vector.Rect(0, 8, 100, 42, 0), vector.Down(color.Alpha(0), color, 8, 44))
	drawing := vector.Layers(
		half,
		half.Turned(180),
		vector.Fill(vector.Rect(0, 41, 100, 18, 0), vector.Solid(opaqueWhite)),
	)
	if b.upright {
		return drawing.Turned(90)
	}
	return drawing
}
