package battle

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/battle"
)

// Duel returns the cabinet in which two players battle.
func Duel() *cabinet.Cabinet {
	return &cabinet.Cabinet{
		Name: "duel", Title: "Duel", Rules: battle.Duel,
		Match: &cabinet.Match{
			Title:    duelTitle,
			MinSeats: 2, MaxSeats: 2, Ladder: ladder,
			Options: []cabinet.Option{{Name: "Classic", Config: battle.NewDuel()}},
			Slow: &cabinet.Slow{
				Title:    slowTitle,
				Heading:  "Slow Duels",
				Config:   battle.NewUntimedDuel(),
				TurnTime: 3 * cabinet.Day,
				Standing: healthLeft,
			},
		},
		NewObserver: newObserver,
		SumUp:       sumUp(battle.Duel), Badges: duelBadges, Tasks: duelTasks,
		Phrases: battle.Phrases(), Simulate: simulateDuel,
	}
}

var (
	duelTitle = words.Fixed("duel", "Duel")
	slowTitle = words.Fixed("duel.slow", "Slow Duel")
)

// healthLeft rounds up, so that only a fallen fighter has none.
func healthLeft(game *engine.Match) (percent [2]int) {
	for seat, f := range game.View(engine.Nobody).(battle.View).Fighters {
		percent[seat] = (100*f.Health + f.MaxHealth - 1) / f.MaxHealth
	}
	return percent
}

// SkillSet is a ready-made choice of skills, which spares a player the draft.
type SkillSet struct {
	Name, About words.Text
	Skills      []string
}

// SkillSets are what a duel offers first. The first is what a player gets who chooses nothing.
var SkillSets = []SkillSet{
	{"All-rounder", "Uses every colour", battle.NewDuel().Duel.Defaults},
	{"Brawler", "Hits hard and often", []string{"fireball", "gale", "landslide", "riptide"}},
	{"Guardian", "Outlasts the foe", []string{"stoneskin", "mend", "gale", "thorns"}},
	{"Trickster", "Works the board", []string{"gale", "kindle", "spring", "momentum"}},
}
