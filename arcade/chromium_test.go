//go:build browser

package arcade_test

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gemfall/arcade"
	"gemfall/arcade/internal/door/browser/chromium"
)

// page is the real client in Chromium.
type page struct {
	chromium.Tab
	server *server
}

func (s *server) page(device chromium.Device, path string) page {
	p := page{chromium.Open(s.t, device), s}
	p.visit(path)
	return p
}

func (p page) visit(path string) {
	p.Do(chromedp.Navigate("http://" + p.server.HTTPAddress() + path))
}

// inClient evaluates an expression in which screen, sound and controls are the client's.
func inClient[T any](p page, expression string) T {
	return chromium.Evaluate[T](
		p.Tab,
		`import(document.querySelector("script[type=module]").src).then(({screen, sound, controls}) => `+expression+`)`,
	)
}

func (p page) String() string { return inClient[string](p, "String(screen)") }

func (p page) await(pattern string) {
	var groups []string
	p.server.t.Helper()
	re := regexp.MustCompile(pattern)
	defer func() {
		if groups == nil {
			p.server.t.Log("the page shows:\n", p)
		}
	}()
	p.server.eventually(pattern, func() bool {
		groups = re.FindStringSubmatch(p.String())
		return groups != nil
	})
}

// drag goes from the middle of one cell to that of another.
func (p page) drag(from, to point) {
	box := inClient[[4]float64](
		p,
		`{const b = screen.canvas.getBoundingClientRect(); return [b.left, b.top, b.width / screen.columns, b.height / screen.rows]}`,
	)
	at := func(c point) [2]float64 {
		return [2]float64{box[0] + (float64(c.x)+.5)*box[2], box[1] + (float64(c.y)+.5)*box[3]}
	}
	p.Drag(at(from), at(to))
}

// choose clicks or taps some words.
func (p page) choose(words string) {
	p.server.t.Helper()
	p.await(regexp.QuoteMeta(words))
	for y, line := range strings.Split(p.String(), "\n") {
		if before, _, found := strings.Cut(line, words); found {
			at := point{len([]rune(before)), y}
			p.drag(at, at)
			return
		}
	}
}

// swap makes a move on a board of n×n gems, which it tells apart by their hue on the canvas.
func (p page) swap(n int) {
	type tile struct{ X, Y, Hue int }
	tiles := inClient[[]tile](p, fmt.Sprintf(`{
		const n = %d, [board] = controls.boards ?? [];
		return Array.from({length: board ? n * n : 0}, (_, i) => {
			const X = board.X + 1.5 + (i %% n + .5) * (board.W - 3) / n, Y = board.Y + 1 + (Math.floor(i / n) + .4) * (board.H - 2) / n;
			const [r, g, b] = screen.context.getImageData(X * screen.cellWidth - 3, Y * screen.cellHeight, 1, 1).data;
			return {X: Math.floor(X), Y: Math.floor(Y), Hue: Math.round(Math.atan2(1.73 * (g - b), 2 * r - g - b) * 1.5)};
		}) }`, n))
	board := map[point]string{}
	for i, tile := range tiles {
		board[point{i % n * 5, i / n * 2}] = fmt.Sprint(tile.Hue)
	}
	cell := func(at point) point { return point{tiles[at.y/2*n+at.x/5].X, tiles[at.y/2*n+at.x/5].Y} }
	if from, to, ok := findSwap(board); ok {
		p.drag(cell(from), cell(to))
	}
	p.Settle()
}

func TestChromiumNewcomerWinsALevel(t *testing.T) {
	for name, device := range map[string]chromium.Device{"mouse": chromium.Desktop, "touch": chromium.Phone} {
		t.Run(name, func(t *testing.T) {
			s := serve(t)
			p := s.page(device, "/play")
			if inClient[bool](p, "Boolean(sound.output)") {
				t.Error("sound began before a touch")
			}
			inClient[bool](
				p,
				`{window.heard = []; const cue = sound.cue.bind(sound); sound.cue = (c) => { heard.push(c.sound); cue(c) }; return true}`,
			)
			p.choose("Press Enter to play")
			p.choose("Play level 1")
			p.choose("Press any key")
			s.eventually("a win", func() bool {
				p.swap(7)
				return strings.Contains(p.String(), "You win!")
			})
			s.dial("").expect("top level:1", 0, `1 +player`)
			heard := inClient[string](p, "heard.join() + sound.output.context.state")
			if !regexp.MustCompile(`swap.*match.*winrunning`).MatchString(heard) {
				t.Errorf("heard %s", heard)
			}
		})
	}
}

func TestChromiumPlaysVersusAgainstSSH(t *testing.T) {
	s := serve(t)
	ada := s.player("ada").open("versus")
	ada.press("jj\r\r")
	p := s.page(chromium.Phone, "/join/"+ada.await(`join (\w{8})`)[1])
	p.choose("Go on")
	p.choose("I am ready")
	ada.press("r")
	ada.await("wasd swap")
	p.await("esc leave")
	s.eventually("the browser's moves", func() bool {
		p.swap(8)
		return regexp.MustCompile(
			`moves_total{cabinet="versus"} ([3-9]|\d\d)`,
		).MatchString(
			s.get(s.MetricsAddress(), "/metrics"),
		)
	})
	ada.press("\x1b[27u")
	ada.await("(?i)forfeit|give up")
	ada.press("j\r")
	p.await(`1st  player`)
}

