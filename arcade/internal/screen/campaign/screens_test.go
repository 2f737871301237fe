package campaign

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

func play(t *testing.T, test func(*testing.T, *screentest.Arcade, *table)) {
	t.Helper()
	cabinets := builtIn(t)
	v := spy(cabinets)
	screentest.Run(t, cabinets, func(t *testing.T, a *screentest.Arcade) { test(t, a, v) })
}

func TestANewcomerIsTaughtAndWins(t *testing.T) {
	play(t, func(_ *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(a.Key("SHA256:new"), 80, 24)
		v.Press("enter", "enter")
		v.GoldenSizes("opening")
		v.Press("enter")
		v.GoldenSizes("first-level")
		v.Press(v.Shows(`Press ([WASD]) to swap`)[1])
		v.Wait(3 * time.Second)
		v.Shows(`Score +[1-9](?s:.*)(arrow keys|to swap)`)
		v.finish()
		v.Shows("Level 2 is open")
		v.GoldenSizes("won")
		v.Press("v")
		v.Wait(3 * time.Second)
		v.Shows(`Replay(?s:.*)Score +[1-9]`)
		v.Press("esc", "esc")
		v.Shows("2 · Market Day")
	})
}

func TestMap(t *testing.T) {
	play(t, func(_ *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(veteran(t, a, "李李李李李李李李", 14), 80, 24, "campaign")
		v.Press("left")
		v.GoldenSizes("map")
		v.Press("down")
		v.Shows(`Frozen Lake(?s:.*)24 · (?s:.*)Locked: pass level 23 first`)
		v.Press("up", "up")
		v.Click(3, 13)
		v.Shows("1 · First Sparkle")
		v.Click(3, 13)
		v.Press("enter")
		v.Shows(`Level 1(?s:.*)Your best +9,000`)
	})
}

// Nothing that a level needs may be cut off, in any window from the smallest up.
func TestEveryLevelShowsItsBoardAndFigures(t *testing.T) {
	play(t, func(t *testing.T, a *screentest.Arcade, v *table) {
		const levels = 120
		veteran(t, a, "ada", levels)
		for id := 1; id <= levels; id++ {
			v.Visit = a.Visit(a.Player("ada"), 80, 24, "campaign", strconv.Itoa(id))
			for _, size := range [][2]int{{tui.MinWidth, tui.MinHeight}, {80, 24}} {
				v.Resize(size[0], size[1])
				for word := range strings.FieldsSeq(v.view().Tip) {
					v.Shows(regexp.QuoteMeta(word))
				}
			}
			v.Press("enter")
			v.Shows(`(?s)(Score|Hurt it with).*╯.*╯`)
			for _, goal := range v.view().Goals {
				v.Shows(" " + words.Number(goal.Need) + " │")
			}
			if boss := v.view().Boss; boss != nil {
				v.Shows(strings.Repeat(`(?s:.*) -\d+ │`, len(boss.Weaknesses)))
			}
			v.Resize(tui.MinWidth, tui.MinHeight)
			v.Shows(`(?s)score.*╰.*╯`)
			if id == levels {
				v.GoldenSizes("last-level")
			}
			v.Press("p", "q")
			v.Drop()
		}
	})
}

func TestHintsAndShuffle(t *testing.T) {
	const arrows = "[→↓]"
	play(t, func(t *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(veteran(t, a, "ada", 5), 80, 24, "campaign", "3")
		v.Press("enter")
		hinted := func() bool { return regexp.MustCompile(arrows).MatchString(v.String()) }
		sent := v.Written()
		v.Wait(7 * time.Second)
		if v.Written() != sent {
			t.Error("a still game sent something")
		}
		v.Wait(2 * time.Second)
		v.Shows(arrows)

		settings := v.Player.Progress().Settings()
		settings.NoHints = true
		if err := v.Player.Account.SetSettings(settings); err != nil {
			t.Fatal(err)
		}
		v.Press("m")
		v.Shows("Reshuffle")
		v.Wait(time.Minute)
		if hinted() {
			t.Errorf("hints are off, but:\n%s", v)
		}
		v.Press("t")
		v.Shows(arrows)
		v.makeMove()
		v.Press("t")
		v.Shows("The next hint is ready in")
		v.Press("m")
		v.Shows("You have used your one shuffle")
	})
}

