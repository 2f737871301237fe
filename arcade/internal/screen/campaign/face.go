package campaign

import (
	"slices"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
)

// The cells that a face takes.
const faceWidth, faceRows = 16, 6

// face is a boss's portrait.
type face struct {
	tint term.Color
	// small is the face in one row.
	small string
	calm  tui.Poster
	angry tui.Poster
	// image is for screens that show images, and lacks the eyes.
	image func() vector.Drawing
	eye   eye
}

var faceColors = term.Palette{
	'k': 0x121212, 'W': 0xeeeeee, 'r': 0xff005f, 'R': 0xaf0000, 'o': 0xff8700, 'O': 0xd75f00, 'y': 0xffd700,
	'Y': 0xffff87, 'g': 0x5fd75f, 'G': 0x008700, 'l': 0xafd75f, 'b': 0x5fafff, 'B': 0x005fd7, 'c': 0x5fd7d7,
	'p': 0xaf5fff, 'P': 0x8700af, 'n': 0xaf875f, 'N': 0x875f00, 'f': 0xffafaf, 's': 0xbcbcbc, 'S': 0x808080,
	't': 0xd7af87,
	// e is the pupil of an eye, and E that of an angry one.
	'e': 0x121212, 'E': 0xff0000,
}

// stoneColors has a grey for each of [faceColors], about as bright.
var stoneColors = func() term.Palette {
	stone := term.Palette{}
	for letter, color := range faceColors {
		grey := (color>>16&0xff + 2*(color>>8&0xff) + color&0xff) / 4
		stone[letter] = grey * 0x010101
	}
	return stone
}()

// newFace mirrors the left half of a face.
func newFace(image func() vector.Drawing, eye eye, tint term.Color, small, half, ascii string) *face {
	f := &face{tint: tint, small: small, image: image, eye: eye}
	f.calm = tui.Poster{Palette: faceColors, ASCII: strings.Split(ascii, "\n")[1:]}
	f.angry = f.calm
	for left := range strings.FieldsSeq(half) {
		right := []byte(left)
		slices.Reverse(right)
		row := left + string(right)
		f.calm.Pixels = append(f.calm.Pixels, row)
		f.angry.Pixels = append(f.angry.Pixels, strings.ReplaceAll(row, "e", "E"))
	}
	return f
}

// mood is how a boss looks.
type mood uint8

const (
	calm mood = iota
	angry
	beaten
)

func (f *face) draw(c term.Canvas, m mood) {
	switch {
	case c.Look().Images():
		placeSquare(c, portrait{f, m}, figureLayer)
	case m == beaten:
		stone := f.calm
		stone.Palette = stoneColors
		stone.Draw(c, tui.Muted)
	case m == angry && tui.Scenic(c.Look()):
		f.angry.Draw(c, f.tint)
	default:
		f.calm.Draw(c, f.tint)
	}
}

// portrait is a face in a mood, as a [term.Picture].
type portrait struct {
	*face
	mood mood
}

func (p portrait) Drawing() vector.Drawing {
	const eyeRadius = 40
	e := p.eye
	left := e.drawing(p.mood).Scaled(e.radius/eyeRadius).Moved(e.x-vector.Center.X, e.y-vector.Center.Y)
	drawing := vector.Layers(p.image(), paired(left))
	if p.mood == beaten {
		return drawing.Tinted(0x80808a, 70)
	}
	return drawing
}

// eye is the left one of a face.
type eye struct {
	x, y, radius float64
	iris         term.Color
}

// drawing fills the box, and has its brow above that.
func (e eye) drawing(m mood) vector.Drawing {
	ball := vector.Layers(dot(50, 50, 47, outlineColor), dot(50, 50, 40, ivory))
	iris, brow := e.iris, "M8 0 L88 12"
	switch m {
	case beaten:
		return vector.Layers(ball, line("M30 30 L70 70 M70 30 L30 70", 14, outlineColor))
	case angry:
		iris, brow = 0xff1020, "M6 0 L100 38"
	}
	return vector.Layers(
		ball,
		dot(54, 54, 29, iris),
		dot(54, 54, 16, outlineColor),
		dot(45, 42, 8, term.White),
		line(brow, 20, outlineColor),
	)
}

// faceOf gives a goblin for a face that it does not know.
func faceOf(name string) *face {
	if f, ok := faces[name]; ok {
		return f
	}
	return goblin
}
