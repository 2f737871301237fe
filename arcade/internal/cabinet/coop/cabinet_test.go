package coop

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/catalog"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/play"
	"gemfall/engine"
	rules "gemfall/engine/campaign"
	"gemfall/engine/coop"
	"gemfall/engine/match3"
	"gemfall/storage"
)

// easyLevels take a few moves each, whichever are made.
func easyLevels(moves int) (levels Levels) {
	for id := 1; id <= 3; id++ {
		levels = append(levels, rules.Level{
			ID: id, Name: "Easy", World: 1, Board: match3.NewGrid(6, 6), Colours: 7, Moves: moves,
			Goals: []rules.Goal{{Kind: rules.ScoreGoal, Count: 1200}},
		})
	}
	return levels
}

func cabinetsOf(levels Levels) []*cabinet.Cabinet {
	return []*cabinet.Cabinet{campaign.Levels(levels).Cabinet(), levels.Cabinet()}
}

type arcade struct{ halltest.Test }

func run(t *testing.T, test func(arcade)) {
	synctest.Test(t, func(t *testing.T) {
		test(arcade{halltest.Test{Arcade: halltest.Open(t, cabinetsOf(easyLevels(20))...), T: t}})
	})
}

func (a arcade) coop() *cabinet.Cabinet { return a.Catalog.Cabinet("coop") }

// gather opens a room on a level for some players, the first of whom is its host.
func (a arcade) gather(level int, team ...*hall.Visit) {
	a.Helper()
	a.OK(team[0].Rooms.Create(lobby.Spec{Name: "ours", Cabinet: a.coop(), Option: level - 1}))
	for _, v := range team[1:] {
		a.OK(v.Rooms.Join(a.Room(team[0]).Code))
	}
}

func (a arcade) sit(team ...*hall.Visit) (seats []*play.Viewer) {
	a.Helper()
	for _, v := range team {
		if a.Room(v).Game == "" {
			a.OK(v.Rooms.SetReady(true))
		}
	}
	for _, v := range team {
		seat, err := v.Games.Sit(a.Room(v).Game)
		a.OK(err)
		seats = append(seats, seat)
	}
	a.Wait(a.Config.Countdown)
	return seats
}

// finish makes the first legal move for each seat until the game ends, and returns the first seat's receipt.
func (a arcade) finish(seats ...*play.Viewer) cabinet.Receipt {
	a.Helper()
	for range 100 {
		for _, seat := range seats {
			if _, legal := seat.Turn(); len(legal) > 0 {
				a.OK(seat.Play(legal[0]))
			}
		}
		a.Wait(time.Second)
		if frame, _, _ := seats[0].Next(); frame.Outcome != nil {
			return seats[0].Receipt()
		}
	}
	a.Fatal("the game did not end")
	return cabinet.Receipt{}
}

func (a arcade) win(level int, team ...*hall.Visit) cabinet.Receipt {
	a.Helper()
	a.gather(level, team...)
	return a.finish(a.sit(team...)...)
}

func TestAWinIsTheTeamsAndMovesNoRating(t *testing.T) {
	run(t, func(a arcade) {
		ada, bob := a.Player("ada"), a.Player("bob")
		receipt := a.win(1, bob, ada)
		if receipt.Next != "2" || !receipt.NewBest || receipt.Rank != 1 || receipt.Record != "" ||
			a.Room(ada).Option != 1 {
			a.Errorf("the receipt is %+v, and the room is on option %d", receipt, a.Room(ada).Option)
		}
		a.finish(a.sit(bob, ada)...)
		a.Top("coop:2", "ada + bob")
		a.Top("level:1", "")
		first, second, total := a.Rows("coop:1", false)[0], a.Rows("coop:2", false)[0], a.Rows("coop", false)[0]
		if total.Score != first.Score+second.Score || total.Stars != first.Stars+second.Stars || first.Replay == "" {
			a.Errorf("%+v is not the sum of %+v and %+v", total, first, second)
		}
		if export := a.Export(ada); !strings.Contains(export, `"coop:2"`) || strings.Contains(export, `"rivals"`) {
			a.Errorf("the export is %s", export)
		}
	})
}

func TestEachTeamHasItsOwnProgress(t *testing.T) {
	run(t, func(a arcade) {
		ada, bob, guest := a.Player("ada"), a.Player("bob"), a.Key("")
		a.win(1, ada, bob)
		a.win(2, ada, bob, guest)
		a.Top("coop:1", "ada + bob")
		a.Top("coop:2", "ada + bob + [guest]")
		levels, progress := easyLevels(20), ada.Progress()
		for _, team := range progress.Teams() {
			if passed := levels.Standing(progress.With(team)).Passed; passed != 1 {
				a.Errorf("%s has passed %d", team, passed)
			}
		}
		if len(progress.Teams()) != 2 || levels.Standing(progress).Passed != 2 {
			a.Errorf("ada has the teams %q and %+v", progress.Teams(), levels.Standing(progress))
		}
		a.gather(3, guest) // which they have reached, for as long as they stay
	})
}

