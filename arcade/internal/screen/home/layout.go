package home

import (
	"math"
	"slices"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// homeLayout is where everything on the home screen stands.
type homeLayout struct {
	page, logo, about, news term.Rect
	// spots are what the cursor can be on, in its order.
	spots []term.Rect
	// casing is the doors' size, or zero where they are rows of a list.
	casing casing
}

// The rows of the full layout: the cards over the doors, and the lines under them.
const cardRows, rowsBelow = 6, 4

func (h *home) layOut(area term.Rect) homeLayout {
	size, fits := largestCasing(len(h.doors), area.W, area.H-cardRows-rowsBelow-1)
	narrow := !fits || area.W < 64
	if look := h.session.Look(); narrow && look.Touch && look.Images() && area.H >= h.tileRows() {
		return h.layOutTiles(area)
	} else if narrow {
		return h.layOutList(area)
	}
	doorRows := max(size.h, 7) // the smallest casing has no foot to keep the text off
	body := cardRows + 1 + doorRows + rowsBelow
	logo := logoRows(area.H - body)
	doors := size.stand(len(h.doors), area.W)
	l := homeLayout{casing: size, page: area.Centered(max(doors[len(doors)-1].X+size.w, min(area.W-2, 76)), logo+body)}
	x, y, w := l.page.X, l.page.Y+logo, l.page.W
	l.logo = term.Rect{X: x, Y: l.page.Y, W: w, H: logo}
	side := w * 2 / 5
	l.spots = []term.Rect{
		{X: x, Y: y, W: w - side - 1, H: cardRows},
		{X: x + w - side, Y: y, W: side, H: cardRows / 2},
		{X: x + w - side, Y: y + cardRows/2, W: side, H: cardRows / 2},
	}
	y += cardRows + 1
	indent := (w - doors[len(doors)-1].X - size.w) / 2
	for _, door := range doors {
		l.spots = append(l.spots, term.Rect{X: x + indent + door.X, Y: y, W: size.w, H: size.h})
	}
	y += doorRows
	l.about, l.news = term.Rect{X: x, Y: y, W: w, H: 1}, term.Rect{X: x, Y: y + 3, W: w, H: 1}
	const linkWidth = 14
	for i := range links {
		l.spots = append(
			l.spots,
			term.Rect{X: x + (w-len(links)*linkWidth)/2 + i*linkWidth, Y: y + 2, W: linkWidth - 1, H: 1},
		)
	}
	return l
}

// logoRows leaves some air round the logo, which grows in steps.
func logoRows(spare int) int {
	switch {
	case spare >= 7:
		return min(spare, 8)
	case spare >= tui.BannerHeight:
		return min(spare, 4)
	}
	return 0
}

// tile is a door on a phone, where so many stand in a row.
var tile = casing{12, 5, term.Rect{Y: 1, W: 12, H: 3}}

const tilesAcross, tipRows = 3, 3

// tileRows is the height of [home.layOutTiles].
func (h *home) tileRows() int {
	return cardRows + 2 + (tile.h+1)*((len(h.doors)+tilesAcross-1)/tilesAcross) + 1 + tipRows
}

// layOutTiles is for a phone held upright: the doors are small pictures, in centred rows.
func (h *home) layOutTiles(area term.Rect) homeLayout {
	l := homeLayout{casing: tile, page: area.Centered(min(area.W, 56), h.tileRows())}
	l.page.Y = 0 // a page lengthens the rows that can be pressed
	x, w := l.page.X, l.page.W
	l.spots = []term.Rect{
		{X: x, W: w, H: cardRows},
		{X: x, Y: cardRows, W: w, H: 1},
		{X: x, Y: cardRows + 1, W: w, H: 1},
	}
	y, pitch := cardRows+2, min((w+1)/tilesAcross, tile.w+2)
	for row := range slices.Chunk(h.doors, tilesAcross) {
		left := x + (w-pitch*(len(row)-1)-tile.w)/2
		for i := range row {
			l.spots = append(l.spots, term.Rect{X: left + i*pitch, Y: y + 1, W: tile.w, H: tile.h})
		}
		y += tile.h + 1
	}
	for i := range links {
		l.spots = append(l.spots, term.Rect{X: x + i*w/len(links), Y: y, W: w / len(links), H: 1})
	}
	l.about = term.Rect{X: x + 1, Y: y + 1, W: w - 2, H: tipRows}
	return l
}

// layOutList is for a small window: Continue is a card, and all else a row.
func (h *home) layOutList(area term.Rect) homeLayout {
	const linkRows = len(links) / 2
	l := homeLayout{page: area.Centered(min(area.W, 56), cardRows+len(h.doors)+linkRows+6)}
	x, y, w := l.page.X, l.page.Y, l.page.W
	row := func(height int) term.Rect {
		y += height
		return term.Rect{X: x, Y: y - height, W: w, H: height}
	}
	l.spots = []term.Rect{row(cardRows), row(1), row(1)}
	if area.H >= l.page.H {
		row(l.page.H - cardRows - len(h.doors) - linkRows - 5)
	}
	for range h.doors {
		l.spots = append(l.spots, row(1))
	}
	y = min(y+1, area.H-linkRows-2)
	for i := range links {
		l.spots = append(l.spots, term.Rect{X: x + i%2*w/2, Y: y + i/2, W: w / 2, H: 1})
	}
	y += linkRows
	l.about = row(2)
	return l
}

// nearest returns the spot that an arrow leads to: the closest that lies that way, and straight on if any does.
func nearest(spots []term.Rect, from, dx, dy int) int {
	gap := func(a, aSize, b, bSize int) int { return max(b-a-aSize+1, a-b-bSize+1, 0) }
	best, least, here := from, math.MaxInt, spots[from]
	for i, to := range spots {
		across, down := gap(here.X, here.W, to.X, to.W), gap(here.Y, here.H, to.Y, to.H)
		cost := math.MaxInt
		if dx*(to.X-here.X) > 0 && across > 0 && down == 0 {
			cost = across
		} else if dy*(to.Y-here.Y) > 0 && down > 0 {
			cost = 100*down + across
		}
		if cost < least {
			best, least = i, cost
		}
	}
	return best
}
