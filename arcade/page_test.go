//go:build browser

package arcade_test

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gemfall/arcade"
	"gemfall/arcade/internal/door/browser/chromium"
)

func TestPageNewcomerWinsALevelAndIsThenAskedForAName(t *testing.T) {
	for name, device := range map[string]chromium.Device{"mouse": chromium.Desktop, "touch": chromium.Phone} {
		t.Run(name, func(t *testing.T) {
			s := serve(t)
			p := s.page(device, "/play")
			if inClient[bool](p, "Boolean(sound.output)") {
				t.Error("sound began before a touch")
			}
			inClient[any](p, `{
				const cue = sound.cue.bind(sound);
				window.heard = [];
				sound.cue = (c) => { heard.push(c.sound); cue(c) } }`)
			p.startLevel()
			p.swapUntil("Next level")
			s.dial("").expect("top level:1", 0, `1 +player`)
			if heard := inClient[string](
				p,
				"heard.join()",
			); !regexp.MustCompile(
				`swap.*match.*win`,
			).MatchString(
				heard,
			) {
				t.Errorf("heard %s", heard)
			}
			p.Settle()
			p.tap("Next level")
			p.tap("› player")
			p.awaitTrue(`document.activeElement.id === "typing"`)
			p.Compose("り", "りい", "李")
			p.await("› 李 ")
			p.Type("ada\r")
			p.await("Level 2")
			s.dial("").expect("top level:1", 0, `1 +李ada`)
		})
	}
}

func TestPagePlaysVersusAgainstSSHAndIsToldOfAVoidedMatch(t *testing.T) {
	s := serve(t)
	ada := s.player("ada").open("versus")
	ada.press("jj\r\r")
	p := s.page(chromium.Phone, "/join/"+ada.await(`join (\w{8})`)[1])
	p.tap("I am ready")
	ada.press("r")
	p.await("esc leave")
	moved := regexp.MustCompile(`moves_total{cabinet="versus"} ([3-9]|\d\d)`)
	s.eventually("the browser's moves", func() bool {
		p.swap()
		return moved.MatchString(s.get(s.MetricsAddress(), "/metrics"))
	})
	s.restartOnTheSamePort()
	p.await("The match is over")
}

func (s *server) restartOnTheSamePort() {
	s.config.HTTP = s.HTTPAddress()
	s.stop()
	s.start()
}

func TestPageLinksAndResumesAfterARestart(t *testing.T) {
	s := serve(t, withLongFirstLevel(t))
	code := s.player("ada").expect("link", 0, `link (\w+)`)[1]
	p := s.page(chromium.Desktop, "/play#link="+code)
	p.awaitTrue(`document.body.innerText.includes("only if you made it yourself") && !location.hash`)
	p.tapElement(`document.querySelector("#farewell button")`)
	p.await("ada")
	p.tap("Play Level 1")
	p.skipOpening()
	s.eventually("a score", func() bool {
		p.swap()
		return regexp.MustCompile(`Score +[1-9]`).MatchString(p.String())
	})
	s.restartOnTheSamePort()
	s.awaitMetric(`games{cabinet="campaign"} 1`)
	p.awaitTrue(`document.getElementById("status").hidden`)
	p.await(`Score +[1-9](?s:.*)esc pause`)
}

func TestPageSurvivesWhatBrowsersDo(t *testing.T) {
	s := serve(t, withLongFirstLevel(t))
	p := s.page(chromium.Phone, "/play")
	p.startLevel()

	t.Log("Back pauses, and goes back again")
	p.JSON("history.back()")
	p.await("Paused")
	p.Settle()
	p.JSON("history.back()")
	p.await("esc pause")

	t.Log("a hidden tab pauses")
	inClient[any](p, "connection.hide()")
	p.await("Paused")
	inClient[any](p, "connection.wake()")
	p.tap("Resume")
	p.await("esc pause")

	t.Log("a canvas that has lost its pixels is drawn again")
	inClient[any](p, `screen.canvases.forEach((canvas) => {
		canvas.getContext("2d").clearRect(0, 0, 1e4, 1e4);
		canvas.dispatchEvent(new Event("contextrestored"));
	})`)
	p.awaitTrue(`document.getElementById("sprites").getContext("2d").getImageData(0, 0, 999, 999).data.some(Boolean)`)

	t.Log("a socket that has gone silent is replaced")
	inClient[any](p, `{
		window.silent = connection.socket;
		silent.onmessage = null;
		for (let i = 0; i < 3; i++) connection.beat() }`)
	s.eventually("a new socket", func() bool {
		return inClient[bool](p, "connection.socket !== silent && connection.socket?.readyState === 1")
	})
	p.skipOpening() // which a game without a move shows again

	t.Log("a still board draws nothing")
	p.tapKey("pause")
	p.await("Paused")
	p.Settle()
	if inClient[bool](p, "screen.drawDue") {
		t.Error("it goes on drawing")
	}
}

