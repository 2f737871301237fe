package arcade_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"gemfall/arcade"
)

type point struct{ x, y int }

// asciiGem matches the upper half of each plain gem, in a terminal without colours.
var asciiGem = regexp.MustCompile(`\(\\/\)|\[##\]| /\\ |<YY>|\\\\//|/CC'`)

// readBoard finds the gems on a screen, by their upper left cells.
func readBoard(screen string) map[point]string {
	lines := strings.Split(screen, "\n")
	board, top := map[point]string{}, slices.IndexFunc(lines, asciiGem.MatchString)
	for y := top; top >= 0 && y < len(lines); y += 2 {
		for _, span := range asciiGem.FindAllStringIndex(lines[y], -1) {
			board[point{span[0], y}] = lines[y][span[0]:span[1]]
		}
	}
	return board
}

// findSwap looks for a move that lines up three.
func findSwap(board map[point]string) (from, to point, ok bool) {
	steps := []point{{5, 0}, {-5, 0}, {0, 2}, {0, -2}}
	for from, gem := range board {
		for _, step := range steps {
			to := point{from.x + step.x, from.y + step.y}
			same := func(along point, n int) bool {
				p := point{to.x + n*along.x, to.y + n*along.y}
				return p != from && board[p] == gem
			}
			if board[to] != "" &&
				slices.ContainsFunc(steps, func(d point) bool { return same(d, 1) && (same(d, 2) || same(d, -1)) }) {
				return from, to, true
			}
		}
	}
	return from, to, false
}

// swapOnScreen drags a gem so that it lines up three, if the screen shows such a move.
func (t *terminal) swapOnScreen() {
	if from, to, ok := findSwap(readBoard(t.String())); ok {
		t.press(
			fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<32;%[3]d;%[4]dM\x1b[<0;%[3]d;%[4]dm", from.x+2, from.y+1, to.x+2, to.y+1),
		)
	}
}

// begin takes level 1's opening card away, and returns the key of the first lesson.
func (t *terminal) begin() string {
	t.t.Helper()
	t.await("esc start")
	t.press("\r")
	return t.await(`Press (.) to swap`)[1]
}

// playUntil makes a move every second of fake time, until the screen shows a pattern.
func (t *terminal) playUntil(pattern string, move func()) {
	t.t.Helper()
	for range 900 {
		time.Sleep(time.Second)
		if regexp.MustCompile(pattern).MatchString(t.String()) {
			return
		}
		move()
	}
	t.await(pattern)
}

func TestNewcomerWinsLevelOne(t *testing.T) {
	serveInMemory(t, func(s *server) {
		ada := s.dial("ada")
		screen := ada.open("")
		screen.press("\r\r")
		screen.begin()
		screen.playUntil("You win!", screen.swapOnScreen)
		score := strings.ReplaceAll(screen.await(`Score \(new best\) +([\d,]+)`)[1], ",", "")

		ada.expect("levels --json", 0, `"id":1,[^}]*"state":"passed"[^}]*"best":`+score+`}.*"id":2,[^}]*"state":"open"`)
		top := ada.expect(
			"top level:1 --json",
			0,
			`\[{"rank":1,"name":"ada","score":`+score+`,.*"replay":"(\w+)","at":"[^"]+"}\]\n`,
		)
		record, _ := ada.run("replay " + top[1])
		outcome, err := arcade.Verify(strings.NewReader(record))
		s.must(err)
		if fmt.Sprint(outcome.Results[0].Score) != score {
			s.t.Errorf("the replay scores %d, not %s", outcome.Results[0].Score, score)
		}
		_, err = arcade.Verify(strings.NewReader(strings.Replace(record, `"score":`+score, `"score":7`, 1)))
		want := `claims \(won, place 1, score 7, stars \d\), but .* score ` + score
		if err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			s.t.Errorf("a forged score gave %v", err)
		}
		screen.press("\r")
		screen.await("Level 2")
	})
}

