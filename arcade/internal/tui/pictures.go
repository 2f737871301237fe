package tui

import (
	"sync"

	"gemfall/arcade/internal/term"
)

// maxCachedCells bounds the memory of [Cached] at 12 MB, however many sizes of window come.
const maxCachedCells = 1 << 20

type pictureKey struct {
	subject any
	w, h    int
	look    term.Look
}

// pictures are shared by all players, most of whom have one of a few sizes of window.
var pictures struct {
	sync.RWMutex
	frames map[pictureKey]*term.Frame
	cells  int
}

// Cached fills c with a picture that is painted once for each subject, size and
// look. paint must depend on nothing else, and draw nothing that a player wrote.
func Cached[Subject comparable](c term.Canvas, subject Subject, paint func(term.Canvas)) {
	pictures.RLock()
	picture := pictures.frames[pictureKey{subject, c.W, c.H, c.Look()}]
	pictures.RUnlock()
	if picture == nil {
		picture = new(term.Frame)
		paint(picture.Begin(c.W, c.H, c.Look(), c.Now(), Plain.On(Night)))
		keepPicture(pictureKey{subject, c.W, c.H, c.Look()}, picture)
	}
	c.Paste(picture)
}

// keepPicture starts afresh when the cache is full. What is in use soon comes back.
func keepPicture(key pictureKey, picture *term.Frame) {
	pictures.Lock()
	defer pictures.Unlock()
	if pictures.frames == nil || pictures.cells > maxCachedCells {
		pictures.frames, pictures.cells = map[pictureKey]*term.Frame{}, 0
	}
	pictures.frames[key] = picture
	pictures.cells += key.w * key.h
}

// Scenic reports whether a look has the colours and characters for a landscape.
func Scenic(look term.Look) bool {
	return !look.ASCII && (look.Depth == term.Colors256 || look.Depth == term.TrueColor)
}

// Gradient returns the colour that is part/whole of the way through some bands.
// Only true colour blends them: in 256 colours most blends come out grey.
func Gradient(look term.Look, bands []term.Color, part, whole int) term.Color {
	at := min(part*100*len(bands)/max(whole, 1), 100*len(bands)-1)
	if look.Depth != term.TrueColor {
		return bands[at/100]
	}
	return bands[at/100].Mix(bands[min(at/100+1, len(bands)-1)], at%100)
}

// Speckle is a fixed number from 0 to 255 for each point, so that a picture is
// rough but stands still.
func Speckle(x, y int) int {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca6b
	return int((h ^ h>>15) * 0xc2b2ae35 >> 24)
}

// Poster is a small picture, with a form for terminals that show only ASCII.
type Poster struct {
	// Pixels has a letter of Palette for each half of a cell. A cabinet's is 16×8.
	Pixels  []string
	Palette term.Palette
	// ASCII is half as many rows of plain text.
	ASCII []string
	// Pictures take the pixels' place where images are shown. They are squares, side by side.
	Pictures []term.Picture
}

// drawPictures is as large as c allows, up to what a painter will scale.
func (p Poster) drawPictures(c term.Canvas) {
	const largest = 400 // pixels
	within := c.Area().Box()
	within = within.Inset(0, max(within.H-largest/float32(c.Look().Cell.H), 0)/2)
	first := c.Look().Lattice(within, len(p.Pictures), 1)
	c.Sub(c.Area().Centered(int(first.W*float32(len(p.Pictures))), c.H)).EraseText()
	for i, picture := range p.Pictures {
		c.Place(term.Sprite{Picture: picture, Box: first.Moved(float32(i)*first.W, 0), Layer: 1})
	}
}

// Draw centres the poster in c, at the largest whole scale that fits.
func (p Poster) Draw(c term.Canvas, color term.Color) {
	if c.Look().Images() && p.Pictures != nil {
		p.drawPictures(c)
		return
	}
	if c.Look().ASCII {
		width := 0
		for _, row := range p.ASCII {
			width = max(width, len(row))
		}
		for y, row := range p.ASCII {
			c.Text((c.W-width)/2, (c.H-len(p.ASCII))/2+y, row, term.Fg(color))
		}
		return
	}
	if len(p.Pixels) == 0 {
		return
	}
	w, h := len(p.Pixels[0]), len(p.Pixels)
	scale := max(min(c.W/w, 2*c.H/h), 1)
	left, top := (c.W-w*scale)/2, (c.H-(h*scale+1)/2)/2*2
	for y := range h * scale {
		for x := range len(p.Pixels[y/scale]) * scale {
			if pixel := p.Palette[p.Pixels[y/scale][x/scale]]; pixel != term.Keep {
				c.Pixel(left+x, top+y, pixel)
			}
		}
	}
}
