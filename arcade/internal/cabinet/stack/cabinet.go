package stack

import (
	"encoding/json"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/stack"
)

// The names of the cabinet and of its boards.
const (
	Name = "stack"

	TotalBoard cabinet.BoardName = Name
	DailyBoard cabinet.BoardName = "stack-daily"
	// LevelBoards has one board for each level.
	LevelBoards cabinet.Series = Name
)

// Cabinet returns Stack with these levels.
func (l Levels) Cabinet() *cabinet.Cabinet {
	return &cabinet.Cabinet{
		Name:   Name,
		Title:  "Stack",
		Rules:  stack.Rules,
		Boards: l.boards(),
		Solo: &cabinet.Solo{
			Plan:    l.plan,
			Settle:  l.settle,
			Recount: l.recount,
			LevelOf: levelOf,
			Daily:   &cabinet.Daily{Title: "Daily pile", Level: DailyLevel, Done: clearedDaily},
			Race:    func(string) cabinet.Pace { return cabinet.ByTime },
		},
		NewObserver: newObserver,
		SumUp:       sumUp,
		Badges:      l.badges(),
		Tasks:       tasks,
		Phrases:     phrases(),
		Simulate:    l.simulate,
		Check:       check,
		CheckExt:    ".json",
	}
}

func phrases() []string {
	all := []string{stack.Daily(engine.Seed{}).Name}
	for _, pile := range stack.Maps() {
		all = append(all, pile.Name)
	}
	for _, refusal := range stack.Refusals() {
		all = append(all, refusal.Error())
	}
	return all
}

func (l Levels) boards() []cabinet.Board {
	boards := []cabinet.Board{
		{Name: TotalBoard, Title: "Stack"},
		{Name: DailyBoard, Title: "Daily pile", Period: cabinet.Day},
		cabinet.Regions,
	}
	for i, pile := range l {
		boards = append(boards, cabinet.Board{
			Name:   LevelBoards.Board(i + 1),
			Title:  words.Format("Stack %d", i+1),
			Series: LevelBoards,
			Level:  identity(pile),
		})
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
