package workshop

import (
	game "gemfall/arcade/internal/cabinet/workshop"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/engine/match3"
)

// The cells that the picture of the largest board takes.
const pictureWidth, pictureRows = match3.MaxSide, match3.MaxSide / 2

// drawPicture draws a board at half a cell for each of its own, in the middle of c.
func drawPicture(c term.Canvas, picture [][]uint32) {
	top := (2*c.H - len(picture)) / 2
	for row, colours := range picture {
		left := (c.W - len(colours)) / 2
		for col, colour := range colours {
			x, y := left+col, top+row
			switch {
			case colour == 0:
			case tui.Scenic(c.Look()):
				c.Pixel(x, y, term.Color(colour))
			default:
				drawPlainPixel(c, x, y, colour)
			}
		}
	}
}

// drawPlainPixel lets a piece outweigh the floor that shares its character.
func drawPlainPixel(c term.Canvas, x, y int, colour uint32) {
	if !game.IsFloor(colour) {
		c.Set(x, y/2, '#', term.Fg(term.Color(colour)))
	} else if glyph, _ := c.At(x, y/2); glyph == ' ' {
		c.Set(x, y/2, ':', tui.Dim)
	}
}

// beside splits a window into a preview, which a narrow one has no room for, and a list.
func beside(c term.Canvas) (preview, list term.Canvas) {
	const listWidth, least, most = 40, 38, 66
	if c.W < listWidth+least {
		return tui.Columns(c, 0, 0), tui.Centered(c, listWidth+6, c.H)
	}
	c = tui.Centered(c, listWidth+most, 30)
	return tui.Columns(c, 0, c.W-listWidth), tui.Columns(c, c.W-listWidth, listWidth)
}

func drawPreview(c term.Canvas, board match3.Grid) {
	if c.W > 0 {
		gems.Still{Theme: gems.Theme{Tint: tint}, Grid: board}.Draw(c, gems.Fit(board, c.W, c.H))
	}
}
