package expedition

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
	rules "gemfall/engine/expedition"
)

// road is a stretch of the trail.
type road struct{ color term.Color }

func (r road) Drawing() vector.Drawing {
	return vector.Fill(vector.Rect(0, 0, vector.Side, vector.Side, 0), vector.Solid(vector.Opaque(r.color)))
}

// waypoint is one board on the trail, or the summit.
type waypoint struct {
	shape waypointShape
	color term.Color
	// here rings the one that comes next.
	here bool
}

type waypointShape int

const (
	easyShape waypointShape = iota
	hardShape
	restShape
	bossShape
	summitShape
)

var (
	wayShapes = map[rules.Way]waypointShape{rules.Easy: easyShape, rules.Hard: hardShape, rules.Rest: restShape}

	waypointPaths = [...]vector.Path{
		easyShape:   vector.Circle(50, 50, 22),
		hardShape:   vector.Rounded(8, vector.MustPoints("50 16 82 74 18 74")...),
		restShape:   vector.Rect(24, 30, 52, 40, 12),
		bossShape:   vector.Rounded(8, vector.Ring(4, 36)...),
		summitShape: vector.Rounded(4, vector.Ring(10, 46, 21)...),
	}
)

func (w waypoint) Drawing() vector.Drawing {
	lit := vector.Down(vector.Opaque(w.color.Mix(term.White, 45)), vector.Opaque(w.color), 20, 70)
	shape := vector.Outlined(waypointPaths[w.shape], lit, 5, vector.Solid(vector.Opaque(tui.Panel)))
	if !w.here {
		return shape
	}
	ring := vector.Outlined(
		vector.Circle(50, 50, 42),
		vector.Solid(vector.Opaque(tui.Panel)),
		6,
		vector.Solid(vector.Opaque(tui.Gold)),
	)
	return vector.Layers(ring, shape.Scaled(0.9))
}

// placeTrail is the trail as images: one road, lit as far as it has been walked.
func (s *scene) placeTrail(c term.Canvas, tint term.Color) {
	const stops, roadWidth = rules.Boards + 1, 0.12
	pitch := float32(c.W-2) / stops
	at := func(stop int) term.Box {
		return term.Box{X: 1 + pitch*float32(stop), Y: 0.5, W: pitch, H: trailRows - 1}
	}
	stretch := func(from, to int, color term.Color) {
		box := term.Box{
			X: at(from).X + pitch/2,
			Y: (trailRows - roadWidth) / 2,
			W: pitch * float32(to-from),
			H: roadWidth,
		}
		c.Place(term.Sprite{Picture: road{color}, Box: box})
	}
	stretch(0, s.view.Cleared, tint)
	stretch(s.view.Cleared, rules.Boards, tui.Line)
	for stop := range stops {
		c.Place(term.Sprite{Picture: s.waypointAt(stop), Box: c.Look().Square(at(stop)), Layer: 1})
	}
}

func (s *scene) waypointAt(stop int) waypoint {
	w := waypoint{shape: easyShape, color: tui.Line, here: stop == s.view.Cleared}
	switch {
	case stop == rules.Boards:
		w.shape, w.color = summitShape, tui.Gold
	case stop < s.view.Cleared:
		w.shape, w.color = wayShapes[s.view.Path[stop]], wayLooks[s.view.Path[stop]].color
	case (stop+1)%rules.BoardsPerAct == 0:
		w.shape, w.color = bossShape, tui.Violet
	}
	return w
}
