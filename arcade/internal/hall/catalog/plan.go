package catalog

import (
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// PlanOpenly plans a level for nobody in particular, with nothing locked.
func (s *Service) PlanOpenly(game, level string) (cabinet.Plan, error) {
	c := s.Cabinet(game)
	if c == nil || c.Solo == nil {
		return cabinet.Plan{}, words.Errorf("there is no solo game %.40q", game)
	}
	ledger := cabinet.NewLedger(emptyWorld{s}, new(storage.Account).Clone(), time.Now(), "")
	ledger.OpenEverything()
	plan, err := c.Solo.Plan(ledger, level)
	plan.Content = c.LevelOn(plan.Board)
	return plan, err
}

// emptyWorld has the arcade's boards, and nobody on them.
type emptyWorld struct{ *Service }

func (emptyWorld) Standing(*storage.Account, cabinet.Board, time.Time) (cabinet.Row, int, bool) {
	return cabinet.Row{}, 0, false
}

func (emptyWorld) Leaders(cabinet.Board, int) []cabinet.Row            { return nil }
func (emptyWorld) Among(cabinet.Board, *storage.Account) []cabinet.Row { return nil }
func (emptyWorld) Followed(*storage.Account) []*storage.Account        { return nil }
func (emptyWorld) Secret() []byte                                      { return nil }
