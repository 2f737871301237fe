package arena

import (
	"slices"

	"gemfall/engine"
	"gemfall/engine/arena"
)

const (
	splashTime engine.Millis = 100 // for which water is white
	slideTime  engine.Millis = 50  // for which a figure is between two cells
	// urgentTime is how long before a burst its bubble and its marks turn hot.
	urgentTime engine.Millis = 700
	// A player who goes out is shown where it happened for lingerTime, and
	// nobody is told until tellAfter, so that they first see why.
	lingerTime engine.Millis = 900
	tellAfter  engine.Millis = 400
)

// picture returns the field as it looks at the moment. slides is whether its cells have room for half a step.
func (m *moment) picture(slides bool) picture {
	v, calm := &m.view, m.canvas.Look().Calm
	p := m.terrain
	if !calm {
		p.epoch = m.epoch
	}
	for _, w := range v.Walls {
		p.tiles[w.Y][w.X].piece = wallMark
	}
	m.markFloods(&p.tiles)
	for _, w := range v.Water {
		p.tiles[w.Y][w.X] = tile{waterInk, wave}
		if !calm && m.before(w.Dries-arena.WaterTime+splashTime) {
			p.tiles[w.Y][w.X].ground = foam
		}
	}
	for _, b := range v.Bubbles {
		p.add(m.bubble(b.Cell))
	}
	// The viewer comes last, so that nobody can hide their figure.
	for i := range engine.Seat(len(v.Players)) {
		if figure, shown := m.figure((v.You+1+i)%engine.Seat(len(v.Players)), slides && !calm); shown {
			p.add(figure)
		}
	}
	return p
}

func (m *moment) markFloods(tiles *tiles) {
	next := engine.Never
	for y := range m.floods {
		for x, floods := range &m.floods[y] {
			switch {
			case floods == 0:
			case m.now < floods-urgentTime:
				tiles[y][x].mark(threatened, floodMark)
				next = min(next, floods-urgentTime)
			default:
				tiles[y][x].mark(doomed, urgentMark)
			}
		}
	}
	if next != engine.Never {
		m.stage.RedrawAt(m.canvas, next)
	}
}

// bubble swells and shrinks, faster once it is hot. It goes by when its cell
// floods, so one that a chain will set off early looks as urgent as it is.
func (m *moment) bubble(at arena.Cell) actor {
	a, bursts := actor{piece: bigBubble, body: bubbleInk, at: at, from: at}, m.floods[at.Y][at.X]
	if bursts == 0 {
		return a // the round is over
	}
	beat, stageEnd := engine.Millis(450), bursts-urgentTime
	if !m.before(stageEnd) {
		a.body, beat, stageEnd = hotInk, 175, bursts
	}
	if m.canvas.Look().Calm || m.now >= stageEnd {
		return a
	}
	beats := (stageEnd - m.now - 1) / beat
	a.until = stageEnd - beats*beat
	a.since = a.until - beat
	m.before(a.until)
	if beats%2 == 1 {
		a.piece = smallBubble
	}
	return a
}

func (m *moment) figure(seat engine.Seat, slides bool) (a actor, shown bool) {
	v, p := &m.view, &m.view.Players[seat]
	a = figureOf(seat, v.You, p.Cell)
	switch {
	case p.State == arena.Left:
		return a, false
	case p.State != arena.Standing:
		a.pose = sinking
		return a, v.Phase == arena.Over && p.OutAt == v.Since || m.before(p.OutAt+lingerTime)
	case slices.ContainsFunc(v.Bubbles, func(b arena.Bubble) bool { return b.Cell == p.Cell }):
		a.pose = wading
	}
	switch {
	case !slides || p.From == p.Cell:
	case m.canvas.Look().Images():
		if m.now < p.Ready {
			a.from, a.since, a.until = p.From, p.Stepped, p.Ready
		}
	case a.pose == standing && m.before(p.Stepped+slideTime):
		a.from = p.From
	}
	return a, true
}
