package home_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/screen/screentest"
)

func TestFirstVisit(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Key("SHA256:new"), 80, 24)
		v.GoldenSizes("title")
		v.Press("enter")
		v.GoldenSizes("welcome")
		v.Press("\rS") // typed ahead of the save, with Caps Lock on
		v.Shows(`steps \[1\] time 1:00`)
		finish(v, 2)
		v.Shows(`Score \(new best\)`)
		v.GoldenSizes("result")
		v.Press("b")
		v.GoldenSizes("leaderboard")
		v.Press("enter")
		v.Wait(time.Second)
		v.Shows(`Replay: ada, Sprint(?s:.*)Goal reached`)
		v.Press("esc", "esc", "esc", "esc", "p")
		v.GoldenSizes("profile")
		v.Press("esc", "s")
		v.GoldenSizes("settings")
		v.Press("?")
		v.GoldenSizes("help")
	})
}

func TestNamePromptSaysWhatIsWrong(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		a.Player("Ada")
		v := a.Visit(a.Key("SHA256:new"), 80, 24, "sprint", "1")
		v.Shows(`› ada\d`)
		v.Press("ADA", "enter")
		v.Shows("That name is taken")
		v.Press("\u202e", "enter")
		v.Shows("direction of text")
		v.Press("\x15", "José李", "enter")
		v.Shows(`José李(?s:.*)steps`)
	})
}

func TestGuestIsToldHowToGetAKey(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Key(""), 80, 24)
		v.Press("enter")
		v.GoldenSizes("guest")
		v.Press("enter", "s", "s", "s")
		v.Shows("Guests are not saved or ranked")
	})
}

func TestClockStopsWheneverTheBoardIsHidden(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "sprint", "1")
		for name, hide := range map[string]func(){
			"pause": func() { v.Press("p") },
			"small": func() { v.Resize(39, 20); v.Shows("larger"); v.Wait(time.Minute); v.Resize(80, 24) },
		} {
			hide()
			sent := v.Written()
			v.Wait(time.Minute)
			if strings.Contains(v.String(), "steps") || v.Written() != sent {
				t.Errorf("%s: the board shows, or a still screen sent %d bytes", name, v.Written()-sent)
			}
			v.GoldenSizes("pause")
			v.Press("enter")
			v.Shows(`time 1:00`)
		}
	})
}

func TestNewerConnectionTakesTheGameOver(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		old := a.Visit(a.Player("ada"), 80, 24, "sprint", "1")
		old.Press("s", "s")
		v := a.Visit(a.Player("ada"), 80, 24)
		v.Shows("Resume Sprint")
		v.Press("enter")
		v.Shows(`steps \[2\]`)
		old.Shows("taken over by a newer connection")
	})
}

func TestLeaderboardIsLiveAndKeepsYourRow(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 40, 20, "sprint", "1")
		v.Wait(30 * time.Second)
		finish(v, 3)
		v.Press("b")
		for i := range 15 {
			a.Visit(a.Player("rival"+string(rune('a'+i))), 40, 20, "sprint", "1").Press("sss")
		}
		v.Wait(3 * time.Second)
		v.Shows(`1 +rivala(?s:.*)● 16 +ada`)
	})
}

func TestSettingsTakeEffectAndAreKept(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24)
		v.Press("s", "down", "down", "down", "left")
		v.Drop()
		a.Restart()
		screen := a.Visit(a.Player("ada"), 80, 24).String()
		if strings.ContainsFunc(screen, func(r rune) bool { return r > '~' }) {
			t.Errorf("the home screen is not ASCII:\n%s", screen)
		}
	})
}

func TestFooterKeysCanBeClicked(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "sprint", "1")
		v.Click(2, 23)
		v.Shows(`steps \[1\]`)
	})
}

func TestAClickMeantForTheBoardLeavesTheResultAlone(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "sprint", "1")
		v.Press("s", "s", "s")
		row := strings.Count(v.Shows(`(?s).*Play again`)[0], "\n")
		v.Click(40, row)
		v.Shows("Play again")
		v.Wait(time.Second)
		v.Click(40, row)
		v.Shows(`steps \[0\]`)
	})
}

func TestAnnouncementShowsAndGoes(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "sprint")
		admin := a.Operator()
		if err := admin.Announce("Closing at ten"); err != nil {
			t.Fatal(err)
		}
		v.Shows("Closing at ten")
		v.Wait(time.Minute)
		v.Shows(`^ ◆ Sprint`)
	})
}

