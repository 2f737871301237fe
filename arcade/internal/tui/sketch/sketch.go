// Package sketch reads cartoon figures from text, a shape to a line. It lights and outlines
// them all alike, and has the eyes, mouths and hats that they share. parts.txt explains the format.
package sketch

import (
	_ "embed"
	"fmt"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
)

//go:embed parts.txt
var parts string

// Palette gives each colour's letter.
var Palette = term.Palette{
	'k': 0x14101c, 'd': 0x4a4a5e, 'e': 0x8489a0, 'l': 0xc3c9dc, 'w': 0xffffff, 'm': 0xff9ac4,
	'r': 0xe62e26, 'R': 0x901c24, 'o': 0xff9130, 'O': 0xa8622a, 'n': 0x5e2e1e, 's': 0xffd6ac,
	'S': 0xd49c6a, 'y': 0xffdf4f, 'Y': 0xc8962a, 'g': 0x54b948, 'G': 0x27762c, 'h': 0xb6f05a,
	'b': 0x4585ee, 'B': 0x2a3f96, 'c': 0x7fe3f5, 'C': 0x1fa3a0, 'p': 0xb462e0, 'P': 0x6e3591,
}

// Dusk is the colour of shadows, which are livelier for not being black.
const Dusk term.Color = 0x1c1038

// Book has the lines of each of some drawings, as words.
type Book map[string][][]string

// Read returns the drawings of some texts, with the shared parts.
func Read(texts ...string) Book {
	book, name := Book{}, ""
	for line := range strings.Lines(parts + strings.Join(texts, "\n")) {
		switch fields := strings.Fields(line); {
		case len(fields) == 0 || fields[0] == "#":
		case fields[0] == "=":
			name = fields[1]
			delete(book, name)
		default:
			book[name] = append(book[name], fields)
		}
	}
	return book
}

// Drawing is for art in the source, and panics on a fault. own is the colour that * stands for.
func (b Book) Drawing(name string, own term.Color) (whole vector.Drawing) {
	if b[name] == nil {
		panic("sketch: no drawing is called " + name)
	}
	for _, line := range b[name] {
		if line[0] == "pair" {
			left := b.layerOf(line[1:], own)
			whole = vector.Layers(whole, left, left.Mirrored())
		} else {
			whole = vector.Layers(whole, b.layerOf(line, own))
		}
	}
	return whole
}

func (b Book) layerOf(line []string, own term.Color) vector.Drawing {
	brush, width, _ := strings.Cut(line[0], ":")
	color, opacity := Palette[line[1][0]], 100
	if line[1][0] == '*' {
		color = own
	} else if color == term.Keep {
		panic(fmt.Sprintf("sketch: %q has no colour", line))
	}
	if len(line[1]) > 1 {
		opacity = int(number(line[1][1:]))
	}
	if brush == "use" {
		x, y, scale := number(line[3]), number(line[4]), number(line[5])
		return b.Drawing(line[2], color).Scaled(scale).Moved(x-vector.Center.X, y-vector.Center.Y)
	}
	path := pathOf(line[2:])
	low, high := boundsOf(path)
	tone := func(with term.Color, percent int) vector.Color {
		return vector.Opaque(color.Mix(with, percent)).Alpha(opacity)
	}
	ink := tone(color, 0)
	lit, rim := vector.Down(tone(term.White, 22), tone(Dusk, 24), low.Y, high.Y+1), vector.Solid(tone(Dusk, 78))
	const rimWidth = 1.3
	switch brush {
	case "body":
		return vector.Outlined(path, lit, rimWidth, rim)
	case "flat":
		return vector.Fill(path, vector.Solid(ink))
	case "glow":
		return vector.Fill(
			path,
			vector.Radial(ink, ink.Alpha(0), low.Toward(high, 0.5), min(high.X-low.X, high.Y-low.Y)/2),
		)
	case "line":
		return vector.Stroke(path, number(width), vector.Solid(ink))
	case "limb":
		return vector.Layers(
			vector.Stroke(path, number(width)+2*rimWidth, rim),
			vector.Stroke(path, number(width), lit),
		)
	}
	panic(fmt.Sprintf("sketch: %q has no brush", line))
}
