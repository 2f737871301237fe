package screen

import (
	"strconv"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// The cabinet's own colours: a dark table, and slate for tiles that are covered.
const (
	felt               = tui.Night
	slate   term.Color = 0x4e4e4e
	outline term.Color = 0xa8a8a8
	wood    term.Color = 0xaf875f
)

// size is a tile's width and height in cells, with the gap on its right.
type size struct{ w, h int }

var (
	huge   = size{12, 6}
	large  = size{10, 5}
	medium = size{6, 3}
	small  = size{4, 2}
	tiny   = size{3, 2}

	sizes = []size{huge, large, medium, small, tiny}
)

func (s size) at(x, y int) term.Rect { return term.Rect{X: x, Y: y, W: s.w, H: s.h} }

// cells turns half tiles into cells. Rounding down never makes two tiles
// overlap that only touch.
func (s size) cells(p point) (x, y int) { return p.x * s.w / 2, p.y * s.h / 2 }

// extent is the size of a pile whose last row and column start at far.
func (s size) extent(far point) size {
	x, y := s.cells(far)
	return size{x + s.w, y + s.h}
}

// centre is the cell of a tile's glyph.
func (s size) centre() (x, y int) { return (s.w - 2) / 2, (s.h - 1) / 2 }

// flat is true where there are too few shades to show one dark tile on another.
func flat(look term.Look) bool {
	return look.ASCII || look.Depth == term.Mono || look.Depth == term.Colors16
}

func hasIcon(c term.Canvas) bool { return c.H >= large.h && !c.Look().ASCII }

// drawSlab fills a tile's canvas with a face above a darker front edge.
func drawSlab(c term.Canvas, top, edge term.Color) {
	c.Fill(c.Area(), ' ', term.Style{Bg: felt})
	c.Fill(term.Rect{W: c.W - 1, H: c.H}, ' ', term.Style{Bg: top})
	front := term.Rect{Y: c.H - 1, W: c.W - 1, H: 1}
	if c.Look().ASCII {
		c.Fill(front, '_', term.Style{Fg: felt, Bg: top})
	} else {
		c.Fill(front, '▀', term.Style{Fg: top, Bg: edge})
	}
}

// drawLit draws a tile that is free, in the tray or on its way.
func drawLit(c term.Canvas, f face) {
	edge, ink := f.shade(0x50), term.Black
	if flat(c.Look()) {
		edge = felt
	} else if hasIcon(c) {
		ink = f.shade(0xa0)
	}
	drawSlab(c, f.color, edge)
	drawSymbol(c, f, ink, f.color)
}

func drawSymbol(c term.Canvas, f face, ink, paper term.Color) {
	if hasIcon(c) {
		f.drawIcon(c, (c.W-1-iconSide)/2, (2*c.H-1-iconSide)/2, ink)
		return
	}
	x, y := size{c.W, c.H}.centre()
	c.Set(x, y, f.symbol(c.Look()), term.Style{Fg: ink, Bg: paper, Attr: term.Bold})
}

// drawDark draws the body of a covered tile, darker under more layers.
func drawDark(c term.Canvas, layers int) {
	if !flat(c.Look()) {
		top := slate.Mix(term.Black, min(layers-1, 2)*18)
		drawSlab(c, top, top.Mix(term.Black, 42))
		return
	}
	c.Fill(c.Area(), ' ', term.Style{Bg: felt})
	if body := (term.Rect{W: c.W - 1, H: c.H}); c.H < medium.h {
		c.Fill(body, '·', term.Fg(outline))
	} else {
		c.Box(body, term.Fg(outline))
	}
}

// drawChosen draws the tile under the cursor: white, and between two pointers.
func drawChosen(c term.Canvas, f face) {
	look := c.Look()
	ink := term.Style{Fg: term.Black, Attr: term.Bold}
	if c.H < medium.h {
		c.Fill(term.Rect{W: c.W - 1, H: c.H}, ' ', term.Style{Bg: felt})
		c.Fill(term.Rect{W: c.W - 1, H: 1}, ' ', term.Style{Bg: term.White})
		c.Fill(term.Rect{Y: 1, W: c.W - 1, H: 1}, '▲', term.Fg(term.White))
		drawSymbol(c, f, term.Black, term.White)
		return
	}
	frame := term.Rect{W: c.W - 1, H: c.H}
	c.Fill(frame, ' ', term.Style{Bg: term.White})
	if hasIcon(c) {
		drawLargeCursor(c, f)
		return
	}
	c.Box(frame, ink)
	c.Fill(frame.Inset(1, 1), ' ', term.Style{Bg: f.color})
	drawSymbol(c, f, term.Black, f.color)
	_, y := size{c.W, c.H}.centre()
	left, right := '▶', '◀'
	if look.ASCII {
		left, right = '>', '<'
	}
	c.Set(0, y, left, ink)
	c.Set(frame.W-1, y, right, ink)
}

// drawLargeCursor turns the tile inside out: a bright icon in a white frame.
func drawLargeCursor(c term.Canvas, f face) {
	for y := 1; y < 2*c.H-1; y++ {
		for x := 1; x < c.W-2; x++ {
			c.Pixel(x, y, felt)
		}
	}
	drawSymbol(c, f, f.color, felt)
}

// drawDepth writes how many tiles lie in one place on the top one's front edge.
func drawDepth(c term.Canvas, f face, depth int) {
	text := strconv.Itoa(depth)
	if len(text) >= c.W {
		text = "9+"
	}
	c.Right(c.W-1, c.H-1, text, term.Style{Fg: term.White, Bg: f.shade(0xb0)})
}
