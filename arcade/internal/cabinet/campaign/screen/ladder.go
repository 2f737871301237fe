package screen

import (
	"fmt"
	"slices"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/campaign"
)

const (
	campaignBoard = "campaign"
	// wonTier ranks any win on a level above any loss.
	wonTier = 1
)

// The states of a level for one player.
const (
	locked = "locked"
	open   = "open"
	passed = "passed"
)

// ladder is the levels in the order in which they open.
type ladder []campaign.Level

func levelBoard(id int) cabinet.BoardName { return cabinet.Series("level").Board(id) }

func (l ladder) backend() *cabinet.Cabinet {
	boards := []cabinet.Board{{Name: campaignBoard, Title: "Campaign"}}
	for _, level := range l {
		boards = append(boards, cabinet.Board{Name: levelBoard(level.ID), Title: "Level " + strconv.Itoa(level.ID), Series: "level"})
	}
	return &cabinet.Cabinet{
		Name: "campaign", Title: "Campaign", Rules: campaign.Rules, Boards: boards,
		Simulate: l.simulate, Check: check, CheckExt: ".xml",
		SumUp: func(game *engine.Match, seats []cabinet.Facts) { seats[0].Detail = game },
		Solo:  &cabinet.Solo{Plan: l.plan, Settle: l.settle, Recount: l.recount},
		Queries: []cabinet.Query{
			{Name: "levels", Help: "List the campaign's levels and your progress.", Run: l.listLevels},
			{Name: "level", Help: "Describe one level.", Numbered: true, Run: l.describeLevel},
		},
	}
}

// find returns the index of the level that a player names.
func (l ladder) find(name string) (int, error) {
	id, err := strconv.Atoi(name)
	i := slices.IndexFunc(l, func(level campaign.Level) bool { return level.ID == id })
	if err != nil || i < 0 {
		return 0, fmt.Errorf("there is no level %.20q; the first is %d and the last %d", name, l[0].ID, l[len(l)-1].ID)
	}
	return i, nil
}

// rung is how one player stands on one level.
type rung struct {
	ID    int    `json:"id"`
	Name  string `json:"name"`
	State string `json:"state"`
	Stars int    `json:"stars"`
	Best  int    `json:"best"`
}

// rungs goes by ids, so progress survives a change of the level file: a level
// that has been played stays open even if a new one is put before it.
func (l ladder) rungs(progress cabinet.Progress) []rung {
	rungs := make([]rung, len(l))
	for i, level := range l {
		best, played := progress.Best(levelBoard(level.ID))
		rungs[i] = rung{level.ID, level.Name, locked, best.Stars, best.Points}
		if best.Tier == wonTier {
			rungs[i].State = passed
		} else if i == 0 || played || rungs[i-1].State == passed {
			rungs[i].State = open
		}
	}
	return rungs
}

// frontier returns the first level still to pass, or else the last.
func frontier(rungs []rung) int {
	if i := slices.IndexFunc(rungs, func(r rung) bool { return r.State == open }); i >= 0 {
		return i
	}
	return len(rungs) - 1
}

func (l ladder) plan(ledger *cabinet.Ledger, name string) (cabinet.Plan, error) {
	rungs := l.rungs(ledger.Progress)
	i := frontier(rungs)
	if name != "" {
		var err error
		if i, err = l.find(name); err != nil {
			return cabinet.Plan{}, err
		}
	}
	if rungs[i].State == locked {
		return cabinet.Plan{}, fmt.Errorf("level %d is locked; pass level %d to open it", l[i].ID, l[i-1].ID)
	}
	id := strconv.Itoa(l[i].ID)
	return cabinet.Plan{Config: campaign.LevelConfig(l[i]), Level: id, Title: "Level " + id, Board: levelBoard(l[i].ID)}, nil
}

func (l ladder) settle(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) (receipt cabinet.Receipt) {
	game := facts.Detail.(*engine.Match)
	result := game.Status().Outcome.Results[0]
	if !result.Won {
		if result.Score > 0 {
			ledger.Submit(plan.Board, cabinet.Score{Points: result.Score})
		}
		return receipt
	}
	before, _ := ledger.Best(plan.Board)
	ledger.Submit(plan.Board, cabinet.Score{Tier: wonTier, Points: result.Score, Stars: result.Stars})
	if nudge := nextStar(game.View(0).(campaign.View), result.Stars); nudge != "" && before.Stars <= result.Stars {
		receipt.Lines = append(receipt.Lines, nudge)
	}
	// A saved game can outlive its level, if the level file changed meanwhile.
	i, err := l.find(plan.Level)
	if err != nil {
		return receipt
	}
	if i+1 < len(l) {
		receipt.Next = strconv.Itoa(l[i+1].ID)
	}
	if before.Tier != wonTier {
		receipt.Lines = append(receipt.Lines, l.opened(i+1))
	}
	return receipt
}

// nextStar says what one more star would have taken.
func nextStar(view campaign.View, stars int) string {
	switch {
	case stars == 3:
		return ""
	case view.ThreeStars == 0:
		return "Finish sooner for more stars"
	case stars == 2:
		return "Three stars at " + cabinet.Number(view.ThreeStars)
	}
	return "Two stars at " + cabinet.Number(view.TwoStars)
}

// opened announces the level at an index, which may be past the end.
func (l ladder) opened(i int) string {
	switch {
	case i == len(l):
		return "You have finished the campaign!"
	case l[i].World != l[i-1].World:
		return "New world: " + worldOf(l[i].World).Name
	}
	return fmt.Sprintf("Level %d is open", l[i].ID)
}

func (l ladder) recount(ledger *cabinet.Ledger) {
	var total cabinet.Score
	for _, r := range l.rungs(ledger.Progress) {
		total.Stars, total.Points = total.Stars+r.Stars, total.Points+r.Best
	}
	total.Tier = total.Stars
	ledger.Set(campaignBoard, total)
}
