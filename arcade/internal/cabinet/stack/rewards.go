package stack

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/stack"
)

func (l Levels) settle(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) cabinet.Receipt {
	view := facts.Detail.(stack.View)
	if !facts.Won {
		left := TilesLeft(view)
		return cabinet.Receipt{
			Shortfall: words.Plural(left, "%d tile left", "%d tiles left"),
			Lines: []words.Text{
				words.Plural(view.Total, "Cleared %d of %d tile", "Cleared %d of %d tiles", view.Total-left,
					view.Total),
			},
		}
	}
	receipt := cabinet.Receipt{Lines: []words.Text{
		words.Format("Props kept +%d, speed +%d", view.Score.Props, view.Score.Speed),
	}}
	board := plan.Board
	if board != DailyBoard {
		// The list may have changed since the game began, and the plan's number with it.
		n, err := l.number(mapPrefix + view.Name)
		if err != nil {
			return receipt
		}
		board = LevelBoards.Board(n)
		if n < len(l) {
			receipt.Next = MapLevel(l[n])
		}
	}
	if _, again := ledger.Best(board); !again && ledger.AddRegionStar() {
		receipt.Lines = append(receipt.Lines, words.Format("A star for %.23s", words.Lookup(ledger.Region())))
	}
	ledger.Submit(board, cabinet.Score{Points: facts.Score, Stars: facts.Stars})
	return receipt
}

func (l Levels) recount(ledger *cabinet.Ledger) {
	sum, _ := l.Total(ledger.Progress)
	ledger.Set(TotalBoard, sum)
}
