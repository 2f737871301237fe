package art

import (
	"slices"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
)

// slab is the outline of what fills its tile.
var slab = vector.Rect(6, 6, 88, 86, 7)

// crate is a frame and two crossed planks in a tone, over boards.
func crate(t Tone, boards term.Color) vector.Drawing {
	panel := vector.Rect(18, 18, 64, 62, 2)
	plank := func(path string) vector.Drawing {
		return vector.Layers(line(path, 14, t.shade(-1)), line(path, 10, t.shade(0.5))).Within(panel)
	}
	return vector.Layers(
		t.body(slab), vector.Outlined(panel, solid(boards), 1.5, t.rim()),
		line("M18 34 L82 34 M18 49 L82 49 M18 64 L82 64", 1.5, black.Alpha(45)),
		plank("M16 16 L84 82"), plank("M84 16 L16 82"),
	)
}

func crateImage(s subject) vector.Drawing {
	drawing := crate(s.tone, s.tone.Dark)
	if s.Layers < 2 {
		return drawing
	}
	iron := vector.Outlined(vector.MustPath("M6 6 L34 6 34 17 17 17 17 34 6 34 Z"), steel.lit(), 1.5, steel.rim())
	for quarter := range 4 {
		drawing = vector.Layers(drawing, iron.Turned(90*float64(quarter)))
	}
	if s.Layers > 2 {
		drawing = vector.Layers(drawing, rimmed("M9 49 L91 49", 11, vector.Opaque(steel.Base)))
	}
	return vector.Layers(drawing, counter(s.Layers, night))
}

// colourCrateImage is a crate whose boards have a gem's colour, with that gem's shape on it.
func colourCrateImage(s subject) vector.Drawing {
	return vector.Layers(
		crate(wood, s.tone.Base),
		vector.Outlined(s.face.outline, solid(s.tone.Light), 6, s.tone.rim()).Scaled(0.4),
	)
}

func stoneImage(s subject) vector.Drawing {
	outline := vector.Rounded(7, vector.MustPoints("30 14 66 10 88 36 93 72 76 90 22 90 7 68 11 36")...)
	return vector.Layers(
		s.tone.body(outline),
		vector.Fill(vector.MustPath("M28 10 L68 8 62 36 30 46 6 38 Z"), vector.Solid(white.Alpha(22))).Within(outline),
		vector.Fill(
			vector.MustPath("M62 36 L92 32 99 74 76 94 68 66 Z"),
			vector.Solid(black.Alpha(22)),
		).Within(
			outline,
		),
		line("M50 40 L43 54 52 64 46 78 M52 64 L62 67", 2.5, black.Alpha(55)),
	)
}

func armourImage(s subject) vector.Drawing {
	shield := vector.MustPath("M50 6 Q68 16 89 15 C91 56 78 80 50 93 C22 80 9 56 11 15 Q32 16 50 6 Z")
	drawing := vector.Layers(
		s.tone.body(shield),
		vector.Fill(vector.Rect(50, 0, 50, 100, 0), vector.Solid(black.Alpha(22))).Within(shield),
		vector.Stroke(shield, 3.5, vector.Solid(white.Alpha(60))).Scaled(0.8),
		rimmed("M50 28 L50 68 M33 44 L67 44", 6, 0xe4e8ffff),
	)
	if s.Layers > 1 {
		return vector.Layers(drawing, vector.Stroke(shield, 4, vector.Solid(golden)), counter(s.Layers, night))
	}
	return drawing
}

// mossImage is a rock that moss has crept over.
func mossImage(s subject) vector.Drawing {
	rock := vector.Rounded(10, vector.MustPoints("12 20 88 20 94 93 6 93")...)
	cushion := vector.MustPath("M4 36 C1 22 8 14 17 14 C20 6 32 5 38 10 C45 3 57 4 62 10 C70 4 82 7 84 14 " +
		"C95 15 99 28 96 40 C99 54 92 62 86 58 C86 72 74 76 70 66 C66 62 62 62 60 56 C54 62 50 58 48 62 " +
		"C50 76 36 84 31 72 C26 72 22 66 22 60 C12 68 1 56 4 36 Z")
	velvet := vector.Down(s.tone.shade(0.6), s.tone.shade(-0.35), 6, 76)
	drawing := vector.Layers(
		granite.body(rock),
		line("M60 92 L57 82 63 74 M14 80 L22 84", 2, black.Alpha(45)),
		vector.Outlined(cushion, velvet, 1.5, s.tone.rim()),
	)
	for i, light := range [...]float64{-0.7, 1} {
		drawing = vector.Layers(drawing, vector.Stroke(nap(i), 2.6, vector.Solid(s.tone.shade(light))).Within(cushion))
	}
	return drawing
}

