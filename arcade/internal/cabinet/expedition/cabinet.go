// Package expedition is the Expedition's place in the arcade: its tiers, the
// week's run, the perks that play unlocks, and where a run ranks. It knows no screen.
package expedition

import (
	"strconv"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/expedition"
)

// Name is what players and bots type.
const Name = "expedition"

// The boards.
const (
	Board     cabinet.BoardName = "expedition"
	WeekBoard cabinet.BoardName = "expedition:week"
)

var (
	allTime = cabinet.Board{Name: Board, Title: "Expedition", Stages: expedition.Boards}
	weekly  = cabinet.Board{
		Name: WeekBoard, Title: "Expedition, this week", Stages: expedition.Boards, Period: cabinet.Week,
	}
)

// thisWeek is the level that people type. Screens use [WeekLevel], which stays the same run when the week ends.
const thisWeek = "week"

var (
	tierTitle = words.Define("expedition.tier", func(r words.Ref) words.Text {
		return words.Format("Expedition, tier %d", r.N)
	})
	weekTitle     = words.Fixed("expedition.week", "Weekly Expedition")
	practiceTitle = words.Fixed("expedition.practice", "Weekly practice")
	newRun        = words.Fixed("expedition.again", "New run")
	practise      = words.Fixed("expedition.practise", "Practise")
	runStake      = words.Fixed("expedition.stake", "If you give up, the run ends as far as it has come.")
	weekStake     = words.Fixed("expedition.week.stake",
		"This is the week's one ranked attempt. If you give up, it stands as far as it has come.")
)

// Cabinet returns the game as the arcade runs it.
func Cabinet() *cabinet.Cabinet {
	return &cabinet.Cabinet{
		Name:  Name,
		Title: "Expedition",
		Rules: expedition.Rules,
		Solo: &cabinet.Solo{
			Plan:   plan,
			Settle: settle,
			Daily:  &cabinet.Daily{Title: "Weekly Expedition", Period: cabinet.Week, Level: WeekLevel, Done: weekDone},
		},
		Boards:      []cabinet.Board{allTime, weekly},
		Queries:     []cabinet.Query{{Name: "perks", Help: "List the Expedition's perks.", Run: listPerks}},
		NewObserver: newObserver,
		SumUp:       sumUp,
		Badges:      badges,
		Tasks:       tasks,
		Phrases:     expedition.Phrases(),
		Simulate:    simulate,
	}
}

func monday(day time.Time) time.Time { return day.UTC().Truncate(cabinet.Week) }

func weekOf(day time.Time) string { return monday(day).Format(time.DateOnly) }

// WeekLevel names the run of a day's week.
func WeekLevel(day time.Time) string { return thisWeek + ":" + weekOf(day) }

func weekDone(progress cabinet.Progress) bool {
	journal, _ := ReadJournal(progress) // one that cannot be read shows nothing as done
	return journal.WeekResult(progress.Now) != nil
}

func plan(ledger *cabinet.Ledger, level string) (cabinet.Plan, error) {
	journal, err := ReadJournal(ledger.Progress)
	switch {
	case err != nil:
		return cabinet.Plan{}, err
	case level == "":
		return planTier(journal, journal.OpenTier()), nil
	case level == thisWeek, level == WeekLevel(ledger.Now):
		return planWeek(ledger, journal), nil
	case strings.HasPrefix(level, thisWeek+":"):
		now := WeekLevel(ledger.Now)
		return cabinet.Plan{}, words.Errorf("only this week's Expedition can be played, which is %s", now)
	}
	tier, err := strconv.Atoi(level)
	switch {
	case err != nil || tier < 1 || tier > expedition.Tiers:
		return cabinet.Plan{}, words.Errorf("the Expedition has no level %.20q; give a tier from 1 to %d, or %s",
			level, expedition.Tiers, thisWeek)
	case tier > journal.OpenTier():
		return cabinet.Plan{}, words.Errorf("tier %d is locked; win tier %d to open it", tier, tier-1)
	}
	return planTier(journal, tier), nil
}

func planTier(journal Journal, tier int) cabinet.Plan {
	return cabinet.Plan{
		Config: expedition.TierConfig(tier, journal.Unlocking()),
		Level:  strconv.Itoa(tier),
		Title:  tierTitle.With(tier, ""),
		Board:  Board,
		Stake:  runStake,
		Again:  newRun,
	}
}

// planWeek spends the ranked attempt as the run starts, so that leaving a bad one does
// not give it back. Practice is kept from view too, since it shows the same boards.
func planWeek(ledger *cabinet.Ledger, journal Journal) cabinet.Plan {
	end := cabinet.PeriodEnd(ledger.Now, cabinet.Week)
	plan := cabinet.Plan{
		Config:  expedition.WeekConfig(ledger.SeedOn(Name, monday(ledger.Now))),
		Level:   WeekLevel(ledger.Now),
		Title:   practiceTitle,
		Private: true,
		Sealed:  end,
		Again:   practise,
	}
	if journal.BeganWeek(ledger.Now) {
		return plan
	}
	journal.Week, journal.Result = weekOf(ledger.Now), nil
	ledger.Save(Name, journal)
	plan.Title, plan.Board, plan.Closes = weekTitle, WeekBoard, end
	if !ledger.Guest() {
		plan.Stake = weekStake
	}
	return plan
}

type perkDescription struct {
	ID       expedition.PerkID `json:"id"`
	Name     words.Text        `json:"name"`
	Family   expedition.Family `json:"family"`
	Rare     bool              `json:"rare"`
	Unlocked bool              `json:"unlocked"`
	Found    bool              `json:"found"`
	Text     words.Text        `json:"text"`
}

func listPerks(progress cabinet.Progress, _ int) (any, error) {
	journal, err := ReadJournal(progress)
	var list []perkDescription
	for _, perk := range expedition.Perks() {
		list = append(list, perkDescription{
			ID:       perk.ID,
			Name:     words.Lookup(perk.Name),
			Family:   perk.Family,
			Rare:     perk.Rare,
			Unlocked: journal.Unlocked(perk),
			Found:    journal.HasFound(perk.ID),
			Text:     words.Lookup(perk.Text),
		})
	}
	return list, err
}
