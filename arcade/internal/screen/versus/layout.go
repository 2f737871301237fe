package versus

import (
	"cmp"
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
	panelHeight = 6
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
	// sideless is tight without the sides of the frame, so that two fit 80 columns.
	sideless
	// paneled has the name, the queue and the meter in a panel beside the board.
	paneled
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
	// panel is set for a paneled slot.
	panel term.Rect
}

func newSlot(size gems.Size, f form) slot {
	w, h := size.Box(anyBoard)
	switch f {
	case full:
		h += 3
	case tight:
		h++
	case sideless:
		// The frame and the gutter inside it go.
		w, h = w-4, h+1
	case bare:
		w, h = w-1, h-1
	case paneled, strip:
	}
	return slot{Rect: term.Rect{W: w, H: h}, size: size, form: f}
}

func (s slot) at(x, y int) slot {
	s.X, s.Y = x, y
	return s
}

// layout places the clock and the boards. If one board is larger, it is the first.
type layout struct {
	clock term.Rect
	slots [engine.MaxSeats]slot
	// fallen is a row for those who are out, if the layout has one.
	fallen term.Rect
}

// forPlayer gives the player the largest board that leaves room for the others'.
func forPlayer(area term.Rect, seats int) layout {
	for _, size := range slices.Backward(sizes[gems.Compact:]) {
		if l, ok := tiled(area, seats, seats, newSlot(size, full)); ok {
			return l
		}
		if l, ok := flanked(area, seats, size); ok {
			return l
		}
		if l, ok := upright(area, seats, size); ok {
			return l
		}
	}
	return stacked(area, seats)
}

// upright is for a tall, narrow window: the clock, a row of the others' boards, and the player's own nearest the thumb.
func upright(area term.Rect, seats int, size gems.Size) (l layout, ok bool) {
	own, other := newSlot(size, full), newSlot(gems.Tiny, tight)
	if (seats-1)*other.W > area.W {
		other = newSlot(gems.Tiny, bare)
	}
	width, height := (seats-1)*other.W, 1+other.H+own.H
	if max(width, own.W) > area.W || height > area.H {
		return l, false
	}
	page := area.Centered(max(width, own.W), height)
	l.clock = term.Rect{X: page.X, Y: page.Y, W: page.W, H: 1}
	l.slots[0] = own.at(page.X+(page.W-own.W)/2, page.Y+1+other.H)
	for i := range seats - 1 {
		l.slots[1+i] = other.at(page.X+(page.W-width)/2+i*other.W, page.Y+1)
	}
	return l, true
}

// appeal is how good a board of each size is to watch. The leap is from letters to pictures.
var appeal = [len(sizes)]int{gems.Tiny: 2, gems.Compact: 3, gems.Medium: 7, gems.Roomy: 9, gems.Large: 11}

// forWatcher shows some boards in whichever way has the most appeal, with a row for the fallen if there are any.
func forWatcher(area term.Rect, boards int, anyFallen bool) layout {
	above, fallen := area, term.Rect{}
	if anyFallen {
		above.H--
		fallen = term.Rect{X: area.X, Y: area.Y + above.H, W: area.W, H: 1}
	}
	best, most := cornered(area, boards), 0
	consider := func(l layout, ok bool) {
		total := 0
		for _, s := range l.slots[:boards] {
			total += appeal[s.size]
		}
		if ok && total > most {
			best, most = l, total
			best.fallen = cmp.Or(l.fallen, fallen)
		}
	}
	for _, size := range sizes {
		consider(tiled(above, boards, boards, newSlot(size, full)))
		consider(tiled(above, boards, 2, newSlot(size, full)))
		consider(flanked(above, boards, size))
		if size >= gems.Medium {
			consider(tiled(above, boards, 2, newSlot(size, sideless)))
			consider(quartered(area, boards, size))
		}
	}
	return best
}

// quartered puts three or four boards in the corners, with their panels and the
// clock between them. Where rows are short, the frames lose their tops and bottoms.
func quartered(area term.Rect, boards int, size gems.Size) (l layout, ok bool) {
	const narrowestPanel, widestPanel = 16, 26
	each, gap := newSlot(size, paneled), 0
	if 2*each.H > area.H {
		each.H, gap = each.H-2, 1
	}
	panel := min((area.W-2*each.W-2)/2, widestPanel)
	if boards < 3 || panel < narrowestPanel || 2*each.H+gap > area.H {
		return l, false
	}
	page := area.Centered(2*(each.W+panel+1), 2*each.H+gap)
	middle := term.Rect{X: page.X + each.W, Y: page.Y, W: page.W - 2*each.W, H: page.H}
	l.clock = middle.Inset(0, panelHeight+1)
	for i := range l.slots {
		right, lower := i%2, i/2
		l.slots[i] = each.at(page.X+right*(page.W-each.W), page.Y+lower*(page.H-each.H))
		l.slots[i].panel = term.Rect{
			X: middle.X + right*(middle.W-panel),
			Y: middle.Y + lower*(middle.H-panelHeight),
			W: panel,
			H: panelHeight,
		}
	}
	l.fallen = l.slots[len(l.slots)-1].Centered(each.W, 1)
	return l, true
}

// cornered fits four boards on a phone, with the clock between them.
func cornered(area term.Rect, seats int) (l layout) {
	const clockWidth = 6
	each := newSlot(gems.Tiny, bare)
	gap := min(area.H-2*each.H, 1)
	page := area.Centered(2*each.W+clockWidth, 2*each.H+gap)
	l.clock = term.Rect{X: page.X + each.W, Y: page.Y + each.H - 1, W: clockWidth, H: 2}
	for i := range seats {
		l.slots[i] = each.at(page.X+i%2*(each.W+clockWidth), page.Y+i/2*(each.H+gap))
	}
	l.fallen = term.Rect{X: page.X + each.W, Y: page.Y + page.H - 1, W: page.W - each.W, H: 1}
	return l
}

// tiled puts boards of one size in rows under the clock.
func tiled(area term.Rect, seats, columns int, each slot) (l layout, ok bool) {
	rows := (seats + columns - 1) / columns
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

// flanked puts the clock and smaller boards beside the first.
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
