package stack

import (
	"encoding/json"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/stack"
)

// The names of the cabinet, of the level that changes each day, and of their boards.
const (
	Name       = "stack"
	DailyLevel = "daily"

	TotalBoard cabinet.BoardName = Name
	DailyBoard cabinet.BoardName = "stack-daily"
	// LevelBoards has one board for each level.
	LevelBoards cabinet.Series = Name
)

// Cabinet returns Stack with these levels.
func (l Levels) Cabinet() *cabinet.Cabinet {
	return &cabinet.Cabinet{
		Name: Name, Title: "Stack", Rules: stack.Rules, Boards: l.boards(),
		Solo:  &cabinet.Solo{Plan: l.plan, Settle: l.settle, Recount: l.recount, LevelOf: levelOf, Race: func(string) cabinet.Pace { return cabinet.ByTime }},
		SumUp: sumUp, Badges: l.badges(), Tasks: tasks,
		Simulate: l.simulate, Check: check, CheckExt: ".json",
	}
}

func (l Levels) boards() []cabinet.Board {
	boards := []cabinet.Board{
		{Name: TotalBoard, Title: "Stack"},
		{Name: DailyBoard, Title: "Daily pile", Period: cabinet.Day},
		cabinet.Regions,
	}
	for i, pile := range l {
		boards = append(boards, cabinet.Board{Name: LevelBoards.Board(i + 1), Title: words.Format("Stack %s", i+1), Series: LevelBoards, Level: identity(pile)})
	}
	return boards
}

// identity knows a map by its name, wherever it stands in the list.
func identity(pile stack.Map) cabinet.Level {
	level := cabinet.Level{Pack: Name, ID: pile.Name}
	pile.Name = ""
	level.Edition = cabinet.EditionOf(pile)
	return level
}

func levelOf(config json.RawMessage) (cabinet.Level, error) {
	var pile stack.Map
	err := json.Unmarshal(config, &pile)
	return identity(pile), err
}
