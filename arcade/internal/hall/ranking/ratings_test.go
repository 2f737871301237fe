package ranking_test

import (
	"errors"
	"testing"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/engine"
)

func rated(a halltest.Test, p *hall.Visit, want int) {
	got := 1200
	if score, rated := p.Progress().Best(a.Relay().RatingBoard()); rated {
		got = score.Points
	}
	a.Helper()
	if got != want {
		a.Errorf("%s is rated %d, want %d", p.Account.Name(), got, want)
	}
}

func TestOnlyThreeQuickMatchesADayAreRated(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, bob := a.Proven("ada", "bob")
		a.OK(errors.Join(bob.Rooms.Join(a.Host(ada, true)), ada.Rooms.SetReady(true), bob.Rooms.SetReady(true)))
		a.Beat(ada)
		a.SeekMatch(ada, a.Key(""))
		a.Beat(ada)
		a.Top("relay", "")
		for _, want := range []int{1216, 1231, 1244, 1244} {
			a.SeekMatch(ada, bob)
			a.Beat(ada, bob)
			rated(a, ada, want)
			rated(a, bob, 2400-want)
		}
		a.Days(1)
		ada, bob = a.Player("ada"), a.Player("bob")
		a.SeekMatch(ada, bob)
		a.Beat(bob, ada)
		rated(a, bob, 1176)
	})
}

func TestBotsAreRatedAgainstBuiltInBots(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		bot := a.Player("robot")
		a.OK(errors.Join(bot.Profile.EnableBot(), bot.Matches.PlayBot(a.Relay(), 0, a.Relay().PlainBot(engine.Hard))))
		a.Beat(bot)
		rated(a, bot, 1227)
		a.Top("relay", "")
	})
}

func TestMatchEndsWhenOnlyBuiltInBotsAreLeft(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		bot := a.Player("robot")
		a.OK(bot.Profile.EnableBot())
		a.OK(
			bot.Rooms.Create(
				lobby.Spec{Name: "ours", Cabinet: a.Relay(), Option: 1},
				a.Relay().PlainBot(engine.Medium),
				a.Relay().PlainBot(engine.Medium),
			),
		)
		a.OK(bot.Rooms.SetReady(true))
		bot.Rooms.Leave()
		a.Wait(0)
		if a.Operator().Status().Games != 0 {
			a.Error("the bots play on in a room that has closed")
		}
		rated(a, bot, 1184)
	})
}

func TestLoserCannotUnrateAMatch(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, bob := a.Proven("ada", "bob")
		a.SeekMatch(ada, bob)
		a.Wait(a.Config.Countdown)
		for _, player := range []*hall.Visit{ada, bob} {
			viewer, err := player.Games.Sit(a.Room(player).Game)
			a.OK(err)
			a.Step(viewer, 1)
		}
		a.Refused(bob.Profile.EnableBot(), "leave the room")
		a.OK(bob.Account.Delete())
		a.Wait(0)
		rated(a, ada, 1216)
		a.Top("relay", "ada")
	})
}

func TestThrowawayKeysFeedNoRating(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada, bob := a.Proven("ada", "bob")
		fresh := a.Player("fresh")
		a.SeekMatch(ada, fresh)
		a.Beat(ada, fresh)
		rated(a, fresh, 1184)
		a.SeekMatch(ada, bob)
		bob.Rooms.Leave() // during the countdown
		a.Wait(0)
		rated(a, bob, 1184)
		rated(a, ada, 1200)
	})
}

func TestOfTwoNewKeysTheWinnerLeads(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		loser, winner := a.Player("loser"), a.Player("winner")
		a.SeekMatch(loser, winner)
		a.Beat(winner, loser)
		a.Top("relay", "winner loser")
	})
}
