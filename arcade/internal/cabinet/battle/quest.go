package battle

import (
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

// QuestName names the cabinet, its board and its saved career.
const QuestName = "quest"

const stageBoards cabinet.Series = "stage"

// Quest returns the cabinet in which a hero fights forty monsters.
func Quest() *cabinet.Cabinet {
	boards := []cabinet.Board{{Name: QuestName, Title: "Quest", Unit: "Coins"}}
	for stage := 1; stage <= battle.Stages; stage++ {
		boards = append(boards, cabinet.Board{Name: stageBoards.Board(stage), Title: StageTitle(stage), Unit: "Coins", Series: stageBoards, WinTier: 1})
	}
	return &cabinet.Cabinet{
		Name: QuestName, Title: "Quest", Rules: battle.Quest, Boards: boards,
		Solo:    &cabinet.Solo{Plan: planStage, Settle: settleStage, Recount: recountStages},
		Queries: []cabinet.Query{{Name: "skills", Help: "List the skills of Quest, and your level in each.", Run: listSkills}},
		SumUp:   sumUp(battle.Quest), Badges: questBadges, Tasks: questTasks, Simulate: simulateQuest,
	}
}

// StageTitle names a stage and its monster.
func StageTitle(stage int) words.Text {
	return words.Format("Stage %d: %s", stage, words.Lookup(battle.StageAt(stage).Monster.Name))
}

var (
	stageTitle = words.Define("quest.stage", func(r words.Ref) words.Text { return StageTitle(r.N) })
	stageStake = words.Fixed("quest.stake", "Giving up loses this battle's coins and experience.")
)

func planStage(ledger *cabinet.Ledger, level string) (cabinet.Plan, error) {
	career, err := LoadCareer(ledger.Progress)
	if err != nil {
		return cabinet.Plan{}, err
	}
	stage := career.Frontier()
	if level != "" {
		if stage, err = strconv.Atoi(level); err != nil {
			return cabinet.Plan{}, words.Errorf("a stage is a number from 1 to %d, not %.20q", battle.Stages, level)
		}
	}
	config, err := career.Battle(stage)
	if err != nil {
		return cabinet.Plan{}, err
	}
	return cabinet.Plan{
		Config: config, Level: strconv.Itoa(stage), Title: stageTitle.With(stage, ""), Board: stageBoards.Board(stage), Opponents: 1,
		Stake: stageStake,
	}, nil
}

func settleStage(ledger *cabinet.Ledger, _ cabinet.Plan, facts cabinet.Facts) (receipt cabinet.Receipt) {
	end, result := facts.Detail.(ending), facts.Result
	stage := end.stage
	if result.Score > 0 {
		ledger.Submit(stageBoards.Board(stage), cabinet.Score{Tier: result.Stars, Points: result.Score, Stars: result.Stars})
	}
	if result.Won {
		receipt.Onward = "Travel on"
	} else {
		receipt.Shortfall = words.Format("%d damage short", end.short)
	}
	ledger.Fail(ChangeCareer(ledger, func(career *battle.Career) error {
		receipt.Lines = spoilsLines(career.Settle(stage, result), career.Level())
		return nil
	}))
	return receipt
}

func spoilsLines(spoils battle.Spoils, level int) (lines []words.Text) {
	if spoils.Experience > 0 {
		lines = append(lines, words.Format("+%d experience, +%s", spoils.Experience, words.Plural(spoils.Coins, "%d coin", "%d coins")))
	}
	if spoils.Diamonds > 0 {
		lines = append(lines, words.Format("+%d ◆ to spend in the shop", spoils.Diamonds))
	}
	if spoils.Levels > 0 {
		lines = append(lines, words.Format("You reach level %d!", level))
	}
	return lines
}

func recountStages(ledger *cabinet.Ledger) {
	var total cabinet.Score
	for stage := 1; stage <= battle.Stages; stage++ {
		best, _ := ledger.Best(stageBoards.Board(stage))
		total.Stars, total.Points = total.Stars+best.Stars, total.Points+best.Points
	}
	total.Tier = total.Stars
	ledger.Set(QuestName, total)
}
