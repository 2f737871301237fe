package gems

import (
	"cmp"
	"math"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/engine/match3"
)

// The layers of a board's sprites.
const (
	rimLayer uint8 = iota
	bedLayer
	tileLayer
	floorLayer
	underLayer
	pieceLayer
	movingLayer
	overLayer
	effectLayer
)

const (
	// rimWidth is in tiles.
	rimWidth = 0.15
	// largestTile, in pixels, leaves room for effects within what a painter will scale.
	largestTile = 160
)

// lattice is where a board's tiles lie on a canvas.
type lattice struct{ first term.Box }

func (l lattice) tile(p match3.Pos) term.Box {
	return l.first.Moved(float32(p.Col)*l.first.W, float32(p.Row)*l.first.H)
}

// cellAt returns the tile under the middle of a cell.
func (l lattice) cellAt(_ match3.Grid, x, y int) match3.Pos {
	index := func(cell int, start, size float32) int {
		return int(math.Floor(float64((float32(cell) + 0.5 - start) / size)))
	}
	return match3.Pos{Row: index(y, l.first.Y, l.first.H), Col: index(x, l.first.X, l.first.W)}
}

// offset is the pose of a piece that rests at one cell and is seen at another.
func (l lattice) offset(rest, seen match3.Pos) term.Pose {
	return term.Pose{X: float32(seen.Col-rest.Col) * l.first.W, Y: float32(seen.Row-rest.Row) * l.first.H}
}

// Room returns the cells to give a board of some size when w×h are to be had. Images
// have no fixed sizes, so with them it is as many as square tiles can fill.
func Room(look term.Look, grid match3.Grid, size Size, w, h int) (boxW, boxH int) {
	if !look.Images() || grid.Cols() == 0 {
		return size.Box(grid)
	}
	across := float32(grid.Cols()) + 2*rimWidth
	side := min(float32(w*look.Cell.W)/across, float32((h-2)*look.Cell.H)/float32(grid.Rows()), largestTile)
	cells := func(pixels float32, each int) int { return int(math.Ceil(float64(pixels)/float64(each) - 0.01)) }
	return cells(side*across, look.Cell.W), cells(side*float32(grid.Rows()), look.Cell.H) + 2
}

// table is what a [stage] is, for a screen that shows images.
type table struct {
	term.Canvas
	lattice
	// grid is the board as it is after the event that is playing.
	grid match3.Grid
	art  *art.Atlas
	skin *Skin
	// grip is that of the pieces which can be swapped.
	grip term.Grip
	// inside is the box of all the tiles.
	inside term.Box
}

// layTable makes a board as large as c allows, and returns the box that it takes.
func layTable(c term.Canvas, theme Theme, grid match3.Grid) (table, term.Rect) {
	box := c.Area().Centered(Room(c.Look(), grid, Large, c.W, c.H))
	within := term.Box{Y: 1, W: float32(box.W), H: float32(box.H - 2)}
	within = within.Inset(within.W*rimWidth/(float32(grid.Cols())+2*rimWidth), 0)
	return newTable(c.Sub(box), theme, grid, within), box
}

func newTable(c term.Canvas, theme Theme, grid match3.Grid, within term.Box) table {
	t := table{Canvas: c, grid: grid, art: theme.atlas(Large, c.Look()), skin: theme.skinFor(c.Look())}
	t.first = c.Look().Lattice(within, max(grid.Cols(), 1), max(grid.Rows(), 1))
	t.inside = t.first
	t.inside.W, t.inside.H = t.first.W*float32(grid.Cols()), t.first.H*float32(grid.Rows())
	c.EraseText()
	return t
}

func (t *table) put(picture term.Picture, p match3.Pos, layer uint8) {
	t.Place(term.Sprite{Picture: picture, Box: t.tile(p), Layer: layer})
}

// frame draws the board's outline. The tiles at its edges each have a larger one behind them.
func (t *table) frame(grid match3.Grid, tint term.Color, heat int) {
	color := cmp.Or(tint, t.skin.tint)
	if heat > 0 {
		color = [...]term.Color{gold, 0xffaf00, fire, coal}[min(heat, MaxHeat)-1]
	}
	for layer, picture := range [...]term.Picture{
		rimLayer: rim{color, 0},
		bedLayer: rim{t.skin.floor.Mix(term.Black, 45), 5 + float64(min(heat, MaxHeat))},
	} {
		for p := range cellsOf(grid) {
			if atEdge(grid, p) {
				t.Place(term.Sprite{Picture: picture, Box: t.tile(p).Scaled(1 + 2*rimWidth), Layer: uint8(layer)})
			}
		}
	}
}

func atEdge(grid match3.Grid, p match3.Pos) bool {
	for _, d := range [...]direction{up, down, left, right, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}} {
		if !onBoard(grid, d.from(p)) {
			return true
		}
	}
	return false
}

// tiles draws what lies under the pieces, and where relics leave.
func (t *table) tiles(grid match3.Grid, heat int) {
	floor := t.skin.floor.Mix(t.skin.tint, 8)
	if heat >= MaxHeat {
		floor = embers
	}
	pictures := [2]term.Picture{tile{floor, t.skin.inlayColor}, tile{floor.Mix(term.White, 6), t.skin.inlayColor}}
	for p := range cellsOf(grid) {
		picture := pictures[(p.Row+p.Col)%2]
		t.Place(term.Sprite{Picture: picture, Box: t.tile(p), Layer: tileLayer, Grip: min(t.grip, term.Target)})
	}
	for p, cell := range cellsOf(grid) {
		if picture := t.art.FloorPicture(cell); picture != nil {
			t.put(picture, p, floorLayer)
		}
	}
}

// exits marks the feet of the columns, if relics leave there.
func (t *table) exits(grid match3.Grid) {
	color := t.art.Tone(match3.Cell{Kind: match3.Relic}).Base
	for foot, lit := range exitsOf(grid) {
		box := t.tile(foot)
		t.Place(term.Sprite{Picture: exit{color, lit}, Box: box.Moved(0, box.H/2), Layer: overLayer})
	}
}

// pieces draws all that stands still.
func (t *table) pieces(grid match3.Grid, except *cellSet) {
	for p, cell := range cellsOf(grid) {
		if !except.has(p) {
			t.piece(cell, p, term.Motion{})
		}
	}
}

// piece draws one that rests on a tile, before or after its motion.
func (t *table) piece(cell match3.Cell, p match3.Pos, motion term.Motion) {
	t.pieceWithin(t.inside, cell, p, motion)
}

func (t *table) pieceWithin(clip term.Box, cell match3.Cell, p match3.Pos, motion term.Motion) {
	s := term.Sprite{Picture: t.art.Picture(cell), Box: t.tile(p), Layer: pieceLayer, Motion: motion}
	if s.Picture == nil {
		return
	}
	if motion.Length > 0 {
		s.Layer, s.Clip = movingLayer, clip
	}
	if cell.Swaps() && !motion.HiddenAfter {
		s.Grip = t.grip
	}
	t.Place(s)
}
