package battle

import (
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
)

// drawings has the lines of each, as words. art/drawings/parts.txt explains them.
var drawings = readDrawings()

func readDrawings() map[string][][]string {
	all, name := map[string][][]string{}, ""
	files, _ := fs.Glob(artFiles, "art/drawings/*.txt") // the pattern is sound
	for _, file := range files {
		for _, line := range artLines(file) {
			if line[0] == "=" {
				name = line[1]
			} else {
				all[name] = append(all[name], line)
			}
		}
	}
	return all
}

// drawn is a portrait or a prop as a [term.Picture], mixed with a colour by a percentage.
type drawn struct {
	name    string
	shade   term.Color
	percent int
}

func (d drawn) Drawing() vector.Drawing {
	return drawingOf(d.name, term.White).Tinted(uint32(d.shade), d.percent)
}

func picturesOf(names ...string) (pictures []term.Picture) {
	for _, name := range names {
		pictures = append(pictures, drawn{name: name})
	}
	return pictures
}

// drawingOf panics on a fault in the art, all of which a test draws. own is the colour that * stands for.
func drawingOf(name string, own term.Color) (whole vector.Drawing) {
	if drawings[name] == nil {
		panic("battle: no drawing is called " + name)
	}
	for _, line := range drawings[name] {
		if line[0] == "pair" {
			left := layerOf(line[1:], own)
			whole = vector.Layers(whole, left, left.Mirrored())
		} else {
			whole = vector.Layers(whole, layerOf(line, own))
		}
	}
	return whole
}

func layerOf(line []string, own term.Color) vector.Drawing {
	brush, width, _ := strings.Cut(line[0], ":")
	color, opacity := palette[line[1][0]], 100
	if line[1][0] == '*' {
		color = own
	}
	if len(line[1]) > 1 {
		opacity = int(number(line[1][1:]))
	}
	if brush == "use" {
		x, y, scale := number(line[3]), number(line[4]), number(line[5])
		return drawingOf(line[2], color).Scaled(scale).Moved(x-vector.Center.X, y-vector.Center.Y)
	}
	path := pathOf(line[2:])
	low, high := boundsOf(path)
	tone := func(with term.Color, percent int) vector.Color {
		return vector.Opaque(color.Mix(with, percent)).Alpha(opacity)
	}
	ink := tone(color, 0)
	lit, rim := vector.Down(tone(term.White, 22), tone(dusk, 24), low.Y, high.Y+1), vector.Solid(tone(dusk, 78))
	const rimWidth = 1.3
	switch brush {
	case "body":
		return vector.Outlined(path, lit, rimWidth, rim)
	case "flat":
		return vector.Fill(path, vector.Solid(ink))
	case "glow":
		return vector.Fill(path, vector.Radial(ink, ink.Alpha(0), low.Toward(high, 0.5), min(high.X-low.X, high.Y-low.Y)/2))
	case "line":
		return vector.Stroke(path, number(width), vector.Solid(ink))
	case "limb":
		return vector.Layers(vector.Stroke(path, number(width)+2*rimWidth, rim), vector.Stroke(path, number(width), lit))
	}
	panic(fmt.Sprintf("battle: %q has no brush", line))
}

// dusk is the colour of shadows, which are livelier for not being black.
const dusk term.Color = 0x1c1038

func pathOf(shape []string) vector.Path {
	n := func(i int) float64 { return number(shape[i]) }
	switch shape[0] {
	case "oval":
		return vector.Ellipse(n(1), n(2), n(3), n(4))
	case "box":
		return vector.Rect(n(1), n(2), n(3), n(4), n(5))
	case "star":
		return vector.Polygon(vector.Ring(2*int(n(3)), n(4), n(5))...).Map(func(p vector.Point) vector.Point {
			return vector.Point{X: p.X + n(1) - vector.Center.X, Y: p.Y + n(2) - vector.Center.Y}
		})
	case "half":
		return withRightHalf(pathOf(shape[1:]))
	}
	return vector.MustPath(strings.Join(shape, " "))
}

// withRightHalf closes an outline by going back along its mirror image.
func withRightHalf(left vector.Path) vector.Path {
	whole := slices.Clone(left)
	right := left.Map(func(p vector.Point) vector.Point { return vector.Point{X: vector.Side - p.X, Y: p.Y} })
	for i := len(right) - 1; i > 0; i-- {
		before, points := right[i-1].Points, right[i].Points
		back := slices.Concat(before[len(before)-1:], points[:len(points)-1])
		slices.Reverse(back)
		whole = append(whole, vector.Step{Command: right[i].Command, Points: back})
	}
	return append(whole, vector.Step{Command: 'Z'})
}

// boundsOf counts the points that only steer a curve too, which is near enough for lighting.
func boundsOf(path vector.Path) (low, high vector.Point) {
	low, high = path[0].Points[0], path[0].Points[0]
	for _, step := range path {
		for _, p := range step.Points {
			low = vector.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
			high = vector.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		}
	}
	return low, high
}

func number(text string) float64 {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		panic(err)
	}
	return n
}
