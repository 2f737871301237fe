package workshop_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	game "gemfall/arcade/internal/cabinet/workshop"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/agenda"
	"gemfall/arcade/internal/hall/contests"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/moderation"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/usertext"
	"gemfall/engine/campaign"
)

// arcade has the Workshop after the toy cabinets.
type arcade struct{ halltest.Test }

func run(t *testing.T, test func(a arcade, ada, bob *hall.Visit)) {
	halltest.Run(t, func(h halltest.Test) {
		h.Config.Cabinets = append(h.Config.Cabinets, game.Cabinet())
		h.OK(h.SetContent(h.Config.Content))
		test(arcade{h}, h.Player("ada"), h.Player("bob"))
	})
}

// file has a level that any move wins if the target is 1.
func file(name string, target int) []byte {
	const level = `<levels><level id="1" name=%q tip="A tip" rows="5" cols="5" moves="1" targetScore="%d"/></levels>`
	return fmt.Appendf(nil, level, name, target)
}

func (a arcade) draft(v *hall.Visit, name string) string {
	a.Helper()
	drafts, err := v.Workshop.Import(file(name, 1))
	a.OK(err)
	return drafts[0].Code
}

// begin starts a level, and returns what makes its one move.
func (a arcade) begin(v *hall.Visit, level string) func() cabinet.Receipt {
	a.Helper()
	id, err := v.Games.Start(a.Catalog.Cabinet(game.Name), level, play.AnyGame)
	a.OK(err)
	return func() cabinet.Receipt { return a.finish(v, id) }
}

func (a arcade) finish(v *hall.Visit, id string) cabinet.Receipt {
	viewer, err := v.Games.Sit(id)
	a.OK(err)
	frame, _, err := viewer.Next()
	a.OK(err)
	move, _ := frame.View.(campaign.View).Suggest()
	a.OK(viewer.Play(move.String()))
	a.Wait(time.Second)
	return viewer.Receipt()
}

func (a arcade) play(v *hall.Visit, level string) cabinet.Receipt { return a.begin(v, level)() }

func (a arcade) published(v *hall.Visit, name string) string {
	a.Helper()
	code := a.draft(v, name)
	a.play(v, code)
	a.OK(halltest.Err(v.Workshop.Publish(code)))
	return code
}

// lists checks a list, as "name plays/wins/likes" for each level.
func (a arcade) lists(v *hall.Visit, q workshop.Query, want string) {
	a.Helper()
	q.Limit = 10
	levels, err := v.Workshop.Browse(q)
	a.OK(err)
	var got []string
	for _, l := range levels {
		got = append(got, fmt.Sprintf("%s %d/%d/%d", l.Name, l.Plays, l.Wins, l.Likes))
	}
	if strings.Join(got, ", ") != want {
		a.Errorf("%+v lists %q, want %q", q, got, want)
	}
}

var newest = workshop.Query{}

func TestOnlyTheEditionThatWasWonIsPublished(t *testing.T) {
	run(t, func(a arcade, ada, bob *hall.Visit) {
		code := a.draft(ada, "One")
		a.Refused(halltest.Err(ada.Workshop.Publish(code)), "win the level")
		a.Refused(halltest.Err(bob.Games.Start(a.Catalog.Cabinet(game.Name), code, "")), "no published level")
		a.Refused(halltest.Err(bob.Workshop.Source(code)), "no published level")
		a.Refused(halltest.Err(bob.Workshop.Source("draft:"+code)), "you have no level")

		finish := a.begin(ada, code)
		a.OK(halltest.Err(ada.Workshop.ImportOver(code, file("One", 2))))
		finish()
		a.Refused(halltest.Err(ada.Workshop.Publish(code)), "win the level")

		a.OK(halltest.Err(ada.Workshop.ImportOver(code, file("Renamed", 1))))
		a.Refused(halltest.Err(bob.Workshop.Publish(code)), "you have no level")
		level, err := ada.Workshop.Publish(strings.ToLower(code))
		a.OK(err)
		if level.Code != code || level.Grade != workshop.Easy {
			t.Errorf("got %+v", level)
		}
		a.play(bob, code)
		a.Top(cabinet.MadeBoards.Named(code), "bob")

		a.OK(halltest.Err(ada.Workshop.ImportOver(code, file("Harder", 3))))
		a.Refused(halltest.Err(ada.Workshop.Publish(code)), "win the level")
		a.lists(bob, newest, "Renamed 1/1/0")
		finish = a.begin(bob, code)
		a.play(ada, "draft:"+code)
		a.OK(halltest.Err(ada.Workshop.Publish(code)))
		finish()
		a.lists(bob, newest, "Harder 0/0/0")
		a.Top(cabinet.MadeBoards.Named(code), "")
	})
}

