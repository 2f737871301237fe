package campaign

import (
	"slices"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/engine"
	rules "gemfall/engine/campaign"
)

// Before a move's first event the figures are the old ones, after its last the
// new ones, and between them they never go back.
func TestFiguresCountWithTheAnimation(t *testing.T) {
	levels, err := campaign.Load("")
	if err != nil {
		t.Fatal(err)
	}
	configs := []rules.Config{rules.BlitzConfig()}
	for _, level := range levels {
		configs = append(configs, rules.LevelConfig(level))
	}
	for day := range time.Weekday(7) {
		configs = append(configs, rules.WeekdayConfig(engine.Seed{}, day))
	}
	for _, config := range configs {
		game, err := rules.Rules.Start(engine.SeedOf(1), 1, config)
		if err != nil {
			t.Fatal(err)
		}
		var shown tally
		view, bot := game.View(0).(rules.View), rules.Rules.NewBot(engine.Medium, engine.NewRand(engine.Seed{}))
		for shown.note(view, nil); game.Status().Outcome == nil; game.Advance(game.Now() + engine.Second) {
			before := view
			move, _ := bot.Choose(view)
			events, _ := game.Play(0, move)
			view = game.View(0).(rules.View)
			shown.note(view, events)
			for played := 0; played <= len(events); played++ {
				score, goals := shown.score, slices.Clone(shown.goals)
				shown.rewind(view, events[played:])
				wrong := played == 0 && !shows(shown, before) || played == len(events) && !shows(shown, view)
				for i, goal := range goals {
					wrong = wrong || shown.goals[i].Done < goal.Done
				}
				if wrong || shown.score < score {
					t.Fatalf(
						"%s, %s, after %d of %d events: %+v, between %v and %v",
						view.Name,
						move,
						played,
						len(events),
						shown,
						before.Goals,
						view.Goals,
					)
				}
			}
		}
	}
}

func shows(t tally, view rules.View) bool {
	goals := slices.DeleteFunc(
		slices.Clone(view.Goals),
		func(p rules.Progress) bool { return p.Kind == rules.BossGoal },
	)
	if view.Boss != nil && t.boss.Health != view.Boss.Health {
		return false
	}
	return t.score == view.Score && slices.Equal(t.goals, goals)
}
