//go:build browser

package arcade_test

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gemfall/arcade/internal/door/browser/chromium"
)

// tapKey taps one of the buttons that stand for the footer's keys.
func (p page) tapKey(label string) {
	p.Settle()
	at := chromium.Evaluate[[2]float64](p.Tab, fmt.Sprintf(`{
		const key = [...document.querySelectorAll("#keys button")].find((b) => b.textContent === %q);
		const box = key.getBoundingClientRect();
		[box.left + box.width / 2, box.top + box.height / 2] }`, label))
	p.Drag(at, at)
}

func TestChromiumMakesALevelByTouch(t *testing.T) {
	s := serve(t)
	p := s.page(chromium.Phone, "/play?screen=workshop")
	p.tap("Go on")
	p.tap("Make a level")
	p.await("Score 10,000 points")
	p.tap("mirror")
	board := inClient[struct{ X, Y, W, H int }](p, "controls.boards[0]")
	cell := func(col, row int) point {
		return point{board.X + 1 + (2*col+1)*(board.W-2)/16, board.Y + 1 + row*(board.H-2)/8}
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
	p.tap("publish")
	p.await("Name your level")
	p.Do(chromedp.KeyEvent("Thumbs" + kb.Enter))
	p.tap("Run it now")
	p.await("Press any key")
	p.Picture("run")
}

// tap is [page.choose] once the page has stopped moving, as it does when its row of keys changes.
func (p page) tap(words string) {
	p.await(regexp.QuoteMeta(words))
	p.Settle()
	p.choose(words)
}
