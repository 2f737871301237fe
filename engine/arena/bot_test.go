package arena

import (
	"testing"

	"gemfall/engine"
)

type statue struct{}

func (statue) Choose(engine.View) (string, engine.Millis) { return "", engine.Second }

// watchBot lets a bot play as player 1 while player 2 stands still.
func (s *scene) watchBot(strength engine.Strength, time engine.Millis) {
	b := newBot(strength, engine.NewRand(engine.SeedOf(1)))
	s.PlayOut([]engine.Bot{b, statue{}}, s.Now()+time)
}

func TestBotsDigCollectAndHunt(t *testing.T) {
	for strength := range engine.Hard + 1 {
		s := newScene(t, `
			1.p+....
			.###.##.
			.###...2`)
		s.watchBot(strength, 2*engine.Second)
		equal(t, strength.String()+" reach", s.player(1).Reach, 3)
		s.watchBot(strength, 60*engine.Second)
		equal(t, strength.String()+" tally", s.player(1).Tally, Tally{Wins: 2, Soaks: 2})
	}
}

func TestABotFleesAChain(t *testing.T) {
	s := newScene(t, `
		...#2
		##.##
		##1..`)
	s.plant(0, 0, 2, 400)
	s.plant(2, 0, 2, Fuse)
	s.watchBot(engine.Hard, 400)
	equal(t, "wet cells", len(s.view().Water), 5)
	equal(t, "state", s.player(1).State, Standing)
}

func TestABotDropsNoBubbleThatItCannotEscape(t *testing.T) {
	for strength := range engine.Hard + 1 {
		s := newScene(t, `1..+2`)
		s.watchBot(strength, 10*engine.Second)
		equal(t, "slips", s.player(1).Slips, 0)
		equal(t, "the crate", s.view().Rows[0][3], Crate)
	}
}

func TestTheHardBotShutsADeadEnd(t *testing.T) {
	s := newScene(t, `
		2.1...
		###.#.
		###...`)
	b := newBot(engine.Hard, engine.NewRand(engine.SeedOf(1))).(*bot)
	b.nerve = 0 // so that only the trap can tempt it
	move, _ := b.Choose(s.View(0))
	equal(t, "move", move, "bubble")
}

func TestTheHardBotTrustsNoWayOutThatAnOpponentCanShut(t *testing.T) {
	drops := func(picture string) bool {
		move, _ := newBot(engine.Hard, engine.NewRand(engine.SeedOf(1))).Choose(newScene(t, picture).View(0))
		return move == "bubble"
	}
	equal(t, "with the opponent far off", drops(`
		+1....####
		#####....2`), true)
	equal(t, "with the opponent near the way out", drops(`
		+1....
		####.#
		####.2`), false)
}

func TestHardBotsSeldomSlipOrDraw(t *testing.T) {
	var rounds, drawn, slips int
	for n := range uint64(8) {
		match, bots := botMatch(t, n, engine.Hard, engine.Hard, engine.Hard, engine.Hard)
		match.PlayOut(bots, engine.Never)
		v := match.View(engine.Nobody).(View)
		for _, winner := range v.Winners {
			rounds++
			if winner == engine.Nobody {
				drawn++
			}
		}
		for _, p := range v.Players {
			slips += p.Slips
		}
	}
	if 100*drawn > 15*rounds || 100*slips > 15*4*rounds {
		t.Errorf("in %d rounds, %d were drawn and there were %d slips", rounds, drawn, slips)
	}
}

func TestEachStrengthBeatsTheOneBelow(t *testing.T) {
	const matches = 10
	for _, strong := range []engine.Strength{engine.Medium, engine.Hard} {
		wins := 0
		for n := range uint64(matches) {
			match, bots := botMatch(t, n, strong, strong-1)
			if match.PlayOut(bots, engine.Never).Results[0].Won {
				wins++
			}
		}
		if wins < 7 {
			t.Errorf("%s won %d of %d", strong, wins, matches)
		}
	}
}

func botMatch(tb testing.TB, seed uint64, strengths ...engine.Strength) (*engine.Match, []engine.Bot) {
	tb.Helper()
	rng := engine.NewRand(engine.SeedOf(seed))
	match, err := Rules.Start(rng.Seed(), len(strengths), Maps()[0])
	if err != nil {
		tb.Fatal(err)
	}
	var bots []engine.Bot
	for _, strength := range strengths {
		bots = append(bots, newBot(strength, engine.NewRand(rng.Seed())))
	}
	return match, bots
}
