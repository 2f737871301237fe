package art

import (
	"math"
	"slices"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
)

// cut is a faceted stone. A facet joins each side of the girdle to the same side of the table. Both run clockwise.
type cut struct {
	girdle, table []vector.Point
	// bore, if set, is a hole, which the table slopes down to.
	bore  []vector.Point
	glint vector.Point
}

func newCut(girdle string, table float64, center, glint vector.Point) cut {
	c := cut{girdle: vector.MustPoints(girdle), glint: glint}
	for _, corner := range c.girdle {
		c.table = append(c.table, center.Toward(corner, table))
	}
	return c
}

var (
	heartCut = newCut(
		"50 25 61 13 77 11 89 20 93 37 85 56 50 90 15 56 7 37 11 20 23 11 39 13",
		0.56, vector.Point{X: 50, Y: 48}, vector.Point{X: 27, Y: 28},
	)
	squareCut = newCut(
		"26 12 74 12 86 24 86 74 74 86 26 86 14 74 14 24",
		0.6, vector.Point{X: 50, Y: 48}, vector.Point{X: 31, Y: 29},
	)
	triangleCut = newCut(
		"45 9 55 9 93 77 88 86 12 86 7 77",
		0.48, vector.Point{X: 50, Y: 59}, vector.Point{X: 45, Y: 38},
	)
	starCut = newCut(
		"50 6 64 33 94 38 72 60 78 91 50 76 22 91 28 60 6 38 36 33",
		0.3, vector.Point{X: 50, Y: 52}, vector.Point{X: 42, Y: 42},
	)
	moonCut = cut{
		girdle: vector.MustPoints("62 9 48 22 44 38 51 54 67 62 91 56 80 78 58 90 32 86 13 67 10 41 20 21 39 9"),
		table:  vector.MustPoints("50 14 39 24 35 40 42 60 63 70 82 64 74 73 56 80 36 76 23 63 21 42 27 26 41 16"),
		glint:  vector.Point{X: 26, Y: 32},
	}
	bandCut    = cut{girdle: vector.Ring(12, 42), table: vector.Ring(12, 35), bore: vector.Ring(12, 25)}
	diamondCut = brilliant{}
)

func (c cut) outline() vector.Path {
	if c.bore != nil {
		return slices.Concat(vector.Polygon(c.girdle...), vector.Polygon(c.bore...))
	}
	return vector.Polygon(c.girdle...)
}

func (c cut) drawing(t Tone) vector.Drawing {
	stone := vector.Layers(t.body(c.outline()), facets(t, c.girdle, c.table, 1))
	if c.bore != nil {
		return vector.Layers(stone, facets(t, c.table, c.bore, -1))
	}
	table := vector.Polygon(c.table...)
	// Light that has passed through a stone comes out on its far side.
	depth := vector.Linear(t.shade(-0.1), t.shade(0.65), vector.Point{X: 35, Y: 30}, vector.Point{X: 65, Y: 75})
	return vector.Layers(
		stone,
		vector.Fill(table, depth),
		vector.Fill(vector.MustPath("M0 0 L95 0 0 88 Z"), vector.Solid(white.Alpha(20))).Within(table),
		vector.Stroke(table, 1.3, vector.Solid(white.Alpha(45))),
		Glint(c.glint.X, c.glint.Y, 11),
	)
}

// facets shades each face between two rims by how it leans to the light, outward or, with a slope of -1, inward.
func facets(t Tone, outer, inner []vector.Point, slope float64) (drawing vector.Drawing) {
	const lightX, lightY = -0.55, -0.83
	for i, a := range outer {
		next := (i + 1) % len(outer)
		b := outer[next]
		light := slope * (lightX*(b.Y-a.Y) + lightY*(a.X-b.X)) / math.Hypot(b.X-a.X, b.Y-a.Y)
		paint := vector.Linear(t.shade(light-0.15), t.shade(light+0.15), a, inner[next])
		drawing = vector.Layers(drawing, vector.Fill(vector.Polygon(a, b, inner[next], inner[i]), paint))
	}
	return drawing
}

// shade returns the tone under so much light, from -1 to 1.
func (t Tone) shade(light float64) vector.Color {
	if light > 0 {
		return vector.Opaque(t.Base.Mix(t.Light.Mix(term.White, 25), int(100*light)))
	}
	return vector.Opaque(t.Base.Mix(t.Dark.Mix(term.Black, 25), int(-100*light)))
}

// brilliant is a diamond seen from the side.
type brilliant struct{}

func (brilliant) outline() vector.Path { return vector.MustPath("M27 15 L73 15 94 40 50 91 6 40 Z") }

func (b brilliant) drawing(t Tone) vector.Drawing {
	drawing := t.body(b.outline())
	for _, facet := range [...]struct {
		path  string
		light float64
	}{
		{"M27 15 L32 40 6 40 Z", 0.7},
		{"M27 15 L50 15 32 40 Z", 1},
		{"M50 15 L68 40 32 40 Z", 0.6},
		{"M50 15 L73 15 68 40 Z", 0.85},
		{"M73 15 L94 40 68 40 Z", 0},
		{"M6 40 L32 40 50 91 Z", -0.3},
		{"M32 40 L68 40 50 91 Z", 0.15},
		{"M68 40 L94 40 50 91 Z", -0.85},
	} {
		paint := vector.Down(t.shade(facet.light+0.2), t.shade(facet.light-0.3), 15, 91)
		drawing = vector.Layers(drawing, vector.Fill(vector.MustPath(facet.path), paint))
	}
	return vector.Layers(drawing, line("M7 40 L93 40", 1.3, white.Alpha(55)), Glint(30, 27, 12))
}

// ringImage sets a stone in the band, which alone would pass for a washer.
func ringImage(t Tone) vector.Drawing {
	bright := Tone{Light: term.White, Base: t.Light.Mix(term.White, 45), Dark: t.Base.Mix(0x8787d7, 35)}
	return vector.Layers(
		bandCut.drawing(bright).Scaled(0.84).Moved(0, 8),
		diamondCut.drawing(bright).Scaled(0.54).Moved(0, -27),
	)
}

var ringOutline = bandCut.outline().Map(func(p vector.Point) vector.Point {
	p = vector.Center.Toward(p, 0.84)
	return vector.Point{X: p.X, Y: p.Y + 8}
})
