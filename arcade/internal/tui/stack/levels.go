package stack

import (
	"fmt"
	"strconv"

	"gemfall/arcade/internal/hall"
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

func levelBoard(n int) string { return cabinetName + ":" + strconv.Itoa(n) }

func (l levels) boards() []hall.Board {
	boards := []hall.Board{
		{Name: cabinetName, Title: "Stack"},
		{Name: dailyBoard, Title: "Daily pile", Period: hall.Day},
		hall.Regions,
	}
	for i := range l {
		boards = append(boards, hall.Board{Name: levelBoard(i + 1), Title: fmt.Sprint("Stack ", i+1), Minor: true})
	}
	return boards
}

func cleared(p hall.Progress, n int) bool {
	_, ok := p.Best(levelBoard(n))
	return ok
}

func unlocked(p hall.Progress, n int) bool { return n == 1 || cleared(p, n-1) || cleared(p, n) }

// next is the first level not yet cleared, or else the last.
func (l levels) next(p hall.Progress) int {
	n := 1
	for n < len(l) && cleared(p, n) {
		n++
	}
	return n
}

func (l levels) plan(ledger *hall.Ledger, level string) (hall.Plan, error) {
	if level == dailyLevel {
		pile := stack.Daily(ledger.DaySeed(dailyBoard))
		return hall.Plan{
			Config: pile, Level: dailyLevel, Title: pile.Name, Board: dailyBoard, Sealed: hall.PeriodEnd(ledger.Now, hall.Day),
		}, nil
	}
	n, err := strconv.Atoi(level)
	switch {
	case level == "":
		n = l.next(ledger.Progress)
	case err != nil || n < 1 || n > len(l):
		return hall.Plan{}, fmt.Errorf("there is no level %.20q in Stack: choose 1 to %d, or %s", level, len(l), dailyLevel)
	case !unlocked(ledger.Progress, n):
		return hall.Plan{}, fmt.Errorf("level %d is locked: clear level %d first", n, l.next(ledger.Progress))
	}
	return hall.Plan{Config: l[n-1], Level: strconv.Itoa(n), Title: fmt.Sprintf("Stack %d: %s", n, l[n-1].Name), Board: levelBoard(n)}, nil
}

func (l levels) settle(ledger *hall.Ledger, plan hall.Plan, game *engine.Match) hall.Receipt {
	result, view := game.Status().Outcome.Results[0], game.View(0).(stack.View)
	if !result.Won {
		left := len(view.Pile) + len(view.Tray) + len(view.Held)
		return hall.Receipt{Lines: []string{fmt.Sprintf("Cleared %d of %d tiles", view.Total-left, view.Total)}}
	}
	receipt := hall.Receipt{Lines: []string{
		fmt.Sprintf("Props kept +%s, speed +%s", tui.Number(view.Score.Props), tui.Number(view.Score.Speed)),
	}}
	if _, again := ledger.Best(plan.Board); !again && ledger.AddRegionStar() {
		receipt.Lines = append(receipt.Lines, term.Fit("A star for "+ledger.Region(), 34))
	}
	ledger.Submit(plan.Board, hall.Score{Points: result.Score, Stars: result.Stars})
	if n, err := strconv.Atoi(plan.Level); err == nil && n < len(l) {
		receipt.Next = strconv.Itoa(n + 1)
	}
	return receipt
}

// total sums the bests of the levels, and counts those that have one.
func (l levels) total(p hall.Progress) (sum hall.Score, count int) {
	for i := range l {
		if best, ok := p.Best(levelBoard(i + 1)); ok {
			sum.Points += best.Points
			sum.Stars += best.Stars
			count++
		}
	}
	return sum, count
}

func (l levels) recount(ledger *hall.Ledger) {
	sum, _ := l.total(ledger.Progress)
	ledger.Set(cabinetName, sum)
}

func (l levels) summary(p hall.Progress) string {
	sum, count := l.total(p)
	if count == 0 {
		return tui.Count(len(l), "level")
	}
	return tui.StarTotal(sum.Stars, len(l))
}
