package battle

import (
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/battle"
)

// meet brings two players to the draft of a quick match.
func meet(a *screentest.Arcade) (ada, bob *screentest.Visit) {
	ada, bob = a.Visit(a.Player("ada"), 80, 24, "duel"), a.Visit(a.Player("WWWWWWWW李李李李"), 80, 24, "duel")
	ada.Press("enter")
	bob.Press("enter")
	ada.Wait(6 * time.Second)
	return ada, bob
}

func openPool(v *screentest.Visit) { v.Press("down", "down", "down", "down", "enter") }

func TestTwoPlayersDraftAndDuel(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		ada, bob := meet(a)
		ada.GoldenSizes("sets")
		openPool(ada)
		ada.Press("enter", "down", "enter", "right", "enter", "left", "enter")
		ada.Shows(`Riptide +\[1\].*\n.*Mend +4 .*Meltdown +\[2\]`)
		ada.GoldenSizes("draft")
		ada.Press("up", "up", "enter")
		ada.Shows("Start with empty slots")
		ada.Press("up", "down", "enter")
		bob.Shows("ada is choosing")
		ada.Press("enter")
		ada.GoldenSizes("waiting")
		bob.Shows("ada is ready")
		bob.Press("enter")
		ada.Shows(`1 Riptide.*\n.*2 Meltdown.*\n.*3 Fireball`)
		eve := a.Visit(a.Player("eve"), 80, 24, "watch", "ada")
		eve.Wait(2 * time.Second)
		eve.GoldenSizes("watching")

		eve.Resize(200, 55)
		eve.Shows(`Riptide.*Fireball.*\n.*Meltdown.*Riptide`)

		sleeper, player := ada, bob
		if strings.Contains(ada.String(), "Your turn") {
			sleeper, player = bob, ada
		}
		sleeper.Press("w")
		sleeper.Shows("Not your turn")
		newAutopilot(t, a, player).until(`Three missed turns(?s:.*)1st  ` + player.Player.Account.Name())
		eve.Shows("Three missed turns")
		sleeper.Press("v")
		sleeper.Wait(2 * time.Second)
		sleeper.Shows(`Replay(?s:.*)The duel begins`)
	})
}

func TestASetReplacesWhatWasPicked(t *testing.T) {
	screentest.Run(t, Cabinets(), func(_ *testing.T, a *screentest.Arcade) {
		ada, bob := meet(a)
		openPool(ada)
		ada.Press("enter", "esc", "up", "up", "enter")
		bob.Press("enter")
		ada.Shows(`1 Stoneskin.*\n.*2 Mend.*\n.*3 Gale.*\n.*Thorns`)
		bob.Shows(`1 Fireball.*\n.*2 Riptide.*\n.*3 Lightning.*\n.*4 Stoneskin`)
	})
}

func TestABotIsMarkedWhereverItIsNamed(t *testing.T) {
	const name = "Glimmer"
	game, err := battle.Duel.Start(engine.SeedOf(1), 2, battle.NewDuel())
	if err != nil {
		t.Fatal(err)
	}
	drafting := game.View(0).(battle.View)
	game.Advance(drafting.Deadline)
	fighting := game.View(0).(battle.View)
	fighting.Mover, fighting.Log = 1, []battle.Note{{Seat: 1, Kind: battle.Starts}}
	for _, seat := range []engine.Seat{0, engine.Nobody} {
		stage := &tui.Stage{Seat: seat, Players: []string{"ada", name + cabinet.BotMark}}
		stage.Clock = func(time.Time) engine.Millis { return 0 }
		s := newScene(stage).(*scene)
		for _, view := range []battle.View{drafting, fighting} {
			s.Show(view, nil)
			s.arrive(view)
			for _, window := range [][2]int{{40, 18}, {60, 22}, {80, 22}, {120, 33}, {200, 53}} {
				c := new(term.Frame).Begin(window[0], window[1], term.Look{}, time.Time{}, tui.Plain)
				s.Draw(c)
				text := textOf(c)
				named, marked := strings.Count(text, name[:4]), strings.Count(text, cabinet.BotMark)
				if named == 0 || named != marked {
					t.Errorf("named %d times and marked %d in\n%s", named, marked, text)
				}
			}
		}
	}
}

func textOf(c term.Canvas) string {
	var text strings.Builder
	for y := range c.H {
		for x := range c.W {
			glyph, _ := c.At(x, y)
			text.WriteRune(glyph)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func TestDuelScreensSurviveAMonkey(t *testing.T) {
	screentest.Run(t, Cabinets(), func(_ *testing.T, a *screentest.Arcade) {
		ada, bob := meet(a)
		ada.Monkey(1, 60)
		ada.Wait(time.Minute)
		bob.Monkey(2, 100)
	})
}

func TestOnlyABotOfTheLadderGetsItsFace(t *testing.T) {
	var view battle.View
	view.Fighters[1].ID = "rival"
	faces := map[string]string{
		"Cairn" + cabinet.BotMark: "cairn", "Cairn": "rival", "Pebble" + cabinet.BotMark: "rival",
	}
	for name, want := range faces {
		if got := portraitOf(&tui.Stage{Players: []string{"ada", name}}, &view, 1); got != want {
			t.Errorf("%s looks like %s, want %s", name, got, want)
		}
	}
}
