package tiles

import (
	"strconv"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
)

// The pictures for a screen that shows images. Each is a [term.Picture].
type (
	// slab is a tile under so many layers. Without a kind it is blank.
	slab struct {
		kind, covered int
		colorBlind    bool
	}
	// shadow is what a tile casts on those beneath, in a box that is [halo] times its own.
	shadow struct{}
	// depth says how many layers lie under a tile.
	depth int
	// cursor is a tile that is framed, in a box that is [reach] times its own.
	cursor struct{ tile term.Picture }
	// chip is a tile seen from afar.
	chip term.Color

	// Slot is an empty place in the tray.
	Slot struct{ Last bool }
	// Spark flies from a triple.
	Spark term.Color
	// Points is what a triple was worth.
	Points int
)

const halo, reach = 1.2, 1.36

// dimming is the percentage of dusk in a tile, by how many layers cover it.
var dimming = [...]int{0, 46, 58, 68}

// Picture returns a tile that is free, in the tray or on its way.
func Picture(kind int, look term.Look) term.Picture {
	return slab{kind: kind, colorBlind: look.ColorBlind}
}

// Drawing is ivory on a back of jade, as in mahjong.
func (s slab) Drawing() vector.Drawing {
	const dusk = 0x141a26
	body, top := vector.Rect(2.5, 2, 95, 96, 14), vector.Rect(2.5, 2, 95, 85, 14)
	drawing := vector.Layers(
		vector.Outlined(body, vector.Down(0x4cc39aff, 0x1d7a5fff, 84, 98), 1.8, vector.Solid(0x0f2b26ff)),
		patch(top, 0xd8c9a3ff).Moved(0, 3.5),
		vector.Fill(top, vector.Down(0xfffef8ff, 0xf6edd3ff, 10, 85)),
	)
	if s.kind != 0 {
		colors := usualPalette
		if s.colorBlind {
			colors = safePalette
		}
		drawing = vector.Layers(drawing, Faces[s.kind].image(colors).Scaled(0.72).Moved(0, -5))
	}
	return drawing.Tinted(dusk, dimming[s.covered])
}

func (shadow) Drawing() (drawing vector.Drawing) {
	for inset := 3.0; inset <= 9; inset += 2 {
		blur := vector.Rect(inset, inset+3, 100-2*inset, 100-2*inset, 22-inset)
		drawing = vector.Layers(drawing, patch(blur, black.Alpha(13)))
	}
	return drawing
}

func (d depth) Drawing() vector.Drawing {
	text := strconv.Itoa(int(d))
	return vector.Layers(
		vector.Outlined(vector.Circle(50, 50, 44), vector.Solid(0x123b33ff), 5, vector.Solid(0xbfeedcff)),
		vector.Figures(text, vector.Solid(white), 0).Scaled(0.85-0.13*float64(len(text))),
	)
}

func (c cursor) Drawing() vector.Drawing {
	frame := vector.Outlined(
		vector.Rect(5, 5, 90, 90, 18),
		vector.Down(0xffc400ff, 0xff7a00ff, 5, 95),
		4,
		vector.Solid(ink),
	)
	return vector.Layers(frame, c.tile.Drawing().Scaled(1/reach))
}

func (c chip) Drawing() vector.Drawing {
	return vector.Outlined(vector.Rect(6, 6, 88, 88, 20), vector.Solid(vector.Opaque(c)), 6, vector.Solid(ink))
}

// Drawing marks the last slot with a sign, so that danger is not told by colour alone.
func (s Slot) Drawing() vector.Drawing {
	recess := vector.Fill(vector.Rect(4, 4, 92, 92, 14), vector.Down(black.Alpha(60), black.Alpha(30), 4, 50))
	if s.Last {
		return vector.Layers(recess, vector.Figures("!", vector.Solid(0xff8a70ff), ink).Scaled(0.65))
	}
	return recess
}

// Drawing is a star of four points with a white heart.
func (s Spark) Drawing() vector.Drawing {
	return vector.Layers(patch(vector.Polygon(vector.Ring(8, 50, 19)...), vector.Opaque(s)), sparkle(50, 50, 26))
}

// Drawing fills the width of the box.
func (p Points) Drawing() vector.Drawing {
	text := "+" + strconv.Itoa(int(p))
	width := float64(vector.FigurePitch * (len(text) + 1))
	return vector.Figures(text, vector.Down(white, gold.light, 20, 70), ink).Scaled(vector.Side / width)
}
