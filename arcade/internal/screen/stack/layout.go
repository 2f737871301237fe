package stack

import (
	"gemfall/arcade/internal/screen/stack/tiles"
	"gemfall/arcade/internal/term"
	"gemfall/engine/stack"
)

const (
	propWidth    = len(" 3 Shuffle ")
	propRowWidth = len(" 1 Hold  2 Undo  3 Shuffle ")
)

// layout is where everything goes in a window.
type layout struct {
	// tile is the size of tiles in the pile, and slot their size in the tray.
	tile, slot tiles.Size
	// field is the room for the pile and its layers. window is the part that
	// shows its faces, and extent their whole size, which may be larger.
	field, window term.Rect
	extent        tiles.Size
	// upright is true when the tray stands beside the pile and not below it.
	upright    bool
	dock       term.Rect
	tray, held term.Rect // the first slot of each
	props      [len(props)]term.Rect
	// status is the row for the score and for messages.
	status term.Rect
	ghost  term.Rect
}

// dockForm places the dock for the layout's size of slot, and reports whether it fits.
type dockForm func(l *layout, area term.Rect) bool

// ghostForm takes the ghost's room out of the layout's field.
type ghostForm func(l *layout)

// arrange picks the largest tiles that show the whole pile. If none do, it
// takes small ones and the arrangement that hides least.
func arrange(area term.Rect, far tiles.Point, racing bool) (best layout) {
	for _, tile := range tiles.Sizes {
		if extent := tile.Extent(far); (extent.W > area.W || extent.H > area.H) && tile != scrollingSize(area) {
			continue
		}
		ghosts := ghostForms(tile, racing)
		for _, dock := range [...]dockForm{dockInOneRow, dockInTwoRows, dockUpright} {
			for _, slot := range slotSizes(tile) {
				for _, ghost := range ghosts {
					l := layout{tile: tile, slot: slot, extent: tile.Extent(far)}
					if !dock(&l, area) {
						continue
					}
					ghost(&l)
					l.placeWindow()
					if !l.scrolls() {
						return l
					}
					if tile == scrollingSize(area) && l.window.W*l.window.H > best.window.W*best.window.H {
						best = l
					}
				}
			}
		}
	}
	return best
}

func scrollingSize(area term.Rect) tiles.Size {
	if area.W < 60 {
		return tiles.Tiny
	}
	return tiles.Small
}

// slotSizes lets the tray be a little smaller than the pile, though never so
// that one has pictures and the other symbols.
func slotSizes(tile tiles.Size) []tiles.Size {
	for i, size := range tiles.Sizes {
		if size == tile && tile.H > tiles.Small.H && tile != tiles.Narrow {
			last := i + 1
			if tile == tiles.Large {
				last++
			}
			return tiles.Sizes[i : last+1]
		}
	}
	return []tiles.Size{tile}
}

// placeWindow centres the pile in the field, together with as much of its layers as there is room for.
func (l *layout) placeWindow() {
	spread := l.tile.Spread()
	all := l.field.Centered(l.extent.W+spread.W, l.extent.H+spread.H)
	l.window = term.Rect{X: all.X, Y: all.Y, W: max(min(all.W, l.extent.W), 0), H: max(min(all.H, l.extent.H), 0)}
}

func (l *layout) scrolls() bool { return l.window.W < l.extent.W || l.window.H < l.extent.H }

// dockBelow gives the dock the last rows, under the status.
func (l *layout) dockBelow(area term.Rect, rows int) {
	l.dock = term.Rect{X: area.X, Y: area.Y + area.H - rows, W: area.W, H: rows}
	l.status = term.Rect{X: area.X, Y: l.dock.Y - 1, W: area.W, H: 1}
	l.field = term.Rect{X: area.X, Y: area.Y, W: area.W, H: area.H - rows - 1}
}

func (l *layout) trayWidth() int { return stack.TraySize*l.slot.W + 3 }

// dockInOneRow puts the tray between the props and the held tiles.
func dockInOneRow(l *layout, area term.Rect) bool {
	heldW := stack.HoldSize*l.slot.W + 1
	l.dockBelow(area, max(l.slot.H, len(l.props)))
	left := area.X + min((area.W-l.trayWidth())/2, area.W-l.trayWidth()-heldW)
	l.tray, l.held = l.slot.At(left+2, l.dock.Y), l.slot.At(left+l.trayWidth()+1, l.dock.Y)
	l.stackProps(left-propWidth-1, l.dock.Y+(l.dock.H-len(l.props))/2)
	l.status = l.status.Centered(l.trayWidth()+2*heldW+4, 1)
	return l.props[0].X >= area.X
}

