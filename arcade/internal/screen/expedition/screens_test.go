package expedition

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems/gemstest"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/expedition"
)

// strong clears a first board in a few moves.
var strong = []rules.PerkID{"eclipse", "tremor", "heartbeat", "geyser", "wildcard", "magnet"}

// table is a visit whose run the test can see.
type table struct {
	*screentest.Visit
	spy  *screentest.Spy
	look term.Look
}

// run plays with cabinets whose runs start with a kit.
func run(t *testing.T, kit []rules.PerkID, test func(*testing.T, *screentest.Arcade, *table)) {
	cabinets, v := Cabinets(), new(table)
	plan, newScene := cabinets[0].Solo.Plan, cabinets[0].NewScene
	cabinets[0].Solo.Plan = func(ledger *cabinet.Ledger, level string) (cabinet.Plan, error) {
		planned, err := plan(ledger, level)
		if config, ok := planned.Config.(rules.Config); ok {
			config.Kit = kit
			planned.Config = config
		}
		return planned, err
	}
	cabinets[0].NewScene = func(stage *tui.Stage) tui.Scene {
		if stage.Session.Look().Spoken { // a spy is no narrator
			return newScene(stage)
		}
		v.spy = new(screentest.Spy)
		return v.spy.On(newScene(stage))
	}
	screentest.Run(t, cabinets, func(t *testing.T, a *screentest.Arcade) { test(t, a, v) })
}

func (v *table) view() (view rules.View) {
	v.spy.Inspect(func(s tui.Scene) { view = s.(*scene).view })
	return view
}

// finishBoard types the moves that hints would give, on a board whose cursor has not moved.
func (v *table) finishBoard() {
	typist := gemstest.NewTypist(v.view().Board.Grid)
	for view := v.view(); view.Phase == rules.OnBoard && view.Moves > 0; view = v.view() {
		move, _ := view.Board.Suggest()
		v.Press(typist.Keys(move))
	}
}

func (v *table) hides(t *testing.T, pattern string) {
	t.Helper()
	if regexp.MustCompile(pattern).MatchString(v.String()) {
		t.Errorf("want no %s on the screen:\n%s", pattern, v)
	}
}

func TestTheScreensOfARun(t *testing.T) {
	run(t, strong[:5], func(t *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(a.Player("Ada"), 80, 24, "expedition")
		v.GoldenSizes("camp")
		v.Press("enter", "enter")
		v.GoldenSizes("board")
		v.finishBoard()
		v.Wait(20 * time.Second)
		v.GoldenSizes("offer")
		v.Press("2")
		v.GoldenSizes("map")
		v.Press("1")
		v.finishBoard()
		v.Wait(20 * time.Second)
		taking := v.view().Offer[0]
		v.Press("enter", "down")
		v.GoldenSizes("give-up")
		v.Press("enter")
		if perks := v.view().Perks; len(perks) != 6 || perks[1] != taking {
			t.Errorf("after taking %s for the second, the perks are %v", taking, perks)
		}
		v.GoldenSizes("bosses")
		v.Press("enter")
		v.Wait(5 * time.Second)
		v.GoldenSizes("boss")

		v.Press("esc", "q", "y")
		v.Shows(`Perks found +6/42`)
		v.Press("down", "down", "enter")
		v.GoldenSizes("found")
	})
}

func TestAPerkIsShownWhenItFiresAndNotBefore(t *testing.T) {
	run(t, []rules.PerkID{"magnet"}, func(t *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(a.Player("Ada"), 80, 24, "expedition", "1")
		v.Press("enter")
		board := v.view().Board
		move, _ := board.Suggest()
		v.Press(gemstest.NewTypist(board.Grid).Keys(move))
		v.hides(t, "Magnet:")
		v.Wait(10 * time.Second)
		v.Shows("Magnet: Each move also takes one gem")
	})
}

func TestEnterThatWasMeantForTheBoardTakesNoPerk(t *testing.T) {
	run(t, strong[:5], func(_ *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(a.Player("Ada"), 80, 24, "expedition", "1")
		v.Press("enter")
		v.finishBoard()
		v.Press("enter", "enter", "space")
		v.Shows("Take a perk")
		v.Wait(settleTime)
		v.Press("enter")
		v.Shows("Act 1")
	})
}

func TestARestartDealsNoChoiceAgain(t *testing.T) {
	run(t, strong[:5], func(t *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(a.Player("Ada"), 80, 24, "expedition", "1")
		v.Press("enter")
		v.finishBoard()
		v.Wait(20 * time.Second)
		before := v.String()
		v.Drop()
		a.Restart()
		v.Visit = a.Visit(a.Player("Ada"), 80, 24, "resume", "expedition")
		if v.String() != before {
			t.Errorf("the offer was\n%s\nand is now\n%s", before, v)
		}
	})
}

