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
		boards = append(boards, cabinet.Board{
			Name: stageBoards.Board(stage), Title: StageTitle(stage), Unit: "Coins", Series: stageBoards, WinTier: 1,
		})
	}
	return &cabinet.Cabinet{
		Name:   QuestName,
		Title:  "Quest",
		Rules:  battle.Quest,
		Boards: boards,
		Solo:   &cabinet.Solo{Plan: planStage, Settle: settleStage, Recount: recountStages},
		Queries: []cabinet.Query{
			{Name: "skills", Help: "List the skills of Quest, and your level in each.", Run: listSkills},
		},
		NewObserver: newObserver,
		SumUp:       sumUp(battle.Quest),
		Badges:      questBadges,
		Tasks:       questTasks,
		Phrases:     battle.Phrases(),
		Simulate:    simulateQuest,
	}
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
	stage := career.NextStage()
	if level != "" {
		stage, err = strconv.Atoi(level)
		if err != nil {
			return cabinet.Plan{}, words.Errorf("a stage is a number from 1 to %d, not %.20q", battle.Stages, level)
		}
	}
	if ledger.EverythingOpen() {
		career, err = standardCareer(stage)
		if err != nil {
			return cabinet.Plan{}, err
		}
	}
	config, err := career.Battle(stage)
	if err != nil {
		return cabinet.Plan{}, err
	}
	return cabinet.Plan{
		Config:    config,
		Level:     strconv.Itoa(stage),
		Title:     stageTitle.With(stage, ""),
		Board:     stageBoards.Board(stage),
		Opponents: 1,
		Stake:     stageStake,
	}, nil
}

func settleStage(ledger *cabinet.Ledger, _ cabinet.Plan, facts cabinet.Facts) (receipt cabinet.Receipt) {
	end, result := facts.Detail.(ending), facts.Result
	if result.Score > 0 {
		score := cabinet.Score{Tier: result.Stars, Points: result.Score, Stars: result.Stars}
		ledger.Submit(stageBoards.Board(end.stage), score)
	}
	bounty := 0
	if result.Won {
		receipt.Onward = "Travel on"
		bounty = battle.StageAt(end.stage).Bounty
	} else {
		receipt.Shortfall = words.Format("%d damage short", end.short)
	}
	ledger.Fail(ChangeCareer(ledger, func(career *battle.Career) error {
		receipt.Lines = rewardLines(career.Settle(end.stage, result), bounty, career)
		return nil
	}))
	return receipt
}

// rewardLines says where the coins came from and where they went, since they never stay as coins for long.
func rewardLines(reward battle.Reward, bounty int, career *battle.Career) []words.Text {
	if reward.Coins == 0 {
		return nil
	}
	experience := words.Format("+%d experience", reward.Experience)
	if reward.Levels > 0 {
		experience = words.Format("+%d experience: now level %d!", reward.Experience, career.Level())
	}
	gathered := reward.Coins - bounty
	coins := words.Plural(gathered, "%d coin gathered", "%d coins gathered")
	if bounty > 0 {
		coins = words.Plural(gathered, "%d coin and a bounty of %d", "%d coins and a bounty of %d", gathered, bounty)
	}
	diamonds := CoinsToDiamond(career)
	if reward.Diamonds > 0 {
		diamonds = words.Plural(reward.Diamonds, "Coins turn into %d diamond ◆", "Coins turn into %d diamonds ◆")
	}
	return []words.Text{experience, coins, diamonds}
}

// CoinsToDiamond says how far off a career's next diamond is.
func CoinsToDiamond(career *battle.Career) words.Text {
	missing := battle.CoinsPerDiamond - career.Coins
	return words.Plural(missing, "%d more coin makes a diamond", "%d more coins make a diamond")
}

func recountStages(ledger *cabinet.Ledger) {
	var total cabinet.Score
	for stage := 1; stage <= battle.Stages; stage++ {
		best, _ := ledger.Best(stageBoards.Board(stage))
		total.Stars += best.Stars
		total.Points += best.Points
	}
	total.Tier = total.Stars
	ledger.Set(QuestName, total)
}