func TestListsLikesAndLetters(t *testing.T) {
	run(t, func(a arcade, ada, bob *hall.Visit) {
		cat := a.Player("cat")
		old, fresh := a.published(ada, "Old"), a.published(ada, "Fresh")
		a.Refused(halltest.Err(bob.Workshop.Like(fresh, true)), "play the level first")
		a.play(ada, fresh)
		a.Refused(halltest.Err(ada.Workshop.Like(fresh, true)), "your own")
		if receipt := a.play(bob, fresh); receipt.Like != fresh || receipt.Next != "another:"+fresh {
			t.Errorf("got %+v", receipt)
		}
		a.play(cat, fresh)
		for _, on := range []bool{true, true, false, true} {
			a.OK(halltest.Err(bob.Workshop.Like(fresh, on)))
		}
		a.OK(halltest.Err(cat.Workshop.Like(fresh, true)))
		a.Inbox(ada, "2 players like your level "+fresh+"|bob is the first to win your level "+fresh)
		if plan, err := bob.Games.Plan(a.Catalog.Cabinet(game.Name), ""); err != nil || plan.Level != old {
			t.Errorf("another is %+v, %v", plan, err)
		}
		a.OK(a.Operator().FeatureLevel(old, true))
		a.OK(bob.Friends.Follow("ada"))

		a.Restart()
		bob, cat = a.Player("bob"), a.Player("cat")
		a.lists(bob, newest, "Old 0/0/0, Fresh 2/2/2")
		a.lists(bob, workshop.Query{Order: workshop.Liked}, "Fresh 2/2/2, Old 0/0/0")
		a.lists(bob, workshop.Query{Order: workshop.Featured}, "Old 0/0/0")
		a.lists(bob, workshop.Query{Following: true, Offset: 1}, "Fresh 2/2/2")
		a.lists(cat, workshop.Query{Following: true}, "")
		items := bob.Agenda.Agenda().Items
		if last := items[len(items)-1]; last.Kind != agenda.Workshop || last.Screen != "workshop "+old {
			t.Errorf("Today ends with %+v", last)
		}
		a.OK(cat.Account.Delete())
		a.lists(bob, workshop.Query{By: "ada", Order: workshop.Liked}, "Fresh 2/2/1, Old 0/0/0")
	})
}

func TestHardestComeFirst(t *testing.T) {
	run(t, func(a arcade, ada, bob *hall.Visit) {
		drafts, err := ada.Workshop.Import(file("Lucky", 1000))
		a.OK(err)
		for a.play(ada, drafts[0].Code).Headline != "Proved!" {
		}
		a.OK(halltest.Err(ada.Workshop.Publish(drafts[0].Code)))
		a.published(ada, "Sure")
		a.lists(bob, workshop.Query{Order: workshop.Hardest}, "Lucky 0/0/0, Sure 0/0/0")
	})
}

func TestNothingIsFarmedAndBotsStayApart(t *testing.T) {
	run(t, func(a arcade, ada, bob *hall.Visit) {
		bot := a.Player("tin")
		a.OK(bot.Account.BecomeBot())
		code := a.published(ada, "Ours")
		a.published(bot, "Theirs")
		a.play(bot, code)
		a.Refused(halltest.Err(bot.Workshop.Like(code, true)), "bots keep to bots")
		a.lists(bob, newest, "Ours 0/0/0")
		a.lists(bot, newest, "Theirs 0/0/0")
		a.Top(cabinet.MadeBoards.Named(code), "")
		a.play(bob, code)
		for _, badge := range append(bob.Awards.Badges(), bob.Awards.Tasks()...) {
			if badge.Done > 0 {
				t.Errorf("%s has advanced", badge.ID)
			}
		}
		guest := a.Key("")
		a.play(guest, code)
		a.Refused(halltest.Err(guest.Workshop.Import(file("Mine", 1))), "need an account")
		a.lists(guest, newest, "Ours 1/1/0")
	})
}

