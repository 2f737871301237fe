package tui

import (
	"github.com/boombuler/barcode/qr"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
)

// quietZone is the light margin that a camera needs, in modules.
const quietZone = 2

// QR is a text as a QR code. The zero value has no size.
type QR struct {
	// dark has a byte for each module, row by row. It is a string so that the code can be a [term.Picture].
	dark string
	side int
}

// NewQR encodes a link. One that is empty or too long gives the zero value.
func NewQR(link string) QR {
	code, err := qr.Encode(link, qr.L, qr.Auto)
	if link == "" || err != nil {
		return QR{}
	}
	n := code.Bounds().Dx()
	side := n + 2*quietZone
	dark := make([]byte, side*side)
	for i := range n * n {
		if light, _, _, _ := code.At(i%n, i/n).RGBA(); light == 0 {
			dark[(i/n+quietZone)*side+i%n+quietZone] = 1
		}
	}
	return QR{string(dark), side}
}

// Size is in cells.
func (q QR) Size() (w, h int) { return q.side, (q.side + 1) / 2 }

// Draw fills the top left of c, which is at least [QR.Size].
func (q QR) Draw(c term.Canvas) {
	w, h := q.Size()
	if c.Look().Page() {
		c.Place(term.Sprite{Picture: q, Box: c.Look().Square(term.Rect{W: w, H: h}.Box())})
		return
	}
	for i := range w * 2 * h {
		color := term.White
		if i < len(q.dark) && q.dark[i] == 1 {
			color = term.Black
		}
		c.Pixel(i%w, i/w, color)
	}
}

// Drawing is part of [term.Picture].
func (q QR) Drawing() vector.Drawing {
	var modules vector.Path
	size := 100 / float64(q.side)
	for i := range len(q.dark) {
		if q.dark[i] == 1 {
			modules = append(modules, vector.Rect(float64(i%q.side)*size, float64(i/q.side)*size, size, size, 0)...)
		}
	}
	return vector.Layers(
		vector.Fill(vector.Rect(0, 0, 100, 100, 2), vector.Solid(vector.Opaque(term.White))),
		vector.Fill(modules, vector.Solid(vector.Opaque(term.Black))),
	)
}
