package raid_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"gemfall/arcade/internal/cabinet"
	tries "gemfall/arcade/internal/cabinet/raid"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/moderation"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/raid"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/raid"
)

// arcade holds a raid from the start of a Monday.
type arcade struct {
	halltest.Test
	mu    sync.Mutex
	posts []string
}

// run has a boss of the health that three regulars who deal usualDamage would meet.
func run(t *testing.T, usualDamage int, test func(*arcade)) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(cabinet.PeriodEnd(time.Now(), cabinet.Week)))
		a := &arcade{Test: halltest.Test{Arcade: halltest.Open(t, halltest.Sprint()), T: t}}
		c := tries.Cabinet()
		c.Raiding.UsualDamage = usualDamage
		a.Config.Cabinets = []*cabinet.Cabinet{c}
		a.Config.Post = func(event string, text words.Text) {
			a.mu.Lock()
			defer a.mu.Unlock()
			if strings.HasPrefix(event, "raid") {
				a.posts = append(a.posts, event+": "+text.String())
			}
		}
		a.Days(0)
		test(a)
	})
}

// frail makes a boss that falls to two or three tries, once its first day is over.
const frail = 25

func (a *arcade) Days(n int) {
	a.Test.Days(n)
	a.Wait(0)
}

// posted checks the webhook's posts since the last call, by how each begins.
func (a *arcade) posted(want ...string) {
	a.Helper()
	a.mu.Lock()
	defer a.mu.Unlock()
	ok := len(a.posts) == len(want)
	for i := 0; ok && i < len(want); i++ {
		ok = strings.HasPrefix(a.posts[i], want[i])
	}
	if !ok {
		a.Errorf("posted %q, want %q", a.posts, want)
	}
	a.posts = nil
}

func (a *arcade) status(bots bool) raid.Status {
	a.Helper()
	status, err := a.Key("").Raid.RaidStatus(bots)
	a.OK(err)
	return status
}

func (a *arcade) dealt(bots bool, want int) {
	a.Helper()
	if s := a.status(bots); s.Health-s.Left != want {
		a.Errorf("the boss has lost %d, want %d", s.Health-s.Left, want)
	}
}

// hurt plays until the try has done some damage or is over, and returns the damage.
func (a *arcade) hurt(viewer *play.Viewer, damage int) int {
	a.Helper()
	for {
		frame, _, err := viewer.Next()
		view := frame.View.(rules.View)
		if err != nil || frame.Over || view.Damage >= damage {
			return view.Damage
		}
		move, _ := view.Suggest()
		a.OK(viewer.Play(move.String()))
		a.Wait(0)
	}
}

// try plays one to its end.
func (a *arcade) try(v *hall.Visit, level string) (damage int, receipt cabinet.Receipt) {
	a.Helper()
	viewer := a.Begin(v, level)
	return a.hurt(viewer, rules.MostDamage), viewer.Receipt()
}

func (a *arcade) start(v *hall.Visit) error {
	return halltest.Err(v.Games.Start(a.Sprint(), "", play.AnyGame))
}

func (a *arcade) trophies(name string, want int) {
	a.Helper()
	if got := len(tries.Trophies(a.Player(name).Progress())); got != want {
		a.Errorf("%s has %d trophies, want %d", name, got, want)
	}
}

// fell has new players try until the boss is down, and returns the last.
func (a *arcade) fell() (name string, receipt cabinet.Receipt) {
	for i := 0; a.status(false).Left > 0; i++ {
		name = fmt.Sprint("slayer", i)
		_, receipt = a.try(a.Player(name), "")
	}
	return name, receipt
}

func TestEveryonesDamageComesOffOneBarAndStays(t *testing.T) {
	run(t, rules.UsualDamage, func(a *arcade) {
		first, _ := a.try(a.Player("ada"), "")
		second, _ := a.try(a.Player("ada"), "try")
		third, receipt := a.try(a.Player("bob"), "")
		a.Days(0)
		a.dealt(false, first+second+third)
		a.posted("raid_started")
		scores := map[string]int{}
		for _, row := range a.Rows(tries.Board, false) {
			scores[row.Name] = row.Score
		}
		best := a.Rows(tries.BestBoard, false)[0]
		if scores["ada"] != first+second || scores["bob"] != third || best.Score != max(first, second, third) {
			a.Errorf("%d, %d and %d rank as %v, with the best hit %+v", first, second, third, scores, best)
		}
		a.OK(halltest.Err(a.Replay(best.Replay)))
		if want := "The boss has"; !strings.HasPrefix(receipt.Lines[0].String(), want) {
			a.Errorf("the receipt says %q", receipt.Lines)
		}
	})
}

