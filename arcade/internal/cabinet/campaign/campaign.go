package campaign

import (
	"encoding/json"
	"slices"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/coach"
	"gemfall/arcade/internal/words"
	"gemfall/engine/campaign"
)

// The campaign's boards.
const (
	TotalBoard  cabinet.BoardName = "campaign"
	LevelBoards cabinet.Series    = "level"
	// WinTier ranks any win on a level above any loss.
	WinTier = 1
)

// Cabinet returns the campaign through these levels.
func (l Levels) Cabinet() *cabinet.Cabinet {
	boards := []cabinet.Board{{Name: TotalBoard, Title: "Campaign"}}
	phrases := campaign.Phrases()
	for _, level := range l {
		boards = append(boards, cabinet.Board{
			Name:    levelBoard(level.ID),
			Title:   title(level).Text(),
			Series:  LevelBoards,
			WinTier: WinTier,
			Level:   identity(level),
		})
		phrases = append(phrases, phrasesOf(level)...)
	}
	return &cabinet.Cabinet{
		Name:   "campaign",
		Title:  "Campaign",
		Rules:  campaign.Rules,
		Boards: boards,
		Solo:   &cabinet.Solo{Plan: l.plan, Settle: l.settle, Recount: l.recount, LevelOf: levelOf, Race: l.pace},
		Queries: []cabinet.Query{
			{Name: "levels", Help: "List the campaign's levels and your progress.", Run: l.list},
			{Name: "level", Help: "Describe one level.", Numbered: true, Run: l.describe},
		},
		NewObserver: newObserver,
		SumUp:       sumUp,
		Review:      coach.Solo.Review,
		Badges:      l.badges(),
		Tasks:       l.tasks(),
		Phrases:     phrases,
		Simulate:    l.simulate,
		Check:       check,
		CheckExt:    ".xml",
	}
}

// phrasesOf lists the words of a level that players see.
func phrasesOf(level campaign.Level) []string {
	phrases := []string{level.Name}
	if level.Tip != "" {
		phrases = append(phrases, level.Tip)
	}
	if level.Boss != nil {
		phrases = append(phrases, level.Boss.Name)
	}
	return phrases
}

var levelTitle = words.Define("campaign.level", func(r words.Ref) words.Text { return words.Format("Level %d", r.N) })

func title(level campaign.Level) words.Ref { return levelTitle.With(level.ID, "") }

// identity leaves out what only describes a level, so that rewording one keeps its board.
func identity(level campaign.Level) cabinet.Level {
	// A field that is added later is left out while it is zero, so that it changes no earlier edition.
	rules := struct {
		TwoStars   int            `json:",omitempty"`
		ThreeStars int            `json:",omitempty"`
		Seekers    bool           `json:",omitempty"`
		Boss       *campaign.Boss `json:",omitempty"`
	}{TwoStars: level.TwoStars, ThreeStars: level.ThreeStars, Seekers: level.Seekers}
	if level.Boss != nil {
		boss := *level.Boss
		boss.Name, boss.Face = "", ""
		rules.Boss = &boss
	}
	edition := cabinet.EditionOf(level.Board, level.Colours, level.Time, level.Moves, level.Goals, rules)
	return cabinet.Level{Pack: "campaign", ID: strconv.Itoa(level.ID), Edition: edition}
}

func levelOf(text json.RawMessage) (cabinet.Level, error) {
	var config campaign.Config
	err := json.Unmarshal(text, &config)
	return identity(config.Level), err
}

