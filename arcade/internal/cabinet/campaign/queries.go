package campaign

import (
	"cmp"
	"strconv"
	"strings"

	"gemfall/arcade/internal/cabinet"
)

type listedLevel struct {
	ID    int    `json:"id"`
	Name  string `json:"name"`
	State string `json:"state"`
	Stars int    `json:"stars"`
	Best  int    `json:"best"`
}

func (l Levels) list(progress cabinet.Progress, _ int) (any, error) {
	list := make([]listedLevel, len(l))
	trail := l.Trail(progress)
	for i := range l {
		stop := trail.At(i)
		list[i] = listedLevel{l[i].ID, l[i].Name, stop.State.String(), stop.Stars, stop.Best}
	}
	return list, nil
}

// levelDescription keeps the names that level files use.
type levelDescription struct {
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
	// Pieces are those beyond plain gems, and Goals the kind of each goal.
	Pieces names   `json:"pieces"`
	Goals  names   `json:"goals"`
	Boss   *string `json:"boss"`
	Hard   bool    `json:"hard"`
}

// names is a list in JSON, and has commas in text, since a name can be two words.
type names []string

func (n names) String() string { return cmp.Or(strings.Join(n, ", "), "-") }

func (l Levels) describe(_ cabinet.Progress, id int) (any, error) {
	i, err := l.find(strconv.Itoa(id))
	if err != nil {
		return nil, err
	}
	level := l[i]
	description := levelDescription{
		ID:          level.ID,
		Name:        level.Name,
		Type:        level.Type(),
		Rows:        level.Board.Rows(),
		Cols:        level.Board.Cols(),
		Colours:     level.Colours,
		Time:        level.Time,
		Moves:       level.Moves,
		PlanNum:     level.Crates(),
		TargetScore: level.TargetScore,
		Objective:   level.Objective(),
		Pieces:      names{},
		Hard:        level.Hard,
	}
	for _, piece := range level.Pieces() {
		description.Pieces = append(description.Pieces, piece.String())
	}
	for _, goal := range level.Goals {
		description.Goals = append(description.Goals, string(goal.Kind))
	}
	if level.Boss != nil {
		description.Boss = &level.Boss.Name
	}
	return description, nil
}