func TestRacesAndContests(t *testing.T) {
	run(t, func(a arcade, ada, bob *hall.Visit) {
		code := a.draft(ada, "One")
		a.Refused(halltest.Err(ada.Races.Challenge(a.play(ada, code).Replay, "")), "cannot be raced")
		now := time.Now()
		cup := contests.Schedule{Name: "cup", Game: game.Name, Level: code, Starts: now, Ends: now.Add(time.Hour)}
		a.Refused(a.Operator().CreateContest(cup), "no published level")
		a.OK(halltest.Err(ada.Workshop.Publish(code)))
		a.OK(a.Operator().CreateContest(cup))
		id, err := bob.Contests.Enter("cup", "")
		a.OK(err)
		race, err := bob.Races.Challenge(a.finish(bob, id).Replay, "ada")
		a.OK(err)
		a.Top("contest:cup", "bob")
		course, err := ada.Races.Course(race.Code)
		a.OK(err)
		id, err = ada.Races.StartRace(course, "")
		a.OK(err)
		a.finish(ada, id)
		a.Top(race.Board, "bob ada")
	})
}

func TestModeration(t *testing.T) {
	run(t, func(a arcade, ada, bob *hall.Visit) {
		code, operator := a.published(ada, "Darn it"), a.Operator()
		a.OK(bob.Reports.ReportLevel(code, true))
		reports, _ := operator.Reports(false)
		if r := reports[0]; r.Kind != "board" || r.About != "ada" || r.Text != "Darn it | A tip" || r.Room != code {
			t.Errorf("got %+v", r)
		}
		second := a.draft(ada, "Darn")
		a.play(ada, second)

		a.OK(operator.Mute("ada", true))
		a.lists(bob, newest, code+" 0/0/0")
		a.Refused(halltest.Err(ada.Workshop.Publish(second)), "muted")
		a.OK(operator.Mute("ada", false))
		a.lists(bob, newest, "Darn it 0/0/0")

		content := a.Config.Content
		content.Refused, _ = usertext.ReadBlocklist(strings.NewReader("darn"))
		a.OK(a.SetContent(content))
		a.Refused(halltest.Err(ada.Workshop.Publish(second)), "does not allow")
		if source, _ := bob.Workshop.Source(code); strings.Contains(source, "Darn") || !strings.Contains(source, code) {
			t.Error(source)
		}

		a.OK(bob.Friends.Block("ada"))
		a.lists(bob, newest, "")
		a.OK(bob.Friends.Unblock("ada"))
		a.OK(halltest.Err(operator.Ban(moderation.BanRequest{Target: "ada"})))
		a.lists(bob, newest, "")
		a.Refused(halltest.Err(bob.Workshop.Level(code)), "no published level")
		a.OK(operator.Unban("ada"))
		a.OK(a.SetContent(a.Config.Content))
		a.lists(bob, newest, "Darn it 0/0/0")

		ada = a.Player("ada")
		a.OK(operator.UnpublishLevel(code))
		a.lists(bob, newest, "")
		a.Refused(halltest.Err(ada.Workshop.Publish(code)), "cannot be published again")
	})
}

func TestRemixIsCreditedAndLevelsGoWithTheirAccount(t *testing.T) {
	run(t, func(a arcade, ada, bob *hall.Visit) {
		code := a.published(ada, "First")
		remix, err := bob.Workshop.Remix(code)
		a.OK(err)
		a.play(bob, remix.Code)
		level, err := bob.Workshop.Publish(remix.Code)
		a.OK(err)
		if level.BasedOn != code || level.BasedOnMaker != "ada" {
			t.Errorf("got %+v", level)
		}
		if export := a.Export(ada); !strings.Contains(export, `"name":"First"`) {
			t.Error(export)
		}
		a.OK(ada.Account.Delete())
		a.Refused(halltest.Err(bob.Workshop.Level(code)), "no published level")
		if level, _ := bob.Workshop.Level(remix.Code); level.BasedOnMaker != "" {
			t.Errorf("got %+v", level)
		}
	})
}

