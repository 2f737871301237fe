package preview

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"sync"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// In pixels. Chats crop other shapes to this one.
var (
	whole     = image.Rect(0, 0, 1200, 630)
	boardArea = image.Rect(20, 0, 660, 630)
	textArea  = image.Rect(690, 0, 1170, 630)
)

var (
	night = color.RGBA{R: 0x16, G: 0x14, B: 0x24, A: 0xff}
	ink   = color.RGBA{R: 0xe8, G: 0xe8, B: 0xf0, A: 0xff}
	gold  = color.RGBA{R: 0xff, G: 0xd7, B: 0x5f, A: 0xff}
	muted = color.RGBA{R: 0xa4, G: 0xa4, B: 0xb6, A: 0xff}
)

var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) })

func paint(text caption, still *tui.Still) ([]byte, error) {
	picture := image.NewRGBA(whole)
	draw.Draw(picture, whole, image.NewUniform(night), image.Point{}, draw.Src)
	if still != nil {
		paintBoard(picture, still)
	}
	for _, line := range []struct {
		text     string
		baseline int
		size     float64
		ink      color.Color
	}{
		{text.arcade, 110, 44, muted},
		{text.above, 260, 44, ink},
		{text.main, 365, 96, gold},
		{text.game, 440, 40, ink},
	} {
		if err := paintLine(picture, line.text, line.baseline, line.size, line.ink); err != nil {
			return nil, err
		}
	}
	var out bytes.Buffer
	err := png.Encode(&out, picture)
	return out.Bytes(), err
}

func paintBoard(picture *image.RGBA, still *tui.Still) {
	const columns, rows = 90, 24
	cell := term.CellSize{W: 13, H: 26}
	frame, field := still.Draw(term.Look{Depth: term.TrueColor, Calm: true, Cell: cell}, columns, rows)
	screen := image.NewRGBA(image.Rect(0, 0, columns*cell.W, rows*cell.H))
	frame.DrawSprites(screen)
	from := image.Rect(field.X*cell.W, field.Y*cell.H, (field.X+field.W)*cell.W, (field.Y+field.H)*cell.H)
	size := from.Size()
	if size.X > boardArea.Dx() {
		size = size.Mul(boardArea.Dx()).Div(size.X)
	}
	to := image.Rectangle{Max: size}.Add(boardArea.Min).Add(boardArea.Size().Sub(size).Div(2))
	draw.ApproxBiLinear.Scale(picture, to, screen, from, draw.Over, nil)
}

// paintLine makes a line smaller until it fits. One in a script that the typeface lacks is left to the page's title.
func paintLine(picture *image.RGBA, text string, baseline int, size float64, ink color.Color) error {
	bold, err := typeface()
	if err != nil {
		return err
	}
	face, err := opentype.NewFace(bold, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		return err
	}
	lacks := func(r rune) bool {
		_, has := face.GlyphAdvance(r)
		return !has
	}
	switch width := font.MeasureString(face, text).Ceil(); {
	case strings.ContainsFunc(text, lacks):
	case width > textArea.Dx():
		return paintLine(picture, text, baseline, size*float64(textArea.Dx()-2)/float64(width), ink)
	default:
		pen := font.Drawer{Dst: picture, Src: image.NewUniform(ink), Face: face, Dot: fixed.P(textArea.Min.X, baseline)}
		pen.DrawString(text)
	}
	return nil
}