func TestAWatcherSeesTheChoices(t *testing.T) {
	run(t, strong, func(_ *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(a.Player("Ada"), 80, 24, "expedition", "1")
		own := v.spy
		watcher := a.Visit(a.Player("Bob"), 80, 24, "watch", "Ada")
		v.spy = own
		watcher.Shows(`(?s)Act 1.*1 Easy.*2 Hard`)
		v.Press("enter")
		v.finishBoard()
		v.Wait(30 * time.Second)
		watcher.Shows(perkOf(v.view().Offer[0]).Name)
	})
}

func TestTheWeeksRunEarnsItsTicketOnce(t *testing.T) {
	run(t, strong, func(t *testing.T, a *screentest.Arcade, v *table) {
		a.RestartAfter(time.Until(cabinet.PeriodEnd(time.Now(), cabinet.Week)))
		tickets := func(level string) int {
			player := a.Player("Ada")
			v.Visit = a.Visit(player, 80, 24, "expedition", level)
			v.Press("enter", "esc", "q", "y")
			defer v.Drop()
			return player.Agenda.Agenda().Tickets
		}
		first := tickets("week")
		a.RestartAfter(cabinet.Day)
		if second := tickets("1"); first != 1 || second != 1 {
			t.Errorf("there were %d tickets after the week's run, and %d after another the next day", first, second)
		}
	})
}

func TestEveryPerkHasAPictureAndFitsItsCards(t *testing.T) {
	run(t, nil, func(t *testing.T, a *screentest.Arcade, v *table) {
		v.Visit = a.Visit(a.Player("Ada"), 80, 24, "expedition", "1")
		for _, width := range []int{80, 40} {
			v.Resize(width, 24)
			for i := 0; i < len(allPerks); i += 3 {
				v.offer(allPerks[i : i+3])
				v.hides(t, "…")
			}
		}
	})
	for _, perk := range allPerks {
		if pictures[perk.ID] == "" || lookOf(perk).name == "" {
			t.Errorf("%s has no picture, or its family no look", perk.ID)
		}
	}
}

// offer shows perks as if a board had offered them.
func (v *table) offer(perks []rules.Perk) {
	if v.view().Board == nil {
		v.Press("enter")
	}
	view := v.view()
	view.Phase, view.Offer = rules.AtOffer, nil
	var names []string
	for _, perk := range perks {
		view.Offer, names = append(view.Offer, perk.ID), append(names, v.look.Say(words.Lookup(perk.Name)))
	}
	v.spy.Show(view, nil)
	v.Press("right")
	v.Shows(fmt.Sprintf("(?s)%s", strings.Join(names, ".*")))
}

func TestARunIsWonByLinesAlone(t *testing.T) {
	run(t, strong, func(_ *testing.T, a *screentest.Arcade, _ *table) {
		r := a.Reader(a.Player("Ada"), "expedition")
		r.Choose("Set out")
		for !strings.Contains(r.Answer, "Summit!") {
			switch {
			case strings.Contains(r.Answer, "Choose your way"):
				r.Choose("Easy")
			case strings.Contains(r.Answer, "Take a perk"):
				r.Choose("Take none")
			default:
				r.Type("hint")
				r.Type(r.Says(`swap \w+ \w+|fire \w+`)[0])
			}
		}
	})
}

func TestAReaderGivesUpAPerkForAnother(t *testing.T) {
	run(t, strong, func(_ *testing.T, a *screentest.Arcade, _ *table) {
		r := a.Reader(a.Player("Ada"), "expedition", "1")
		r.Choose("Easy")
		for !strings.Contains(r.Answer, "Take a perk") {
			r.Type("hint")
			r.Type(r.Says(`swap \w+ \w+|fire \w+`)[0])
		}
		taking := r.Says(`(?m)^1\. ([\w ]+) \(`)[1]
		r.Type("1")
		r.Says("Give up which for " + taking)
		r.Choose("Eclipse")
		r.Type("perks")
		r.Says(`^` + taking + `: .*\nTremor: `)
	})
}

func TestTheScreensOfARunFitInChinese(t *testing.T) {
	run(t, nil, func(t *testing.T, a *screentest.Arcade, v *table) {
		a.Look.Language, _ = words.Tagged("zh-Hans")
		v.look = a.Look
		v.Visit = a.Visit(a.Player("Ada"), 80, 24, "expedition", "1")
		check := func() {
			for _, size := range [...][2]int{{tui.MinWidth, tui.MinHeight}, {80, 24}} {
				v.Resize(size[0], size[1])
				if _, faults := v.Frame(); faults != nil {
					t.Errorf("%q in:\n%s", faults, v)
				}
			}
			v.hides(t, "…")
		}
		check()
		for perks := range slices.Chunk(allPerks, 3) {
			v.offer(perks)
			check()
		}
	})
}

func TestRandomInputCrashesNothing(t *testing.T) {
	run(t, strong, func(_ *testing.T, a *screentest.Arcade, _ *table) {
		a.Visit(a.Player("Ada"), 80, 24, "expedition", "1").Monkey(1, 400)
	})
}