func TestPageKeepsMarkupAsText(t *testing.T) {
	s := serve(t)
	p := s.page(chromium.Phone, "/play?screen=blitz")
	p.await("Blitz")
	admin := s.dial("admin")
	admin.expect(`admin announce '<img src=x>'`, 0, "")
	p.awaitTrue(`document.getElementById("text").textContent.includes("<img src=x>")`)
	admin.expect(`admin ban player '<img src=x onerror=alert(1)>'`, 0, "")
	p.awaitTrue(`document.body.innerText.includes("<img src=x onerror=alert(1)>")`)
	if evaluate[int](p, "document.images.length") > 0 {
		t.Error("markup became an element")
	}
}

func TestPageLeadsToTheReaderFirst(t *testing.T) {
	s := serve(t)
	p := s.page(chromium.Desktop, "/play?screen=zen")
	p.await("Zen")
	p.Type("\t")
	p.awaitTrue(`document.activeElement.id === "reader"`)
	p.visit(evaluate[string](p, "document.activeElement.pathname + document.activeElement.search"))
	const log = `document.querySelector("[role=log]").innerText`
	p.awaitTrue(log + `.includes("1. ") && document.activeElement.id === "line"`)
	p.Type("help\r")
	p.awaitTrue(log + `.includes("look: say this page again")`)
}

// TestPageOpensEveryCabinet writes a picture of each with -shots.
func TestPageOpensEveryCabinet(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.MaxRooms = 100 })
	withBot := map[string]string{
		"versus": "Play a bot",
		"duel":   "Play a bot",
		"arena":  "Play a bot",
		"coop":   "Play with a bot",
	}
	for _, device := range []chromium.Device{chromium.Desktop, chromium.Phone} {
		p := s.page(device, "/play")
		p.await("I have an account")
		p.Picture("title")
		for game := range strings.FieldsSeq("campaign expedition raid daily blitz puzzle zen quest stack versus duel arena coop") {
			p.visit("/play?screen=" + game)
			p.await("(?i)" + strings.Replace(game, "coop", "co-op", 1))
			p.Picture(game + "-front")
			if withBot[game] != "" {
				p.tap(withBot[game])
			}
			s.eventually(game+" to be played", func() bool {
				if regexp.MustCompile(`esc (pause|leave)`).MatchString(p.String()) {
					return true
				}
				p.Type("\r")
				p.Settle()
				return false
			})
			p.Picture(game)
			if evaluate[bool](p, `document.documentElement.scrollWidth > innerWidth`) {
				t.Errorf("%s scrolls sideways", game)
			}
			if withBot[game] != "" {
				s.dial("admin").expect("admin kick "+s.dial("admin").expect("admin who", 0, `player\d*`)[0], 0, "")
			}
		}
		p.visit("/play")
		p.await("Quick games")
		p.Picture("home")
		p.visit("/")
	}
}

var cascade = flag.Bool("cascade", false, "report how long the client takes over the frames of a level")

// TestPageCascadeTimes only reports, since a test must not depend on the machine's speed.
func TestPageCascadeTimes(t *testing.T) {
	if !*cascade {
		t.Skip("give -cascade -v to measure")
	}
	s := serve(t, withLongFirstLevel(t))
	for _, device := range []chromium.Device{chromium.Desktop, chromium.Phone} {
		p := s.page(device, "/play")
		p.startLevel()
		// Reading a pixel back makes a canvas finish what it was told to draw.
		inClient[any](p, `{
			const draw = screen.draw.bind(screen);
			window.times = [];
			screen.draw = () => {
				const began = performance.now();
				draw();
				screen.canvases.forEach((canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1));
				times.push(performance.now() - began);
			} }`)
		for range 20 {
			p.swap()
			p.Settle()
		}
		times := inClient[[]float64](p, "times")
		slices.Sort(times)
		t.Logf("%s: %d frames, median %.1f ms, p99 %.1f, longest %.1f",
			device.Name, len(times), times[len(times)/2], times[len(times)*99/100], times[len(times)-1])
	}
}
