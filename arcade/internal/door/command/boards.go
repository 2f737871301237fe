package command

import (
	"fmt"
	"io"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/ranking"
)

type top struct {
	Board     cabinet.BoardName `arg:"" optional:""`
	Limit     int               `default:"${rows}" placeholder:"N" help:"How many rows."`
	Bots      bool              `help:"Rank bots, not people."`
	Following bool              `help:"Rank only you and those you follow."`
}

type rankings interface {
	Board(name cabinet.BoardName) (cabinet.Board, error)
	Top(board cabinet.Board, bots bool, offset, limit int) (rows []cabinet.Row, total int)
}

type player interface{ Progress() cabinet.Progress }

func (t top) Run(c *call, boards rankings, p player) error {
	if t.Limit < 1 || t.Limit > ranking.MaxRows {
		return usageError{fmt.Errorf("--limit is 1 to %d", ranking.MaxRows)}
	}
	board, err := boards.Board(t.Board)
	if err != nil {
		return err
	}
	if t.Following && !board.Teams {
		rows := p.Progress().AmongFriends(board.Name)
		return c.show(rows[:min(len(rows), t.Limit)], nil)
	}
	rows, _ := boards.Top(board, t.Bots, 0, t.Limit)
	return c.show(rows, nil)
}

type replay struct {
	ID string `arg:""`
}

func (r replay) Run(c *call, stored interface{ WriteReplay(string, io.Writer) error }) error {
	return stored.WriteReplay(r.ID, c.Out)
}

type rooms struct{}

func (rooms) Run(c *call, open interface{ Listed() []lobby.RoomInfo }) error {
	return c.show(open.Listed(), nil)
}
