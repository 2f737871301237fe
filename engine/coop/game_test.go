package coop

import (
	"slices"
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/enginetest"
	"gemfall/engine/match3"
)

func builtIn(tb testing.TB, id int) Config {
	levels, err := campaign.Levels()
	if err != nil {
		tb.Fatal(err)
	}
	return LevelConfig(levels[id-1])
}

func TestConformance(t *testing.T) {
	t.Run("a timed level", func(t *testing.T) { enginetest.Run(t, Rules, 2, builtIn(t, 28)) })
	t.Run("a boss", func(t *testing.T) { enginetest.Run(t, Rules, 3, builtIn(t, 20)) })
}

func TestGolden(t *testing.T) {
	t.Run("pair", func(t *testing.T) { enginetest.Golden(t, Rules, "pair", 2, builtIn(t, 58)) })
	t.Run("boss", func(t *testing.T) { enginetest.Golden(t, Rules, "boss", 3, builtIn(t, 60)) })
}

func FuzzCoop(f *testing.F) { enginetest.Fuzz(f, Rules, 2, builtIn(f, 10)) }

// fourInARow makes a stripe at c7 with makeStripe, and has a move of three at the top.
const fourInARow = `
w w g w b y p
g b y p o g b
y p o g b y p
o g b y p o g
b y p o g b y
p o r b y p o
r r g r o g b`

const makeStripe, plainMove = "swap c6 c7", "swap c1 d1"

type table struct {
	*engine.Match
	t *testing.T
}

func begin(t *testing.T, seats, points, moves int) table {
	grid, err := match3.ParseGrid(fourInARow)
	if err != nil {
		t.Fatal(err)
	}
	goals := []campaign.Goal{{Kind: campaign.ScoreGoal, Count: points}}
	level := campaign.Level{ID: 1, Name: "Test", World: 1, Board: grid, Colours: 7, Moves: moves, Goals: goals}
	match, err := Rules.Start(engine.SeedOf(1), seats, LevelConfig(level))
	if err != nil {
		t.Fatal(err)
	}
	return table{match, t}
}

func (g table) view() View { return g.View(engine.Nobody).(View) }

func (g table) play(seat engine.Seat, move string) []engine.Event {
	g.t.Helper()
	events, err := g.Try(seat, move)
	if err != nil {
		g.t.Fatal(err)
	}
	return events
}

func (g table) refused(seat engine.Seat, move, why string) {
	g.t.Helper()
	if _, err := g.Try(seat, move); err == nil || !strings.Contains(err.Error(), why) {
		g.t.Errorf("%s by seat %d: got %v, want %q", move, seat, err, why)
	}
}

func (g table) miss() { g.Advance(g.view().TurnEnds) }

func firstStep(events []engine.Event) match3.Cleared {
	for _, event := range events {
		if step, ok := event.(match3.Cleared); ok {
			return step
		}
	}
	return match3.Cleared{}
}

func TestTurnsGoRoundAndShareTheMoves(t *testing.T) {
	g := begin(t, 3, 1_000_000, 10)
	g.refused(1, plainMove, "not your turn")
	g.play(0, "swap a3 a4") // a bounce
	for i, seat := range []engine.Seat{0, 1, 2, 0} {
		if v := g.view(); v.Turn != seat || v.MovesLeft != 10-i {
			t.Fatalf("move %d is seat %d's with %d left", i, v.Turn, v.MovesLeft)
		}
		g.play(seat, g.Legal(seat)[0])
	}
}

func TestASpecialIsStrongerForAnyoneButItsMaker(t *testing.T) {
	for firer, gems := range map[engine.Seat]int{0: 7, 1: 21, 2: 21} {
		g := begin(t, 3, 1_000_000, 10)
		g.play(0, makeStripe)
		gifts := g.view().Gifts
		if len(gifts) != 1 || gifts[0].Maker != 0 {
			t.Fatalf("the gifts are %v", gifts)
		}
		for g.view().Turn != firer {
			g.miss()
		}
		step := firstStep(g.play(firer, match3.Fire(gifts[0].Cell).String()))
		if len(step.Gems) != gems || slices.Contains(step.Mods, GiftMod) != (firer != 0) {
			t.Errorf("seat %d cleared %d gems with %q, want %d", firer, len(step.Gems), step.Mods, gems)
		}
	}
}