func TestResultCardAsksBeforeEndingAnotherConnectionsGame(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		desk := a.Visit(a.Player("ada"), 80, 24, "sprint", "1")
		finish(desk, 3)
		laptop := a.Visit(a.Player("ada"), 80, 24, "sprint", "ranked")
		laptop.Press("s", "s")
		laptop.Drop()
		desk.Press("r")
		desk.Shows("You are in the middle of Sprint")
		desk.Press("enter")
		desk.Shows(`steps \[2\]`)
		finish(desk, 1)
		desk.Press("esc")
		desk.Shows("On your marks")
	})
}

func TestScreensThatLeadToEachOtherDoNotPileUp(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		ada := a.Player("ada")
		_ = ada.Change(func(l *cabinet.Ledger) error { l.Set("sprint", cabinet.Score{Points: 1}); return nil })
		v := a.Visit(a.Player("bob"), 80, 24)
		v.Press("b")
		v.Press(slices.Repeat([]string{"enter"}, 41)...)
		v.Shows("Profile")
		v.Press(slices.Repeat([]string{"esc", "x"}, 20)...)
		v.Shows("q leave")
	})
}

func TestAnAnswerGivesUpOnlyTheGameThatWasAskedAbout(t *testing.T) {
	for name, c := range map[string]struct{ args, answer []string }{
		"on arriving": {[]string{"sprint"}, []string{"down", "down", "enter"}},
		"on starting": {[]string{"sprint", "1"}, []string{"down", "enter"}},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, func(_ *testing.T, a *screentest.Arcade) {
				a.Begin(a.Player("ada"), "").Leave()
				desk := a.Visit(a.Player("ada"), 80, 24, c.args...)
				desk.Shows("Give it up")
				a.Step(a.Begin(a.Player("ada"), "ranked"), 2)
				desk.Press(c.answer...)
				desk.Shows("Give it up")
				desk.Press("enter")
				desk.Shows(`steps \[2\]`)
			})
		})
	}
}

func TestHelpStopsTheClockAndLeadsBackToTheGame(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "sprint", "1")
		v.Press("?")
		v.Wait(time.Minute)
		v.Press("esc")
		v.Shows(`steps \[0\] time 1:00`)
	})
}

func TestQuittingAsksOnceThereIsSomethingToLose(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "sprint", "1")
		v.Press("s", "esc", "q")
		v.Shows("Give up Sprint")
		v.Press("enter", "enter")
		v.Shows(`steps \[1\]`)
		v.Press("esc", "q", "y")
		v.Shows("On your marks")
	})
}

func TestNewKeyWithAnEmptyRoomCode(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Key("SHA256:new"), 80, 24)
		v.Press("esc", "f", "#", "enter", "enter")
		v.Shows("Type the code")
		v.Press("x", "enter", "enter")
		v.Shows("No room has that code")
	})
}

func TestAnEnterOnItsWayLeavesTheResultAlone(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "sprint", "1")
		v.Press("s", "s", "s", "enter", "enter")
		v.Shows("You win")
		v.Wait(time.Second)
		v.Press("enter")
		v.Shows(`steps \[0\]`)
	})
}

func TestContestsCardHasAgain(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		a.Config.WeeklyContest = true
		a.Restart()
		v := a.Visit(a.Player("ada"), 80, 24, "contest", "weekly")
		v.Press("enter")
		finish(v, 3)
		v.Shows("Your best in the contest weekly(?s:.*)Play again")
	})
}

func TestLeadersOpenOnTheLastGameAndThoseFollowed(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		ada := a.Player("ada")
		for _, name := range []string{"stranger", "bob", "ada"} {
			a.Win(a.Player(name), "")
		}
		if err := ada.Friends.Follow("bob"); err != nil {
			t.Fatal(err)
		}
		v := a.Visit(ada, 80, 24)
		v.Press("b")
		v.Shows(`people you follow(?s:.*)1 +bob`)
		v.Press("tab")
		v.Shows(`1 +stranger`)
	})
}

func TestContinueStaysOneEnterAway(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24)
		v.Press("d", "esc", "f", "esc", "enter")
		v.Shows(`steps \[0\]`)
	})
}

func TestConfettiFallsOnAWinAlone(t *testing.T) {
	for steps, falls := range map[int]bool{3: true, 1: false} {
		run(t, func(t *testing.T, a *screentest.Arcade) {
			v := a.Visit(a.Player("ada"), 80, 24, "sprint", "1")
			v.Press(strings.Repeat("s", steps))
			for !strings.Contains(v.String(), "Score") {
				v.Wait(time.Second / 2)
			}
			before := v.String()
			v.Wait(time.Second / 2)
			if moved := v.String() != before; moved != falls {
				t.Errorf("after %d steps:\n%s", steps, v)
			}
		})
	}
}
