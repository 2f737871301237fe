package battle

import (
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/screen/screentest"
)

// slowDuel has both choose their skills, and returns the code.
func slowDuel(t *testing.T, challenger, rival *hall.Visit) string {
	t.Helper()
	game, err := challenger.Turns.Challenge(rival.Account.Name())
	if err != nil {
		t.Fatal(err)
	}
	takeTurn(t, challenger, game.Code)
	takeTurn(t, rival, game.Code)
	return game.Code
}

// takeTurn plays for as long as it is a player's turn, without a screen.
func takeTurn(t *testing.T, player *hall.Visit, code string) {
	t.Helper()
	if err := player.Turns.Accept(code); err != nil {
		t.Fatal(err)
	}
	viewer, err := player.Turns.Sit(code)
	if err != nil {
		t.Fatal(err)
	}
	defer viewer.Leave()
	for _, legal := viewer.Turn(); len(legal) > 0; _, legal = viewer.Turn() {
		if err := viewer.Play(legal[0]); err != nil {
			t.Fatal(err)
		}
	}
	time.Sleep(time.Second)
}

func TestSlowDuelsAreTakenInTurn(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		ada, bob, eve := a.Player("ada"), a.Player("bob"), a.Player("eve")
		for _, rival := range []*hall.Visit{bob, eve} {
			code := slowDuel(t, ada, rival)
			takeTurn(t, ada, code)
			takeTurn(t, rival, code)
		}
		v := a.Visit(ada, 80, 24)
		v.Shows(`2 games wait for you(?s:.*)Your turn against bob`)
		v.Press("enter")
		v.Shows("Last turn of bob")
		v.Wait(20 * time.Second)
		v.Shows(`72 hours left(?s:.*)Your turn`)
		v.Press("v")
		v.Shows("Last turn of bob")
		v.Press("enter")
		newAutopilot(t, a, v).until(`bob moves next(?s:.*)Next: your turn against eve`)
		v.Wait(time.Second)
		v.Press("enter")
		v.Shows("Last turn of eve")
		v.Press("esc")

		live := a.Visit(eve, 80, 24, "slow")
		live.Press("end", "enter")
		v.Shows("eve is here")
		newAutopilot(t, a, v).until(`eve moves`)
		live.Wait(5 * time.Second)
		live.Shows("Your turn")
		if strings.Contains(v.String(), "All is saved") {
			t.Error("a live game offers to leave")
		}
		live.Press("esc", "end", "enter", "y")
		live.Shows(`Finished.*\n.*ada +you lost`)
		v.Wait(2 * time.Second)
		v.Shows(`Forfeit(?s:.*)Against eve: 1 won(?s:.*)Rematch`)
		v.Press("enter")
		v.Shows("Choose your skills")
	})
}

func TestANewcomerIsInvitedToASlowDuel(t *testing.T) {
	screentest.Run(t, Cabinets(), func(_ *testing.T, a *screentest.Arcade) {
		ada := a.Visit(a.Player("ada"), 80, 24, "friends")
		ada.Press("s")
		ada.GoldenSizes("slow-empty")
		ada.Press("+", "c")
		code := ada.Shows(`slow\s+(\w{10})`)[1]
		ada.Press("esc", "enter", "enter")
		ada.Wait(time.Second)
		ada.GoldenSizes("slow-invite")

		a.Visit(a.Key(""), 80, 24, "slow", code).Shows("guest has")
		friend := a.Visit(a.Key("SHA256:new"), 80, 24, "join", code)
		friend.Press("\x15", "cy", "enter")
		friend.Shows("ada challenges you")
		friend.Press("enter")
		ada.Shows("cy is here")
		friend.Press("enter")
		ada.Wait(2 * time.Second)
		ada.Shows("Your turn|cy moves")
	})
}

func TestASlowDuelThatEndedIsPlayedBack(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		ada, bob := a.Player("ada"), a.Player("bob")
		code := slowDuel(t, ada, bob)
		players := []*hall.Visit{ada, bob}
		for game, _ := ada.Turns.Find(code); game.Result == nil; game, _ = ada.Turns.Find(code) {
			takeTurn(t, players[0], code)
			players[0], players[1] = players[1], players[0]
		}
		v := a.Visit(players[0], 80, 24, "friends")
		v.Shows(`▸ ● You (won|lost) your Slow Duel`)
		v.Press("enter")
		v.Shows("Last turn of")
		v.Wait(time.Minute)
		v.Shows(`Knockout(?s:.*)Rematch`)
		v.Press("v")
		v.Shows("Replay")
		if letters := players[0].Friends.Inbox(); len(letters) > 0 {
			t.Errorf("the inbox still has %v", letters)
		}
	})
}

func TestTheListOfSlowDuels(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		ada := a.Player("ada")
		if err := a.Player("dan").Turns.Resign(slowDuel(t, ada, a.Player("dan"))); err != nil {
			t.Fatal(err)
		}
		takeTurn(t, ada, slowDuel(t, ada, a.Player("eve")))
		code := slowDuel(t, ada, a.Player("WWWWWWWW李李李李"))
		for range 4 {
			takeTurn(t, ada, code)
			takeTurn(t, a.Player("WWWWWWWW李李李李"), code)
		}
		if _, err := a.Player("bob").Turns.Challenge("ada"); err != nil {
			t.Fatal(err)
		}
		v := a.Visit(ada, 80, 24, "slow")
		v.GoldenSizes("slow-list")
		v.Press("down", "q", "y")
		if strings.Contains(v.String(), "bob") {
			t.Error("a declined challenge is still listed")
		}
	})
}
