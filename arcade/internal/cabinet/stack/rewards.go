package stack

import (
	"fmt"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/stack"
)

func (l Levels) settle(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) cabinet.Receipt {
	view := facts.Detail.(stack.View)
	if !facts.Won {
		left := TilesLeft(view)
		return cabinet.Receipt{
			Shortfall: cabinet.Count(left, "tile") + " left",
			Lines:     []string{fmt.Sprintf("Cleared %d of %d tiles", view.Total-left, view.Total)},
		}
	}
	receipt := cabinet.Receipt{Lines: []string{
		fmt.Sprintf("Props kept +%s, speed +%s", cabinet.Number(view.Score.Props), cabinet.Number(view.Score.Speed)),
	}}
	if _, again := ledger.Best(plan.Board); !again && ledger.AddRegionStar() {
		receipt.Lines = append(receipt.Lines, fmt.Sprintf("A star for %.23s", ledger.Region()))
	}
	ledger.Submit(plan.Board, cabinet.Score{Points: facts.Score, Stars: facts.Stars})
	if n, err := strconv.Atoi(plan.Level); err == nil && n < len(l) {
		receipt.Next = strconv.Itoa(n + 1)
	}
	return receipt
}

func (l Levels) recount(ledger *cabinet.Ledger) {
	sum, _ := l.Total(ledger.Progress)
	ledger.Set(TotalBoard, sum)
}
