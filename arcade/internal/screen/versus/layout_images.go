package versus

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems"
)

// Images have no fixed sizes, so these layouts share out the window and fit a board into each part.

const (
	// The least that is left for the others, above a player's board or beside it.
	lowestBand, narrowestSide = 5, 14
	// framedFrom is the least width in which a queue and a meter can be read on a board's frame.
	framedFrom = 20
	// framingRows hold a name, a queue and a meter.
	framingRows = 3
	// A bare slot is as wide as a name and a score at most, and a clock as its digits at least.
	widestBare, narrowestClock = 17, 6
)

// fitted returns the largest slot in the middle of a box.
func fitted(look term.Look, within term.Rect) slot {
	widest := min(within.W, bareWidth(look, within.H-framingRows)) // which keeps the rim off those rows
	if w, h := gems.Room(look, anyBoard, gems.Large, widest, within.H-1); w >= framedFrom {
		return slot{Rect: within.Centered(w, h+1), size: gems.Large, form: tight}
	}
	w := min(within.W, max(widestBare, bareWidth(look, within.H-1)+1))
	rows := min(within.H-1, ((w-1)*look.Cell.W+look.Cell.H-1)/look.Cell.H)
	return slot{Rect: within.Centered(w, rows+1), size: gems.Tiny, form: bare}
}

// bareWidth is the width of a board that is so many rows high with its rim.
func bareWidth(look term.Look, rows int) int { return rows * look.Cell.H / look.Cell.W }

// part returns one of a grid of equal boxes, counted in reading order.
func part(area term.Rect, columns, rows, i int) term.Rect {
	w, h := area.W/columns, area.H/rows
	return term.Rect{X: area.X + i%columns*w, Y: area.Y + i/columns*h, W: w, H: h}
}

// imagesForPlayer puts the others above the player's board or beside it, whichever leaves that larger.
func imagesForPlayer(look term.Look, area term.Rect, seats int) layout {
	below := fitted(look, term.Rect{W: area.W, H: area.H - lowestBand})
	beside := fitted(look, term.Rect{W: area.W - narrowestSide*min(seats-1, 2), H: area.H})
	if below.W > beside.W {
		return othersAbove(look, area, seats, below)
	}
	return othersBeside(look, area, seats, beside)
}

// othersAbove leaves the player's board nearest the thumb.
func othersAbove(look term.Look, area term.Rect, seats int, own slot) (l layout) {
	band := area.Centered(area.W, min(area.H, own.H*3/2))
	band.H -= own.H
	l.slots[0] = own.at(area.X+(area.W-own.W)/2, band.Y+band.H)
	each := min((band.W-narrowestClock)/(seats-1), max(widestBare, bareWidth(look, band.H-1)+1))
	l.clock = term.Rect{X: band.X, Y: band.Y, W: band.W - each*(seats-1), H: band.H}
	for i := range seats - 1 {
		l.slots[1+i] = fitted(look, term.Rect{X: band.X + l.clock.W + i*each, Y: band.Y, W: each, H: band.H})
	}
	return l
}

// othersBeside has two rows at the side. The clock has the upper one, and shares it with a third opponent.
func othersBeside(look term.Look, area term.Rect, seats int, own slot) (l layout) {
	side := area.Centered(min(area.W, 2*own.W), own.H)
	l.slots[0] = own.at(side.X, side.Y)
	side.X, side.W = side.X+own.W+1, side.W-own.W-1
	if seats == 4 {
		l.clock = part(side, 2, 2, 0)
		for i := 1; i < seats; i++ {
			l.slots[i] = fitted(look, part(side, 2, 2, i))
		}
		return l
	}
	l.clock = term.Rect{X: side.X, Y: side.Y, W: side.W, H: max(clockHeight, side.H/3)}
	side.Y, side.H = side.Y+l.clock.H, side.H-l.clock.H
	for i := range seats - 1 {
		l.slots[1+i] = fitted(look, part(side, seats-1, 1, i))
	}
	return l
}

// imagesForWatcher puts boards of one size under the clock, in as many columns as makes them largest.
func imagesForWatcher(look term.Look, area term.Rect, boards int, anyFallen bool) (l layout) {
	l.clock = term.Rect{X: area.X, Y: area.Y, W: area.W, H: 1}
	area.Y, area.H = area.Y+1, area.H-1
	if anyFallen {
		area.H--
		l.fallen = term.Rect{X: area.X, Y: area.Y + area.H, W: area.W, H: 1}
	}
	largest := 0
	for columns := 1; columns <= boards; columns++ {
		rows := (boards + columns - 1) / columns
		side := min(area.W/columns-1, bareWidth(look, area.H/rows-framingRows))
		if side <= largest && columns > 1 {
			continue
		}
		largest = side
		for i := range boards {
			l.slots[i] = fitted(look, part(area, columns, rows, i))
		}
	}
	return l
}
