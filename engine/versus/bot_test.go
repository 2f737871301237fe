package versus

import (
	"testing"

	"gemfall/engine"
)

func playBots(t *testing.T, game int, strengths ...engine.Strength) *engine.Match {
	t.Helper()
	rng := engine.NewRand(engine.SeedOf(uint64(game)))
	match, err := Rules.Start(rng.Seed(), len(strengths), Standard())
	if err != nil {
		t.Fatal(err)
	}
	var bots []engine.Bot
	for _, strength := range strengths {
		bots = append(bots, Rules.NewBot(strength, engine.NewRand(rng.Seed())))
	}
	match.PlayOut(bots, engine.Never)
	return match
}

func TestEachStrengthBeatsTheOneBelow(t *testing.T) {
	const games = 50
	for _, strong := range []engine.Strength{engine.Medium, engine.Hard} {
		wins := 0
		for game := range games {
			if playBots(t, game, strong-1, strong).Status().Outcome.Results[1].Won {
				wins++
			}
		}
		if wins < games*70/100 {
			t.Errorf("%s beat %s in only %d of %d games", strong, strong-1, wins, games)
		}
	}
}

func TestBotsTakeAtLeastASecondOverAMove(t *testing.T) {
	inputs := playBots(t, 1, engine.Hard, engine.Hard).Record().Inputs
	equal(t, "the bots moved", len(inputs) > 20, true)
	var last [2]engine.Millis
	for _, in := range inputs {
		if gap := in.At - last[in.Seat]; gap < engine.Second {
			t.Fatalf("seat %d moved after %d ms", in.Seat, gap)
		}
		last[in.Seat] = in.At
	}
}

func TestTheHardBotDigsWhenNearlyBuried(t *testing.T) {
	s := newScene(t, arsenal, `
		r r b r y o p y
		g b r p o g y o
		b g o y b p o g
		p y g b p y g b
		o p y g y o y y
		S S S S S S S S
		S S S S S S S S
		S S S S S S S S`)
	hard := Rules.NewBot(engine.Hard, engine.NewRand(engine.SeedOf(1)))
	hard.Choose(s.View(1))
	move, _ := hard.Choose(s.View(1))
	s.play(1, move)
	if stones := s.player(1).Stones; stones >= 24 {
		t.Errorf("%s left %d stones", move, stones)
	}
}
