package arena

import (
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/arena"
)

func TestKeysBecomeMoves(t *testing.T) {
	up, capital := tea.KeyPressMsg{Code: tea.KeyUp}, tea.KeyPressMsg{Code: 'w', Text: "W", Mod: tea.ModShift}
	shiftUp, z := tea.KeyPressMsg{Code: tea.KeyUp, Mod: tea.ModShift}, tea.KeyPressMsg{Code: 'z', Text: "z"}
	for _, test := range []struct {
		keys []tea.KeyPressMsg
		gap  time.Duration
		want string
	}{
		{[]tea.KeyPressMsg{up, up, up, up}, 120 * time.Millisecond, "up,up,up,up"},
		{[]tea.KeyPressMsg{up, up, up, up}, 30 * time.Millisecond, "up,up,hold up 50,hold up 50"},
		{[]tea.KeyPressMsg{z, capital, z, shiftUp}, time.Second, ",up,run up,run up"},
	} {
		var c controls
		var moves []string
		for i, key := range test.keys {
			moves = append(moves, c.move(key, arena.Cell{}, epoch.Add(time.Duration(i)*test.gap)))
		}
		if got := strings.Join(moves, ","); got != test.want {
			t.Errorf("%v, %v apart: got %q, want %q", test.keys, test.gap, got, test.want)
		}
	}
}

func TestAClickFindsItsCellInEveryArt(t *testing.T) {
	phone, _ := largestArt(screentest.Phone, arena.Size, screentest.PhoneWidth, screentest.PhoneHeight)
	for _, a := range slices.Concat(pixelArts, textArts, []art{phone}) {
		w, h := a.span(arena.Size)
		for i := range arena.Size {
			if cell := (arena.Cell{X: i, Y: i}); a.cellAt(a.middleOf(cell)) != cell {
				t.Errorf("in a field of %d×%d the middle of %v is not in it", w, h, cell)
			}
		}
		corner := tui.Pointer{X: w - 1, Y: h - 1, Target: a}
		got := click(corner, arena.Cell{}) + "," + click(tui.Pointer{Target: a}, arena.Cell{})
		if got != "walk 14 14,bubble" {
			t.Errorf("in a field of %d×%d the corners give %q", w, h, got)
		}
	}
}

// walk presses the right arrow at each of some times, delayed to the next beat
// of a grid, and returns when the player stepped along an open row.
func walk(t *testing.T, c controls, presses []engine.Millis, grid, phase engine.Millis) (steps []engine.Millis) {
	rows := slices.Repeat([]string{strings.Repeat(".", arena.Size)}, arena.Size)
	rows[0], rows[1] = "1"+rows[0][1:], "234"+rows[1][3:]
	match, err := arena.Rules.Start(engine.SeedOf(1), 2, arena.Map{Name: "Open", Rows: rows})
	if err != nil {
		t.Fatal(err)
	}
	start := match.Status().Wake + phase
	for now, end := engine.Millis(0), presses[len(presses)-1]+engine.Second; now < end; now++ {
		changed := match.Advance(start + now)
		for ; len(presses) > 0 && presses[0] <= now && now%grid == 0; presses = presses[1:] {
			events, _ := match.Try(0,
				c.move(tea.KeyPressMsg{Code: tea.KeyRight}, arena.Cell{}, epoch.Add(now.Duration())))
			changed = append(changed, events...)
		}
		if len(changed) > 0 && match.View(0).(arena.View).Players[0].X > len(steps) {
			steps = append(steps, now)
		}
	}
	return steps
}

func TestAHeldKeyWalksEvenlyAndStopsWhenLetGo(t *testing.T) {
	const stepTime, tick = 200, 50
	// From the fastest setting of macOS to the slowest default, the Linux console's.
	for _, gap := range []engine.Millis{15, 30, 33, 40, 50, 67, 83, 92} {
		for _, delay := range []engine.Millis{225, 250, 400, 500, 660} {
			presses := []engine.Millis{0}
			for at := delay; at < 2*delay+1200; at += gap {
				presses = append(presses, at)
			}
			for _, grid := range []engine.Millis{1, 20} {
				for phase := engine.Millis(0); phase < tick; phase += 13 {
					steps := walk(t, controls{}, presses, grid, phase)
					// The first step is the press, and the second the first repeat, which falls between ticks.
					even := len(steps) > 6 && steps[2]-steps[1] <= stepTime+tick
					for i := 3; i < len(steps); i++ {
						even = even && steps[i]-steps[i-1] == stepTime
					}
					if letGo := presses[len(presses)-1] + gap; !even || steps[len(steps)-1] > letGo+3*20 {
						t.Fatalf("repeats %d ms apart after %d, on a grid of %d, until %d: steps at %v",
							gap, delay, grid, letGo, steps)
					}
				}
			}
		}
	}
}

func TestEachTapOnTheGridIsOneStep(t *testing.T) {
	for _, taps := range [][]engine.Millis{{0, 5}, {0, 130, 260}, {0, 190, 380, 570, 760}} {
		if steps := walk(t, controls{}, taps, 20, 7); len(steps) != len(taps) {
			t.Errorf("taps at %v made steps at %v", taps, steps)
		}
	}
}

func TestAFlickOfTheStickIsOneStep(t *testing.T) {
	for phase := engine.Millis(0); phase < 50; phase += 7 {
		if steps := walk(t, controls{stick: true}, []engine.Millis{0, 70, 140}, 1, phase); len(steps) != 1 {
			t.Errorf("a flick made steps at %v", steps)
		}
		if steps := walk(
			t,
			controls{stick: true},
			[]engine.Millis{0, 70, 140, 210, 280, 350, 420},
			1,
			phase,
		); len(
			steps,
		) != 3 {
			t.Errorf("a lean made steps at %v", steps)
		}
	}
}

func TestAStickThatTurnsLateGoesBackToTheOpening(t *testing.T) {
	opened, past := arena.Cell{X: 2}, arena.Cell{X: 3}
	for name, test := range map[string]struct {
		stick    bool
		from, at arena.Cell
		now      engine.Millis
		water    []arena.Water
		want     string
	}{
		"just past it":       {true, opened, past, 100, nil, "left"},
		"at it":              {true, arena.Cell{X: 1}, opened, 100, nil, ""},
		"having stood there": {true, opened, past, lateTurn + 1, nil, ""},
		"with water behind":  {true, opened, past, 100, []arena.Water{{Cell: opened}}, ""},
		"on a keyboard":      {false, opened, past, 100, nil, ""},
	} {
		v, c := opening(t), controls{stick: test.stick}
		v.Players[0].From, v.Players[0].Cell, v.Water = test.from, test.at, test.water
		if got, _ := c.missedTurn(tea.KeyPressMsg{Code: tea.KeyDown}, &v, test.now); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