func (l Levels) plan(ledger *cabinet.Ledger, name string) (plan cabinet.Plan, err error) {
	name, untimed := cutUntimed(name)
	name, helped := cutHelp(name)
	trail := l.Trail(ledger.Progress)
	i := trail.Frontier()
	if name != "" {
		i, err = l.find(name)
	}
	if err != nil {
		return plan, err
	}
	level := l[i]
	switch {
	case trail.At(i).State == Locked:
		return plan, words.Errorf("level %d is locked; pass level %d to open it", level.ID, l[i-1].ID)
	case untimed && level.Time > 0:
		return planUntimed(level), nil
	case helped:
		return planWithHelp(ledger, level)
	}
	return cabinet.Plan{
		Config: campaign.LevelConfig(level),
		Level:  strconv.Itoa(level.ID),
		Title:  title(level),
		Board:  levelBoard(level.ID),
		Timed:  level.Time > 0,
	}, nil
}

func (l Levels) pace(name string) cabinet.Pace {
	switch i, err := l.find(name); {
	case err != nil:
		return cabinet.NoRace
	case l[i].Time > 0:
		return cabinet.ByTime
	}
	return cabinet.ByMove
}

func (l Levels) settle(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) (receipt cabinet.Receipt) {
	end := facts.Detail.(summary).end
	board := LevelBoards.Board(end.Level)
	before, _ := ledger.Best(board)
	switch {
	case !facts.Won:
		return settleLoss(ledger, plan, facts, before)
	case end.Aided:
		ledger.MarkWon(board, WinTier)
		receipt.Lines = []words.Text{"Win without help for stars"}
		if _, untimed := cutUntimed(plan.Level); untimed {
			receipt.Lines = []words.Text{"Only a timed win earns stars"}
		}
	default:
		ledger.Submit(plan.Board, cabinet.Score{Tier: WinTier, Points: facts.Score, Stars: facts.Stars})
		forgetLosses(ledger, end.Level)
		if before.Stars <= facts.Stars {
			receipt.Lines = nextStar(end, facts.Stars)
		}
	}
	// A saved game can outlive its level, if that was removed meanwhile.
	i, err := l.find(strconv.Itoa(end.Level))
	if err != nil {
		return receipt
	}
	if i+1 < len(l) {
		receipt.Next = strconv.Itoa(l[i+1].ID)
	}
	if before.Tier != WinTier {
		receipt.Lines = append(receipt.Lines, l.announce(i+1, ledger.InPack()))
	}
	return receipt
}

func settleLoss(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts, best cabinet.Score) cabinet.Receipt {
	end := facts.Detail.(summary).end
	receipt := cabinet.Receipt{Shortfall: shortfall(end.Goals)}
	if facts.Score == 0 || end.Aided {
		return receipt
	}
	ledger.Submit(plan.Board, cabinet.Score{Points: facts.Score}) // it is no record, but it counts towards the total
	if best.Tier != WinTier && noteLoss(ledger, end.Level) {
		receipt.Next, receipt.NextLabel = HelpedLevel(end.Level), "Try with help"
		receipt.Lines = []words.Text{"Help gives a head start, no stars"}
	}
	return receipt
}

// announce tells of the opening of the level at an index, which may be past the end.
func (l Levels) announce(i int, inPack bool) words.Text {
	switch {
	case i == len(l) && inPack:
		return "You have finished the pack!"
	case i == len(l):
		return "You have finished the campaign!"
	case l[i].World != l[i-1].World:
		return words.Format("New world: %s", words.Lookup(campaign.Worlds()[l[i].World-1].Name))
	}
	return words.Format("Level %d is open", l[i].ID)
}

func (l Levels) recount(ledger *cabinet.Ledger) {
	ledger.Set(TotalBoard, l.Standing(ledger.Progress).Total)
	l.keepOpen(ledger)
}

// keepOpen notes the levels that the player's wins have opened, so that no change of the level file can lock them.
func (l Levels) keepOpen(ledger *cabinet.Ledger) {
	for i, level := range slices.Backward(l) {
		if best, _ := ledger.Best(levelBoard(level.ID)); best.Tier == WinTier {
			for _, open := range l[:min(i+2, len(l))] {
				ledger.KeepOpen(LevelBoards.Board(open.ID))
			}
			return
		}
	}
}