func TestTheHostPicksALevelThatTheyHaveReached(t *testing.T) {
	run(t, func(a arcade) {
		ada, bob := a.Player("ada"), a.Player("bob")
		a.Refused(ada.Rooms.Create(lobby.Spec{Name: "ours", Cabinet: a.coop(), Option: 1}), "not reached level 2")
		a.finish(a.Begin(ada, "1")) // in the campaign
		a.gather(2, ada, bob)
		a.Refused(ada.Rooms.SetOption(2), "not reached level 3")
		a.finish(a.sit(ada, bob)...)
		if open, next := a.coop().Match.Choices(bob.Progress()); len(open) != 3 || next != 2 {
			a.Errorf("bob has %v, and %d next", open, next)
		}
		a.Refused(halltest.Err(bob.Games.Start(a.Catalog.Cabinet("campaign"), "2", "")), "locked")

		cy := a.Player("cy")
		a.OK(bob.Matches.QuickMatch(a.coop()))
		a.OK(cy.Matches.QuickMatch(a.coop()))
		if option := a.Room(bob).Option; option != 0 {
			a.Errorf("a quick match with a newcomer is on option %d", option)
		}
	})
}

func TestABotTakesOverFromSomeoneWhoLeavesOrDrops(t *testing.T) {
	for name, leave := range map[string]func(*hall.Visit){
		"leaves": func(v *hall.Visit) { v.Rooms.Leave() },
		"drops":  (*hall.Visit).Close,
	} {
		t.Run(name, func(t *testing.T) {
			run(t, func(a arcade) {
				ada, bob := a.Player("ada"), a.Player("bob")
				a.gather(1, ada, bob)
				seats := a.sit(ada, bob)
				leave(ada)
				a.finish(seats[1])
				a.Top("coop:1", "bob + [bot]")
				moved := false
				for _, input := range seats[1].Record().Inputs {
					moved = moved || input.Seat == 0 && input.Move != engine.Forfeit
				}
				if _, won := a.Player("ada").Progress().Best("coop:1"); won || !moved {
					a.Errorf("ada won: %t; her seat moved: %t", won, moved)
				}
			})
		})
	}
}

func TestBotsDoNotPlayOnAlone(t *testing.T) {
	run(t, func(a arcade) {
		ada := a.Player("ada")
		a.OK(ada.Matches.PlayBot(a.coop(), 0, a.coop().PlainBot(engine.Hard)))
		seat := a.sit(ada)[0]
		a.OK(seat.Play(engine.Forfeit))
		a.Wait(0)
		if frame, _, _ := seat.Next(); frame.Outcome == nil || frame.Outcome.Reason != engine.GaveUp {
			a.Errorf("the outcome is %+v", frame.Outcome)
		}
	})
}

func TestATeamsRowGoesWithAnyMember(t *testing.T) {
	for name, remove := range map[string]func(a arcade) error{
		"a score removed": func(a arcade) error { return a.Operator().RemoveScore("bob", "coop:1") },
		"a total removed": func(a arcade) error { return a.Operator().RemoveScore("ada", "coop") },
		"a purge":         func(a arcade) error { return a.Operator().Purge("bob") },
		"a reset":         func(a arcade) error { return a.Operator().ResetBoard("coop:1") },
		"a deletion":      func(a arcade) error { return a.Player("bob").Account.Delete() },
	} {
		t.Run(name, func(t *testing.T) {
			run(t, func(a arcade) {
				a.win(1, a.Player("ada"), a.Player("bob"))
				a.Restart()
				a.Top("coop", "ada + bob")
				a.OK(remove(a))
				a.Top("coop:1", "")
				a.Top("coop", "")
				a.gather(2, a.Player("ada")) // progress stays
			})
		})
	}
}

func TestAGameKeepsItsEditionThroughAReload(t *testing.T) {
	run(t, func(a arcade) {
		ada, bob := a.Player("ada"), a.Player("bob")
		a.gather(1, ada, bob)
		seats := a.sit(ada, bob)
		a.OK(a.SetContent(catalog.Content{Cabinets: cabinetsOf(easyLevels(30))}))
		a.finish(seats...)
		a.Top("coop:1", "")
		a.Top("coop:1@1", "ada + bob")
		a.Top("coop", "ada + bob")
	})
}

func TestOnlyTheLatestTeamsAreKept(t *testing.T) {
	run(t, func(a arcade) {
		ada := a.Player("ada")
		for i := range cabinet.MaxTeams + 1 {
			a.win(1, ada, a.Player(fmt.Sprint("p", i)))
		}
		first := storage.NewTeam([]storage.AccountID{1, 2}, 0, 0)
		_, kept := ada.Progress().With(first).Best("coop:1")
		if rows := a.Rows("coop:1", false); kept || len(rows) != cabinet.MaxTeams {
			a.Errorf("the first team is kept: %t; there are %d rows", kept, len(rows))
		}
	})
}

func TestSettingUpAFriendIsTheBestPlay(t *testing.T) {
	all, err := campaign.Load("")
	if err != nil {
		t.Fatal(err)
	}
	var wins []int
	for style := range styleNames {
		sum, err := Levels(all).try(cabinet.Simulation{Progress: io.Discard}, 2, engine.Medium, coop.Style(style))
		if err != nil {
			t.Fatal(err)
		}
		wins = append(wins, sum.wins)
	}
	if wins[coop.SetsUp] <= wins[coop.PlaysAlone] || wins[coop.PlaysAlone] <= wins[coop.KeepsOwn] {
		t.Errorf("of %d games, the styles %q won %v", 2*len(all), styleNames, wins)
	}
}
