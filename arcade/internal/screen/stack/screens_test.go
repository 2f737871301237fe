package stack

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"gemfall/arcade/internal/cabinet"
	game "gemfall/arcade/internal/cabinet/stack"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/stack"
)

func run(t *testing.T, all game.Levels, test func(*testing.T, *screentest.Arcade)) {
	t.Helper()
	screentest.Run(t, []*tui.Cabinet{newCabinet(all.Cabinet(), all)}, test)
}

// oneHeap has its own pattern, given from the top down.
func oneHeap(kinds ...int) stack.Map {
	m := stack.Map{Name: "Heap", Width: 2, Height: 2, Size: 2, Kinds: slices.Max(kinds), Pressure: 2}
	for _, kind := range slices.Backward(kinds) {
		m.Tiles = append(m.Tiles, stack.Spot{X: 1, Y: 1, Kind: kind})
	}
	return m
}

// unwinnable fills the tray with its first seven tiles.
var unwinnable = oneHeap(slices.Repeat([]int{1, 2, 3, 4, 5, 6, 7}, 3)...)

func press(v *screentest.Visit, times int, keys ...string) { v.Press(slices.Repeat(keys, times)...) }

// clickOn clicks the first place where some text shows.
func clickOn(t *testing.T, v *screentest.Visit, text string) {
	t.Helper()
	for y, line := range strings.Split(v.String(), "\n") {
		if before, _, ok := strings.Cut(line, text); ok {
			v.Click(len([]rune(before)), y)
			return
		}
	}
	t.Fatalf("no %q to click on:\n%s", text, v)
}

func TestFirstLevelFromListToReplay(t *testing.T) {
	run(t, stack.Maps(), func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "stack")
		v.GoldenSizes("levels")
		v.Press("down", "enter")
		v.Shows("Level 2 is locked")
		v.Press("up", "enter")
		v.GoldenSizes("first")
		press(v, 18, "t", "enter")
		v.Wait(2 * time.Second)
		v.Shows(`Pile cleared(?s:.*)▄█▄ +▄█▄ +▄█▄(?s:.*)Props kept \+900`)
		v.Press("esc")
		v.Shows(`First Steps +★★★(?s:.*)▸ +2 Molehill +☆☆☆`)
		v.Press("up", "v")
		v.Wait(10 * time.Second)
		v.Shows(`Replay: ada, Stack 1(?s:.*)Pile cleared`)
	})
}

func TestAnyKeyClosesTheCardAndTheClockWaits(t *testing.T) {
	for key, takes := range map[string]bool{"enter": false, "esc": false, "x": false, "left": false, "space": true} {
		run(t, stack.Maps(), func(t *testing.T, a *screentest.Arcade) {
			v := a.Visit(a.Player("ada"), 80, 24, "stack", "1")
			v.Wait(time.Minute)
			v.Shows("Clear all 18 tiles")
			v.Press(key)
			v.Wait(time.Second)
			sent := v.Written()
			v.Wait(9 * time.Second)
			if takes {
				v.Shows(`18 left +bonus 1:02`)
				return
			}
			v.Shows(`18 left +bonus 1:12`)
			if v.Written() != sent {
				t.Errorf("after %s a still screen sent %d bytes", key, v.Written()-sent)
			}
		})
	}
}

func TestFullTrayOffersProps(t *testing.T) {
	run(t, game.Levels{unwinnable}, func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "stack", "1")
		press(v, 7, "space")
		v.Wait(time.Second)
		v.GoldenSizes("full")
		v.Press("u")
		v.Shows("× Undo(?s:.*)space take")
		v.Wait(time.Second)
		clickOn(t, v, "Hold")
		v.Shows("× Hold")
		v.Press("1")
		v.Shows("Hold works once a game")
		v.Press("down", "enter")
		v.Wait(time.Second)
		v.GoldenSizes("held")
		v.Press("up")
		press(v, 4, "enter")
		v.Wait(time.Second)
		v.Shows("Cleared 0 of 21 tiles")
	})
}

func TestMouseTakesTilesAndAWatcherFollows(t *testing.T) {
	run(t, stack.Maps()[19:], func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "stack", "1")
		watcher := a.Visit(a.Player("bob"), 80, 24, "watch", "ada")
		v.GoldenSizes("mountain")
		clickOn(t, v, "▄16")
		v.Click(23, 1)
		v.Shows("That tile is covered")
		v.Wait(time.Second)
		watcher.Shows(`Watching ada(?s:.*)▄15(?s:.*)246 left`)
	})
}

func TestStarsAndTotals(t *testing.T) {
	levels := game.Levels{oneHeap(1, 1, 1), oneHeap(1, 1, 1)}
	levels[1].Name = "Second heap"
	run(t, levels, func(t *testing.T, a *screentest.Arcade) {
		ada := a.Player("ada")
		if err := ada.Profile.SetRegion("Peru"); err != nil {
			t.Fatal(err)
		}
		v := a.Visit(ada, 80, 24, "stack", "1")
		for _, step := range []struct {
			then                    string
			stars, regionStars, sum int
		}{{"r", 3, 1, 1059}, {"n", 3, 1, 1059}, {"esc", 6, 2, 2118}} {
			press(v, 3, "space")
			v.Wait(2 * time.Second)
			total, _ := ada.Progress().Best(game.TotalBoard)
			region, _ := a.Key("").Progress().Record(cabinet.Regions.Name)
			if total.Stars != step.stars || total.Points != step.sum || region.Score != step.regionStars {
				t.Errorf("before %q: total %+v, region %+v", step.then, total, region)
			}
			v.Press(step.then)
		}
	})
}

