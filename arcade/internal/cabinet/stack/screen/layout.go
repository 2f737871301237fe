package screen

import (
	"gemfall/arcade/internal/term"
	"gemfall/engine/stack"
)

const propWidth = len(" 3 Shuffle ")

// layout is where everything goes in a window.
type layout struct {
	tile size
	// window is the part of the canvas that shows the pile, and extent the size
	// of the whole pile, which may be larger.
	window term.Rect
	extent size
	// upright is true when the tray stands beside the pile and not below it.
	upright    bool
	tray, held term.Rect // the first slot of each
	props      [3]term.Rect
	// status is the row for the score and for messages.
	status term.Rect
}

// halves rounds a tile's place to half tiles. Tiles a whole side apart stay at
// least two halves apart, so nothing is ever drawn over a free tile.
func halves(view stack.View, x, y int) point {
	round := func(n int) int { return (4*n + view.Size) / (2 * view.Size) }
	return point{round(x - view.Bounds.Left), round(y - view.Bounds.Top)}
}

func farCorner(view stack.View) point { return halves(view, view.Bounds.Right, view.Bounds.Bottom) }

// arrange picks the largest tiles that show the whole pile. If none do, it
// takes small ones and the arrangement that hides least.
func arrange(area term.Rect, view stack.View) layout {
	far := farCorner(view)
	for _, tile := range sizes {
		for _, place := range []func(term.Rect, size, point) layout{trayBelow, trayBeside} {
			if l := place(area, tile, far); l.window.W == l.extent.w && l.window.H == l.extent.h {
				return l
			}
		}
	}
	tile := small
	if area.W < 60 {
		tile = tiny
	}
	below, beside := trayBelow(area, tile, far), trayBeside(area, tile, far)
	if beside.window.W*beside.window.H > below.window.W*below.window.H {
		return beside
	}
	return below
}

func newLayout(tile size, far point) layout {
	return layout{tile: tile, extent: tile.extent(far)}
}

// trayBelow puts the tray between the held tiles and the props, or in a narrow
// window above them.
func trayBelow(area term.Rect, tile size, far point) layout {
	l := newLayout(tile, far)
	trayW, heldW := stack.TraySize*tile.w+2, stack.HoldSize*tile.w
	if trayW+1 > area.W {
		return l
	}
	oneRow := area.W >= heldW+trayW+propWidth+4
	dockH := 1 + max(tile.h, len(l.props))
	if !oneRow {
		dockH = 1 + 2*tile.h
	}
	air := min(max(area.H-l.extent.h-dockH, 0), 2)
	all := area.Centered(area.W, l.extent.h+air+dockH)
	l.window = term.Rect{X: all.X, Y: all.Y, W: all.W, H: max(all.H-air-dockH, 0)}.Centered(l.extent.w, l.extent.h)
	top, left := all.Y+all.H-dockH+1, area.X+(area.W-trayW+1)/2
	l.status = term.Rect{X: area.X, Y: top - 1 - air/2, W: area.W, H: 1}.Centered(trayW+2*max(heldW, 18), 1)
	l.tray = tile.at(left+1, top)
	if oneRow {
		left = min(max(left, area.X+heldW+2), area.X+area.W-trayW-2-propWidth)
		l.tray.X, l.held = left+1, tile.at(left-heldW-1, top)
		l.stackProps(left+trayW+2, top+max(tile.h-len(l.props), 0)/2)
		return l
	}
	x := area.X + (area.W-heldW-propRowWidth)/2
	l.held = tile.at(x, top+tile.h)
	x += heldW
	for i, prop := range props {
		l.props[i] = term.Rect{X: x, Y: l.held.Y + tile.h/2, W: len(prop.label) + 4, H: 1}
		x += l.props[i].W
	}
	return l
}

const propRowWidth = len(" 1 Hold  2 Undo  3 Shuffle ")

// trayBeside stands the tray to the right of the pile, and the rest beyond it.
func trayBeside(area term.Rect, tile size, far point) layout {
	l := newLayout(tile, far)
	l.status = term.Rect{X: area.X, Y: area.Y, W: area.W, H: 1}
	area.Y, area.H = area.Y+1, area.H-1
	trayH := stack.TraySize * tile.h
	if trayH > area.H {
		return l
	}
	dockW := 3 + tile.w + 2 + max(1+tile.w, propWidth)
	all := area.Centered(l.extent.w+dockW, area.H)
	l.window = term.Rect{X: all.X, Y: all.Y, W: max(all.W-dockW, 0), H: all.H}.Centered(l.extent.w, l.extent.h)
	l.upright, l.tray = true, tile.at(all.X+all.W-dockW+3, area.Y+(area.H-trayH)/2)
	x := l.tray.X + tile.w + 2
	l.stackProps(x, l.tray.Y)
	l.held = tile.at(x+1, l.tray.Y+trayH-stack.HoldSize*tile.h)
	return l
}

func (l *layout) stackProps(x, y int) {
	for i := range l.props {
		l.props[i] = term.Rect{X: x, Y: y + i, W: propWidth, H: 1}
	}
}

// slot returns the nth place of the tray or the held tiles, given the first.
func (l layout) slot(first term.Rect, n int) term.Rect {
	if l.upright {
		return l.tile.at(first.X, first.Y+n*l.tile.h)
	}
	return l.tile.at(first.X+n*l.tile.w, first.Y)
}
