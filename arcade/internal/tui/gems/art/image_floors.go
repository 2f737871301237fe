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

func carpetImage(subject) vector.Drawing {
	drawing := vector.Layers(
		vector.Fill(vector.Rect(0, 0, 100, 100, 0), vector.Radial(0x5c1458ff, 0x8c2074ff, vector.Center, 60)),
		vector.Stroke(vector.Rect(5, 5, 90, 90, 0), 2, vector.Solid(golden.Alpha(80))),
	)
	knot := vector.Fill(vector.MustPath("M14 7 L21 14 14 21 7 14 Z"), vector.Solid(golden.Alpha(85)))
	for quarter := range 4 {
		drawing = vector.Layers(drawing, knot.Turned(90*float64(quarter)))
	}
	return drawing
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

// portalImage has a mouth at the foot of the tile where gems leave, and at the top of that where they arrive.
func portalImage(s subject) (drawing vector.Drawing) {
	mouth := func(pair uint8, y, toward float64) vector.Drawing {
		color := vector.Opaque(portalColor(pair))
		number := vector.Figures(strconv.Itoa(int(pair)), vector.Solid(color), night).Scaled(0.3)
		return vector.Layers(
			vector.Fill(vector.Rect(4, 4, 92, 92, 8), vector.Down(color.Alpha(65), color.Alpha(0), y, y+60*toward)),
			vector.Outlined(vector.Ellipse(50, y, 42, 7), vector.Solid(0x1a0a48ff), 3.5, vector.Solid(color)),
			number.Moved(-39, y+8*toward-50),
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
