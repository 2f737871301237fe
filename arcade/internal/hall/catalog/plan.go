package catalog

import (
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Planner plans the levels of a catalog, and those that players have made.
type Planner struct {
	*Service
	FindMade func(*storage.Account, string) (cabinet.Made, error)
}

// PlanOpenly plans a level for nobody in particular, with nothing locked.
func (p Planner) PlanOpenly(game, level string) (cabinet.Plan, error) {
	c := p.Cabinet(game)
	if c == nil || c.Solo == nil {
		return cabinet.Plan{}, words.Errorf("there is no solo game %.40q", game)
	}
	ledger := cabinet.NewLedger(emptyWorld{p}, new(storage.Account).Clone(), time.Now(), "")
	ledger.OpenEverything()
	plan, err := c.Solo.Plan(ledger, level)
	plan.Content = c.LevelOn(plan.Board)
	return plan, err
}

// emptyWorld has the arcade's boards, and nobody on them.
type emptyWorld struct{ Planner }

func (w emptyWorld) Made(a *storage.Account, name string) (cabinet.Made, error) {
	return w.FindMade(a, name)
}

func (emptyWorld) Standing(*storage.Account, cabinet.Board, time.Time) (cabinet.Row, int, bool) {
	return cabinet.Row{}, 0, false
}

func (emptyWorld) Leaders(cabinet.Board, int) []cabinet.Row            { return nil }
func (emptyWorld) Among(cabinet.Board, *storage.Account) []cabinet.Row { return nil }
func (emptyWorld) Followed(*storage.Account) []*storage.Account        { return nil }
func (emptyWorld) Raid(time.Time, bool) (cabinet.Raid, bool)           { return cabinet.Raid{}, false }
func (emptyWorld) Secret() []byte                                      { return nil }
