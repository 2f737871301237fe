package tiles

import (
	"slices"

	"gemfall/arcade/internal/term/vector"
)

// tone is one colour in the light and in the shade.
type tone struct{ light, dark vector.Color }

// palette has the tones that red–green colour blindness confuses.
type palette struct{ red, pink, green, mint, lime tone }

var (
	usualPalette = palette{
		red:   tone{0xff6b6bff, 0xd1103aff},
		pink:  tone{0xff5f9eff, 0x9e0b46ff},
		green: tone{0x5fd35fff, 0x14803cff},
		mint:  tone{0x4fe3b5ff, 0x089979ff},
		lime:  tone{0xeeff55ff, 0x9ccc00ff},
	}
	// These differ in lightness and along blue–yellow.
	safePalette = palette{
		red:   tone{0xff8f4dff, 0xd55000ff},
		pink:  tone{0xb8478fff, 0x5c1450ff},
		green: tone{0x2fb5a8ff, 0x00585fff},
		mint:  tone{0x5f8fffff, 0x1a3fd0ff},
		lime:  tone{0xffffa0ff, 0xf0e442ff},
	}

	gold   = tone{0xffe45cff, 0xf59f0bff}
	orange = tone{0xffb347ff, 0xe2670aff}
	brown  = tone{0xc98346ff, 0x7d4217ff}
	cream  = tone{0xfff3dcff, 0xe0bd8cff}
	purple = tone{0xb583ffff, 0x6527c9ff}
	orchid = tone{0xff8cf0ff, 0xc724b8ff}
	cyan   = tone{0x55e0f0ff, 0x0b8fb8ff}
	ice    = tone{0xb8e2ffff, 0x3d86f0ff}
	navy   = tone{0x4653b8ff, 0x1b2160ff}
	steel  = tone{0xc9d1dbff, 0x66717fff}
)

const (
	white vector.Color = 0xffffffff
	black vector.Color = 0x000000ff
	ink   vector.Color = 0x2b2133ff
)

var path = vector.MustPath

func (t tone) lit() vector.Paint { return vector.Down(t.light, t.dark, 10, 90) }

// shape is a path filled with the tone, in a dark outline.
func (t tone) shape(outline vector.Path) vector.Drawing {
	return vector.Outlined(outline, t.lit(), 3, vector.Solid(ink))
}

// band is a line of the tone, in a dark outline.
func (t tone) band(along vector.Path, width float64) vector.Drawing {
	return vector.Layers(vector.Stroke(along, width+6, vector.Solid(ink)), vector.Stroke(along, width, t.lit()))
}

func patch(outline vector.Path, color vector.Color) vector.Drawing {
	return vector.Fill(outline, vector.Solid(color))
}

func line(along string, width float64, color vector.Color) vector.Drawing {
	return vector.Stroke(path(along), width, vector.Solid(color))
}

func shine(along string) vector.Drawing { return line(along, 5, white.Alpha(70)) }

// Each face reaches into all four quarters of its box, since a quarter may be all that shows of a covered tile.

func heartImage(p palette) vector.Drawing {
	return vector.Layers(
		p.red.shape(path("M50 92 C18 68 5 52 5 34 C5 8 40 3 50 28 C60 3 95 8 95 34 C95 52 82 68 50 92 Z")),
		shine("M17 36 Q17 22 30 22"),
	)
}

func starImage(palette) vector.Drawing {
	points := vector.Ring(10, 53, 26)
	star := gold.shape(vector.Rounded(5, points...))
	for i := 0; i < len(points); i += 2 {
		tip := vector.Center.Toward(points[i], 0.92)
		star = vector.Layers(star, patch(vector.Polygon(vector.Center, tip, points[i+1]), orange.dark.Alpha(35)))
	}
	return star.Moved(0, 4)
}

func treeImage(p palette) vector.Drawing {
	return vector.Layers(
		brown.shape(vector.Rect(41, 76, 18, 20, 3)),
		p.green.shape(path("M50 32 L92 77 Q50 88 8 77 Z")),
		p.green.shape(path("M50 16 L82 55 Q50 64 18 55 Z")),
		p.green.shape(path("M50 3 L73 33 Q50 41 27 33 Z")),
		shine("M47 17 L39 28"),
	)
}

func moonImage(palette) vector.Drawing {
	return vector.Layers(
		navy.shape(vector.Circle(50, 50, 45)),
		vector.Fill(path("M52 15 C8 16 2 82 50 85 C64 85 76 78 82 64 C50 78 26 40 52 15 Z"), gold.lit()),
		sparkle(68, 38, 13),
	)
}

func noteImage(palette) vector.Drawing {
	return purple.shape(path("M31 17 L90 5 90 70 C90 92 54 94 54 75 C54 62 70 57 80 61 L80 29 41 37 41 78 " +
		"C41 100 5 102 5 83 C5 70 21 65 31 69 Z"))
}

