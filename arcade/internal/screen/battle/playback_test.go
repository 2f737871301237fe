package battle

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/battle"
	"gemfall/engine/match3"
)

func cleared(step int, colours ...match3.Colour) match3.Cleared {
	event := match3.Cleared{Step: step}
	for _, colour := range colours {
		event.Gems = append(event.Gems, slices.Repeat([]match3.Placed{{Cell: match3.Cell{Colour: colour}}}, 3)...)
	}
	return event
}

func TestFiguresChangeWithTheStepThatCausesThem(t *testing.T) {
	var p playback
	p.shown.Fighters[1].Health = 100
	events := p.queue(battle.View{}, []engine.Event{
		cleared(1, battle.AttackGem), match3.Fell{},
		cleared(2, battle.Fire.Gem()), match3.Fell{},
		cleared(3, battle.AttackGem), match3.Fell{},
		battle.Note{Kind: battle.Raged, Amount: 3, Name: "fire"}, battle.Note{Seat: 1, Kind: battle.Hurt, Amount: 61},
		battle.Note{Seat: 1, Kind: battle.Hurt, Amount: 6, Name: "bleeding"},
	})
	var got [][2]int
	for played := range len(events) + 1 {
		p.advance(events[played:], time.Time{})
		got = append(got, [2]int{p.shown.Fighters[1].Health, p.shown.Fighters[0].Rage[battle.Fire]})
	}
	if want := [][2]int{{100, 0}, {70, 0}, {70, 3}, {39, 3}, {33, 3}}; !slices.Equal(slices.Compact(got), want) {
		t.Errorf("health and fire went %v, want %v", got, want)
	}
}

func TestStepsAddUpToWhatTheRulesDid(t *testing.T) {
	for seed := range uint64(20) {
		rng := engine.NewRand(engine.SeedOf(seed))
		game, err := battle.Duel.Start(rng.Seed(), 2, battle.NewDuel())
		if err != nil {
			t.Fatal(err)
		}
		var p playback
		p.shown = game.View(0).(battle.View)
		bot := battle.Duel.NewBot(engine.Medium, rng)
		game.PlayOut([]engine.Bot{bot, bot}, engine.Never)
		show := func(_ engine.Input, events []engine.Event, then *engine.Match) {
			view := then.View(0).(battle.View)
			p.queue(view, events)
			p.advance(nil, time.Time{})
			for seat, want := range view.Fighters {
				got := p.shown.Fighters[seat]
				if got.Health != want.Health || got.Shield != want.Shield || got.Coins != want.Coins {
					t.Fatalf("duel %d: the notes came to %+v, and the rules to %+v", seed, got, want)
				}
			}
			p.arrive(view)
		}
		err = cabinet.Retrace(battle.Duel, game.Record(), show)
		if err != nil || len(p.history) <= len(p.shown.Log) {
			t.Errorf("duel %d left %d notes, error %v", seed, len(p.history), err)
		}
	}
}

func TestTheLogReadsAsSentences(t *testing.T) {
	notes := []battle.Note{
		{Kind: battle.Cast, Name: "razor_wind"},
		{Seat: 1, Kind: battle.Hurt, Amount: 90},
		{Seat: 1, Kind: battle.Affected, Name: "bleeding"},
		{Kind: battle.Raged, Amount: 4, Name: "fire"},
		{Kind: battle.Raged, Amount: 3, Name: "wind"},
		{Seat: 1, Kind: battle.Raged, Amount: 2, Name: "water"},
		{Kind: battle.Paid, Amount: 1},
		{Kind: battle.Surged, Amount: 6, Name: "wind"},
		{Seat: 1, Kind: battle.Hurt, Amount: 6, Name: "bleeding"},
		{Seat: 1, Kind: battle.Skipped, Name: "stun"},
	}
	var got []string
	for len(notes) > 0 {
		subject := subjectOf(notes[len(notes)-1])
		var r report
		r, notes = lastReport(notes, words.Verbatim("Pinch"))
		got = slices.Insert(got, 0, [...]words.Text{r.own, r.other}[subject].String())
	}
	want := "You cast Razor Wind. You hit for 90. Pinch starts to bleed. You gain 4 fire, 3 wind. " +
		"Pinch gains 2 water. You gain 1 coin. You surge with wind. Pinch bleeds for 6. Pinch sits out a turn."
	if text := strings.Join(got, " "); text != want {
		t.Errorf("got  %s\nwant %s", text, want)
	}
}
