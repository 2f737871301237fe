package screen

import (
	"fmt"
	"slices"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/battle"
)

// questName names the cabinet, its board and its saved career.
const questName = "quest"

func questCabinet() *cabinet.Cabinet {
	boards := []cabinet.Board{{Name: questName, Title: "Quest", Unit: "Coins"}}
	for stage := 1; stage <= battle.Stages; stage++ {
		boards = append(boards, cabinet.Board{Name: stageBoard(stage), Title: stageTitle(stage), Unit: "Coins", Series: "stage"})
	}
	return &cabinet.Cabinet{
		Name: questName, Title: "Quest", Rules: battle.Quest, Boards: boards, Simulate: simulateQuest,
		SumUp:   func(game *engine.Match, seats []cabinet.Facts) { seats[0].Detail = game },
		Solo:    &cabinet.Solo{Plan: planStage, Settle: settleStage, Recount: recountStages},
		Queries: []cabinet.Query{{Name: "skills", Help: "List the skills of Quest, and your level in each.", Run: listSkills}},
	}
}

func duelCabinet() *cabinet.Cabinet {
	return &cabinet.Cabinet{
		Name: "duel", Title: "Duel", Rules: battle.Duel, Simulate: simulateDuel,
		Match: &cabinet.Match{MinSeats: 2, MaxSeats: 2, Options: []cabinet.Option{{Name: "Classic", Config: battle.NewDuel()}}},
	}
}

func stageBoard(stage int) cabinet.BoardName { return cabinet.Series("stage").Board(stage) }

func stageTitle(stage int) string {
	return fmt.Sprintf("Stage %d: %s", stage, battle.StageAt(stage).Monster.Name)
}

func loadCareer(progress cabinet.Progress) (battle.Career, error) {
	career := battle.NewCareer()
	err := progress.Load(questName, &career)
	return career, err
}

// changeCareer edits the career as it is stored now, not as some screen last
// saw it, so that two connections cannot spend one diamond twice.
func changeCareer(ledger *cabinet.Ledger, edit func(*battle.Career) error) error {
	career, err := loadCareer(ledger.Progress)
	if err != nil {
		return err
	}
	if err := edit(&career); err != nil {
		return err
	}
	ledger.Save(questName, career)
	return nil
}

func planStage(ledger *cabinet.Ledger, level string) (cabinet.Plan, error) {
	career, err := loadCareer(ledger.Progress)
	if err != nil {
		return cabinet.Plan{}, err
	}
	stage := career.Frontier()
	if level != "" {
		if stage, err = strconv.Atoi(level); err != nil {
			return cabinet.Plan{}, fmt.Errorf("a stage is a number from 1 to %d, not %.20q", battle.Stages, level)
		}
	}
	config, err := career.Battle(stage)
	if err != nil {
		return cabinet.Plan{}, err
	}
	return cabinet.Plan{Config: config, Level: strconv.Itoa(stage), Title: stageTitle(stage), Board: stageBoard(stage), Opponents: 1}, nil
}

func settleStage(ledger *cabinet.Ledger, _ cabinet.Plan, facts cabinet.Facts) (receipt cabinet.Receipt) {
	game := facts.Detail.(*engine.Match)
	stage, result := game.View(0).(battle.View).Stage, game.Status().Outcome.Results[0]
	if result.Score > 0 {
		ledger.Submit(stageBoard(stage), cabinet.Score{Tier: result.Stars, Points: result.Score, Stars: result.Stars})
	}
	if result.Won {
		receipt.Onward = "Travel on"
	}
	ledger.Fail(changeCareer(ledger, func(career *battle.Career) error {
		receipt.Lines = spoilsLines(career.Settle(stage, result), career.Level())
		return nil
	}))
	return receipt
}

func spoilsLines(spoils battle.Spoils, level int) (lines []string) {
	if spoils.Experience > 0 {
		lines = append(lines, fmt.Sprintf("+%d experience, +%s", spoils.Experience, cabinet.Count(spoils.Coins, "coin")))
	}
	if spoils.Diamonds > 0 {
		lines = append(lines, fmt.Sprintf("+%d ◆ to spend in the shop", spoils.Diamonds))
	}
	if spoils.Levels > 0 {
		lines = append(lines, fmt.Sprintf("You reach level %d!", level))
	}
	return lines
}

func recountStages(ledger *cabinet.Ledger) {
	var total cabinet.Score
	for stage := 1; stage <= battle.Stages; stage++ {
		best, _ := ledger.Best(stageBoard(stage))
		total.Stars, total.Points = total.Stars+best.Stars, total.Points+best.Points
	}
	total.Tier = total.Stars
	ledger.Set(questName, total)
}

// skillLine is one line of the skills command. Level is 0 for a skill that is not owned.
type skillLine struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Element string `json:"element"`
	Passive bool   `json:"passive"`
	Level   int    `json:"level"`
	Cost    int    `json:"cost"`
	Carried bool   `json:"carried"`
	Effect  string `json:"effect"`
}

func listSkills(progress cabinet.Progress, _ int) (any, error) {
	career, err := loadCareer(progress)
	if err != nil {
		return nil, err
	}
	var lines []skillLine
	for _, s := range battle.Skills(1) {
		level := career.Skills[s.ID]
		lines = append(lines, skillLine{
			s.ID, s.Name(), s.Element.String(), s.Passive(), level, s.Cost,
			slices.Contains(career.Carried, s.ID), s.At(max(level, 1)).Describe(career.Hero().Attack),
		})
	}
	return lines, nil
}
