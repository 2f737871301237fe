package stack

import (
	"math"

	"gemfall/arcade/internal/screen/stack/tiles"
	"gemfall/arcade/internal/term"
	"gemfall/engine/stack"
)

const (
	buttonWidth, buttonRows = 16, 3
	// smallestTile is in columns. A pile that would need smaller ones scrolls.
	smallestTile = 3
)

// tableLayout is what a [layout] is, for a screen that shows images. Those have no fixed sizes.
type tableLayout struct {
	lattice tiles.Lattice
	// slot and held are the first places of the tray and of the held tiles, which take the place of their prop.
	slot, held          term.Box
	field, tray         term.Rect
	dock, status, ghost term.Rect
	props               [len(props)]term.Rect
}

// arrangeTable puts the props beside the pile, or under the tray of a screen that stands upright.
func arrangeTable(look term.Look, area term.Rect, far, focus tiles.Point, racing bool) (l tableLayout) {
	l.status = term.Rect{W: area.W, H: 1}
	l.field = term.Rect{Y: 1, W: area.W, H: area.H - 1}
	if area.W < 4*buttonWidth {
		l.propsBelow(racing)
	} else {
		l.propsBeside(look, racing)
	}
	rows := min(max(area.H/6, 3), int(math.Ceil(float64(l.field.W*look.Cell.W)/float64(stack.TraySize*look.Cell.H))))
	l.field.H -= rows
	l.tray = term.Rect{Y: l.field.Y + l.field.H, W: l.field.W, H: rows}
	l.dock = term.Rect{Y: l.tray.Y, W: l.field.W, H: area.H - l.tray.Y}
	l.slot = look.Lattice(l.tray.Box().Inset(1, 0.2), stack.TraySize, 1)
	l.tray = l.tray.Inset(max(int(l.slot.X-0.6), 0), 0)
	l.held = look.Lattice(l.props[0].Box().Inset(0.3, 0), stack.HoldSize, 1)
	l.placePile(look, far, focus)
	return l
}

func (l *tableLayout) propsBelow(racing bool) {
	l.field.H -= buttonRows
	width := l.field.W / len(props)
	for i := range l.props {
		l.props[i] = term.Rect{X: i * width, Y: l.field.Y + l.field.H, W: width, H: buttonRows}
	}
	if racing {
		l.ghost = term.Rect{Y: l.field.Y, W: l.field.W, H: ghostRows}
		l.field.Y, l.field.H = l.field.Y+ghostRows, l.field.H-ghostRows
	}
}

func (l *tableLayout) propsBeside(look term.Look, racing bool) {
	gap := 0
	if !look.Page() && l.field.H >= len(props)*(buttonRows+1)+ghostRows {
		gap = 1 // a terminal's buttons fill their cells, and would run together
	}
	l.field.W -= buttonWidth
	step := buttonRows + gap
	top := l.field.Y + l.field.H - len(props)*step
	for i := range l.props {
		l.props[i] = term.Rect{X: l.field.W, Y: top + i*step, W: buttonWidth - 2*gap, H: buttonRows}
	}
	if racing {
		l.ghost = term.Rect{X: l.field.W, Y: l.field.Y, W: buttonWidth, H: top - l.field.Y}
	}
}

// placePile fits the pile to the field or, if it is too large, scrolls a place into sight.
func (l *tableLayout) placePile(look term.Look, far, focus tiles.Point) {
	room := l.field.Box().Inset(0.3, 0.3)
	l.lattice = tiles.Fit(look, far, room, 1.6*l.slot.W)
	if l.lattice.First.W >= smallestTile*0.8 {
		return
	}
	tile := term.Box{W: smallestTile, H: smallestTile * float32(look.Cell.W) / float32(look.Cell.H)}
	unscrolled := tiles.Lattice{First: tile}
	at, last := unscrolled.Box(focus), unscrolled.Box(far)
	tile.X = room.X - scroll(at.X, tile.W, room.W, last.X+tile.W)
	tile.Y = room.Y - scroll(at.Y, tile.H, room.H, last.Y+tile.H)
	l.lattice.First = tile
}

// nthBox returns a place of the tray or of the held tiles, given the first.
func nthBox(first term.Box, n int) term.Box { return first.Moved(float32(n)*first.W, 0) }

// cellsOf returns the cells whose middles lie in a box.
func cellsOf(box term.Box) term.Rect {
	round := func(n float32) int { return int(math.Round(float64(n))) }
	x, y := round(box.X), round(box.Y)
	return term.Rect{X: x, Y: y, W: round(box.X+box.W) - x, H: round(box.Y+box.H) - y}
}
