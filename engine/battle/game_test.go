package battle

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/enginetest"
)

// bossFight has skills of every element on the hero's side, and a monster that looks ahead.
func bossFight() Config {
	hero := Fighter{ID: "hero", MaxHealth: 700, Attack: 35}
	for _, id := range []string{"fireball", "riptide", "lightning", "stoneskin", "thorns"} {
		hero.Skills = append(hero.Skills, skillAt(id, 4))
	}
	return Config{Stage: 30, Fighters: [2]Fighter{hero, StageAt(30).Monster}, CoinValue: 20, Bounty: 1000}
}

func TestQuestKeepsTheContract(t *testing.T) {
	enginetest.Run(t, Quest, 2, bossFight())
	surging := bossFight()
	surging.Fighters[0].Skills = nil
	enginetest.Golden(t, Quest, "quest", 2, surging)
}

func TestDuelKeepsTheContract(t *testing.T) {
	enginetest.Run(t, Duel, 2, NewDuel())
	enginetest.Golden(t, Duel, "duel", 2, NewDuel())
}

func TestUntimedDuelWaitsForEachMove(t *testing.T) {
	enginetest.Run(t, Duel, 2, NewUntimedDuel())
	match := start(t, Duel, NewUntimedDuel())
	for seat := range engine.Seat(2) {
		if _, err := match.Play(seat, "ready"); err != nil {
			t.Fatal(err)
		}
		if wake, view := match.Status().Wake, match.View(seat).(View); wake != engine.Never || view.Deadline != 0 {
			t.Errorf("it wakes at %d, and shows the deadline %d", wake, view.Deadline)
		}
	}
	halfTimed := NewUntimedDuel()
	halfTimed.Duel.TurnTime = engine.Second
	if _, err := Duel.Start(engine.SeedOf(1), 2, halfTimed); err == nil {
		t.Error("a duel can have one clock and not the other")
	}
}

func FuzzQuest(f *testing.F) { enginetest.Fuzz(f, Quest, 2, bossFight()) }
func FuzzDuel(f *testing.F)  { enginetest.Fuzz(f, Duel, 2, NewDuel()) }

