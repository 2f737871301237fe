package screen

import (
	"fmt"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/stack"
)

const (
	cabinetName = "stack"
	dailyLevel  = "daily"
	dailyBoard  = "stack-daily"
)

// levels is the maps in the order that they unlock. Players count them from 1.
// All progress is read from the boards: a level with a best has been cleared.
type levels []stack.Map

func levelBoard(n int) cabinet.BoardName { return cabinet.Series("stack").Board(n) }

func (l levels) boards() []cabinet.Board {
	boards := []cabinet.Board{
		{Name: cabinetName, Title: "Stack"},
		{Name: dailyBoard, Title: "Daily pile", Period: cabinet.Day},
		cabinet.Regions,
	}
	for i := range l {
		boards = append(boards, cabinet.Board{Name: levelBoard(i + 1), Title: fmt.Sprint("Stack ", i+1), Series: "stack"})
	}
	return boards
}

func cleared(p cabinet.Progress, n int) bool {
	_, ok := p.Best(levelBoard(n))
	return ok
}

func unlocked(p cabinet.Progress, n int) bool { return n == 1 || cleared(p, n-1) || cleared(p, n) }

// next is the first level not yet cleared, or else the last.
func (l levels) next(p cabinet.Progress) int {
	n := 1
	for n < len(l) && cleared(p, n) {
		n++
	}
	return n
}

func (l levels) plan(ledger *cabinet.Ledger, level string) (cabinet.Plan, error) {
	if level == dailyLevel {
		pile := stack.Daily(ledger.DaySeed(dailyBoard))
		return cabinet.Plan{
			Config: pile, Level: dailyLevel, Title: pile.Name, Board: dailyBoard, Sealed: cabinet.PeriodEnd(ledger.Now, cabinet.Day),
		}, nil
	}
	n, err := strconv.Atoi(level)
	switch {
	case level == "":
		n = l.next(ledger.Progress)
	case err != nil || n < 1 || n > len(l):
		return cabinet.Plan{}, fmt.Errorf("there is no level %.20q in Stack: choose 1 to %d, or %s", level, len(l), dailyLevel)
	case !unlocked(ledger.Progress, n):
		return cabinet.Plan{}, fmt.Errorf("level %d is locked: clear level %d first", n, l.next(ledger.Progress))
	}
	return cabinet.Plan{Config: l[n-1], Level: strconv.Itoa(n), Title: fmt.Sprintf("Stack %d: %s", n, l[n-1].Name), Board: levelBoard(n)}, nil
}

func (l levels) settle(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) cabinet.Receipt {
	game := facts.Detail.(*engine.Match)
	result, view := game.Status().Outcome.Results[0], game.View(0).(stack.View)
	if !result.Won {
		left := len(view.Pile) + len(view.Tray) + len(view.Held)
		return cabinet.Receipt{Lines: []string{fmt.Sprintf("Cleared %d of %d tiles", view.Total-left, view.Total)}}
	}
	receipt := cabinet.Receipt{Lines: []string{
		fmt.Sprintf("Props kept +%s, speed +%s", cabinet.Number(view.Score.Props), cabinet.Number(view.Score.Speed)),
	}}
	if _, again := ledger.Best(plan.Board); !again && ledger.AddRegionStar() {
		receipt.Lines = append(receipt.Lines, term.Fit("A star for "+ledger.Region(), 34))
	}
	ledger.Submit(plan.Board, cabinet.Score{Points: result.Score, Stars: result.Stars})
	if n, err := strconv.Atoi(plan.Level); err == nil && n < len(l) {
		receipt.Next = strconv.Itoa(n + 1)
	}
	return receipt
}

// total sums the bests of the levels, and counts those that have one.
func (l levels) total(p cabinet.Progress) (sum cabinet.Score, count int) {
	for i := range l {
		if best, ok := p.Best(levelBoard(i + 1)); ok {
			sum.Points += best.Points
			sum.Stars += best.Stars
			count++
		}
	}
	return sum, count
}

func (l levels) recount(ledger *cabinet.Ledger) {
	sum, _ := l.total(ledger.Progress)
	ledger.Set(cabinetName, sum)
}

func (l levels) summary(p cabinet.Progress) string {
	sum, count := l.total(p)
	if count == 0 {
		return cabinet.Count(len(l), "level")
	}
	return tui.StarTotal(sum.Stars, len(l))
}
