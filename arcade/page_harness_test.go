//go:build browser

package arcade_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"gemfall/arcade/internal/door/browser/chromium"
	"gemfall/arcade/internal/door/browser/firefox"
)

var (
	inFirefox = flag.Bool("firefox", false, "play in Firefox in place of Chromium")
	shots     = flag.String("shots", "", "folder to write screenshots to")
)

type driver interface {
	Visit(url string)
	JSON(expression string) string
	Drag(from, to [2]float64)
	Type(keys string)
	Compose(drafts ...string)
	Screenshot() []byte
}

// page is the real client in a real browser.
type page struct {
	driver
	server *server
	device chromium.Device
}

func (s *server) page(device chromium.Device, path string) page {
	p := page{server: s, device: device}
	if *inFirefox {
		p.driver = firefox.Open(s.t, device)
	} else {
		p.driver = chromium.Open(s.t, device)
	}
	p.visit(path)
	return p
}

func (p page) visit(path string) { p.Visit("http://" + p.server.HTTPAddress() + path) }

func evaluate[T any](p page, expression string) (value T) {
	p.server.t.Helper()
	p.server.must(json.Unmarshal([]byte(p.JSON(expression)), &value))
	return value
}

// inClient evaluates a function's body, in which screen, sound and connection are the client's.
func inClient[T any](p page, body string) T {
	p.server.t.Helper()
	const module = `import(document.querySelector("script[type=module]").src)`
	return evaluate[T](p, module+`.then(({screen, sound, connection}) => `+body+`)`)
}

// String is the screen's text, and then the buttons below it.
func (p page) String() string {
	return inClient[string](p, `screen + "\n" + (screen.controls.keys ?? []).map((key) => key.join(" ")).join(" | ")`)
}

// Settle lets the browser paint so many frames that a move's answer has come.
func (p page) Settle() {
	p.JSON(`(async () => { for (let i = 0; i < 30; i++) await new Promise(requestAnimationFrame) })()`)
}

// Picture saves a screenshot, if -shots names a folder.
func (p page) Picture(name string) {
	if *shots != "" {
		p.Settle()
		p.server.must(os.WriteFile(filepath.Join(*shots, name+"-"+p.device.Name+".png"), p.Screenshot(), 0o600))
	}
}

func (p page) await(pattern string) {
	p.server.t.Helper()
	re, shown := regexp.MustCompile(pattern), false
	defer func() {
		if !shown {
			p.server.t.Log("the page shows:\n", p)
		}
	}()
	p.server.eventually(pattern, func() bool { return re.MatchString(p.String()) })
	shown = true
}

// awaitTrue waits for an expression to hold.
func (p page) awaitTrue(expression string) {
	p.server.t.Helper()
	p.server.eventually(expression, func() bool { return evaluate[bool](p, "Boolean("+expression+")") })
}

// drag goes from the middle of one cell to that of another.
func (p page) drag(from, to point) {
	at := func(c point) [2]float64 {
		return inClient[[2]float64](p, fmt.Sprintf(`{
			const y = screen.grid.top(%d + .5), { view } = screen;
			if (y > view.scrollTop + view.clientHeight || y < view.scrollTop) view.scrollTop = y - 100;
			const { left, top } = screen.page.getBoundingClientRect();
			return [left + (%d + .5) * screen.grid.cellWidth, top + y] }`, c.y, c.x))
	}
	p.Drag(at(from), at(to))
}

// tap clicks or taps some words, once the page has stopped moving.
func (p page) tap(words string) {
	p.server.t.Helper()
	p.await(regexp.QuoteMeta(words))
	p.Settle()
	for y, line := range strings.Split(inClient[string](p, "String(screen)"), "\n") {
		if before, _, found := strings.Cut(line, words); found {
			at := point{ansi.StringWidth(before), y}
			p.drag(at, at)
			return
		}
	}
	p.tapKey(words)
}

// tapKey taps one of the buttons that stand for the footer's keys.
func (p page) tapKey(label string) {
	p.server.t.Helper()
	button := fmt.Sprintf(`[...document.querySelectorAll("#keys button")].find((b) => b.textContent === %q)`, label)
	p.awaitTrue(button)
	p.Settle()
	p.tapElement(button)
}

func (p page) tapElement(expression string) {
	at := evaluate[[2]float64](p, `((element) => {
		element.scrollIntoView({ block: "nearest", inline: "nearest" });
		const box = element.getBoundingClientRect();
		return [box.left + box.width / 2, box.top + box.height / 2] })(`+expression+`)`)
	p.Drag(at, at)
}

// swap drags a gem so that it lines up three, if the sprites show such a move.
func (p page) swap() {
	type gem struct {
		X, Y, Side float64
		Picture    int
	}
	gems := inClient[[]gem](p, `{
		const { left, top } = screen.page.getBoundingClientRect();
		const loose = screen.frame.sprites.filter((sprite) => sprite.grip === 2), pictures = loose.map((s) => s.picture);
		return loose.map(({ box, anchor, picture }) => {
			const { X, Y, W, H } = screen.grid.rigid(box, anchor);
			return { X: left + X + W / 2, Y: top + Y + H / 2, Side: W, Picture: pictures.indexOf(picture) };
		}) }`)
	board, places := map[point]string{}, map[point][2]float64{}
	for _, g := range gems {
		// findSwap counts in a terminal's cells.
		at := point{5 * int(math.Round((g.X-gems[0].X)/g.Side)), 2 * int(math.Round((g.Y-gems[0].Y)/g.Side))}
		board[at], places[at] = fmt.Sprint(g.Picture), [2]float64{g.X, g.Y}
	}
	if from, to, ok := findSwap(board); ok {
		p.Drag(places[from], places[to])
	}
	p.Settle()
}

// startLevel takes a newcomer from the first screen to the first level's board.
func (p page) startLevel() {
	p.server.t.Helper()
	p.await("I have an account")
	p.drag(point{1, 2}, point{1, 2})
	p.skipOpening()
}

func (p page) skipOpening() {
	p.server.t.Helper()
	p.await("esc start")
	p.server.eventually("the board", func() bool {
		p.drag(point{20, 12}, point{20, 12})
		p.Settle()
		return strings.Contains(p.String(), "esc pause")
	})
}

func (p page) swapUntil(words string) {
	p.server.t.Helper()
	p.server.eventually(words, func() bool {
		p.swap()
		return strings.Contains(p.String(), words)
	})
}