func start(t *testing.T, rules engine.Rules, config Config) *engine.Match {
	t.Helper()
	match, err := rules.Start(engine.SeedOf(1), 2, config)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func play(t *testing.T, match *engine.Match, seat engine.Seat, moves ...string) {
	t.Helper()
	for _, move := range moves {
		if _, err := match.Play(seat, move); err != nil {
			t.Fatalf("%s: %v", move, err)
		}
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one with %q", err, want)
	}
}

func refuse(t *testing.T, match *engine.Match, seat engine.Seat, move, want string) {
	t.Helper()
	_, err := match.Play(seat, move)
	wantError(t, err, want)
}

func see(match *engine.Match, seat engine.Seat) View { return match.View(seat).(View) }

func TestViewAsBotsReadIt(t *testing.T) {
	match := start(t, Duel, NewDuel())
	play(t, match, 0, "pick razor_wind")
	view := see(match, 0)
	view.Fighters[1].Effects = Effects{Bleeding: Effect{3, 6}, DoubleCoins: Effect{Turns: 4}}
	text, _ := json.Marshal(view)
	for _, want := range []string{
		`"skills":[],"health":400,"shield":0,"rage":[0,0,0,0],"coins":0,"effects":{}}`,
		`"effects":{"bleeding":{"turns":3,"power":6},"double_coins":{"turns":4}}`,
		`"slots":4,"picked":["razor_wind"],"ready":[false,false]}`,
	} {
		if !strings.Contains(string(text), want) {
			t.Errorf("no %s in %s", want, text)
		}
	}
}

func TestAMonstersMoveIsShownBeforeItHappens(t *testing.T) {
	match := start(t, Quest, bossFight())
	for match.Status().MayMove[0] {
		play(t, match, 0, match.Legal(0)[0])
	}
	before, move := see(match, 0), match.Legal(1)[0]
	if events, err := match.Play(1, move); err != nil || len(events) == 0 {
		t.Fatalf("announcing told screens %v, error %v", events, err)
	}
	due := before.Watch + announceTime
	match.Advance(due - 1)
	if v := see(match, 0); v.Announced != move || !reflect.DeepEqual(v.Board, before.Board) {
		t.Fatalf("announced %q, want %q on an unchanged board", v.Announced, move)
	}
	refuse(t, match, 1, move, "not your turn")
	match.Advance(due)
	if v := see(match, 0); v.Announced != "" || reflect.DeepEqual(v.Board, before.Board) {
		t.Error("the announced move was not made")
	}
}

func TestOneSkillATurnAndThenAMatch(t *testing.T) {
	c := facing(t, skillAt("mend", 1), skillAt("dew", 1), skillAt("fireball", 1))
	c.me().Rage[Water] = MaxRage
	refusals := map[string]string{"dew": "passive", "fireball": "fire rage, and you have 0", "gale": "do not carry"}
	for id, want := range refusals {
		_, err := c.castable(id)
		wantError(t, err, want)
	}
	c.cast(c.me().Skills[0])
	_, err := c.castable("mend")
	wantError(t, err, "one skill a turn")
	if c.mover != 0 {
		t.Error("casting ended the turn")
	}
}

func TestTheDraftIsSecretAndFillsEmptySlots(t *testing.T) {
	match := start(t, Duel, NewDuel())
	unseen := see(match, 1)
	play(t, match, 0, "pick mend", " PICK  Riptide ", "pick dew", "drop mend")
	if !reflect.DeepEqual(see(match, 1), unseen) || len(see(match, engine.Nobody).Draft.Picked) > 0 {
		t.Error("others can see a player's picks")
	}
	refuse(t, match, 0, "pick dew", "already")
	refuse(t, match, 0, "drop gale", "not picked")
	play(t, match, 1, "pick gale", "pick mirage", "pick thorns", "pick kindle")
	refuse(t, match, 1, "pick dew", "all 4 skills")
	play(t, match, 1, "ready")
	match.Advance(NewDuel().Duel.DraftTime)
	var got []string
	for _, s := range see(match, 1).Fighters[0].Skills {
		got = append(got, s.ID)
	}
	if want := []string{"riptide", "dew", "fireball", "lightning"}; !slices.Equal(got, want) {
		t.Errorf("seat 0 carries %q, want %q", got, want)
	}
}

func TestTryingSwapsInADraftShowsNothingOfTheBoard(t *testing.T) {
	match := start(t, Duel, NewDuel())
	for row := range side {
		swap := fmt.Sprintf("swap a%d b%[1]d", row+1)
		if match.Bounces(0, swap) {
			t.Errorf("%s is known to make no line", swap)
		}
		refuse(t, match, 0, swap, "is not a choice")
	}
}

func TestThreeMissedTurnsForfeit(t *testing.T) {
	match := start(t, Duel, NewDuel())
	play(t, match, 0, "ready")
	play(t, match, 1, "ready")
	sleeper := see(match, 0).Mover
	// The first mover's third turn is the fifth of the duel.
	match.Advance(100*engine.Second - 1)
	if match.Status().Outcome != nil {
		t.Fatal("the duel ended early")
	}
	match.Advance(100 * engine.Second)
	if o := match.Status().Outcome; o == nil || !o.Results[other(sleeper)].Won {
		t.Errorf("seat %d missed three turns, and the outcome is %+v", sleeper, o)
	}
}

func TestADuelsClockWaitsForTheCascade(t *testing.T) {
	match := start(t, Duel, NewDuel())
	play(t, match, 0, "ready")
	play(t, match, 1, "ready")
	mover := see(match, 0).Mover
	play(t, match, mover, match.Legal(mover)[0])
	if v := see(match, 0); v.Watch < 2*eventTime || v.Deadline != v.Watch+20*engine.Second {
		t.Errorf("the move takes %d ms to watch, and the next turn ends at %d ms", v.Watch, v.Deadline)
	}
}

func TestBadSetUpsAreRefusedWithTheCause(t *testing.T) {
	for want, spoil := range map[string]func(*Config){
		"max_health":         func(c *Config) { c.Fighters[1].MaxHealth = 0 },
		"printable":          func(c *Config) { c.Fighters[1].Name = "\x1b[2J" },
		"no skill":           func(c *Config) { c.Fighters[0].Skills[0].ID = "wish" },
		"is no rider":        func(c *Config) { c.Fighters[0].Skills[0].Rider = "luck" },
		"fireball power":     func(c *Config) { c.Fighters[0].Skills[0].Power = -1 },
		"skills cost rage":   func(c *Config) { c.Fighters[0].Skills[0].Cost = 0 },
		"has no rider":       func(c *Config) { c.Fighters[0].Skills[4].Rider = "stun" },
		"listed twice":       func(c *Config) { c.Fighters[0].Skills[1] = c.Fighters[0].Skills[0] },
		"stage must be":      func(c *Config) { c.Stage = Stages + 1 },
		"a quest's has none": func(c *Config) { c.Duel = NewDuel().Duel },
	} {
		config := bossFight()
		spoil(&config)
		_, err := Quest.Start(engine.SeedOf(1), 2, config)
		wantError(t, err, want)
	}
	config := NewDuel()
	config.Duel.Defaults[0] = "wish"
	_, err := Duel.Start(engine.SeedOf(1), 2, config)
	wantError(t, err, "not in the pool")
}

func TestIntelligenceOverridesStrength(t *testing.T) {
	const games = 30
	wins := 0
	for n := range uint64(games) {
		config := bossFight()
		config.Fighters[1] = config.Fighters[0]
		config.Fighters[0].Intelligence, config.Fighters[1].Intelligence = 1, maxIntelligence
		match, err := Quest.Start(engine.SeedOf(n), 2, config)
		if err != nil {
			t.Fatal(err)
		}
		rng := engine.NewRand(engine.SeedOf(n))
		bots := []engine.Bot{newBot(engine.Hard, rng), newBot(engine.Easy, rng)}
		if match.PlayOut(bots, engine.Never).Results[1].Won {
			wins++
		}
	}
	if wins < games*3/4 {
		t.Errorf("the cleverest monster beat the dullest in only %d of %d battles", wins, games)
	}
}

func TestAStyleDraftsItsOwnSkillsAndChasesItsFavourite(t *testing.T) {
	draft := []string{"thorns", "wish", "mend", "gale"}
	var coins [2]int
	for n := range uint64(10) {
		match, rng := startVersion(t, Duel, Duel.Version, n, NewDuel()), engine.NewRand(engine.SeedOf(n))
		bots := []engine.Bot{Style{Draft: draft, Favourite: CoinGem}.NewBot(rng), Style{Draft: draft}.NewBot(rng)}
		match.PlayOut(bots, engine.Never)
		for seat, f := range see(match, 0).Fighters {
			coins[seat] += f.Coins
			if len(f.Skills) != 4 || f.Skills[0].ID != "thorns" || f.Skills[2].ID != "gale" {
				t.Fatalf("seat %d carries %+v", seat, f.Skills)
			}
		}
	}
	if 2*coins[0] < 3*coins[1] {
		t.Errorf("a lover of coins took %d, and its twin %d", coins[0], coins[1])
	}
}
