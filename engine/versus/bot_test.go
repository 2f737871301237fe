package versus

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"gemfall/engine"
	"gemfall/engine/match3"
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

// The first golden match was played by the released medium bots.
func TestStrengthsPlayAsTheyDidWhenReleased(t *testing.T) {
	text, err := os.ReadFile("testdata/standard.v1.json")
	if err != nil {
		t.Fatal(err)
	}
	var want engine.Record
	if err := json.Unmarshal(text, &want); err != nil {
		t.Fatal(err)
	}
	match, err := Rules.Rewind(want)
	if err != nil {
		t.Fatal(err)
	}
	var bots []engine.Bot
	for seat := range uint64(want.Seats) {
		bots = append(bots, Rules.NewBot(engine.Medium, engine.NewRand(engine.SeedOf(seat))))
	}
	match.PlayOut(bots, engine.Never)
	equal(t, "inputs", match.Record().Inputs, want.Inputs)
}

func TestAFlurryKeepsToThePace(t *testing.T) {
	const moves = 4000
	b := Style{Pace: 2000, Flurry: 4}.NewBot(engine.NewRand(engine.SeedOf(1))).(*bot)
	var rests, rushes engine.Millis
	for i := range moves {
		if i%4 == 0 {
			rests += b.pause()
		} else {
			rushes += b.pause()
		}
	}
	if mean := (rests + rushes) / moves; mean < 1950 || mean > 2050 || rests < rushes {
		t.Errorf("a move every %d ms, with %d ms of rests and %d of flurries", mean, rests, rushes)
	}
}

func TestAStyleOutOfRangeStillPlays(t *testing.T) {
	match, _ := Rules.Start(engine.SeedOf(1), 2, Config{Seconds: 10, Colours: 6})
	rng := engine.NewRand(engine.SeedOf(1))
	bots := []engine.Bot{Style{}.NewBot(rng), Style{Pace: -1, Foresight: 99}.NewBot(rng)}
	outcome := match.PlayOut(bots, engine.Never)
	equal(t, "both scored", outcome.Results[0].Score > 0 && outcome.Results[1].Score > 0, true)
}

func TestTastesPriceTheSameMoveDifferently(t *testing.T) {
	var sum match3.Summary
	sum.Points, sum.Steps, sum.Removed[match3.Stone], sum.Made[match3.Bomb] = 200, 1, 2, 1
	for taste, want := range map[Taste]int{
		{}: 200, {Attack: 100}: 500, {Guard: 100}: 400, {Dig: 100}: 800, {Hoard: 100}: 300,
	} {
		got, next, _ := stake{taste, 10, 2}.After(&sum, nil)
		equal(t, fmt.Sprintf("%+v", taste), []int{got, next.stones, next.queued}, []int{want, 8, 0})
	}
}
