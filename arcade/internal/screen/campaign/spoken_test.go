package campaign

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/screen/screentest"
)

// followHints plays each hinted move until the game is over, and returns all that was said.
func followHints(r *screentest.Reader) (said string) {
	over := regexp.MustCompile(`(?m)^\d+\. Replay`)
	for !over.MatchString(r.Answer) {
		r.Wait(10 * time.Second)
		r.Type("hint")
		said += r.Type(r.Says(`Try (.*)\.`)[1])
	}
	return said
}

func TestAReaderPassesATimedLevelByMovesAndReviewsTheNext(t *testing.T) {
	screentest.Run(t, builtIn(t), func(t *testing.T, a *screentest.Arcade) {
		player := a.Player("ada")
		r := a.Reader(player, "campaign")
		r.Says(`1\. Play level 1, First Sparkle: Not played\. Score 6,000 points\. 60 moves\.`)
		r.Type("1")
		r.Says(`60 moves left\. To do: Score 6,000 points\.`)
		r.Wait(5 * time.Minute)
		r.Type("look")
		r.Type(r.Says(`Type (swap .. ..) to line up three`)[1])
		r.Says(`^The move clears `)
		followHints(r)
		r.Says(`(?s)You win.*Only a timed win earns stars`)
		if _, _, ranked := player.Progress().Standing(campaign.LevelBoards.Board(1)); ranked {
			t.Error("the untimed win is ranked")
		}
		r.Choose("Next level")
		r.Says(`(?s)^Level 2\n.*beside a crate.*19 moves left\. To do: Break 6 crates\.`)
		if strings.Contains(r.Answer, "no stars") {
			t.Errorf("a level without a clock is not played for stars:\n%s", r.Answer)
		}
		followHints(r)
		r.Choose("Review")
		r.Says(`(?s)Accuracy \d+%.*Move \d+, (swap|fire) .*1\. Best moment`)
		r.Type("row 1")
		r.Says(`^Row 1: a `)
	})
}

func TestAReaderHearsABoss(t *testing.T) {
	screentest.Run(t, builtIn(t), func(t *testing.T, a *screentest.Arcade) {
		r := a.Reader(veteran(t, a, "ada", 9), "campaign", "10")
		r.Says(`Gruff the Mole has 24 health`)
		r.Says(`In 2 moves: Puts down 4 crates\. Aimed at: \w\d, .*\nHurt it with: crates\.`)
		said := followHints(r)
		r.Says(`(?:(?:New badge|Task done): .*\n){3}`) // more than a drawn card has room for
		for _, want := range []string{"Gruff the Mole acts: Puts down", "Gruff the Mole takes "} {
			if !strings.Contains(said, want) {
				t.Errorf("want %q in:\n%s", want, said)
			}
		}
	})
}

func TestAReaderPlaysTheDaily(t *testing.T) {
	screentest.Run(t, builtIn(t), func(_ *testing.T, a *screentest.Arcade) {
		r := a.Reader(a.Player("ada"), "daily")
		r.Choose("Calendar")
		r.Choose(`.*, ranked`)
		r.Says(`30 moves left`)
		r.Type("mix")
		r.Says(`reshuffled`)
		followHints(r)
		r.Says(`Streak: 1 day`)
	})
}

func TestAReaderMayShortenASwapAndIsToldWhatIsNone(t *testing.T) {
	screentest.Run(t, builtIn(t), func(_ *testing.T, a *screentest.Arcade) {
		r := a.Reader(a.Player("ada"), "campaign", "1")
		for _, line := range []string{"xyzzy", "swap a1", "swap z9 a1"} {
			r.Type(line)
			r.Says(`^That is not a move or a command\.`)
		}
		for _, between := range []string{" ", "", "-"} {
			r.Type("moves")
			cells := r.Says(`swap (..) (..)`)
			r.Type(cells[1] + between + cells[2])
			r.Says(`^The move clears `)
		}
		r.Type("pause")
		r.Says(`^Paused`)
	})
}