// dockInTwoRows is for narrow windows. It puts the props and the held tiles under the tray.
func dockInTwoRows(l *layout, area term.Rect) bool {
	rowW := propRowWidth + stack.HoldSize*l.slot.W
	l.dockBelow(area, 2*l.slot.H)
	l.tray = l.slot.At(area.X+(area.W-l.trayWidth())/2+2, l.dock.Y)
	x, y := area.X+(area.W-rowW)/2, l.dock.Y+l.slot.H
	for i, prop := range props {
		l.props[i] = term.Rect{X: x, Y: y + l.slot.H/2, W: prop.width, H: 1}
		x += l.props[i].W
	}
	l.held = l.slot.At(x, y)
	return max(l.trayWidth(), rowW) <= area.W && l.slot.H <= tiles.Medium.H
}

// dockUpright stands the tray to the right of the pile, and the rest beyond it.
func dockUpright(l *layout, area term.Rect) bool {
	width, trayH := l.slot.W+4+max(1+l.slot.W, propWidth), stack.TraySize*l.slot.H
	l.upright, l.status = true, term.Rect{X: area.X, Y: area.Y, W: area.W, H: 1}
	l.field = term.Rect{X: area.X, Y: area.Y + 1, W: area.W - width, H: area.H - 1}
	l.dock = term.Rect{X: area.X + l.field.W, Y: l.field.Y, W: width, H: l.field.H}
	l.tray = l.slot.At(l.dock.X+2, l.dock.Y+(l.dock.H-trayH)/2)
	x := l.tray.X + l.slot.W + 2
	l.stackProps(x, l.tray.Y)
	l.held = l.slot.At(x+1, l.tray.Y+trayH-stack.HoldSize*l.slot.H)
	return trayH <= l.dock.H
}

func (l *layout) stackProps(x, y int) {
	for i := range l.props {
		l.props[i] = term.Rect{X: x, Y: y + i, W: propWidth, H: 1}
	}
}

// ghostForms are the ghost's places, best first. It shrinks to a line only when the tiles can shrink no more.
func ghostForms(tile tiles.Size, racing bool) []ghostForm {
	if !racing {
		return []ghostForm{func(*layout) {}}
	}
	forms := []ghostForm{ghostAbove(ghostRows)}
	for _, width := range [...]int{ghostWidth, 2 * ghostWidth} {
		if width == ghostWidth || tile.H >= tiles.Large.H {
			forms = append([]ghostForm{ghostBeside(width)}, forms...)
		}
	}
	if tile.H == tiles.Small.H {
		forms = append(forms, ghostAbove(1))
	}
	return forms
}

func ghostBeside(width int) ghostForm {
	return func(l *layout) {
		l.field.W -= width
		l.ghost = term.Rect{X: l.field.X + l.field.W, Y: l.field.Y, W: width, H: l.field.H}
	}
}

func ghostAbove(rows int) ghostForm {
	return func(l *layout) {
		l.ghost = term.Rect{X: l.field.X, Y: l.field.Y, W: l.field.W, H: rows}
		l.field.Y, l.field.H = l.field.Y+rows, l.field.H-rows
	}
}

// nth returns a place of the tray or of the held tiles, given the first.
func (l *layout) nth(first term.Rect, n int) term.Rect {
	if l.upright {
		return l.slot.At(first.X, first.Y+n*l.slot.H)
	}
	return l.slot.At(first.X+n*l.slot.W, first.Y)
}

// origin returns the cell of the pile's corner when a place is to be in sight.
func (l *layout) origin(focus tiles.Point) (x, y int) {
	box := l.tile.Box(focus)
	x = l.window.X - scroll(box.X, box.W, l.window.W, l.extent.W)
	y = l.window.Y - scroll(box.Y, box.H, l.window.H, l.extent.H)
	return x, y
}

// scroll returns how much of a pile lies before its window, along one side, when a tile is to be in sight.
// It goes by a third of the window, so that most steps of the cursor leave the pile still.
func scroll[Length int | float32](at, tile, window, extent Length) Length {
	step := max(window/3, 1)
	steps := int((at + (tile-window+step)/2) / step)
	return max(min(Length(steps)*step, extent-window), 0)
}
