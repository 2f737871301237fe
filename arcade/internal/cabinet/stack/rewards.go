package stack

import (
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/stack"
)

func (l Levels) settle(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) cabinet.Receipt {
	view := facts.Detail.(stack.View)
	if !facts.Won {
		left := TilesLeft(view)
		return cabinet.Receipt{
			Shortfall: words.Format("%s left", words.Plural(left, "%d tile", "%d tiles")),
			Lines:     []words.Text{words.Format("Cleared %d of %d tiles", view.Total-left, view.Total)},
		}
	}
	receipt := cabinet.Receipt{Lines: []words.Text{
		words.Format("Props kept +%d, speed +%d", view.Score.Props, view.Score.Speed),
	}}
	if _, again := ledger.Best(plan.Board); !again && ledger.AddRegionStar() {
		receipt.Lines = append(receipt.Lines, words.Format("A star for %.23s", ledger.Region()))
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
