package battle

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/screen/screentest"
)

var suggestion = regexp.MustCompile(`Try (\w+ \w\d(?: \w\d)?)\.`)

// followHints plays by lines alone until something is said that matches a pattern, and returns all that was said.
func followHints(t *testing.T, r *screentest.Reader, until string) (heard string) {
	t.Helper()
	wanted := regexp.MustCompile(until)
	for range 300 {
		for _, line := range []string{"cast 1", "hint", "move"} {
			if hint := suggestion.FindStringSubmatch(r.Answer); line == "move" && hint != nil {
				line = hint[1]
			}
			if heard += r.Type(line); wanted.MatchString(r.Answer) {
				return heard
			}
		}
	}
	t.Fatalf("nothing matched %s in:\n%s", until, heard)
	return heard
}

func TestAReaderWinsAStageAndBuysASkill(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		r := a.Reader(a.Player("ada"), "quest")
		r.Choose("Play Stage 1")
		r.Says(`Dewdrop Slime: Health 130(?s:.*)Put down Fireball`)
		r.Choose("Fight")
		r.Type("skills")
		r.Says("Skill 1, Fireball: 6 fire rage, Deal 52")
		r.Type("cast 4")
		r.Says("You have no skill 4")
		heard := followHints(t, r, "Travel on")
		for _, want := range []string{"You hit for", "Dewdrop Slime gains", "You surge with", "Turn 3 is yours"} {
			if !strings.Contains(heard, want) {
				t.Errorf("%q was never said in:\n%s", want, heard)
			}
		}
		r.Choose("Travel on")
		r.Says(`Play Stage 2(?s:.*)Stage 1: Dewdrop Slime, \d star`)
		r.Choose("Shop")
		r.Choose("Spring")
		r.Choose("Buy")
		r.Says("You have learnt Spring")
	})
}

func TestAReaderPlaysASlowDuelToItsEnd(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		ada, bob := a.Player("ada"), a.Player("bob")
		r := a.Reader(ada, "slow")
		game, err := bob.Turns.Challenge("ada")
		if err != nil {
			t.Fatal(err)
		}
		takeTurn(t, bob, game.Code)
		r.Wait(time.Second)
		r.Choose("bob")
		r.Choose("Accept")
		r.Choose("Brawler")
		heard := ""
		for {
			if game, _ = ada.Turns.Find(game.Code); game.Yours {
				if turn := followHints(t, r, "Done for now|Rematch"); strings.Contains(turn, "Not your turn") {
					t.Fatalf("the end of the turn was told late in:\n%s", turn)
				}
			}
			if game, _ = ada.Turns.Find(game.Code); game.Result != nil {
				break
			}
			r.Choose("Done for now")
			takeTurn(t, bob, game.Code)
			r.Wait(time.Second)
			heard += r.Choose("bob")
		}
		r.Says("Rematch")
		if !regexp.MustCompile(`Last turn of bob\nbob (gains|hits|casts)`).MatchString(heard) {
			t.Errorf("bob's turns were not told in:\n%s", heard)
		}
	})
}
