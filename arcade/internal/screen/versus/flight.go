package versus

import (
	"strconv"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/engine/match3"
	"gemfall/engine/versus"
)

const (
	flightLayer = 20 // over all of a board
	flightsKept = 5
	flightSteps = 8
	flightStep  = 60 * time.Millisecond
	flightTime  = flightSteps * flightStep
)

// trail is the sparks behind a flight, from the nearest.
var trail = [...]rune{'◆', '◆', '•', '•', '·', '·'}

// flight is an attack on its way from one board to the queue of another.
type flight struct {
	versus.Attacked
	launched time.Time
}

func (f flight) draw(c term.Canvas, from, to slot, color term.Color) {
	age := max(c.Now().Sub(f.launched), 0)
	if age >= flightTime || c.Look().Calm {
		return
	}
	if c.Look().Images() {
		f.throw(c, from, to, color)
		return
	}
	c.RedrawIn(flightStep - age%flightStep)
	// Sparks lie closer together than the steps of the stones.
	const sparksPerStep = 3
	head, whole := (int(age/flightStep)+1)*sparksPerStep, flightSteps*sparksPerStep
	for i, spark := range trail[:min(len(trail), head)] {
		x, y := arc(from, to, head-1-i, whole)
		c.Set(x, y, spark, term.Fg(color).Bold())
	}
	x, y := arc(from, to, head, whole)
	if size := max(from.size, to.size); size >= gems.Medium {
		w, _ := size.Piece()
		gems.Theme{}.Icon(c, x-w/2, y+1, size, match3.Cell{Kind: match3.Stone})
	}
	label := " ■" + strconv.Itoa(f.Sent) + " "
	c.Text(x-term.Width(label)/2, y, label, badge(color))
}

// throw is a flight as one sprite, which shrinks as it nears the queue.
func (f flight) throw(c term.Canvas, from, to slot, color term.Color) {
	startX, startY := arc(from, to, 0, 1)
	endX, endY := arc(from, to, 1, 1)
	c.Place(term.Sprite{
		Picture: boulder{color, f.Sent},
		Box:     c.Look().Square(term.Box{X: float32(endX) - 2.5, Y: float32(endY) - 0.75, W: 6, H: 2.5}),
		Layer:   flightLayer,
		Motion: term.Motion{
			Start:       f.launched,
			Length:      flightTime,
			From:        term.Pose{X: float32(startX - endX), Y: float32(startY - endY), Grow: 0.3, Turn: -0.1},
			To:          term.Pose{Grow: -0.4},
			Ease:        term.Smooth,
			Lift:        2,
			HiddenAfter: true,
		},
	})
}

// arc returns the point that is part/whole of the way from the middle of one
// slot to the queue of another. It climbs first, like something thrown.
func arc(from, to slot, part, whole int) (x, y int) {
	startX, startY := from.X+from.W/2, from.Y+from.H/2
	endX, endY := to.X+to.W/3, to.Y+1
	if to.form == strip {
		endX, endY = to.X+to.W-3, to.Y
	}
	left := whole - part
	return startX + (endX-startX)*part/whole, endY + (startY-endY)*left*left/(whole*whole)
}
