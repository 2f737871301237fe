package arena

import (
	"slices"

	"gemfall/arcade/internal/tui/cartoon"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
)

// patchCells is the side of a patch of ground. It is odd, and divides the field's.
const patchCells = 3

// groundDrawing is a square of flagstones, dark and light by turns.
func groundDrawing(where *place, first, cells int) vector.Drawing {
	side := vector.Side / float64(cells)
	var stones [2]vector.Path
	for i := range cells * cells {
		x, y := float64(i%cells)*side, float64(i/cells)*side
		stones[(first+i)%2] = append(
			stones[(first+i)%2],
			vector.Rect(x+side/40, y+side/40, side*0.95, side*0.95, side/8)...)
	}
	return vector.Layers(
		cartoon.Patch(vector.Rect(0, 0, vector.Side, vector.Side, 0), where.floor.Mix(cartoon.Outline, 35)),
		cartoon.Patch(stones[0], where.floor),
		cartoon.Patch(stones[1], where.floor.Mix(term.White, 5)),
	)
}

func solidDrawing(where *place) vector.Drawing {
	top := where.stoneTop
	return vector.Layers(
		vector.Outlined(
			vector.Rect(3, 3, 94, 94, 16),
			cartoon.Flat(where.stone.Mix(cartoon.Outline, 40)),
			3,
			cartoon.Flat(cartoon.Outline),
		),
		vector.Fill(vector.Rect(3, 3, 94, 74, 16), cartoon.Lit(top)),
		cartoon.Patch(vector.Rect(21, 19, 58, 42, 10), top.Mix(cartoon.Outline, 22)),
		cartoon.Patch(vector.Rect(21, 24, 58, 37, 10), top.Mix(cartoon.Outline, 6)),
		vector.Stroke(vector.MustPath("M20 8 L80 8"), 4, cartoon.Sheer(term.White, 35)),
	)
}

func crateDrawing() vector.Drawing {
	const wood, shade term.Color = 0xc8914f, 0x7a4a22
	return vector.Layers(
		vector.Outlined(vector.Rect(8, 8, 84, 86, 8), cartoon.Flat(shade), 3, cartoon.Flat(cartoon.Outline)),
		vector.Fill(vector.Rect(8, 8, 84, 72, 8), cartoon.Lit(wood)),
		cartoon.Patch(vector.Rect(20, 19, 60, 50, 2), wood.Mix(shade, 60)),
		cartoon.Line("M40 21 L40 67 M60 21 L60 67", 2.5, shade),
		cartoon.Line("M24 65 L76 23", 16, shade).Within(vector.Rect(20, 19, 60, 50, 0)),
		cartoon.Line("M22 67 L78 21", 11, wood.Mix(term.White, 12)),
	)
}

// token sets an item on a glowing disc, so that it is not taken for a bubble or a block.
func token(c term.Color, item vector.Drawing) vector.Drawing {
	glow := vector.Radial(vector.Opaque(c).Alpha(55), vector.Opaque(cartoon.Outline).Alpha(80), vector.Center, 48)
	disc := vector.Rect(7, 7, 86, 86, 26)
	return vector.Layers(vector.Fill(disc, glow), vector.Stroke(disc, 5, cartoon.Flat(c)), item.Scaled(0.8))
}

func shoeDrawing(c term.Color) vector.Drawing {
	return vector.Layers(
		cartoon.Shape("M16 24 Q32 34 46 22 Q54 46 74 50 Q92 54 90 70 L14 70 Z", c),
		cartoon.Form(vector.Rect(10, 66, 82, 13, 6), term.White),
		cartoon.Line("M42 40 L52 35 M50 50 L59 44", 5, term.White),
	)
}

func spareDrawing(c term.Color) vector.Drawing {
	const plus = "M72 16 L72 44 M58 30 L86 30"
	return vector.Layers(
		bubbleDrawing(c).Scaled(0.8).Moved(-7, 8),
		cartoon.Line(plus, 17, cartoon.Outline),
		cartoon.Line(plus, 10, term.White),
	)
}

func potionDrawing(c term.Color) vector.Drawing {
	flask := vector.MustPath("M40 18 L60 18 60 40 82 74 Q88 88 72 88 L28 88 Q12 88 18 74 L40 40 Z")
	return vector.Layers(
		cartoon.Form(flask, 0xe8f4ff),
		vector.Fill(vector.Rect(0, 52, 100, 40, 0), cartoon.Lit(c)).Within(flask),
		cartoon.Form(vector.Rect(36, 8, 28, 13, 4), 0xc8914f),
		cartoon.Patch(slices.Concat(vector.Circle(42, 72, 6), vector.Circle(58, 64, 4)), term.White),
	)
}

