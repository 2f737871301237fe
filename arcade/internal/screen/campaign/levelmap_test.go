package campaign

import (
	"testing"
	"time"

	"gemfall/arcade/internal/screen/screentest"
)

func TestTheMapNamesGemsByShape(t *testing.T) {
	screentest.Run(t, builtIn(t), func(t *testing.T, a *screentest.Arcade) {
		a.Visit(veteran(t, a, "ada", 2), 80, 24, "campaign").Shows("Collect 16 hearts. Collect 16 triangles")
	})
}

func TestTheMapMarksBossesAndHardLevels(t *testing.T) {
	screentest.Run(t, builtIn(t), func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(veteran(t, a, "ada", 13), 80, 24, "campaign")
		v.Shows("BOSS!")
		v.Shows("HARD!")
		v.Shows("14 · .*New: armour")
	})
}

func TestTheMapOffersHelpAfterThreeLosses(t *testing.T) {
	playFile(t, `<level id="2" rows="8" cols="8" moves="1" targetScore="900000"/>`, func(_ *testing.T, v *table) {
		for range 3 {
			v.Shows("You have 1 move")
			v.Press("enter")
			v.makeMove()
			v.Wait(10 * time.Second)
			v.Press("esc", "enter")
		}
		v.Shows("Want a head start")
		v.Press("enter")
		v.Shows("You have 6 moves(?s:.*)earns no")
	})
}
