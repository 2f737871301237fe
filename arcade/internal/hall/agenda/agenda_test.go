package agenda_test

import (
	"fmt"
	"strings"
	"testing"

	"gemfall/arcade/internal/hall/halltest"
)

func TestAgendaListsWhatWaitsAndWhatIsDone(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.Config.WeeklyContest = true
		a.Restart()
		ada, bob := a.Player("ada"), a.Player("bob")
		race, err := bob.Races.Challenge(a.Win(bob, "").Replay, "ada")
		a.OK(err)
		lists := func(want string) {
			var items []string
			for _, item := range ada.Agenda.Agenda().Items {
				items = append(items, fmt.Sprint(item.Kind, " ", item.Screen, " ", item.Done))
			}
			if got := strings.Join(items, "|"); got != want {
				a.Errorf("got %q, want %q", got, want)
			}
		}
		lists("challenge race " + race.Code + " false|task sprint false|contest contest weekly false")
		a.Race(ada, race.Code, 3)
		a.Win(ada, "")
		lists("task sprint true|contest contest weekly true")
	})
}