func TestCreditTravelsInTheFile(t *testing.T) {
	run(t, func(a arcade, ada, bob *hall.Visit) {
		code, secret := a.published(ada, "First"), a.draft(ada, "Secret")
		source := func(code string) []byte {
			text, err := bob.Workshop.Source(code)
			a.OK(err)
			return []byte(text)
		}
		basedOn := func(draft string) string {
			a.play(bob, draft)
			level, err := bob.Workshop.Publish(draft)
			a.OK(err)
			return level.BasedOn + " " + level.BasedOnMaker
		}
		add := func(file []byte) string {
			drafts, err := bob.Workshop.Import(file)
			a.OK(err)
			return drafts[0].Code
		}
		copied, over := add(source(code)), a.draft(bob, "Other")
		a.OK(halltest.Err(bob.Workshop.ImportOver(over, source(code))))
		for _, draft := range []string{add(source(copied)), copied, over} {
			if got := basedOn(draft); got != code+" ada" {
				t.Errorf("%s is based on %q", draft, got)
			}
		}
		if got := basedOn(add(bytes.Replace(source(code), []byte(code), []byte(secret), 1))); got != " " {
			t.Errorf("a draft is credited as %q", got)
		}
	})
}

func TestAReplayHasOnlyTheWordsThatAreStillPublished(t *testing.T) {
	for name, withdraw := range map[string]func(a arcade, ada *hall.Visit, code string) error{
		"unpublished": func(_ arcade, ada *hall.Visit, code string) error { return halltest.Err(ada.Workshop.Unpublish(code)) },
		"deleted":     func(_ arcade, ada *hall.Visit, _ string) error { return ada.Account.Delete() },
		"muted":       func(a arcade, _ *hall.Visit, _ string) error { return a.Operator().Mute("ada", true) },
		"renamed": func(a arcade, ada *hall.Visit, code string) error {
			a.OK(halltest.Err(ada.Workshop.ImportOver(code, file("Polite", 1))))
			return halltest.Err(ada.Workshop.Publish(code))
		},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, func(a arcade, ada, bob *hall.Visit) {
				code := a.published(ada, "Rude")
				id := a.play(bob, code).Replay
				shown := func() string {
					played, err := bob.Replays.Open(id)
					a.OK(err)
					match, err := played.Cabinet.Rules.Replay(played.Record)
					a.OK(err)
					view := match.View(0).(campaign.View)
					return fmt.Sprintln(view.Name, view.Tip, view.Score == played.Outcome.Results[0].Score)
				}
				before := shown()
				a.OK(withdraw(a, ada, code))
				if after := shown(); before != "Rude A tip true\n" || after != code+"  true\n" {
					t.Errorf("it showed %q, and then %q", before, after)
				}
			})
		})
	}
}

func TestLimits(t *testing.T) {
	run(t, func(a arcade, ada, _ *hall.Visit) {
		for i := range workshop.MaxPublished {
			a.published(ada, "One")
			if (i+1)%workshop.PublishesPerDay > 0 {
				continue
			}
			code := a.draft(ada, "More")
			a.play(ada, code)
			if i == workshop.PublishesPerDay-1 {
				a.Refused(halltest.Err(ada.Workshop.Publish(code)), "10 times a day")
			}
			a.Days(1)
			ada = a.Player("ada")
		}
		drafts, _ := ada.Workshop.Drafts()
		a.Refused(halltest.Err(ada.Workshop.Publish(drafts[0].Code)), "at most 50 published")
		for range workshop.MaxDrafts - len(drafts) {
			a.draft(ada, "More")
		}
		a.Refused(halltest.Err(ada.Workshop.Import(file("More", 1))), "at most 30 drafts")
		a.OK(ada.Workshop.Delete(drafts[0].Code))
		a.draft(ada, "More")
	})
}

func TestAStaleDraftOverwritesNothing(t *testing.T) {
	run(t, func(a arcade, ada, _ *hall.Visit) {
		draft, err := ada.Workshop.Draft(a.draft(ada, "One"))
		a.OK(err)
		a.OK(halltest.Err(ada.Workshop.ImportOver(draft.Code, file("Two", 1))))
		a.Refused(halltest.Err(ada.Workshop.Save(draft, draft.Content)), "another connection")
	})
}