// withLongFirstLevel keeps a lucky cascade from ending a game that a test needs unfinished.
func withLongFirstLevel(t *testing.T) func(*arcade.Config) {
	return func(c *arcade.Config) {
		c.Levels = filepath.Join(t.TempDir(), "levels.xml")
		level := `<levels><level id="1" type="score" rows="7" cols="7" time="600" targetScore="900000"/></levels>`
		if err := os.WriteFile(c.Levels, []byte(level), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestGameSurvivesARestart(t *testing.T) {
	s := serve(t, withLongFirstLevel(t))
	screen := s.player("ada").open("campaign 1")
	screen.press(screen.begin())
	s.awaitMetric(`moves_total{cabinet="campaign"} 1`)
	before := s.dial("ada").expect("export", 0, `"unfinished":{.*swap.*}`)[0]
	s.stop()
	s.start()

	ada := s.dial("ada")
	ada.expect("export", 0, regexp.QuoteMeta(before))
	screen = ada.open("")
	screen.await("Resume Level 1")
	screen.press("\r")
	screen.await(`Score +[1-9]`)
}

var standings = regexp.MustCompile(`(\d\w\w)  (\w+) +([\d,]+)`)

// sameResult waits for every screen to show the end of a match, and returns the standings.
func sameResult(t testing.TB, screens ...*terminal) (result string) {
	t.Helper()
	for i, screen := range screens {
		screen.await(`1st  \w+ +\d(?s:.*)\d\w\w  \w+ +\d(?s:.*)esc back`)
		if got := strings.Join(strings.Fields(fmt.Sprint(standings.FindAllString(screen.String(), -1))), " "); i == 0 {
			result = got
		} else if got != result {
			t.Errorf("one screen shows %s, another %s", result, got)
		}
	}
	return result
}

func (s *server) quickMatch(game string) (ada, bob *terminal, bobsLink *client) {
	bobsLink = s.player("bob")
	ada, bob = s.player("ada").open(game), bobsLink.open(game)
	ada.press("\r")
	ada.await("Looking for an opponent")
	bob.press("\r")
	bob.await("esc leave")
	return ada, bob, bobsLink
}

func TestVersusMatchWithAWatcherAStallerAndADrop(t *testing.T) {
	serveInMemory(t, func(s *server) {
		ada, _, bobsLink := s.quickMatch("versus")
		watcher := s.dial("").open("watch ada")
		staller, _ := s.dial("").unread("watch bob", "xterm-direct", 240, 80)
		ada.await("2 watching")
		for range 600 { // more whole screens than SSH's window holds
			staller.press("\x0c")
			time.Sleep(10 * time.Millisecond)
		}

		s.must(bobsLink.Close())
		ada.await("bob dropped")
		ada.await(`bob dropped: 1\d s`) // without moving, or a lucky deal buries him before he is back
		bob := s.dial("bob").open("")
		bob.await("wasd swap")
		ada.playUntil("Rematch", ada.swapOnScreen)

		result := sameResult(s.t, ada, bob, watcher)
		if !strings.HasPrefix(result, "[1st ada") || strings.Contains(ada.String(), "orfeit") {
			s.t.Errorf("got %s on:\n%s", result, ada)
		}
		s.dial(
			"",
		).expect(
			"top versus",
			0,
			`1 +ada +1200 .*\n2 +bob +1184 .*\n$`,
		) // ada gains nothing from so new a rival
		time.Sleep(s.config.WriteTimeout)
		s.dial("admin").expect("admin metrics", 0, `cause="stalled"} 1`)
	})
}

func TestArenaMatch(t *testing.T) {
	serveInMemory(t, func(s *server) {
		ada, bob, _ := s.quickMatch("arena")
		// Ada types her escape blind, at a tapping pace; Bob stays on his bubble.
		for _, round := range []string{"Round 1 .* 2:00", "Round 2 .* 2:00"} {
			ada.await(round)
			for _, key := range "d as" {
				ada.press(string(key))
				time.Sleep(150 * time.Millisecond)
			}
			bob.press(" ")
			bob.await("Your own bubble soaked you")
		}
		if result := sameResult(s.t, ada, bob); !strings.HasPrefix(result, "[1st ada") {
			s.t.Errorf("got %s", result)
		}
		s.dial("").expect("top arena", 0, `1 +ada +1200 .*\n2 +bob +1184`)
	})
}

func TestDuelEndsWhenTurnsAreMissed(t *testing.T) {
	serveInMemory(t, func(s *server) {
		ada, bob, _ := s.quickMatch("duel")
		ada.playUntil("Rematch", func() {})
		sameResult(s.t, ada, bob)
	})
}

func TestCrowdFightsForTheLastSeat(t *testing.T) {
	s := serve(t)
	host := s.player("host").open("duel")
	host.press("jj\r\r")
	code := host.await(`join (\w{8})`)[1]
	for range 3 {
		var screens []*terminal
		var clients []*client
		for range 8 {
			clients = append(clients, s.dial(""))
			screen := clients[len(clients)-1].open("duel")
			screen.press("jjj\r#" + code)
			screen.await("> " + code)
			screens = append(screens, screen)
		}
		var rush sync.WaitGroup
		for _, screen := range screens {
			rush.Go(func() { screen.press("\r") })
		}
		rush.Wait()
		seated := 0
		for _, screen := range screens {
			if screen.await("I am ready|That room is full")[0] == "I am ready" {
				seated++
			}
		}
		if seated != 1 {
			t.Fatalf("%d got the last seat", seated)
		}
		for _, c := range clients {
			s.must(c.Close())
		}
		s.awaitMetric("connections 1\n")
		s.eventually("the seat to come free", func() bool { return strings.Contains(host.String(), "empty seat") })
	}
}

func TestWebServesWhatTopPrints(t *testing.T) {
	s := serve(t, withLongFirstLevel(t))
	ada := s.player("ada")
	screen := ada.open("campaign 1")
	screen.press(screen.begin() + "pqy")
	s.awaitMetric(`games_finished_total{cabinet="campaign"} 1`)
	want, got := ada.expect("top level:1 --json", 0, `(?s).*"ada".*`)[0], s.get(s.HTTPAddress(), "/api/top/level:1")
	if got != want {
		t.Errorf("the web has %s, the command %s", got, want)
	}
}
