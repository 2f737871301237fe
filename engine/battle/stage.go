package battle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The shape of the quest.
const (
	StagesPerChapter = 10
	Stages           = 4 * StagesPerChapter
)

// Chapter is ten stages that share a map.
type Chapter struct {
	ID, Name, Story string
	coinValue       int
}

// Stage is one monster and what beating it brings.
type Stage struct {
	// Number counts from 1 through all chapters.
	Number  int
	Chapter Chapter
	Monster Fighter
	Taunt   string
	// Experience and Bounty, in coins, are for a win.
	Experience, Bounty int
}

// Boss reports whether the stage ends its chapter.
func (s Stage) Boss() bool { return s.Number%StagesPerChapter == 0 }

// FirstOfChapter returns the stage that opens the chapter of a stage.
func FirstOfChapter(stage int) int { return (stage-1)/StagesPerChapter*StagesPerChapter + 1 }

// StageAt returns the stage with a number from 1 to [Stages].
func StageAt(number int) Stage {
	stage := stageTable[number-1]
	stage.Number = number
	stage.Monster.Skills = slices.Clone(stage.Monster.Skills)
	return stage
}

var chapterTable = mustRead("chapters.csv", func(r *row) Chapter {
	return Chapter{ID: r.text("id"), Name: r.text("name"), Story: r.text("story"), coinValue: r.number("coin_value")}
})

var stageTable = mustRead("monsters.csv", parseStage)

func parseStage(r *row) Stage {
	stage := Stage{
		Monster: Fighter{
			ID: r.text("id"), Name: r.text("name"),
			MaxHealth: r.number("health"), Attack: r.number("attack"), Intelligence: r.number("intelligence"),
		},
		Taunt: r.text("taunt"), Experience: r.number("experience"), Bounty: r.number("bounty"),
	}
	if i := slices.IndexFunc(chapterTable, func(c Chapter) bool { return c.ID == r.text("chapter") }); i >= 0 {
		stage.Chapter = chapterTable[i]
	} else {
		r.check("chapter", fmt.Errorf("there is no chapter %q", r.text("chapter")))
	}
	for field := range strings.FieldsSeq(r.text("skills")) {
		id, digits, _ := strings.Cut(field, ":")
		level, err := strconv.Atoi(digits)
		if skillRowOf(id).name == "" || err != nil {
			r.check("skills", fmt.Errorf("%q is not a skill and its level, such as mend:2", field))
		}
		stage.Monster.Skills = append(stage.Monster.Skills, skillAt(id, level))
	}
	return stage
}