func TestATryIsSpentHoweverItEnds(t *testing.T) {
	run(t, rules.UsualDamage, func(a *arcade) {
		a.Begin(a.Player("ada"), "")
		restarted := a.hurt(a.Begin(a.Player("ada"), ""), 1)
		saved := a.hurt(a.Begin(a.Player("ada"), ""), 1)
		a.Days(0)
		ada := a.Player("ada")
		a.Refused(a.start(ada), "today's three tries")
		a.dealt(false, restarted)

		game, err := ada.Games.Resume(a.Sprint()) // the refusal has not cost it
		a.OK(err)
		a.OK(ada.Games.Abandon(a.Sprint(), game))
		a.Refused(a.start(ada), "today's three tries")
		a.dealt(false, restarted+saved)
		a.Days(1)
		if status, _ := a.Player("ada").Raid.Own(); status.Tries != cabinet.RaidTries {
			a.Errorf("a new day brings %d tries", status.Tries)
		}
	})
}

func TestOnlyAPersonsOwnTryHurtsThePeoplesBoss(t *testing.T) {
	run(t, rules.UsualDamage, func(a *arcade) {
		ada, robot := a.Player("ada"), a.Player("robot")
		a.OK(robot.Profile.EnableBot())
		byBot, _ := a.try(robot, "")
		a.try(a.Key(""), "")
		_, practised := a.try(ada, tries.Practice)
		dealt, receipt := a.try(ada, "")
		for _, replay := range []string{practised.Replay, receipt.Replay} {
			played, err := ada.Replays.OpenOwn(replay)
			a.OK(err)
			game, err := ada.Replays.TryFrom(played, 10, "")
			a.OK(err)
			a.OK(ada.Games.Abandon(a.Sprint(), game))
		}
		a.dealt(false, dealt)
		a.dealt(true, byBot)
		a.Top(tries.Board, "ada")
		a.Refused(halltest.Err(a.Planner.PlanOpenly(tries.Name, "")), "cannot be played this way")
	})
}

func TestAllWhoHurtTheBossShareItsFall(t *testing.T) {
	run(t, frail, func(a *arcade) {
		a.Days(1)
		early := a.Begin(a.Player("early"), "")
		a.hurt(early, 1)
		a.OK(a.Player("early").Games.Abandon(a.Sprint(), early.Game.ID))
		a.try(a.Player("idle"), tries.Practice)
		late := a.Begin(a.Player("late"), "")
		a.trophies("early", 0)
		a.posted("raid_started")

		slayer, receipt := a.fell()
		if last := a.posts[len(a.posts)-1]; receipt.Headline != "Victory!" ||
			!strings.HasPrefix(last, "raid_ended") || !strings.Contains(last, "has fallen to "+slayer) {
			a.Errorf("the last blow gave %+v and %q", receipt, a.posts)
		}
		a.posts = nil
		a.hurt(late, rules.MostDamage)
		if lines := late.Receipt().Lines; lines[0] != "The boss fell while you fought" || a.status(false).Left != 0 {
			a.Errorf("a late try gave %q and %+v", lines, a.status(false))
		}
		a.Refused(a.start(a.Player("idle")), "has fallen")

		a.Days(7)
		a.posted("raid_started")
		for name, want := range map[string]int{"early": 1, slayer: 1, "late": 1, "idle": 0} {
			a.trophies(name, want)
		}
	})
}

func TestAMarkChangesTheBossAndNamesWhoPassedIt(t *testing.T) {
	run(t, frail, func(a *arcade) {
		a.Days(1)
		ada, health := a.Player("ada"), a.status(false).Health
		viewer := a.Begin(ada, "")
		a.hurt(viewer, health*2/5+1)
		a.OK(ada.Games.Abandon(a.Sprint(), viewer.Game.ID))
		a.posted("raid_started", "raid_phase: ada drove")
		fight, _ := ada.Progress().Raid(time.Now())
		frame, _, _ := a.Begin(a.Player("bob"), "").Next()
		want := rules.BossOf(fight.Boss).Phases[fight.Phase()].Name
		if got := frame.View.(rules.View); got.Name != want || fight.Phase() == 0 || fight.Passed[0].Name != "ada" {
			a.Errorf("after %+v the next try is %q, want %q", fight, got.Name, want)
		}
	})
}

