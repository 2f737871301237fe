package sketch

import (
	"slices"
	"strconv"
	"strings"

	"gemfall/arcade/internal/term/vector"
)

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
