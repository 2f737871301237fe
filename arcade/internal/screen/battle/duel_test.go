package battle

import (
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/tui"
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

func TestTwoPlayersDraftAndDuel(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		ada, bob := meet(a)
		ada.Press("enter", "down", "enter", "right", "enter", "left", "enter")
		ada.Shows(`Riptide +\[1\].*\n.*Mend +4 .*Meltdown +\[2\]`)
		ada.GoldenSizes("draft")
		ada.Press("r")
		ada.Shows("Start with empty slots")
		ada.Press("up", "r")
		bob.Shows("ada is choosing")
		ada.Press("r")
		ada.GoldenSizes("waiting")
		bob.Shows("ada is ready")
		bob.Press("r", "enter")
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

func TestDuelScreensSurviveAMonkey(t *testing.T) {
	screentest.Run(t, Cabinets(), func(_ *testing.T, a *screentest.Arcade) {
		ada, bob := meet(a)
		ada.Monkey(1, 60)
		ada.Wait(time.Minute)
		bob.Monkey(2, 100)
	})
}

func TestOnlyABotOfTheLadderGetsItsFace(t *testing.T) {
	view := battle.View{Fighters: [2]battle.Combatant{{Fighter: battle.Fighter{ID: "hero"}}, {Fighter: battle.Fighter{ID: "rival"}}}}
	for name, want := range map[string]string{"Cairn" + cabinet.BotMark: "cairn", "Cairn": "rival", "Pebble" + cabinet.BotMark: "rival"} {
		if got := portraitOf(&tui.Stage{Players: []string{"ada", name}}, &view, 1); got != want {
			t.Errorf("%s looks like %s, want %s", name, got, want)
		}
	}
}