// nap is the nth of some even scatters of specks.
func nap(n int) (specks vector.Path) {
	const count = 45
	for i := n * count; i < (n+1)*count; i++ {
		x, y := float64(6+i*34%89), float64(10+i*23%61)
		specks = append(specks, vector.Line(vector.Point{X: x, Y: y}, vector.Point{X: x + 0.4, Y: y - 1.2})...)
	}
	return specks
}

func relicImage(s subject) vector.Drawing {
	crown := vector.MustPath("M10 28 L31 50 50 17 69 50 90 28 82 78 18 78 Z")
	return vector.Layers(
		halo(s.tone), s.tone.body(crown), gloss(crown),
		topaz.body(vector.Rect(15, 70, 70, 17, 4)),
		rimmed("M10 26 L10 26.1 M50 14 L50 14.1 M90 26 L90 26.1", 11, golden),
		rimmed("M30 78 L30 78.1 M50 78 L50 78.1 M70 78 L70 78.1", 6, 0xff2a6dff),
	)
}

func gateImage(s subject) vector.Drawing {
	lock := vector.Layers(
		rimmed("M38 46 L38 34 C38 18 62 18 62 34 L62 46", 6, 0xe4e8f4ff),
		topaz.body(vector.Rect(29, 42, 42, 34, 6)),
		line("M50 54 L50 66", 7, night),
	)
	return vector.Layers(
		vector.Fill(slab, vector.Solid(black.Alpha(45))),
		rimmed("M14 7 L14 93 M38 7 L38 93 M62 7 L62 93 M86 7 L86 93 M6 16 L94 16 M6 84 L94 84", 5, s.tone.shade(0)),
		lock.Moved(-5, -4), counter(s.Layers, night),
	)
}

// generatorImage is a gumball machine, with what it gives in its globe.
func generatorImage(s subject) vector.Drawing {
	globe := vector.Circle(50, 38, 33)
	return vector.Layers(
		vector.Fill(globe, vector.Radial(0x2a3c58ff, 0x5c88b0ff, vector.Point{X: 50, Y: 38}, 33)),
		s.giftImage.Scaled(0.52).Moved(0, -12),
		vector.Stroke(globe, 2.5, vector.Solid(0xd8f0ffff)),
		line("M25 32 C26 24 30 18 36 14", 3, white.Alpha(80)),
		s.tone.body(vector.Rect(38, 1, 24, 8, 3)),
		s.tone.body(vector.Rounded(4, vector.MustPoints("26 63 74 63 84 94 16 94")...)),
		vector.Outlined(
			vector.MustPath("M39 94 L39 82 C39 70 61 70 61 82 L61 94 Z"),
			vector.Solid(night),
			2.5,
			steel.lit(),
		),
		line("M50 78 L50 90 M45 85 L50 90 55 85", 3, golden),
	)
}

func wallImage(s subject) vector.Drawing {
	var bricks vector.Path
	for row := range 4 {
		for x := float64(-25 * (row % 2)); x < 100; x += 50 {
			bricks = slices.Concat(bricks, vector.Rect(x+2, float64(25*row+2), 46, 21, 2))
		}
	}
	return vector.Layers(
		vector.Fill(vector.Rect(0, 0, 100, 100, 0), solid(s.tone.Dark.Mix(term.Black, 50))),
		vector.Fill(bricks, solid(s.tone.Light.Mix(term.White, 20))),
		vector.Fill(bricks, vector.Down(s.tone.shade(0.5), s.tone.shade(-0.2), 0, 100)).Moved(0.5, 1.5),
	)
}

// holeImage is for the help. On a board a hole is the want of a tile.
func holeImage(s subject) vector.Drawing {
	return vector.Outlined(vector.Rect(14, 14, 72, 72, 10), vector.Solid(night), 4, solid(s.tone.Dark))
}
