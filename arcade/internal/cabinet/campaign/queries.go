package campaign

import (
	"strconv"

	"gemfall/arcade/internal/cabinet"
)

func (l Levels) list(progress cabinet.Progress, _ int) (any, error) {
	return l.Trail(progress), nil
}

// levelSheet keeps the names that level files use.
type levelSheet struct {
	ID          int    `json:"id"`
	Name        string `json:"name"`
	Type        string `json:"type"`
	Rows        int    `json:"rows"`
	Cols        int    `json:"cols"`
	Colours     int    `json:"colours"`
	Time        int    `json:"time"`
	Moves       int    `json:"moves"`
	PlanNum     int    `json:"planNum"`
	TargetScore int    `json:"targetScore"`
	Objective   string `json:"objective"`
}

func (l Levels) describe(_ cabinet.Progress, id int) (any, error) {
	i, err := l.find(strconv.Itoa(id))
	if err != nil {
		return nil, err
	}
	level := l[i]
	return levelSheet{
		ID: level.ID, Name: level.Name, Type: level.Type(), Rows: level.Board.Rows(), Cols: level.Board.Cols(),
		Colours: level.Colours, Time: level.Time, Moves: level.Moves, PlanNum: level.Crates(),
		TargetScore: level.TargetScore, Objective: level.Objective(),
	}, nil
}
