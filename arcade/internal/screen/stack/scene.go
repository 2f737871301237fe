package stack

import (
	"slices"
	"time"

	"gemfall/arcade/internal/screen/stack/tiles"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/stack"
)

const noTile = -1

// scene is one game on screen.
type scene struct {
	stage  *tui.Stage
	view   stack.View
	pile   tiles.Pile
	motion motion
	ghost  ghost
	// cursor is on a tile that can be taken. For a watcher it marks the last pick.
	cursor stop
	// opening is true while the card with the goal is up.
	opening bool
	// givingUp is true while the player is asked whether they mean it.
	givingUp bool
	// note answers the last key, until the next.
	note words.Text
}

func newScene(stage *tui.Stage) tui.Scene { return &scene{stage: stage, cursor: stop{id: noTile}} }

func (s *scene) Show(view engine.View, events []engine.Event) {
	before := s.view
	s.view = view.(stack.View)
	s.pile = tiles.Place(s.view)
	if before.Total == 0 {
		far := tiles.FarCorner(s.view)
		s.cursor.Point, s.opening = tiles.Point{X: far.X / 2, Y: far.Y / 2}, !s.stage.Watching()
	}
	s.opening = s.opening && s.view.Waiting
	if len(events) > 0 {
		s.begin(events[len(events)-1], before)
	} else if figuresOf(before) != figuresOf(s.view) || len(before.Tray) != len(s.view.Tray) {
		s.motion = motion{} // the view has jumped, and the motion belongs to another
	}
	s.settleCursor()
}

func (s *scene) begin(event engine.Event, before stack.View) {
	s.motion, s.note = motion{event: event, before: figuresOf(before)}, ""
	if _, taken := event.(stack.Taken); !taken {
		s.stage.Cue(term.Swap)
	} else if len(s.view.Tray) < len(before.Tray) {
		s.stage.Cue(term.Match)
	} else {
		s.stage.Cue(term.Tap)
	}
	switch event := event.(type) {
	case stack.Undone:
		s.cursor.id = event.Tile.ID
	case stack.Taken:
		if s.stage.Watching() {
			s.cursor.Point = tiles.InHalfTiles(s.view, event.Tile.X, event.Tile.Y)
		}
	}
}

// settleCursor keeps the cursor on its tile, or moves it to the nearest that is left.
func (s *scene) settleCursor() {
	stops := s.stops()
	if s.stage.Watching() || len(stops) == 0 {
		s.cursor.id = noTile
	} else if i := slices.IndexFunc(stops, func(t stop) bool { return t.id == s.cursor.id }); i >= 0 {
		s.cursor = stops[i]
	} else {
		s.cursor = nearest(stops, s.cursor.Point)
	}
}

// stops lists the tiles that can be taken. Held ones lead off the pile's lower
// right corner on a slant, which suits a dock below it or beside it.
func (s *scene) stops() (stops []stop) {
	for _, tile := range s.pile {
		if tile.Free {
			stops = append(stops, stop{tile.ID, tile.At})
		}
	}
	far := tiles.FarCorner(s.view)
	for i, tile := range s.view.Held {
		stops = append(stops, stop{tile.ID, tiles.Point{X: far.X + 2 + i, Y: far.Y + 2 + i}})
	}
	return stops
}

func (s *scene) trayFull() bool { return len(s.view.Tray) == stack.TraySize }

func (s *scene) Tick(now time.Time) {
	look := s.stage.Session.Look()
	s.motion.tick(now, look.Calm)
	s.opening = s.opening && !look.Spoken // a reader says the goal with the rest
	if s.stage.Ghost != nil {
		s.ghost.follow(s.stage.Ghost)
	}
}

func (s *scene) Busy(now time.Time) bool { return s.motion.playing(now) }

// frame is the scene as it is laid out for one drawing.
type frame struct {
	*scene
	layout
	// x and y are the cell of the pile's corner, which is outside the window once that has scrolled.
	x, y int
}

func (s *scene) frame(area term.Rect) *frame {
	f := &frame{scene: s, layout: arrange(area, tiles.FarCorner(s.view), s.stage.Ghost != nil)}
	f.x, f.y = f.origin(s.cursor.Point)
	return f
}

func (s *scene) Draw(c term.Canvas) {
	if c.Look().Images() {
		s.drawTable(c)
		return
	}
	f := s.frame(c.Area())
	shown := f.still()
	drawBackdrop(c, f.dock)
	f.drawPile(c, shown.pile)
	f.drawTray(c, shown.tray)
	f.drawHeld(c, shown.held)
	f.drawProps(c)
	f.drawStatus(c.Sub(f.status), f.outOfSight())
	if s.stage.Ghost != nil {
		s.ghost.draw(c.Sub(f.layout.ghost), s.stage.Ghost, f.figures().left)
	}
	f.drawFlights(c)
	if s.opening {
		f.drawOpening(c.Sub(f.openingBox(c.Area())))
	}
}

func (f *frame) drawPile(c term.Canvas, pile tiles.Pile) {
	room := f.field
	if !f.upright && !f.scrolls() {
		room.H++ // the layers may reach behind the status
	}
	dx, dy := f.x-room.X, f.y-room.Y
	from := c.Sub(room).Sub(term.Rect{X: dx, Y: dy, W: room.W - dx, H: room.H - dy})
	pile.Draw(from, f.tile, f.cursor.id)
	tui.Track(c.Sub(f.window), pileTarget{f.tile, f.window.X - f.x, f.window.Y - f.y})
	focus(c, f.boxAt(f.cursor.Point))
}

// focus leaves the terminal's own cursor in the middle of a tile.
func focus(c term.Canvas, tile term.Rect) { c.Focus(middleOf(tile)) }

// middleOf is the cell of a tile's symbol.
func middleOf(tile term.Rect) (x, y int) {
	x, y = tiles.Size{W: tile.W, H: tile.H}.Centre()
	return tile.X + x, tile.Y + y
}

// boxInPile returns where a tile's place in the pile is on the canvas.
func (f *frame) boxInPile(tile stack.Tile) term.Rect {
	return f.boxAt(tiles.InHalfTiles(f.view, tile.X, tile.Y))
}

func (f *frame) boxAt(p tiles.Point) term.Rect {
	box := f.tile.Box(p)
	return f.tile.At(f.x+box.X, f.y+box.Y)
}
