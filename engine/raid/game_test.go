package raid

import (
	"testing"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/enginetest"
)

const health = 30_000

func TestConformance(t *testing.T) { enginetest.Run(t, Rules, 1, bosses[0].Try(0, health, health)) }

func TestGolden(t *testing.T) {
	for name, config := range map[string]Config{
		"heals":     BossOf("toad").Try(1, health/2, health),
		"fuses":     BossOf("dragon").Try(2, health/5, health),
		"last-blow": BossOf("kraken").Try(2, 100, health),
	} {
		t.Run(name, func(t *testing.T) { enginetest.Golden(t, Rules, name, 1, config) })
	}
}

func FuzzRaid(f *testing.F) { enginetest.Fuzz(f, Rules, 1, bosses[0].Try(0, health, health)) }

func start(t *testing.T, config Config) *engine.Match {
	t.Helper()
	match, err := Rules.Start(engine.SeedOf(1), 1, config)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func playOut(match *engine.Match) *engine.Outcome {
	return match.PlayOut([]engine.Bot{newBot(engine.Medium, engine.NewRand(engine.SeedOf(2)))}, engine.Never)
}

func TestTheScoreIsTheDamageThatWasShown(t *testing.T) {
	for _, boss := range bosses {
		for phase := range boss.Phases {
			match := start(t, boss.Try(phase, health, health))
			result, again, shown := playOut(match).Results[0], start(t, boss.Try(phase, health, health)), 0
			for _, input := range match.Record().Inputs {
				events, _ := again.Play(0, input.Move)
				for _, event := range events {
					if hurt, ok := event.(campaign.BossHurt); ok {
						shown += hurt.Damage
					} else if act, ok := event.(campaign.BossActed); ok && act.Threat.Do == campaign.HealAct {
						shown -= act.Threat.Count
					}
				}
			}
			if result.Score != shown || !result.Won || shown == 0 {
				t.Errorf("%s in phase %d showed %d damage, and gave %+v", boss.ID, phase, shown, result)
			}
		}
	}
}

func TestATryEndsAtTheLastOfTheHealthOrAtItsLimit(t *testing.T) {
	frail := bosses[0].Try(0, health, health)
	frail.Level.Boss.Weaknesses = []campaign.Weakness{weakTo(campaign.GemsGoal, 500)}
	for _, c := range []struct {
		config Config
		reason engine.Reason
		score  int
	}{
		{bosses[0].Try(2, 40, health), engine.BossBeaten, 40},
		{frail, engine.GoalReached, MostDamage},
	} {
		if got := playOut(start(t, c.config)); got.Reason != c.reason || got.Results[0].Score != c.score {
			t.Errorf("got %+v, want %s with %d", got, c.reason, c.score)
		}
	}
}

func TestGivingUpKeepsTheDamageSoFar(t *testing.T) {
	match := start(t, bosses[0].Try(0, health, health))
	for match.View(0).(View).Damage == 0 {
		move, _ := match.View(0).(View).Suggest()
		if _, err := match.Play(0, move.String()); err != nil {
			t.Fatal(err)
		}
	}
	dealt := match.View(0).(View).Damage
	_, _ = match.Play(0, engine.Forfeit)
	if got := match.Status().Outcome.Results[0]; got != (engine.Result{Place: 1, Score: dealt}) {
		t.Errorf("got %+v after %d damage", got, dealt)
	}
}

func TestImpossibleSetUpsAreRefused(t *testing.T) {
	noBoss := bosses[0].Try(0, health, health)
	noBoss.Level.Boss, noBoss.Level.Goals = nil, []campaign.Goal{{Kind: campaign.ScoreGoal, Count: 1}}
	for _, config := range []Config{noBoss, bosses[0].Try(0, 0, health), bosses[0].Try(0, 5, 0)} {
		if _, err := Rules.Start(engine.Seed{}, 1, config); err == nil {
			t.Errorf("%+v was accepted", config)
		}
	}
}