func TestEveryKindOfGiftClearsMore(t *testing.T) {
	centre := match3.Pos{Row: 3, Col: 3}
	for kind := range match3.KindCount {
		if !kind.Fires() {
			continue
		}
		grid := begin(t, 2, 100, 1).view().Grid
		grid[3][3] = grid[3][3].With(kind, 0)
		var points [2]int
		for maker := range engine.Seat(2) {
			view := View{View: campaign.View{Grid: grid, Colours: 7, Seekers: true}, Gifts: []Gift{{centre, maker}}}
			board, err := view.board(engine.Seed{})
			if err != nil {
				t.Fatal(err)
			}
			points[maker] = board.Preview(match3.Fire(centre)).Points
		}
		if points[1] <= points[0] {
			t.Errorf("a %s scores %d for its maker and %d as a gift", kind, points[0], points[1])
		}
	}
}

func TestPointingCostsNothingAndABotFollowsIt(t *testing.T) {
	g := begin(t, 2, 1_000_000, 10)
	g.refused(0, "point "+plainMove, "make the move yourself")
	g.refused(1, "point swap a3 a4", "no line")
	for range mostPoints {
		g.play(1, "point "+plainMove)
	}
	g.refused(1, "point "+plainMove, "often enough")
	bot := Rules.NewBot(engine.Hard, engine.NewRand(engine.Seed{}))
	if move, _ := bot.Choose(g.view()); move != "" {
		t.Errorf("the bot played %s without waiting for advice", move)
	}
	if move, _ := bot.Choose(g.view()); move != plainMove || g.view().MovesLeft != 10 {
		t.Errorf("the bot chose %q, with %d moves left", move, g.view().MovesLeft)
	}
	g.play(0, makeStripe)
	if pointing := g.view().Players[1].Pointing; pointing != nil {
		t.Errorf("%v is still pointed at on the next turn", pointing)
	}
}

func TestCursorsAreSeenButNotRecorded(t *testing.T) {
	g := begin(t, 2, 100, 10)
	events := g.play(1, "cursor b3")
	if want := (CursorMoved{1, match3.Pos{Row: 2, Col: 1}}); events[0] != want || len(g.Record().Inputs) > 0 {
		t.Errorf("the events are %v, and the record has %v", events, g.Record().Inputs)
	}
}

func TestAMissedTurnCostsNoMoveAndThreeEachEndTheGame(t *testing.T) {
	g := begin(t, 2, 100, 10)
	g.miss()
	if v := g.view(); v.Turn != 1 || v.MovesLeft != 10 {
		t.Errorf("after a missed turn it is seat %d's, with %d moves", v.Turn, v.MovesLeft)
	}
	g.Advance(engine.Never - 1)
	if outcome := g.Status().Outcome; outcome.Reason != engine.MissedTurns || g.Now() != 2*turnTime+4*shortTurnTime {
		t.Errorf("%+v at %d ms", outcome, g.Now())
	}
}

func TestTheTeamWinsOrLosesTogether(t *testing.T) {
	for _, c := range []struct {
		points int
		leaver engine.Seat
		want   string
	}{{100, engine.Nobody, "won won won"}, {1_000_000, engine.Nobody, "lost lost lost"}, {100, 0, "lost won won"}} {
		g := begin(t, 3, c.points, 1)
		if c.leaver != engine.Nobody {
			g.play(c.leaver, engine.Forfeit)
		}
		g.play(0, makeStripe)
		outcome := g.Status().Outcome
		got := outcome.Verdict(0) + " " + outcome.Verdict(1) + " " + outcome.Verdict(2)
		if got != c.want || outcome.Draw() || outcome.Results[0].Score != outcome.Results[2].Score {
			t.Errorf("%+v: %s, in %+v", c, got, outcome)
		}
	}
}