func TestACrowdOnTheFirstDayMakesTheBossGrow(t *testing.T) {
	run(t, frail, func(a *arcade) {
		before, sum := a.status(false).Health, 0
		for i := range 6 {
			damage, _ := a.try(a.Player(fmt.Sprint("raider", i)), "")
			sum += damage
		}
		a.dealt(false, sum)
		if after := a.status(false); sum < before || after.Phase != 1 || !strings.HasPrefix(a.posts[1], "raid_grew") {
			a.Errorf("%d damage to a health of %d gave %+v and %q", sum, before, after, a.posts)
		}
	})
}

func TestASavedTryEndsWithItsWeekAndCountsForIt(t *testing.T) {
	for name, passWeek := range map[string]func(*arcade){
		"server up":   func(a *arcade) { a.RestartAfter(cabinet.Week - time.Minute); a.Wait(2 * time.Minute) },
		"server down": func(a *arcade) { a.Days(9) },
	} {
		t.Run(name, func(t *testing.T) {
			run(t, rules.UsualDamage, func(a *arcade) {
				old, damage := a.status(false), a.hurt(a.Begin(a.Player("ada"), ""), 1)
				passWeek(a)
				left := words.Number(old.Left - damage)
				a.posted("raid_started",
					fmt.Sprintf("raid_ended: The raid is over: %s got away with %s of", old.Name, left), "raid_started")
				a.dealt(false, 0)
				a.Top(tries.Board, "")
				a.trophies("ada", 0)
				if now := a.status(false); now.Name == old.Name || now.Health >= old.Health {
					a.Errorf("after a quiet week, %+v is followed by %+v", old, now)
				}
			})
		})
	}
}

func TestATryThatOutlivesItsRaidHurtsNoBoss(t *testing.T) {
	run(t, frail, func(a *arcade) {
		a.Days(1)
		began, ada := time.Now(), a.Player("ada")
		viewer := a.Begin(ada, "")
		a.hurt(viewer, 1)
		a.OK(
			raid.New(raid.Config{Store: a.Config.Store, Cabinets: a.Catalog.Cabinets}).Advance(began.Add(cabinet.Week)),
		)
		a.OK(ada.Games.Abandon(a.Sprint(), viewer.Game.ID))
		a.dealt(false, 0)
		if lines := viewer.Receipt().Lines; lines[0] != "The boss had already got away" {
			a.Errorf("the receipt says %q", lines)
		}
	})
}

func TestWhoeverLeavesTheBoardsIsNamedNowhereAndTheirDamageStays(t *testing.T) {
	for name, remove := range map[string]func(a *arcade, name string) error{
		"ban": func(a *arcade, name string) error {
			return halltest.Err(a.Operator().Ban(moderation.BanRequest{Target: name}))
		},
		"purge":  func(a *arcade, name string) error { return a.Operator().Purge(name) },
		"delete": func(a *arcade, name string) error { return a.Player(name).Account.Delete() },
	} {
		t.Run(name, func(t *testing.T) {
			run(t, frail, func(a *arcade) {
				a.Days(1)
				slayer, _ := a.fell()
				if export := a.Export(a.Player(slayer)); !strings.Contains(export, `"raid":{"day"`) {
					a.Errorf("the export lacks the tries: %s", export)
				}
				a.OK(remove(a, slayer))
				fight, _ := a.Key("").Progress().Raid(time.Now())
				shown := fmt.Sprint(fight.Passed, a.Rows(tries.Board, false), a.Rows(tries.BestBoard, false))
				if !fight.Fallen() || strings.Contains(shown, slayer) {
					a.Errorf("without %s: %+v, %s", slayer, fight, shown)
				}
			})
		})
	}
}

func TestABannedPlayersSavedTryDoesNoDamage(t *testing.T) {
	run(t, rules.UsualDamage, func(a *arcade) {
		began := time.Now()
		a.hurt(a.Begin(a.Player("ada"), ""), 1)
		a.OK(halltest.Err(a.Operator().Ban(moderation.BanRequest{Target: "ada"})))
		a.Days(7)
		if fight, _ := a.Key("").Progress().Raid(began); fight.Dealt() != 0 {
			a.Errorf("the boss lost %d", fight.Dealt())
		}
	})
}

func TestAnArcadeWithoutTheCabinetHoldsNoRaidAndKeepsItsOwn(t *testing.T) {
	run(t, rules.UsualDamage, func(a *arcade) {
		damage, _ := a.try(a.Player("ada"), "")
		offered := a.Config.Cabinets
		a.Config.Cabinets = []*cabinet.Cabinet{halltest.Sprint()}
		a.Days(1)
		a.Refused(halltest.Err(a.Player("ada").Raid.RaidStatus(false)), "holds no raid")
		a.Config.Cabinets = offered
		a.Days(1)
		a.dealt(false, damage)
	})
}
