package art

import (
	"strconv"

	"gemfall/arcade/internal/term/vector"
	"gemfall/engine/match3"
)

func iceImage(s subject) vector.Drawing {
	pane := vector.Rect(2, 2, 96, 96, 10)
	if s.Ice < 2 {
		return vector.Layers(
			vector.Fill(pane, vector.Down(0x3f9fd8ff, 0x1f66a8ff, 0, 100)),
			vector.Stroke(vector.Rect(4, 4, 92, 92, 9), 2.5, vector.Solid(0xbfe8ffa0)),
			line("M10 26 L26 10 M10 38 L38 10 M76 90 L90 76", 3, white.Alpha(55)),
		)
	}
	// A second layer makes the pane a block, with bevelled sides and cracks.
	block := cut{girdle: vector.MustPoints("9 2 91 2 98 9 98 91 91 98 9 98 2 91 2 9")}
	for _, corner := range block.girdle {
		block.table = append(block.table, vector.Center.Toward(corner, 0.76))
	}
	return vector.Layers(
		facets(Tone{Light: 0xe4f8ff, Base: 0x86d0f8, Dark: 0x3a8fd8}, block.girdle, block.table, 1),
		vector.Fill(vector.Polygon(block.table...), vector.Down(0x8fdcfaff, 0x4aa8e6ff, 12, 88)),
		vector.Stroke(vector.Polygon(block.table...), 2, vector.Solid(white.Alpha(85))),
		line("M17 34 L34 17 M17 46 L46 17", 3, white.Alpha(75)),
		line("M97 72 L84 76 80 85 70 88 67 97 M80 85 L91 93 M3 80 L13 83 18 96", 1.6, white),
		Glint(87, 13, 11),
	)
}

// carpetImage is a rug, with its fringes along the edges where no gem hides them.
func carpetImage(subject) vector.Drawing {
	var fringe vector.Path
	for x := 8.0; x < 96; x += 7 {
		fringe = append(fringe, vector.Line(vector.Point{X: x, Y: 2}, vector.Point{X: x, Y: 98})...)
	}
	knot := vector.Fill(vector.MustPath("M16 19 L21 24 16 29 11 24 Z"), vector.Solid(golden))
	knots := vector.Layers(knot, knot.Mirrored())
	return vector.Layers(
		vector.Stroke(fringe, 3, vector.Solid(0xe0cfa8ff)),
		vector.Fill(vector.Rect(3, 11, 94, 78, 1), vector.Radial(0x5c1458ff, 0x9c2074ff, vector.Center, 60)),
		vector.Stroke(vector.Rect(7, 15, 86, 70, 0), 2, vector.Solid(golden.Alpha(80))),
		knots, knots.Turned(180),
	)
}

var beltTurns = map[match3.Direction]float64{match3.Down: 90, match3.Left: 180, match3.Up: 270}

// conveyorImage has its arrows along the edges, where no gem hides them.
func conveyorImage(s subject) vector.Drawing {
	arrows := line("M10 4 L17 10 10 16 M46 4 L53 10 46 16 M82 4 L89 10 82 16", 4, golden)
	return vector.Layers(
		vector.Fill(vector.Rect(0, 1, 100, 98, 0), vector.Solid(0x50505cd0)),
		line("M12 20 L12 80 M37 20 L37 80 M62 20 L62 80 M87 20 L87 80", 2, black.Alpha(40)),
		vector.Fill(vector.Rect(0, 1, 100, 18, 0), vector.Solid(0x22222aff)),
		vector.Fill(vector.Rect(0, 81, 100, 18, 0), vector.Solid(0x22222aff)),
		arrows, arrows.Moved(0, 80),
	).Turned(beltTurns[s.Belt])
}

// portalImage is a whirl, with an arrow into a mouth at the foot of the tile where gems
// leave, and one out of a mouth at the top of that where they arrive.
func portalImage(s subject) (drawing vector.Drawing) {
	mouth := func(pair uint8, y, toward float64) vector.Drawing {
		color := vector.Opaque(portalColor(pair))
		whirl := vector.Fill(vector.Circle(50, 50, 48), vector.Radial(0x1a0a48ff, color.Alpha(70), vector.Center, 52))
		for i := range 6 {
			whirl = vector.Layers(whirl, line("M50 3 C30 4 18 20 24 44", 3, color).Turned(60*float64(i)))
		}
		return vector.Layers(
			whirl,
			vector.Outlined(vector.Ellipse(50, y, 42, 7), vector.Solid(0x1a0a48ff), 3.5, vector.Solid(color)),
			vector.Figures(strconv.Itoa(int(pair)), vector.Solid(white), night).Scaled(0.3).Moved(-39, y+8*toward-50),
			rimmed("M89 0 L89 20 M82 13 L89 20 96 13", 4, white).Moved(0, y+10*toward-10),
		)
	}
	if s.PortalOut != 0 {
		drawing = mouth(s.PortalOut, 11, 1)
	}
	if s.PortalIn != 0 || s.PortalOut == 0 {
		drawing = vector.Layers(drawing, mouth(max(s.PortalIn, 1), 89, -1))
	}
	return drawing
}