func ringImage(palette) vector.Drawing {
	return vector.Layers(
		orange.band(vector.Circle(50, 59, 31), 13),
		line("M20 56 Q21 44 29 37", 4, white.Alpha(70)),
		ice.shape(path("M39 4 L61 4 69 15 50 33 31 15 Z")),
		patch(path("M39 4 L61 4 69 15 31 15 Z"), white.Alpha(60)),
	)
}

func fishImage(palette) vector.Drawing {
	body := path("M3 50 C18 16 58 16 78 50 C58 84 18 84 3 50 Z")
	return vector.Layers(
		ice.shape(path("M68 50 L96 22 Q88 50 96 78 Z M32 28 Q46 8 64 14 L60 34 Z M38 72 Q48 90 62 86 L58 66 Z")),
		cyan.shape(body),
		patch(vector.Ellipse(38, 76, 40, 17), white.Alpha(45)).Within(body),
		line("M37 36 Q45 50 37 64", 3, ink.Alpha(60)),
		patch(vector.Circle(23, 45, 7), white),
		patch(vector.Circle(22, 45, 4), ink),
	)
}

func cherriesImage(p palette) vector.Drawing {
	return vector.Layers(
		brown.band(path("M26 56 Q34 26 56 10 Q56 36 72 58"), 3),
		p.green.shape(path("M56 11 Q74 0 94 20 Q70 34 56 11 Z")),
		p.pink.shape(vector.Circle(26, 68, 21)),
		p.pink.shape(vector.Circle(73, 73, 21)),
		shine("M14 66 Q15 58 22 56 M61 71 Q62 63 69 61"),
	)
}

func crownImage(p palette) vector.Drawing {
	tips := slices.Concat(vector.Circle(10, 27, 6), vector.Circle(50, 14, 7), vector.Circle(90, 27, 6))
	return vector.Layers(
		purple.shape(path("M20 60 C14 20 86 20 80 60 Z")),
		gold.shape(path("M10 30 L33 54 50 18 67 54 90 30 83 76 17 76 Z")),
		cream.shape(tips),
		orange.shape(vector.Rect(14, 74, 72, 14, 5)),
		p.red.shape(path("M50 50 L57 59 50 68 43 59 Z")),
	)
}

func diamondImage(palette) vector.Drawing {
	return vector.Layers(
		ice.shape(path("M25 12 L75 12 96 39 50 93 4 39 Z")),
		patch(path("M25 12 L32 39 4 39 Z M50 12 L68 39 32 39 Z"), white.Alpha(65)),
		patch(path("M32 39 L68 39 50 93 Z"), white.Alpha(30)),
		patch(path("M68 39 L96 39 50 93 Z M50 12 L75 12 68 39 Z"), navy.light.Alpha(35)),
	)
}

func boltImage(p palette) vector.Drawing {
	return vector.Layers(p.lime.shape(path("M38 4 L78 4 60 36 88 36 32 97 43 57 14 57 Z")), shine("M43 13 L30 42"))
}

func mushroomImage(palette) vector.Drawing {
	spots := slices.Concat(vector.Circle(27, 38, 8), vector.Circle(51, 23, 7), vector.Circle(73, 40, 9))
	return vector.Layers(
		cream.shape(path("M37 52 L63 52 C64 66 72 76 70 86 C66 97 34 97 30 86 C28 76 36 66 37 52 Z")),
		brown.shape(path("M5 52 C5 -6 95 -6 95 52 C95 66 5 66 5 52 Z")),
		patch(spots, cream.light),
	)
}

func flagImage(palette) vector.Drawing {
	return vector.Layers(
		orchid.shape(path("M20 15 C44 0 62 30 92 14 L92 62 C62 78 44 48 20 63 Z")),
		line("M26 35 C46 27 62 52 88 40", 8, white.Alpha(80)),
		brown.band(path("M16 12 L16 93"), 6),
		gold.shape(vector.Circle(16, 9, 6)),
	)
}

func crossImage(p palette) vector.Drawing {
	return vector.Layers(p.mint.band(path("M20 20 L80 80 M80 20 L20 80"), 23), shine("M18 20 L32 34"))
}

func horseshoeImage(palette) vector.Drawing {
	shoe := steel.band(path("M19 13 L29 14 C-2 62 26 85 50 85 C74 85 102 62 71 14 L81 13"), 17)
	for _, nail := range vector.MustPoints("22 29 17 49 24 70 41 83") {
		hole := patch(vector.Circle(nail.X, nail.Y, 3), ink)
		shoe = vector.Layers(shoe, hole, hole.Mirrored())
	}
	return shoe
}

func sparkle(x, y, radius float64) vector.Drawing {
	return patch(vector.Polygon(vector.Ring(8, radius, radius/3)...), white).Moved(x-vector.Center.X, y-vector.Center.Y)
}
