package arena

import (
	"gemfall/arcade/internal/term"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// The widths of a column beside the field.
const (
	listWidth    = 8
	levelsWidth  = 11
	roomyBadge   = 15 // a portrait of two rows beside the levels
	narrowestCol = 16
	wordyCol     = 18 // the least in which sentences read well
	widestCol    = 36
)

// The heights of a player's card.
const (
	badgeHeight = 2
	shortCard   = 4
	fullCard    = 5
	grandCard   = 8
)

// layout says where everything goes in one window.
type layout struct {
	art art
	// frame is round the field, or the same as it where there is no room for a line.
	field, frame term.Rect
	clock, news  term.Rect
	cards        [engine.MaxSeats]term.Rect
	// levels is set where the cards have no room for powers, and shows the viewer's.
	levels term.Rect
	// upright is true where all else is above and below the field.
	upright bool
}

func layOut(c term.Canvas, players int) layout {
	var l layout
	l.art, _ = largestArt(c.Look(), arena.Size, c.W-narrowestCol-2, c.H)
	w, h := l.art.span(arena.Size)
	line := min((c.H-h)/2, 1)
	if c.Look().Images() {
		wide, _ := largestArt(c.Look(), arena.Size, c.W, c.H-badgeHeight-2)
		if wideW, _ := wide.span(arena.Size); wideW > w {
			return upright(c.Area(), wide, players)
		}
		line = 0
	}
	l.frame = c.Area().Centered(w+2*line, h+2*line)
	// The columns beside a low field use the height that it leaves.
	column := c.Area().Centered(0, max(l.frame.H, fullCard*engine.MaxSeats))
	switch spare := c.W - l.frame.W; {
	case spare >= 2*narrowestCol:
		gap := min((spare/2-narrowestCol)/5, 2)
		column.W = min(spare/2-2*gap, widestCol)
		l.flank(column, gap, players)
		if below := l.frame.Y + l.frame.H; column.W < wordyCol && below < c.H {
			l.news = term.Rect{X: l.frame.X, Y: below, W: l.frame.W, H: 1}
		}
	case spare >= narrowestCol:
		column.W = spare
		l.frame.X, column.X = 0, l.frame.W
		l.stack(column, players)
	default:
		l.frame.X, l.frame.Y = max(spare-listWidth, 0)/2, max(c.H-l.frame.H-1, 0)/2
		l.list(c.Area(), players)
	}
	l.field = l.frame.Inset(line, line)
	return l
}

// upright gives the field the width, with the players and the clock above it and the news below.
func upright(window term.Rect, a art, players int) layout {
	l := layout{art: a, upright: true}
	w, h := a.span(arena.Size)
	page := window.Centered(window.W, badgeHeight+h+2)
	l.clock = cutTop(&page, 1)
	if window.W/players <= roomyBadge {
		l.levels = l.clock.Centered(levelsWidth, 1)
	}
	badges := cutTop(&page, badgeHeight)
	for seat := range players {
		l.cards[seat] = term.Rect{X: seat * badges.W / players, Y: badges.Y, W: badges.W / players, H: badges.H}
	}
	l.field = cutTop(&page, h).Centered(w, h)
	l.frame, l.news = l.field, page
	return l
}

// flank puts each card by the corner where its seat starts.
func (l *layout) flank(column term.Rect, gap, players int) {
	left, right, h := column, column, fullCard
	left.X, right.X = l.frame.X-gap-column.W, l.frame.X+l.frame.W+gap
	if column.W == widestCol && column.H >= 4*grandCard {
		h = grandCard
	}
	l.cards[0], l.cards[1] = cutTop(&left, h), cutBottom(&right, h)
	if players > 2 {
		l.cards[2], l.cards[3] = cutTop(&right, h), cutBottom(&left, h)
	}
	l.clock, l.news = left.Centered(column.W, fullCard), right.Centered(column.W, 2*h)
}

// stack puts everything in one column.
func (l *layout) stack(column term.Rect, players int) {
	l.clock = cutTop(&column, 1)
	h := fullCard
	if column.H < (players+1)*fullCard {
		h = shortCard
	}
	for seat := range players {
		l.cards[seat] = cutTop(&column, h)
	}
	l.news = column
}

// list is for the narrowest terminals: the clock is in the frame, and the news is one line.
func (l *layout) list(window term.Rect, players int) {
	l.clock = term.Rect{X: l.frame.X + 1, Y: l.frame.Y, W: l.frame.W - 2, H: 1}
	l.news = term.Rect{Y: min(l.frame.Y+l.frame.H, window.H-1), W: window.W, H: 1}
	column := term.Rect{X: l.frame.X + l.frame.W, Y: l.frame.Y + 1, H: l.frame.H}
	column.W = window.W - column.X
	for seat := range players {
		l.cards[seat] = cutTop(&column, shortCard)
	}
}

func cutTop(r *term.Rect, h int) term.Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return term.Rect{X: r.X, Y: r.Y - h, W: r.W, H: h}
}

func cutBottom(r *term.Rect, h int) term.Rect {
	r.H -= h
	return term.Rect{X: r.X, Y: r.Y + r.H, W: r.W, H: h}
}
