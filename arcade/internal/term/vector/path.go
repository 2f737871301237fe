package vector

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Point is a place in a drawing's box.
type Point struct{ X, Y float64 }

// Center is the middle of the box.
var Center = Point{Side / 2, Side / 2}

// Toward returns the point that is a part of the way to another.
func (p Point) Toward(other Point, part float64) Point {
	return Point{p.X + (other.X-p.X)*part, p.Y + (other.Y-p.Y)*part}
}

func (p Point) rounded() Point { return Point{math.Round(p.X*10) / 10, math.Round(p.Y*10) / 10} }

// Path is lines and curves. Several paths make one with [slices.Concat].
type Path []Step

// Step is one command of a path, with the letter that SVG has for it: M, L, Q, C or Z.
type Step struct {
	Command byte
	Points  []Point
}

var (
	commands = regexp.MustCompile(`[A-Za-z][^A-Za-z]*`)
	// pointsOf says how many points each command takes.
	pointsOf = map[byte]int{'M': 1, 'L': 1, 'Q': 2, 'C': 3, 'Z': 0}
)

// MustPath reads SVG's absolute commands, as in "M10 10 L90 10 50 90 Z". It is for
// art in the source, and panics on a fault.
func MustPath(text string) (path Path) {
	for _, command := range commands.FindAllString(text, -1) {
		numbers := strings.Fields(command[1:])
		n, known := pointsOf[command[0]]
		if !known || len(numbers)%max(2*n, 1) != 0 || (n == 0) != (len(numbers) == 0) {
			panic(fmt.Sprintf("vector: %q is no command", command))
		}
		if n == 0 {
			path = append(path, Step{Command: command[0]})
			continue
		}
		for points := range slices.Chunk(parsePoints(numbers), n) {
			path = append(path, Step{command[0], points})
		}
	}
	return path
}

// MustPoints reads pairs of numbers, as [MustPath] does.
func MustPoints(text string) []Point { return parsePoints(strings.Fields(text)) }

func parsePoints(numbers []string) (points []Point) {
	for pair := range slices.Chunk(numbers, 2) {
		var p Point
		if _, err := fmt.Sscan(strings.Join(pair, " "), &p.X, &p.Y); err != nil {
			panic(fmt.Sprintf("vector: %q is no point: %v", pair, err))
		}
		points = append(points, p)
	}
	return points
}

// Line joins points, and leaves the ends open.
func Line(points ...Point) (path Path) {
	for i := range points {
		path = append(path, Step{'L', points[i : i+1]})
	}
	path[0].Command = 'M'
	return path
}

// Polygon joins points, and the last to the first.
func Polygon(points ...Point) Path { return append(Line(points...), Step{Command: 'Z'}) }

// Circle returns the circle round x, y.
func Circle(x, y, radius float64) Path { return Ellipse(x, y, radius, radius) }

// Ellipse returns the ellipse round x, y, with a radius across and one down.
func Ellipse(x, y, across, down float64) Path {
	return Rect(-1, -1, 2, 2, 1).Map(func(p Point) Point { return Point{x + p.X*across, y + p.Y*down} })
}

// Rect returns a box whose corners have a radius.
func Rect(x, y, w, h, radius float64) Path {
	corners := []Point{{x, y}, {x + w, y}, {x + w, y + h}, {x, y + h}}
	if radius == 0 {
		return Polygon(corners...)
	}
	return Rounded(radius, corners...)
}

// Rounded is a [Polygon] whose corners are cut by curves, from so far along each side.
func Rounded(reach float64, corners ...Point) (path Path) {
	const pull = 0.5523 // which makes a quarter circle of a right angle
	for i, corner := range corners {
		along := func(other Point) Point { return corner.Toward(other, min(reach/distance(corner, other), 0.5)) }
		from, to := along(corners[(i+len(corners)-1)%len(corners)]), along(corners[(i+1)%len(corners)])
		curve := []Point{from.Toward(corner, pull), to.Toward(corner, pull), to}
		path = append(path, Step{'L', []Point{from}}, Step{'C', curve})
	}
	path[0].Command = 'M'
	return append(path, Step{Command: 'Z'})
}

// Ring returns n points round the middle of the box, clockwise from the top. They take the radii in turn.
func Ring(n int, radii ...float64) (points []Point) {
	for i := range n {
		points = append(points, turn(360*float64(i)/float64(n))(Point{Center.X, Center.Y - radii[i%len(radii)]}))
	}
	return points
}

// Map returns the path with each of its points moved.
func (p Path) Map(move func(Point) Point) (moved Path) {
	for _, step := range p {
		points := make([]Point, len(step.Points))
		for i, point := range step.Points {
			points[i] = move(point)
		}
		moved = append(moved, Step{step.Command, points})
	}
	return moved
}

// MarshalText writes the path as SVG does, to a tenth of a unit.
func (p Path) MarshalText() (text []byte, err error) {
	for _, step := range p {
		text = append(text, step.Command)
		for i, point := range step.Points {
			if i > 0 {
				text = append(text, ' ')
			}
			point = point.rounded()
			text = append(strconv.AppendFloat(text, point.X, 'f', -1, 64), ' ')
			text = strconv.AppendFloat(text, point.Y, 'f', -1, 64)
		}
	}
	return text, nil
}

func distance(a, b Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func shift(x, y float64) func(Point) Point {
	return func(p Point) Point { return Point{p.X + x, p.Y + y} }
}

func scale(factor float64) func(Point) Point {
	return func(p Point) Point { return Center.Toward(p, factor) }
}

func turn(degrees float64) func(Point) Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return func(p Point) Point {
		x, y := p.X-Center.X, p.Y-Center.Y
		return Point{Center.X + x*cos - y*sin, Center.Y + x*sin + y*cos}
	}
}

func mirror(p Point) Point { return Point{Side - p.X, p.Y} }
