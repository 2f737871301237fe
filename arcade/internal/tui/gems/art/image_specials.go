package art

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/engine/match3"
)

func gemImage(s subject) vector.Drawing { return s.face.image(s.tone) }

// halo marks a special, before its own sign is read.
func halo(t Tone) vector.Drawing {
	glow := vector.Opaque(t.Light)
	return vector.Fill(vector.Circle(50, 50, 50), vector.Radial(glow, glow.Alpha(0), vector.Center, 50))
}

func rowStripeImage(s subject) vector.Drawing    { return striped(s, 0) }
func columnStripeImage(s subject) vector.Drawing { return striped(s, 90) }

func striped(s subject, degrees float64) vector.Drawing {
	ink := white
	if s.Colour == match3.White {
		ink = night
	}
	bands := line("M0 33 L100 33 M0 50 L100 50 M0 67 L100 67", 7.5, ink.Alpha(90))
	arrow := vector.Outlined(vector.MustPath("M2 50 L14 38 14 62 Z"), vector.Solid(white), 1.5, vector.Solid(night))
	gem := vector.Layers(gemImage(s), bands.Turned(degrees).Within(s.face.outline))
	return vector.Layers(halo(s.tone), gem.Scaled(0.88), vector.Layers(arrow, arrow.Mirrored()).Turned(degrees))
}

// bombImage sets the gem in a black bomb.
func bombImage(s subject) vector.Drawing {
	shell := vector.Circle(48, 55, 39)
	iron := vector.Radial(0x62627aff, 0x0e0c16ff, vector.Point{X: 34, Y: 36}, 60)
	return vector.Layers(
		rimmed("M72 26 Q76 14 86 14", 5, 0xd7af87ff),
		vector.Outlined(shell, iron, 3, solid(s.tone.Light)),
		gemImage(s).Scaled(0.64).Moved(-2, 6),
		spark().Moved(36, -36),
	)
}

func spark() vector.Drawing {
	return vector.Fill(vector.Polygon(vector.Ring(14, 14, 6)...), vector.Radial(white, 0xff8a00ff, vector.Center, 11))
}

func seekerImage(s subject) vector.Drawing {
	feathers := vector.MustPath("M34 38 Q22 22 3 14 Q1 30 9 37 Q3 40 5 43 Q9 53 16 54 Q14 62 34 64 Z")
	wing := vector.Outlined(feathers, vector.Down(white, 0xb8c8f0ff, 20, 64), 1.5, vector.Solid(night))
	return vector.Layers(halo(s.tone), wing, wing.Mirrored(), gemImage(s).Scaled(0.7).Moved(0, 6))
}

var spectrumOrder = [...]byte{'r', 'o', 'y', 'g', 'b', 'p'}

func rainbowImage(subject) vector.Drawing {
	arch := func(radius float64) vector.Path {
		return vector.MustPath("M-1 0.3 C-1 -1.45 1 -1.45 1 0.3").Map(func(p vector.Point) vector.Point {
			return vector.Point{X: 50 + p.X*radius, Y: 60 + p.Y*radius*1.1}
		})
	}
	drawing := vector.Layers(halo(Tone{Light: term.White}), vector.Stroke(arch(28), 35, vector.Solid(night)))
	for i, letter := range spectrumOrder {
		drawing = vector.Layers(drawing, vector.Stroke(arch(41-5.2*float64(i)), 5.8, solid(spectrum[letter])))
	}
	puff := vector.MustPath("M12 88 C-1 88 1 71 12 72 C14 59 32 59 34 71 C46 70 46 88 35 88 Z")
	cloud := vector.Outlined(puff, vector.Down(white, 0xc4d0f4ff, 66, 88), 1.5, vector.Solid(night))
	return vector.Layers(drawing, cloud, cloud.Mirrored(), Glint(22, 20, 10))
}

// prismImage is a stone of six sides, with a colour to each.
func prismImage(s subject) vector.Drawing {
	corners := vector.Ring(len(spectrumOrder), 44)
	outline := vector.Polygon(corners...)
	drawing := s.tone.body(outline)
	for i, letter := range spectrumOrder {
		facet := vector.Polygon(vector.Center, corners[i], corners[(i+1)%len(corners)])
		paint := vector.Radial(white, vector.Opaque(spectrum[letter]), vector.Center, 28)
		drawing = vector.Layers(drawing, vector.Fill(facet, paint))
	}
	table := vector.Stroke(vector.Polygon(vector.Ring(len(corners), 24)...), 1.5, vector.Solid(white.Alpha(70)))
	return vector.Layers(drawing, table, gloss(outline), Glint(32, 30, 11))
}

func fuseImage(s subject) vector.Drawing {
	disc := night
	if s.Layers <= ShortFuse {
		disc = 0xe01020ff
	}
	return vector.Layers(
		rimmed("M44 34 Q40 10 20 16", 5, 0xd7af87ff), gemImage(s).Scaled(0.8).Moved(-3, 4),
		spark().Moved(-34, -35), counter(s.Layers, disc),
	)
}

func butterflyImage(s subject) vector.Drawing {
	upper := vector.MustPath("M48 50 C40 18 6 2 5 24 C4 44 20 56 48 54 Z")
	lower := vector.MustPath("M48 54 C16 50 8 74 20 86 C32 96 48 78 48 54 Z")
	wing := vector.Layers(
		s.tone.body(lower), s.tone.body(upper),
		vector.Fill(vector.Circle(19, 27, 6), vector.Solid(white.Alpha(75))),
		vector.Fill(vector.Circle(27, 75, 4.5), vector.Solid(white.Alpha(65))),
		line("M50 34 Q46 16 38 11", 2.5, 0xf0e6ffff),
	)
	return vector.Layers(wing, wing.Mirrored(), line("M50 32 L50 78", 8, night), gemImage(s).Scaled(0.4).Moved(0, 3))
}

func keyImage(s subject) vector.Drawing {
	shaft := vector.MustPath("M48 48 L86 86 M82 82 L71 93 M70 70 L61 79")
	return vector.Layers(
		vector.Stroke(shaft, 13, s.tone.rim()), vector.Stroke(shaft, 9, solid(s.tone.Base)),
		vector.Outlined(vector.Circle(35, 35, 28), s.tone.rim(), 2, s.tone.rim()),
		vector.Stroke(vector.Circle(35, 35, 25), 7, s.tone.lit()),
		gemImage(s).Scaled(0.42).Moved(-15, -15),
	)
}

func chainImage(subject) (drawing vector.Drawing) {
	steel := vector.Down(0xf4f6ffff, 0x8a90a8ff, 42, 58)
	for x := -5.0; x < 90; x += 28 {
		link := vector.Rect(x+2, 43, 22, 14, 7)
		drawing = vector.Layers(drawing, vector.Stroke(link, 7.5, vector.Solid(night)), vector.Stroke(link, 4, steel))
	}
	drawing = vector.Layers(drawing, rimmed("M17 50 L27 50 M45 50 L55 50 M73 50 L83 50", 4, 0xd8dcecff))
	return vector.Layers(drawing.Turned(45), drawing.Turned(-45))
}
