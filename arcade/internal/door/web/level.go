package web

import (
	"fmt"
	"net/http"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/workshop"
)

type levelPage struct {
	workshop.Level
	Command    string
	Table      table
	Rows, Cols int
	Tiles      []tile
}

// tile is one cell of a level's picture.
type tile struct {
	Row, Col int
	Colour   string
}

func (s *Site) level(r *http.Request) (any, error) { return s.Level(r.PathValue("code")) }

func (s *Site) levelPage(r *http.Request) (any, error) {
	level, err := s.Level(r.PathValue("code"))
	if err != nil {
		return nil, err
	}
	board, err := s.Boards.Board(cabinet.MadeBoards.Named(level.Code))
	if err != nil {
		return nil, err
	}
	page := levelPage{
		Level:   level,
		Command: s.Address.Command("workshop " + level.Code),
		Table:   table{Board: board, Brief: true, Replays: s.replays()},
		Rows:    len(level.Outline.Picture),
	}
	page.Table.Rows, page.Table.Total = s.Boards.Top(board, level.Bot, 0, rowsOnPage)
	for row, colours := range level.Outline.Picture {
		page.Cols = len(colours)
		for col, colour := range colours {
			if colour != 0 {
				page.Tiles = append(page.Tiles, tile{row, col, fmt.Sprintf("#%06x", colour)})
			}
		}
	}
	return page, nil
}
