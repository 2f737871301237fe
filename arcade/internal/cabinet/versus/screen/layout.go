package screen

import (
	"slices"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/engine"
	"gemfall/engine/match3"
	"gemfall/engine/versus"
)

const (
	// clockHeight holds large digits and the line under them.
	clockHeight = tui.BannerHeight + 2
	widestGap   = 6
)

var (
	anyBoard = match3.NewGrid(versus.Side, versus.Side)
	sizes    = [...]gems.Size{gems.Tiny, gems.Compact, gems.Medium, gems.Roomy, gems.Large}
)

// form is how much of a seat is shown.
type form int

const (
	// full has rows of their own for the name, the queue and the meter.
	full form = iota
	// tight lays the queue and the meter on the frame of the board.
	tight
	// bare has no frame, and one upright gauge for the queue and the meter.
	bare
	// strip is a single row, with no board.
	strip
)

// slot is where and how one seat is shown.
type slot struct {
	term.Rect
	size gems.Size
	form form
}

func newSlot(size gems.Size, f form) slot {
	w, h := size.Box(anyBoard)
	if h++; f == full {
		h += 2
	}
	return slot{term.Rect{W: w, H: h}, size, f}
}

func (s slot) at(x, y int) slot {
	s.X, s.Y = x, y
	return s
}

// layout places the clock and the seats. The viewer's own seat is the first.
type layout struct {
	clock term.Rect
	slots [engine.MaxSeats]slot
}

// arrange gives a player the largest board that leaves room for the others',
// and a watcher boards of one size.
func arrange(area term.Rect, seats int, watching bool) layout {
	smallest := gems.Compact
	if watching {
		smallest = gems.Tiny
	}
	for _, size := range slices.Backward(sizes[smallest:]) {
		l, ok := tiled(area, seats, seats, size)
		switch {
		case ok:
		case watching:
			l, ok = tiled(area, seats, 2, size)
		default:
			l, ok = flanked(area, seats, size)
		}
		if ok {
			return l
		}
	}
	if watching {
		return cornered(area, seats)
	}
	return stacked(area, seats)
}

// cornered fits four boards on a phone, with the clock between them.
func cornered(area term.Rect, seats int) (l layout) {
	const clockWidth = 6
	w, h := gems.Tiny.Box(anyBoard)
	each := slot{term.Rect{W: w - 1, H: h - 1}, gems.Tiny, bare}
	gap := min(area.H-2*each.H, 1)
	page := area.Centered(2*each.W+clockWidth, 2*each.H+gap)
	l.clock = term.Rect{X: page.X + each.W, Y: page.Y + each.H - 1, W: clockWidth, H: 2}
	for i := range seats {
		l.slots[i] = each.at(page.X+i%2*(each.W+clockWidth), page.Y+i/2*(each.H+gap))
	}
	return l
}

// tiled puts boards of one size in rows under the clock.
func tiled(area term.Rect, seats, columns int, size gems.Size) (l layout, ok bool) {
	each, rows := newSlot(size, full), (seats+columns-1)/columns
	gap, height := min((area.W-columns*each.W)/(columns-1), widestGap), rows*(each.H+1)-1
	if gap < 1 || area.H <= height {
		return l, false
	}
	clock := min(area.H-height, clockHeight)
	page := area.Centered(columns*(each.W+gap)-gap, clock+height)
	l.clock = term.Rect{X: page.X, Y: page.Y, W: page.W, H: clock}
	for i := range seats {
		l.slots[i] = each.at(page.X+i%columns*(each.W+gap), page.Y+clock+i/columns*(each.H+1))
	}
	return l, true
}

// flanked puts the clock and smaller boards beside the player's.
func flanked(area term.Rect, seats int, size gems.Size) (layout, bool) {
	for _, smaller := range [...]gems.Size{gems.Roomy, gems.Medium, gems.Tiny} {
		for _, f := range [...]form{full, tight} {
			if l, ok := flank(area, seats-1, newSlot(size, full), newSlot(smaller, f)); ok && smaller < size {
				return l, true
			}
		}
	}
	return layout{}, false
}

// flank fills two rows at the side. The lower has up to two opponents; the
// upper has the clock and, if there is one, the third.
func flank(area term.Rect, opponents int, own, other slot) (l layout, ok bool) {
	columns, upper := min(opponents, 2), clockHeight
	if opponents > columns {
		upper = other.H + min(max(area.H-2*other.H, 0), 1)
	}
	spare, height := area.W-own.W-columns*other.W, max(own.H, upper+other.H)
	if spare < 0 || height > area.H {
		return l, false
	}
	gap := min(spare/columns, widestGap)
	page := area.Centered(own.W+columns*(gap+other.W), height)
	left, step := page.X+own.W+gap, other.W+gap
	top := page.Y + (height-upper-other.H)/2
	l.slots[0] = own.at(page.X, page.Y+(height-own.H)/2)
	l.clock = term.Rect{X: left, Y: top, W: columns*step - gap, H: upper}
	if opponents > columns {
		l.clock.W = other.W
		l.slots[1] = other.at(left+step, top)
	}
	for i := range columns {
		l.slots[1+opponents-columns+i] = other.at(left+i*step, top+upper)
	}
	return l, true
}

// stacked is for a player on a phone: one board, and a row for each of the others.
func stacked(area term.Rect, seats int) (l layout) {
	own := newSlot(gems.Fit(anyBoard, area.W, area.H-seats-4), full)
	page := area.Centered(max(own.W, tui.MinWidth-2), 1+own.H+seats)
	l.clock = term.Rect{X: page.X, Y: page.Y, W: page.W, H: 1}
	l.slots[0] = own.at(page.X+(page.W-own.W)/2, page.Y+1)
	for i := 1; i < seats; i++ {
		l.slots[i] = slot{Rect: term.Rect{X: page.X, Y: page.Y + 1 + own.H + i, W: page.W, H: 1}, form: strip}
	}
	return l
}
