package battle

import (
	"reflect"
	"testing"

	"gemfall/engine"
)

func TestACloneOfABattlePlaysOnAlikeAndAlone(t *testing.T) {
	finish := func(match *engine.Match, seed uint64) View {
		fumble(match, engine.NewRand(engine.SeedOf(seed)))
		return see(match, 0)
	}
	match := start(t, Duel, NewDuel())
	play(t, match, 0, "pick mend", "pick gale", "pick dew")
	for _, phase := range []string{"draft", "fight"} {
		before := see(match, 0)
		stray, _ := match.Clone()
		if phase == "draft" {
			play(t, stray, 0, "drop mend")
		}
		finish(stray, 1)
		if !reflect.DeepEqual(see(match, 0), before) {
			t.Fatalf("playing a clone of the %s changed it", phase)
		}
		twin, _ := match.Clone()
		replayed, err := Duel.Replay(match.Record())
		if err != nil || !reflect.DeepEqual(finish(twin, 2), finish(replayed, 2)) {
			t.Errorf("a clone of the %s ended unlike its replay, error %v", phase, err)
		}
		match.Advance(match.Now() + NewDuel().Duel.DraftTime)
	}
}
