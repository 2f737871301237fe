package zen

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
)

const (
	snow      vector.Color = 0xf6f9ffff
	charcoal  vector.Color = 0x332c30ff
	slate     vector.Color = 0x55556aff
	lamplight vector.Color = 0xffd75fff
)

func flat(path string, color vector.Color) vector.Drawing { return shaded(path, color, color) }

func shaded(path string, top, foot vector.Color) vector.Drawing {
	return vector.Fill(vector.MustPath(path), vector.Down(top, foot, 10, 90))
}

func line(path string, width float64, color vector.Color) vector.Drawing {
	return vector.Stroke(vector.MustPath(path), width, vector.Solid(color))
}

// orbPicture is the sun or the moon, in its glow.
type orbPicture term.Color

func (o orbPicture) Drawing() vector.Drawing {
	color := vector.Opaque(o)
	return vector.Layers(
		vector.Fill(vector.Circle(50, 50, 50), vector.Radial(color, color.Alpha(0), vector.Center, 50)),
		vector.Fill(vector.Circle(50, 50, 29), vector.Solid(color)),
	)
}

func lotusImage() vector.Drawing {
	outline := vector.MustPath("M50 50 C32 36 38 14 50 3 C62 14 68 36 50 50 Z")
	petal := vector.Outlined(outline, vector.Down(0xfff0f3ff, 0xff6fa3ff, 3, 50), 1, vector.Solid(0xb83570ff))
	var flower vector.Drawing
	for _, degrees := range [...]float64{76, 40} {
		flower = vector.Layers(flower, petal.Turned(degrees), petal.Turned(-degrees))
	}
	return vector.Layers(
		vector.Fill(vector.Ellipse(50, 76, 49, 15), vector.Down(0x5fd7d7ff, 0x0087afff, 60, 90)),
		vector.Fill(vector.Ellipse(50, 73, 36, 10), vector.Down(0x87ffafff, 0x00a058ff, 62, 84)),
		vector.Layers(flower, petal.Scaled(1.15)).Moved(0, 22),
	)
}

func trunk(color vector.Color) vector.Drawing {
	return flat("M45 50 L55 50 Q54 84 60 100 L40 100 Q46 84 45 50 Z", color)
}

func leaves(light, dark vector.Color) vector.Drawing {
	return vector.Layers(
		shaded("M24 68 C2 66 2 36 22 33 C20 4 62 -4 72 24 C98 24 102 64 76 68 C62 76 38 76 24 68 Z", light, dark),
		line("M31 30 Q34 16 48 16", 4, snow.Alpha(35)),
	)
}

func bambooImage() (drawing vector.Drawing) {
	const segment = 16
	leaf := flat("M50 0 Q57 -8 68 -7 Q60 0 50 0 Z M50 0 Q59 -1 65 5 Q56 6 50 0 Z", 0x1f9440ff)
	for y := 8.0; y < vector.Side; y += segment {
		stalk := vector.Fill(vector.Rect(48, y, 4, segment-0.7, 1.2), vector.Solid(0x14803cff))
		drawing, leaf = vector.Layers(drawing, stalk), leaf.Mirrored()
		if y < 70 {
			drawing = vector.Layers(drawing, leaf.Moved(0, y))
		}
	}
	return drawing
}

func oakImage() vector.Drawing {
	return vector.Layers(
		trunk(0x7a5238ff),
		leaves(0x6fc46fff, 0x1f8a3cff),
	)
}

func cottageImage() vector.Drawing {
	return vector.Layers(
		flat("M66 22 L76 22 76 46 66 46 Z", 0x5a5560ff),
		shaded("M18 54 L82 54 82 100 18 100 Z", 0xfffaf0ff, 0xd9d0c0ff),
		shaded("M50 18 L94 58 6 58 Z", 0xee7a6aff, 0xb84444ff),
		flat("M28 67 L44 67 44 82 28 82 Z", lamplight),
		flat("M56 68 L72 68 72 100 56 100 Z", 0x7a5238ff),
	)
}

func cherryImage() vector.Drawing {
	return vector.Layers(
		trunk(0x3d3036ff),
		leaves(0xffe3e8ff, 0xff87afff),
	)
}

func gateImage() vector.Drawing {
	return vector.Layers(
		line("M30 30 L27 100 M70 30 L73 100 M16 50 L84 50 M50 30 L50 50", 8, 0xc42b22ff),
		flat("M10 24 L90 24 86 35 14 35 Z", 0xc42b22ff),
		flat("M2 12 Q50 26 98 12 L93 25 Q50 32 7 25 Z", charcoal),
	)
}

func sailImage() vector.Drawing {
	return vector.Layers(
		shaded("M48 8 L48 70 10 70 Q36 44 48 8 Z M55 22 Q76 44 86 70 L55 70 Z", snow, 0xd5e0eaff),
		line("M51 8 L51 78", 3, charcoal),
		shaded("M6 76 L94 76 Q88 96 72 96 L28 96 Q12 96 6 76 Z", 0xee7a6aff, 0xb84444ff),
	)
}