func TestEachDaysPileEarnsOneStar(t *testing.T) {
	run(t, stack.Maps(), func(t *testing.T, a *screentest.Arcade) {
		ada := a.Player("ada")
		if err := ada.Profile.SetRegion("Peru"); err != nil {
			t.Fatal(err)
		}
		for i, want := range []int{1, 1, 2} {
			winDaily(t, a, ada)
			if region, _ := a.Key("").Progress().Record(cabinet.Regions.Name); region.Score != want {
				t.Errorf("after win %d the region has %d stars, want %d", i+1, region.Score, want)
			}
			time.Sleep(time.Duration(i) * cabinet.Day)
		}
	})
}

func TestMapsFolder(t *testing.T) {
	dir := t.TempDir()
	if _, err := Cabinets(filepath.Join(dir, "absent")); err == nil || !strings.Contains(err.Error(), "absent: ") {
		t.Errorf("a missing folder: got %v", err)
	}
	const file = `{"pokerAmount":3,"mapSizeW":9,"mapSizeH":9,"pokerSize":2,"pokerTypeNum":1,
		"pokerList":[[1,1,0],[1,2,0],[1,3,0]]}`
	for _, name := range []string{"level10.json", "level2.json"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(file), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	cabinets, err := Cabinets(dir)
	if err != nil {
		t.Fatal(err)
	}
	screentest.Run(t, cabinets, func(_ *testing.T, a *screentest.Arcade) {
		a.Visit(a.Player("ada"), 80, 24, "stack").Shows(`1 level2 (?s:.*)2 level10 `)
	})
}

// winDaily lets the planning bot try the daily pile until it wins.
func winDaily(t *testing.T, a *screentest.Arcade, player *hall.Visit) {
	t.Helper()
	bot := stack.Rules.NewBot(engine.Hard, engine.NewRand(engine.SeedOf(1)))
	for range 10 {
		viewer := a.Begin(player, game.DailyLevel(time.Now()))
		for view, legal := viewer.Turn(); len(legal) > 0; view, legal = viewer.Turn() {
			move, _ := bot.Choose(view)
			if err := viewer.Play(move); err != nil {
				t.Fatal(err)
			}
		}
		synctest.Wait()
		if frame, _, _ := viewer.Next(); frame.Outcome.Results[0].Won {
			return
		}
	}
	t.Fatal("the bot lost ten times")
}

func TestTheListPlacesFollowedPlayers(t *testing.T) {
	run(t, stack.Maps(), func(t *testing.T, a *screentest.Arcade) {
		var players []cabinet.Progress
		for i, name := range []string{"ada", "Bartholomew", "cyd", "dee"} {
			player := a.Player(name)
			if err := player.Change(func(ledger *cabinet.Ledger) error {
				for n := range []int{0, 5, 5, 2}[i] {
					ledger.Submit(game.LevelBoards.Board(n+1), cabinet.Score{Points: 1})
				}
				return nil
			}); err != nil {
				t.Fatal(err)
			}
			players = append(players, player.Progress())
		}
		rows := followedByRow(stack.Maps(), players)
		if len(rows) != 2 || crowd(rows[2], 8) != "dee" || crowd(rows[5], 8) != "Barth…+1" {
			t.Errorf("got %v", rows)
		}
	})
}

func TestABotKeepsItsMarkInACrowd(t *testing.T) {
	labels := []string{"Robo [bot]", "ada", "Bartholomew"}
	for width, want := range map[int]string{8: "[bot]+2", 20: "Robo [bot], ada+1", 28: "Robo [bot], ada, Bartholomew"} {
		if got := crowd(labels, width); got != want {
			t.Errorf("in %d cells: got %q, want %q", width, got, want)
		}
	}
}

func TestGivingUpAsksFirst(t *testing.T) {
	run(t, game.Levels{unwinnable}, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "stack", "1")
		press(v, 7, "space")
		v.Press("g", "esc", "g", "left", "g")
		v.Wait(2 * time.Second)
		v.Shows(`Give up\? Press g again`)
		v.Press("g")
		v.Wait(2 * time.Second)
		v.Shows("Cleared 0 of 21 tiles")
	})
}

func TestTheListPlaysTheDailyPileThatItShows(t *testing.T) {
	run(t, stack.Maps(), func(_ *testing.T, a *screentest.Arcade) {
		time.Sleep(time.Until(cabinet.PeriodEnd(time.Now(), cabinet.Day)) - time.Minute)
		v := a.Visit(a.Player("ada"), 80, 24, "stack")
		v.Press("up")
		v.Wait(2 * time.Minute)
		v.Press("enter")
		v.Shows("Clear all")
	})
}

func TestArrowsAloneReachAPilesLeaders(t *testing.T) {
	run(t, stack.Maps(), func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "stack")
		v.Press("right", "down", "enter")
		v.Shows("Leaders(?s:.*)Stack 1")
	})
}