func TestEscPutsAGemBackBeforeItPauses(t *testing.T) {
	play(t, func(_ *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(a.Player("ada"), 80, 24, "campaign", "1")
		v.Press("esc", "space")
		v.Shows("put back")
		v.Press("esc")
		v.Shows("wasd swap")
		v.Press("esc")
		v.Shows("Paused")
	})
}

func TestDailyScreens(t *testing.T) {
	play(t, func(_ *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(a.Player("ada"), 80, 24, "daily")
		v.GoldenSizes("daily")
		v.Press("enter")
		v.finish()
		v.Shows("Practise +enter")
		v.Press("esc", "c")
		v.Shows(`Gemfall Daily 2000-01-01\s+★\S\S ` + words.Number(v.view().Score) + ` · streak 1\s+[▁-█]{30}\s`)
	})
}

func TestBlitzIsWatchedAndRanked(t *testing.T) {
	play(t, func(t *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(a.Player("ada"), 80, 24, "blitz")
		v.Press("enter")
		v.Wait(2800 * time.Millisecond)
		v.Shows(` ▄█  ▄ █▀█ █▀█ `) // 1:00, for it is still counting in
		v.Wait(200 * time.Millisecond)
		for range 4 {
			v.makeMove()
		}
		score := words.Number(v.view().Score)
		watcher := a.Visit(a.Player("bob"), 80, 24, "watch", "ada")
		watcher.Shows(`Score +` + score + `(?s:.*)Warm +×2`)
		v.GoldenSizes("blitz-game")
		v.Wait(4 * time.Second)
		v.Shows(`Speed +×1`)
		v.Press("p")
		v.Wait(70 * time.Second)
		v.Shows("Time is up")
		v.hides(t, `(?is)time( is)? up.*time( is)? up`)
		v.Press("esc")
		v.Shows(`This week +[\d,]+ · 1st(?s:.*)All time +[\d,]+ · 1st`)
		v.GoldenSizes("blitz")
	})
}

func TestTheWholeScreenKeepsToItsBudgetOfBytes(t *testing.T) {
	play(t, func(t *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(a.Player("ada"), 80, 24, "daily")
		v.Press("enter", "enter")
		for _, key := range []string{"left", "up", "right", "down"} {
			sent := v.Written()
			v.Press(key)
			if v.Written() == sent || v.Written()-sent > 200 {
				t.Errorf("%s took %d bytes", key, v.Written()-sent)
			}
		}
		dearest := 0
		for range 15 {
			sent, score := v.Written(), v.view().Score
			v.makeMove()
			v.Wait(5 * time.Second)
			if v.view().Score == score+100 {
				dearest = max(dearest, v.Written()-sent)
			}
		}
		t.Logf("a plain match took up to %d bytes", dearest)
		if dearest == 0 || dearest > 12_000 {
			t.Error("want a plain match, of at most 12,000 bytes")
		}
	})
}

func TestGoalsHaveTheSizeOfTheBoardsPieces(t *testing.T) {
	levels := filepath.Join(t.TempDir(), "levels.xml")
	const file = `<levels><level id="1" moves="25" colours="5"><goal type="ice"/><goal type="chains"/><goal type="moss"/><goal type="relics"/>
		<board>
			. $ .  . .  . . .
			. . .  . .  . . .
			. . .~ . .+ . . .
			. . .  . .  . . .
			. . .  . .  . . .
			. . .  . .  . . .
			. . .  . .  . . .
			M . .  . .  . . .
		</board></level></levels>`
	if err := os.WriteFile(levels, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	cabinets, err := Cabinets(levels)
	if err != nil {
		t.Fatal(err)
	}
	screentest.Run(t, cabinets, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "campaign", "1")
		v.Press("enter")
		v.Shows(`(?s)✻ +ice.* chains.*═○○═.*♣░♣░ +moss.*▙▐▌▟ +relics`)
		v.Press("?")
		v.Shows(`hint: arrows`)
	})
}
