package screen

import (
	"slices"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/stack"
)

const noTile = -1

// scene is one game on screen.
type scene struct {
	stage  *tui.Stage
	view   stack.View
	pile   pile
	motion motion
	// cursor is on a tile that can be taken. For a watcher it marks the last pick.
	cursor stop
	// note answers the last key, until the next.
	note string

	// What the last frame looked like, for the mouse and for scrolling.
	layout layout
	screen term.Rect
	scroll size
}

func newScene(stage *tui.Stage) tui.Scene { return &scene{stage: stage, cursor: stop{id: noTile}} }

func (s *scene) Show(view engine.View, events []engine.Event) {
	first := s.view.Total == 0
	s.view = view.(stack.View)
	s.pile = placeTiles(s.view)
	if first {
		far := farCorner(s.view)
		s.cursor.point = point{far.x / 2, far.y / 2}
	}
	if len(events) > 0 {
		s.motion, s.note = motion{event: events[len(events)-1]}, ""
	}
	switch event := s.motion.event.(type) {
	case stack.Undone:
		if len(events) > 0 {
			s.cursor.id = event.Tile.ID
		}
	case stack.Taken:
		if s.stage.Watching() {
			s.cursor.point = halves(s.view, event.Tile.X, event.Tile.Y)
		}
	}
	s.settleCursor()
}

// settleCursor keeps the cursor on its tile, or moves it to the nearest that is left.
func (s *scene) settleCursor() {
	stops := s.stops()
	if s.stage.Watching() || len(stops) == 0 {
		s.cursor.id = noTile
	} else if i := slices.IndexFunc(stops, func(t stop) bool { return t.id == s.cursor.id }); i >= 0 {
		s.cursor = stops[i]
	} else {
		s.cursor = nearest(stops, s.cursor.point)
	}
}

// stops lists the tiles that can be taken. Held ones count as lying just off
// the corner of the pile that they are drawn nearest to.
func (s *scene) stops() (stops []stop) {
	for _, tile := range s.pile {
		if tile.Free {
			stops = append(stops, stop{tile.ID, tile.at})
		}
	}
	far := farCorner(s.view)
	for i, tile := range s.view.Held {
		at := point{2 * i, far.y + 3}
		if s.layout.upright {
			at = point{far.x + 3, far.y + 2*(i+1-stack.HoldSize)}
		}
		stops = append(stops, stop{tile.ID, at})
	}
	return stops
}

func (s *scene) trayFull() bool { return len(s.view.Tray) == stack.TraySize }

func (s *scene) Busy(now time.Time) bool { return s.motion.playing(now) }

func (s *scene) Tick(time.Time) {}

func (s *scene) Draw(c term.Canvas) {
	s.layout, s.screen = arrange(c.Area(), s.view), c.Screen()
	s.settleCursor()
	s.follow()
	s.motion.tick(c)
	shown := s.motion.still(s, c.Now())
	window := c.Sub(s.layout.window)
	shown.pile.draw(window.Sub(s.layout.extent.at(-s.scroll.w, -s.scroll.h)), s.layout.tile, s.cursor.id)
	s.drawTray(c, shown.tray)
	s.drawHeld(c, shown.held)
	s.drawProps(c)
	s.drawStatus(c.Sub(s.layout.status))
	s.motion.drawFlights(c, s)
}

// follow scrolls as little as keeps the cursor and a margin round it in the window.
func (s *scene) follow() {
	l := s.layout
	x, y := l.tile.cells(s.cursor.point)
	keep := func(scroll, at, tile, window, extent int) int {
		margin := min(2*tile, (window-tile)/2)
		scroll = min(max(scroll, at+tile+margin-window), at-margin)
		return max(min(scroll, extent-window), 0)
	}
	s.scroll = size{
		keep(s.scroll.w, x, l.tile.w, l.window.W, l.extent.w),
		keep(s.scroll.h, y, l.tile.h, l.window.H, l.extent.h),
	}
}

// boxInPile returns where a tile's place in the pile is on the canvas.
func (s *scene) boxInPile(tile stack.Tile) term.Rect {
	x, y := s.layout.tile.cells(halves(s.view, tile.X, tile.Y))
	return s.layout.tile.at(s.layout.window.X+x-s.scroll.w, s.layout.window.Y+y-s.scroll.h)
}