func swanImage() vector.Drawing {
	return vector.Layers(
		flat("M78 34 L95 43 78 45 Z", 0xff8700ff),
		line("M70 80 C86 66 52 50 64 37 Q71 31 77 39", 10, snow),
		shaded("M6 56 Q26 68 40 60 Q58 58 64 70 L78 74 Q80 96 50 96 Q10 96 6 56 Z", snow, 0xcbd8e6ff),
		line("M26 74 Q38 88 56 80", 2, 0xa9bacdff),
	)
}

func reedsImage() vector.Drawing {
	return vector.Layers(
		line("M46 100 Q44 60 28 32 M50 100 L52 14 M54 100 Q58 70 74 44 M42 100 Q34 76 16 68", 3.5, 0x2f9e4fff),
		line("M28 32 L35 46 M52 12 L52 30 M75 42 L68 56", 9, 0x7a5238ff),
	)
}

func mapleImage() vector.Drawing {
	return vector.Layers(
		trunk(0x3d3036ff),
		leaves(0xffa030ff, 0xc22f12ff),
	)
}

func birchImage() vector.Drawing {
	return vector.Layers(
		line("M50 50 L50 100", 7, snow),
		line("M47 78 L51 78 M49 88 L53 88", 2, charcoal),
		shaded("M50 4 C80 20 88 72 50 72 C12 72 20 20 50 4 Z", 0xffe680ff, 0xd9a400ff),
	)
}

func firImage() vector.Drawing {
	return vector.Layers(
		line("M50 80 L50 100", 8, charcoal),
		shaded("M50 4 L67 32 58 32 76 58 64 58 85 86 15 86 36 58 24 58 42 32 33 32 Z", 0x14857aff, 0x004f52ff),
	)
}

func tallFirImage() vector.Drawing {
	return vector.Layers(
		firImage(),
		flat("M50 4 L63 25 55 22 50 28 45 22 37 25 Z M35 44 Q50 51 65 44 L69 51 Q50 58 31 51 Z", snow),
	)
}

func camelImage() vector.Drawing {
	return vector.Layers(
		line("M22 66 L18 100 M30 68 L33 100 M54 68 L51 100 M62 66 L67 100 M13 56 L8 72", 5, charcoal),
		line("M62 60 Q82 64 81 32 L93 35", 9, charcoal),
		flat("M12 60 C14 46 22 46 27 38 C34 26 46 26 52 40 C58 48 68 48 69 60 C66 76 14 76 12 60 Z", charcoal),
	)
}

func palmImage() vector.Drawing {
	frond := flat(
		"M48 32 Q70 4 92 30 Q70 20 48 32 Z M48 32 Q80 24 86 58 Q70 36 48 32 Z M48 32 Q48 6 70 4 Q56 16 48 32 Z",
		0x0b6b5fff,
	)
	return vector.Layers(
		line("M56 100 Q58 62 48 32", 6, 0x4a3530ff),
		frond, frond.Mirrored().Moved(-4, 0),
	)
}

func pagodaImage() vector.Drawing {
	storey := vector.Layers(
		flat("M24 76 L76 76 76 100 24 100 Z", 0xa31f1cff),
		line("M35 87 L35 93 M50 87 L50 93 M65 87 L65 93", 6, lamplight),
		flat("M30 64 L70 64 Q80 76 98 73 L88 82 12 82 2 73 Q20 76 30 64 Z", slate),
	)
	return vector.Layers(
		line("M50 2 L50 20", 2.5, lamplight),
		storey.Scaled(0.6).Moved(0, -36),
		storey.Scaled(0.8).Moved(0, -20),
		storey,
	)
}

func hutImage() vector.Drawing {
	return vector.Layers(
		flat("M18 62 L82 62 82 100 18 100 Z", 0x6e4a45ff),
		flat("M28 74 L42 74 42 88 28 88 Z M58 74 L72 74 72 88 58 88 Z", lamplight),
		flat("M30 36 L70 36 Q80 58 98 62 L92 68 8 68 2 62 Q20 58 30 36 Z", slate),
	)
}

func lanternImage() vector.Drawing {
	return vector.Layers(
		vector.Fill(vector.Circle(62, 44, 36), vector.Radial(0xffb03070, 0xffb03000, vector.Point{X: 62, Y: 44}, 36)),
		line("M30 100 L30 12 62 12 62 28", 4, slate),
		vector.Fill(
			vector.Ellipse(62, 44, 15, 17),
			vector.Radial(0xfff0a0ff, 0xff7a00ff, vector.Point{X: 62, Y: 44}, 18),
		),
		line("M56 27 L68 27 M56 61 L68 61 M62 61 L62 72", 3, 0xc42b22ff),
	)
}
