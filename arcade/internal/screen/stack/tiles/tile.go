package tiles

import (
	"strconv"

	"gemfall/arcade/internal/term"
)

// A free tile is blue lacquer on a pale edge. The blue leaves white and every
// bright colour to the cursor and the faces.
const (
	lacquer term.Color = 0x005f87
	gap     term.Color = 0x080808
	outline term.Color = 0xa8a8a8
)

// shadows has the face and the edge of a covered tile, by how many layers cover it.
// Even the darkest stands out from the table and keeps its edge, so that it is seen as a tile.
var shadows = [...]struct{ face, edge term.Color }{
	{0x3a3a3a, 0x87875f}, {0x303030, 0x6c6c6c}, {0x262626, 0x585858},
}

// hasBlocks is false where the half blocks are missing, or two cells wide.
func hasBlocks(look term.Look) bool { return !look.ASCII }

// hasShades is false where one dark colour does not show on another.
func hasShades(look term.Look) bool {
	return look.Depth == term.Colors256 || look.Depth == term.TrueColor
}

func lacquerFor(look term.Look) term.Color {
	switch look.Depth {
	case term.Colors16:
		return 0x000087
	case term.Mono:
		return gap
	}
	return lacquer
}

// EdgeColor is that of wood. Sixteen colours would turn a brown red, which means danger.
func EdgeColor(look term.Look) term.Color {
	if look.Depth == term.Colors16 {
		return 0x00afaf
	}
	return 0xd7af87
}

// drawSlab fills a tile's canvas with a blank face, its front edge and the gap on its right.
func drawSlab(c term.Canvas, face, edge term.Color) {
	body, front := term.Rect{W: c.W - 1, H: c.H}, term.Rect{Y: c.H - 1, W: c.W - 1, H: 1}
	side, look := term.Rect{X: body.W, W: 1, H: c.H}, c.Look()
	c.Fill(body, ' ', term.Style{Fg: edge, Bg: face})
	c.Fill(side, ' ', term.Style{Fg: edge, Bg: gap})
	switch {
	case !hasBlocks(look):
		c.Fill(front, '_', term.Style{})
	case c.H >= Huge.H && look.Depth != term.Mono:
		c.Fill(front, ' ', term.Style{Bg: edge})
	default:
		c.Fill(front, '▄', term.Style{})
	}
	if look.Depth == term.Mono {
		c.Fill(side, '│', term.Style{})
	} else if sizeOf(c) == Narrow && hasBlocks(look) {
		c.Fill(term.Rect{X: side.X, W: 1, H: c.H - 1}, '▐', term.Style{Fg: gap, Bg: face})
	}
}

// Draw fills a canvas of one of the [Sizes] with a tile that is free, in the tray or on its way.
func Draw(c term.Canvas, kind int) {
	f, look := &Faces[kind], c.Look()
	drawSlab(c, lacquerFor(look), EdgeColor(look))
	x, y := sizeOf(c).Centre()
	switch set := iconsFor(sizeOf(c), look); {
	case set != nil:
		c.Stamp(0, 0, set.byKind[kind])
	case c.H > Small.H && look.Depth != term.Mono && kind != 0:
		// A symbol alone has too little colour to be matched at a glance.
		c.Fill(term.Rect{X: 1, Y: 1, W: c.W - 3, H: c.H - 2}, ' ', term.Style{Bg: f.Color})
		c.Set(x, y, f.Symbol(look), term.Fg(term.Black).Bold())
	default:
		c.Set(x, y, f.Symbol(look), term.Fg(f.Color).Bold())
	}
}

// drawCovered draws the body of a tile that lies under some layers.
func drawCovered(c term.Canvas, layers int) {
	if hasShades(c.Look()) {
		shadow := shadows[min(max(layers, 1), len(shadows))-1]
		drawSlab(c, shadow.face, shadow.edge)
		return
	}
	c.Fill(c.Area(), ' ', term.Style{Bg: gap})
	c.Fill(term.Rect{W: c.W - 1, H: c.H}, '·', term.Fg(outline))
}

// DrawEmptySlot draws an empty place for a tile.
func DrawEmptySlot(c term.Canvas) {
	if hasShades(c.Look()) {
		drawSlab(c, 0x1c1c1c, 0x303030)
	} else {
		c.Fill(c.Area(), ' ', term.Style{Bg: gap})
	}
	x, y := sizeOf(c).Centre()
	c.Set(x, y, '·', term.Fg(outline))
}

// DrawCursor puts a white cradle round the tile on a canvas. It leaves the
// picture alone and is mostly blanks, which keeps a step to few bytes.
func DrawCursor(c term.Canvas, kind int) {
	style, leftArrow, rightArrow := term.Style{Fg: gap, Bg: term.White}, '▶', '◀'
	if !hasBlocks(c.Look()) {
		leftArrow, rightArrow = '>', '<'
	}
	// Without colour or room, a small picture would melt into the cradle.
	if c.H <= Small.H || c.H <= Medium.H && c.Look().Depth == term.Mono {
		x, y := sizeOf(c).Centre()
		c.Fill(term.Rect{W: c.W - 1, H: c.H}, ' ', style)
		c.Set(x, y, Faces[kind].Symbol(c.Look()), style)
	}
	if c.H <= Small.H {
		c.Fill(term.Rect{Y: 1, W: c.W - 1, H: 1}, '^', style)
		return
	}
	const height = 3
	right := max(c.W-1, Narrow.W) - 1
	c.Fill(term.Rect{Y: c.H - height, W: 1, H: height}, ' ', style)
	c.Fill(term.Rect{X: right, Y: c.H - height, W: 1, H: height - 1}, ' ', style)
	c.Fill(term.Rect{Y: c.H - 1, W: c.W - 1, H: 1}, ' ', style)
	c.Set(0, c.H-2, leftArrow, style)
	c.Set(right, c.H-2, rightArrow, style)
}

// drawDepth writes in a tile's corner how many layers lie under it.
func drawDepth(c term.Canvas, depth int) {
	text := strconv.Itoa(depth)
	if len(text) >= c.W {
		text = "9+"
	}
	c.Right(c.W, c.H-1, text, term.Style{Fg: term.White, Bg: gap})
}
