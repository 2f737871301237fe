//go:build browser

package arcade_test

import (
	"testing"

	"gemfall/arcade/internal/door/browser/chromium"
)

func TestPageMakesALevelByTouch(t *testing.T) {
	s := serve(t)
	p := s.page(chromium.Phone, "/play?screen=workshop")
	p.tap("Make a level")
	p.await("Score 10,000 points")
	p.tapKey("mirror")
	board := inClient[struct{ X, Y, W, H int }](p, "screen.controls.boards[0]")
	cell := func(col, row int) point {
		return point{board.X + (2*col+1)*board.W/16, board.Y + (2*row+1)*board.H/16}
	}
	p.drag(cell(1, 3), cell(1, 5))
	p.await("Melt 6 layers of ice")
	p.tap("×")
	p.drag(cell(1, 4), cell(1, 4))
	p.await("Melt 4 layers of ice")
	p.Picture("editor")

	p.tapKey("goals")
	p.tap("‹ 20")
	p.await("19 moves")
	p.Picture("goals")
	p.tapKey("back")
	p.tapKey("bots")
	p.tap("Use these")
	p.tapKey("publish")
	p.await("Name your level")
	p.Type("Thumbs\r")
	p.tap("Run it now")
	p.await("Test run")
	p.Picture("run")
}
