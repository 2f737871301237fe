package ranking_test

import (
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

func TestBestsAndTies(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		loser := a.Player("loser")
		a.Step(a.Begin(loser, ""), 2)
		a.OK(loser.Games.Abandon(a.Sprint(), play.AnyGame))
		slow := a.Begin(a.Player("slow"), "")
		a.Wait(59 * time.Second)
		a.Step(slow, 3)
		a.Win(a.Player("first"), "")
		if receipt := a.Win(a.Player("second"), ""); receipt.Rank != 2 || receipt.Of != 4 || !receipt.NewBest {
			a.Errorf("got %+v", receipt)
		}
		if a.Win(a.Player("first"), "").NewBest || a.Win(a.Key(""), "").Rank != 0 {
			a.Error("an equal score was a new best, or a guest was ranked")
		}
		a.Top("sprint", "first second slow loser")
		a.Wait(3 * time.Second)
		if !strings.Contains(a.News(), "first took first place on Sprint") {
			a.Errorf("the news is %q", a.News())
		}
	})
}

func TestDaySeedIsSharedButSecret(t *testing.T) {
	seedOf := func(p *hall.Visit) (seed engine.Seed) {
		_ = p.Change(func(l *cabinet.Ledger) error { seed = l.DaySeed("daily"); return nil })
		return seed
	}
	var elsewhere engine.Seed
	halltest.Run(t, func(a halltest.Test) { elsewhere = seedOf(a.Key("")) })
	halltest.Run(t, func(a halltest.Test) {
		today := seedOf(a.Player("ada"))
		a.Restart()
		same := seedOf(a.Key(""))
		a.Days(1)
		if today != same || today == elsewhere || today == seedOf(a.Key("")) {
			a.Error("the seed must follow from the day and the arcade's secret alone")
		}
	})
}

func TestOneCoinIsSpentOnce(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.Win(a.Player("ada"), "")
		var bought atomic.Int32
		var group sync.WaitGroup
		for range 8 {
			visit := a.Player("ada")
			group.Go(func() {
				err := visit.Change(func(l *cabinet.Ledger) error {
					coins := 0
					l.Fail(l.Load("coins", &coins))
					if coins == 0 {
						return errors.New("no coin")
					}
					l.Save("coins", coins-1)
					return nil
				})
				if err == nil {
					bought.Add(1)
				}
			})
		}
		group.Wait()
		if bought.Load() != 1 {
			a.Errorf("one coin bought %d things", bought.Load())
		}
	})
}

func TestStarsStayWithTheRegionThatWonThem(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		ada := a.Player("ada")
		a.Refused(ada.Profile.SetRegion("Atlantis"), "no region")
		for _, region := range []string{"Japan", "Kenya", "Kenya", ""} {
			a.OK(ada.Profile.SetRegion(region))
			a.Win(ada, "")
		}
		a.Top("regions", "Kenya Japan")
		if n := len(a.Catalog.Regions()); n < 240 || n > 260 {
			a.Errorf("there are %d countries: %q", n, a.Catalog.Regions())
		}
	})
}

func TestTheDaysWinnersArePosted(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		posts := make(chan string, 10)
		a.Config.Post = func(event string, text words.Text) { posts <- event + ": " + text.String() }
		a.RestartAfter(cabinet.Day - time.Minute)
		a.Win(a.Player("ada"), "ranked")
		got := <-posts + "; " + <-posts
		if got != "record: ada took first place on Today; daily_winners: Yesterday's Today: 1st ada (3)" {
			a.Error(got)
		}
	})
}

func TestBoardsOnScreenTurnOverAtMidnight(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		a.RestartAfter(cabinet.Day - time.Minute)
		ada := a.Player("ada")
		var notices atomic.Int32
		ada.Inbox().Listen(func() { notices.Add(1) })
		a.Wait(30 * time.Second) // for her own arrival to be told
		notices.Store(0)
		ada.SetLive(true)
		a.Wait(29 * time.Second)
		before := notices.Load()
		a.Wait(3 * time.Second)
		if before != 0 || notices.Load() == 0 {
			a.Errorf("got %d notices before midnight, and %d by just after", before, notices.Load())
		}
	})
}
