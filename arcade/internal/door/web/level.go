package web

import (
	"net/http"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/door/preview"
	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/words"
)

type levelPage struct {
	workshop.Level
	Command string
	Table   table
}

func (p levelPage) card() preview.Card {
	return preview.Card{
		Title:   words.Format("%s, a level by %s", p.Name, p.Maker),
		Picture: "/picture/workshop/" + p.Code,
	}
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
	}
	page.Table.Rows, page.Table.Total = s.Boards.Top(board, level.Bot, 0, rowsOnPage)
	return page, nil
}
