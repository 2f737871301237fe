package vector

import (
	"encoding/json"
	"fmt"
	"image/color"
)

// Color is 0xRRGGBBAA, where an alpha of 0xff is opaque.
type Color uint32

// Opaque returns the colour 0xRRGGBB.
func Opaque[RGB ~uint32](rgb RGB) Color { return Color(rgb)<<8 | 0xff }

// Alpha returns the colour with another opacity, as a percentage.
func (c Color) Alpha(percent int) Color { return c&^0xff | Color(percent*0xff/100) }

func (c Color) mix(rgb uint32, percent int) Color {
	mixed := c & 0xff
	for shift := 8; shift < 32; shift += 8 {
		from, to := int(c>>shift&0xff), int(rgb>>(shift-8)&0xff)
		mixed |= Color(from+(to-from)*percent/100) << shift
	}
	return mixed
}

func (c Color) nrgba() color.NRGBA {
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
}

// String returns the colour as CSS writes it.
func (c Color) String() string { return fmt.Sprintf("#%08x", uint32(c)) }

// Paint is one colour, or a blend of two between two points.
type Paint struct {
	From, To   Color
	Start, End Point
	// Round makes the blend spread from Start in circles.
	Round bool
}

// Solid returns the paint of one colour.
func Solid(c Color) Paint { return Paint{From: c, To: c} }

// Down blends two colours from one height to another.
func Down(from, to Color, top, bottom float64) Paint {
	return Paint{From: from, To: to, Start: Point{0, top}, End: Point{0, bottom}}
}

// Linear blends two colours along a line.
func Linear(from, to Color, start, end Point) Paint {
	return Paint{From: from, To: to, Start: start, End: end}
}

// Radial blends two colours outward from a centre.
func Radial(from, to Color, center Point, radius float64) Paint {
	return Paint{From: from, To: to, Start: center, End: Point{center.X + radius, center.Y}, Round: true}
}

// MarshalJSON gives one colour as a string, and a blend as [from, to, x1, y1, x2, y2, round].
func (p Paint) MarshalJSON() ([]byte, error) {
	if p.From == p.To {
		return json.Marshal(p.From.String())
	}
	start, end := p.Start.rounded(), p.End.rounded()
	return json.Marshal([]any{p.From.String(), p.To.String(), start.X, start.Y, end.X, end.Y, p.Round})
}