const shallows, deeps term.Color = 0x5fd7ff, 0x0a78f0

func floodDrawing() vector.Drawing {
	return vector.Layers(
		vector.Fill(vector.Rect(4, 4, 92, 92, 14), cartoon.Sheer(deeps, 38)),
		vector.Stroke(vector.Circle(50, 50, 12), 6, cartoon.Sheer(shallows, 90)),
	)
}

func urgentDrawing(hot term.Color) vector.Drawing {
	square := vector.Rect(6, 6, 88, 88, 14)
	return vector.Layers(
		vector.Fill(square, cartoon.Sheer(hot, 40)),
		vector.Stroke(square, 5, cartoon.Flat(hot)),
		cartoon.Line("M50 28 L50 54 M50 71 L50 72", 12, term.White),
	)
}

func wallDrawing(alarm term.Color) vector.Drawing {
	const cross = "M24 24 L76 76 M76 24 L24 76"
	return vector.Layers(
		vector.Fill(vector.Rect(3, 3, 94, 94, 16), cartoon.Sheer(cartoon.Outline, 65)),
		vector.Stroke(vector.Rect(6, 6, 88, 88, 14), 6, cartoon.Flat(alarm)),
		cartoon.Line(cross, 13, alarm),
	)
}

func bubbleDrawing(c term.Color) vector.Drawing {
	ball := vector.Circle(50, 50, 41)
	light, deep := vector.Opaque(c.Mix(term.White, 55)), vector.Opaque(c.Mix(0x1030c0, 50))
	return vector.Layers(
		vector.Outlined(
			ball,
			vector.Radial(light, deep, vector.Point{X: 42, Y: 36}, 58),
			3,
			cartoon.Flat(cartoon.Outline),
		),
		vector.Stroke(vector.Circle(50, 50, 38.5), 4, cartoon.Sheer(c, 85)),
		vector.Stroke(vector.MustPath("M44 80 Q68 80 78 58"), 5, cartoon.Sheer(term.White, 55)),
		cartoon.Line("M24 44 Q27 28 42 23", 8, term.White),
	)
}

// hotDrawing is a bubble that is about to burst. Its spikes tell it apart without its colour.
func hotDrawing(c term.Color) vector.Drawing {
	return vector.Layers(
		cartoon.Form(vector.Polygon(vector.Ring(20, 48, 36)...), c),
		bubbleDrawing(c).Scaled(0.88).Tinted(0xffffff, 20),
	)
}

// streamDrawing is water that flows on in some of the ways.
func streamDrawing(arms int) vector.Drawing {
	var course vector.Path
	var ripples vector.Drawing
	for i, way := range ways {
		if arms&(1<<i) != 0 {
			end := vector.Point{X: 50 + 60*float64(way.X), Y: 50 + 60*float64(way.Y)}
			course = append(course, vector.Line(vector.Center, end)...)
			ripples = append(
				ripples,
				cartoon.Line("M24 24 Q20 14 24 5 M75 18 Q78 12 76 6", 4, 0xd7f7ff).Turned(90*float64(i))...)
		}
	}
	band := func(width float64, c term.Color) vector.Drawing {
		return vector.Layers(
			cartoon.Patch(vector.Circle(50, 50, width/2), c),
			vector.Stroke(course, width, cartoon.Flat(c)),
		)
	}
	return vector.Layers(
		band(92, 0xd7f7ff),
		band(82, deeps),
		band(56, deeps.Mix(shallows, 50)),
		band(26, shallows.Mix(term.White, 30)),
		ripples,
	)
}

// sprayDrawing is the first moment of a burst.
func sprayDrawing() vector.Drawing {
	var drops vector.Path
	for i, at := range vector.Ring(10, 43, 36) {
		drops = append(drops, vector.Circle(at.X, at.Y, float64(4+2*(i%2)))...)
	}
	return vector.Layers(
		vector.Fill(vector.Rounded(5, vector.Ring(14, 33, 20)...), cartoon.Sheer(term.White, 85)),
		cartoon.Patch(drops, term.White),
	)
}
