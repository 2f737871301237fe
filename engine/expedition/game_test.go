package expedition

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gemfall/engine"
)

func start(t testing.TB, seed uint64, config Config) *engine.Match {
	t.Helper()
	match, err := Rules.Start(engine.SeedOf(seed), 1, config)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func viewOf(match *engine.Match) View { return match.View(0).(View) }

func play(t testing.TB, match *engine.Match, move string) []engine.Event {
	t.Helper()
	events, err := match.Play(0, move)
	if err != nil {
		t.Fatal(err)
	}
	return events
}

// winBoard sets out by a way and plays by the hints, which must clear the board.
func winBoard(t *testing.T, match *engine.Match, way Way) View {
	t.Helper()
	play(t, match, Go(way))
	cleared := len(viewOf(match).Path)
	for viewOf(match).Cleared < cleared {
		move, _ := viewOf(match).Board.Suggest()
		play(t, match, move.String())
	}
	return viewOf(match)
}

// strong wins any board of the first tier with moves to spare.
var strong = []PerkID{"powder", "shell", "shrapnel", "aftershock", "eclipse"}

func TestARunIsNineBoardsWithABossEndingEachAct(t *testing.T) {
	match := start(t, 1, Config{Tier: 1, Kit: strong})
	for board := 1; board <= Boards; board++ {
		view := winBoard(t, match, Easy)
		if hasBoss := view.Board.Boss != nil; hasBoss != (board%3 == 0) {
			t.Errorf("board %d has a boss: %t", board, hasBoss)
		}
	}
	outcome := match.Status().Outcome
	if outcome == nil || !outcome.Results[0].Won || outcome.Reason != engine.RunComplete {
		t.Fatalf("the run ended %+v", outcome)
	}
}

func TestSavedMovesAreCarriedOn(t *testing.T) {
	for _, test := range []struct {
		tier   int
		kit    []PerkID
		thirds int
	}{{1, strong, 2}, {1, append(strong[:4:4], "thrift"), 3}} {
		view := winBoard(t, start(t, 1, Config{Tier: test.tier, Kit: test.kit}), Easy)
		want := (view.Board.MovesLeft*test.thirds + 1) / 3
		if view.Moves != want || view.Routes[0].Moves != want+boardMoves {
			t.Errorf("%v: of %d moves %d were carried, and the next board has %d",
				test.kit, view.Board.MovesLeft, view.Moves, view.Routes[0].Moves)
		}
	}
}

func TestRunningOutEndsTheRun(t *testing.T) {
	match := start(t, 1, Config{Tier: 1})
	for match.Status().Outcome == nil {
		play(t, match, match.Legal(0)[0])
	}
	if outcome := match.Status().Outcome; outcome.Reason != engine.OutOfMoves || viewOf(match).Moves != 0 {
		t.Errorf("the run ended %+v with %d moves", outcome, viewOf(match).Moves)
	}
}

func TestEachWayHasItsPrize(t *testing.T) {
	match := start(t, 2, Config{Tier: 1, Pool: everyPerk.Pool, Kit: strong})
	rare := func(view View) int {
		return len(slices.DeleteFunc(perksOf(view.Offer), func(p *Perk) bool { return !p.Rare }))
	}
	if slices.Contains(match.Legal(0), Go(Rest)) {
		t.Error("there is a rest before the first board")
	}
	if view := winBoard(t, match, Hard); len(view.Offer) != 3 || rare(view) != 2 {
		t.Errorf("the hard way offered %v", view.Offer)
	}
	before := viewOf(match).Moves
	play(t, match, Skip)
	routes := viewOf(match).Routes
	if got, want := routes[2].Moves, before+SkipMoves+usualTerms.restMoves+boardMoves; got != want {
		t.Errorf("a rest starts with %d moves, want %d", got, want)
	}
	if view := winBoard(t, match, Rest); view.Phase != OnMap || len(view.Routes) != 2 {
		t.Errorf("after a rest came the phase %s with %d ways", view.Phase, len(view.Routes))
	}
	if view := winBoard(t, match, Easy); rare(view) != 1 {
		t.Errorf("a boss offered %v", view.Offer)
	}
	play(t, match, Skip)
	if view := winBoard(t, match, Easy); rare(view) != 0 {
		t.Errorf("the easy way offered %v", view.Offer)
	}
}

func TestNoPerkIsOfferedTwiceRunning(t *testing.T) {
	match := start(t, 1, Config{Tier: 1, Pool: everyPerk.Pool, Kit: strong})
	var last []PerkID
	for range 5 {
		offer := winBoard(t, match, Easy).Offer
		if slices.ContainsFunc(offer, func(id PerkID) bool { return slices.Contains(last, id) }) {
			t.Errorf("%v came after %v", offer, last)
		}
		last = offer
		play(t, match, Skip)
	}
}

func TestASeventhPerkTakesThePlaceOfAnother(t *testing.T) {
	match := start(t, 3, Config{Tier: 1, Pool: everyPerk.Pool, Kit: strong})
	play(t, match, Take(winBoard(t, match, Easy).Offer[0], ""))
	view := winBoard(t, match, Easy)
	refused := []string{Take(view.Offer[0], ""), Take(view.Offer[0], view.Offer[1]), Take("shell", "powder")}
	for _, move := range refused {
		if _, err := match.Play(0, move); err == nil {
			t.Errorf("%q was accepted", move)
		}
	}
	play(t, match, Take(view.Offer[1], "eclipse"))
	want := slices.Concat(view.Perks[:4], view.Offer[1:2], view.Perks[5:])
	play(t, match, Go(Easy))
	if after := viewOf(match); !slices.Equal(after.Perks, want) || after.Board.Colours != 6 {
		t.Errorf("the perks are %v with %d colours, want %v with 6", after.Perks, after.Board.Colours, want)
	}
}

func TestAResumedOrClonedRunHasTheSameChoices(t *testing.T) {
	match := start(t, 4, Config{Tier: 1, Pool: everyPerk.Pool, Kit: strong})
	view := winBoard(t, match, Easy)
	resumed, err := Rules.Replay(match.Record())
	if err != nil {
		t.Fatal(err)
	}
	clone, _ := match.Clone()
	var ends []string
	for _, m := range []*engine.Match{clone, match, resumed} {
		play(t, m, Take(view.Offer[0], ""))
		text, _ := json.Marshal(winBoard(t, m, Hard))
		ends = append(ends, string(text))
	}
	if len(slices.Compact(ends)) != 1 {
		t.Errorf("the runs differ:\n%s", strings.Join(ends, "\n"))
	}
}

func TestTheWeekIsTheSameWhateverTheGamesOwnSeed(t *testing.T) {
	var views []View
	for seed := range uint64(2) {
		match := start(t, seed, WeekConfig(engine.SeedOf(9)))
		match.PlayOut([]engine.Bot{newBot(engine.Medium, engine.NewRand(engine.SeedOf(1)))}, 3600*engine.Second)
		view := viewOf(match)
		view.Board = nil
		views = append(views, view)
	}
	if !reflect.DeepEqual(views[0], views[1]) || views[0].Score == 0 {
		t.Errorf("the runs ended\n%+v\n%+v", views[0], views[1])
	}
	if slices.Equal(WeekConfig(engine.SeedOf(9)).Pool, WeekConfig(engine.SeedOf(10)).Pool) {
		t.Error("two weeks have the same perks")
	}
}

func TestEachTierAddsOneHandicap(t *testing.T) {
	for tier := 2; tier <= Tiers; tier++ {
		before, after := reflect.ValueOf(termsOf(tier-1, nil)), reflect.ValueOf(termsOf(tier, nil))
		changed := 0
		for i := range before.NumField() {
			if !before.Field(i).Equal(after.Field(i)) {
				changed++
			}
		}
		if changed != 1 || Handicap(tier) == "" {
			t.Errorf("tier %d changes %d terms, and says %q", tier, changed, Handicap(tier))
		}
	}
}

func TestBadSetUpsNameTheirFault(t *testing.T) {
	for want, config := range map[string]Config{
		"the tier is 1 to 9, not 10":   {Tier: 10},
		`"luck" is not a perk`:         {Tier: 1, Pool: []PerkID{"luck"}},
		"echo is listed twice":         {Tier: 1, Kit: []PerkID{"echo", "echo"}},
		"holds at most 5 perks, not 6": {Tier: 9, Kit: everyPerk.Pool[:6]},
	} {
		if _, err := Rules.Start(engine.SeedOf(1), 1, config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
}