func TestChromiumLinksAndResumesAfterARestart(t *testing.T) {
	s := serve(t, withLongFirstLevel(t))
	code := s.player("ada").expect("link", 0, `link (\w+)`)[1]
	p := s.page(chromium.Desktop, "/play?screen=campaign")
	p.choose("I have an account")
	p.await("type the code")
	p.Do(chromedp.KeyEvent(code + kb.Enter))
	p.await("Welcome back, ada")
	p.Do(chromedp.KeyEvent(kb.Enter))
	p.choose("Press any key")
	s.eventually("a score", func() bool {
		p.swap(7)
		return regexp.MustCompile(`Score +[1-9]`).MatchString(p.String())
	})

	s.config.HTTP = s.HTTPAddress()
	s.stop()
	s.start()
	s.awaitMetric(`games{cabinet="campaign"} 1`)
	s.eventually(
		"the notice to go",
		func() bool { return chromium.Evaluate[bool](p.Tab, `document.getElementById("status").hidden`) },
	)
	p.await(`Score +[1-9](?s:.*)esc pause`)
}

func TestChromiumKeepsMarkupAsTextAndTakesComposedText(t *testing.T) {
	s := serve(t)
	p := s.page(chromium.Phone, "/play?screen=blitz")
	p.choose("› player")
	s.eventually(
		"the keyboard",
		func() bool { return chromium.Evaluate[string](p.Tab, "document.activeElement.id") == "typing" },
	)
	p.Compose("り", "りい", "李")
	p.await("› 李 ")
	p.Do(chromedp.KeyEvent("ada" + kb.Enter))
	admin := s.dial("admin")
	p.await("Blitz")
	admin.expect(`admin ban 李ada '<img src=x onerror=alert(1)>'`, 0, "")
	s.eventually("the farewell", func() bool {
		return strings.Contains(
			chromium.Evaluate[string](p.Tab, "document.body.innerText"),
			"<img src=x onerror=alert(1)>",
		)
	})
	if chromium.Evaluate[int](p.Tab, "document.images.length") > 0 {
		t.Error("markup became an element")
	}
}

// TestChromiumOpensEveryCabinet writes a picture of each with -shots.
func TestChromiumOpensEveryCabinet(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.MaxRooms = 100 })
	for _, device := range []chromium.Device{chromium.Desktop, chromium.Phone} {
		p := s.page(device, "/")
		p.Picture("front")
		p.visit("/play?screen=blitz")
		p.choose("Go on")
		p.await("Blitz")
		p.visit("/play")
		p.await("Quick games")
		p.Picture("home")
		for game := range strings.FieldsSeq("campaign expedition raid daily blitz puzzle zen quest stack versus duel arena coop") {
			p.visit("/play?screen=" + game)
			p.await("(?i)" + strings.Replace(game, "coop", "co-op", 1))
			if slices.Contains([]string{"versus", "duel", "arena"}, game) {
				p.choose("Play a bot")
			} else if game == "coop" {
				p.choose("Play with a bot")
			}
			s.eventually(game+" to be played", func() bool {
				if regexp.MustCompile(`esc (pause|leave)`).MatchString(p.String()) {
					return true
				}
				p.Do(chromedp.KeyEvent(kb.Enter))
				p.Settle()
				return false
			})
			p.Picture(game)
			if chromium.Evaluate[bool](p.Tab, `document.documentElement.scrollWidth > innerWidth`) {
				t.Errorf("%s scrolls sideways", game)
			}
			if slices.Contains([]string{"versus", "duel", "arena"}, game) {
				s.dial("admin").expect("admin kick "+s.dial("admin").expect("admin who", 0, `player\d*`)[0], 0, "")
			}
		}
	}
}

var cascade = flag.Bool("cascade", false, "report how long the client takes over the frames of a level")

// TestChromiumCascadeTimes only reports, since a test must not depend on the machine's speed.
func TestChromiumCascadeTimes(t *testing.T) {
	if !*cascade {
		t.Skip("give -cascade -v to measure")
	}
	s := serve(t)
	for _, device := range []chromium.Device{chromium.Desktop, chromium.Phone} {
		p := s.page(device, "/play")
		p.choose("Press Enter to play")
		p.choose("Play level 1")
		p.choose("Press any key")
		// Reading a pixel back makes the canvas finish what it was told to draw.
		inClient[bool](p, `{
			window.times = [];
			window.timed = (work) => { const t = performance.now(); work(); screen.draw(); screen.context.getImageData(0, 0, 1, 1); return performance.now() - t };
			const apply = screen.apply.bind(screen);
			screen.apply = (bytes) => { let signals; times.push(timed(() => signals = apply(bytes))); return signals };
			return true }`)
		s.eventually("a win", func() bool {
			p.swap(7)
			return strings.Contains(p.String(), "You win!")
		})
		times := inClient[[]float64](p, "times")
		slices.Sort(times)
		t.Logf(
			"%s: %d frames, median %.1f ms, p99 %.1f, longest %.1f; the whole screen %.1f",
			device.Name,
			len(times),
			times[len(times)/2],
			times[len(times)*99/100],
			times[len(times)-1],
			inClient[float64](p, "timed(() => screen.layOut())"),
		)
	}
}
