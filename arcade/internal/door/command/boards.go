package command

import (
	"fmt"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/ranking"
)

type top struct {
	Board     cabinet.BoardName `arg:"" optional:""`
	Limit     int               `default:"${rows}" placeholder:"N" help:"How many rows."`
	Bots      bool              `help:"Rank bots, not people."`
	Following bool              `help:"Rank only you and those you follow."`
}

func (t top) Run(c *call) error {
	if t.Limit < 1 || t.Limit > ranking.MaxRows {
		return usageError{fmt.Errorf("--limit is 1 to %d", ranking.MaxRows)}
	}
	if t.Board == "" {
		t.Board = c.hall.Boards.All()[0].Name
	}
	board, err := c.hall.Boards.Board(t.Board)
	if err != nil {
		return err
	}
	if t.Following && !board.Teams {
		rows := c.player.Social.Among(board)
		return c.show(rows[:min(len(rows), t.Limit)], nil)
	}
	rows, _ := c.hall.Boards.Top(board, t.Bots, 0, t.Limit)
	return c.show(rows, nil)
}

type replay struct {
	ID string `arg:""`
}

func (r replay) Run(c *call) error {
	return c.hall.WriteReplay(c.player.Context(), c.player.Origin, r.ID, c.Out)
}

type rooms struct{}

func (rooms) Run(c *call) error { return c.show(c.player.Rooms.Listed(), nil) }
