package expedition

import (
	"slices"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/expedition"
)

func settle(ledger *cabinet.Ledger, plan cabinet.Plan, facts cabinet.Facts) cabinet.Receipt {
	run := facts.Detail.(story)
	journal, err := ReadJournal(ledger.Progress)
	if err != nil {
		ledger.Fail(err)
		return cabinet.Receipt{}
	}
	before, result := journal, run.result
	ofWeek := plan.Board != Board
	if ofWeek {
		result.Week, result.Practice = weekOf(ledger.Now), plan.Board == ""
	}
	journal.note(run, ofWeek)
	if plan.Board == WeekBoard && journal.BeganWeek(ledger.Now) {
		journal.Result = &result
	}
	ledger.Save(Name, journal)
	// Setting out on a higher tier must not outrank a win on the one below.
	if plan.Board == WeekBoard && result.Points > 0 || plan.Board == Board && result.Cleared > 0 {
		ledger.Submit(plan.Board, result.score())
	}

	receipt := cabinet.Receipt{Headline: "Run over", Share: result.Share(), Lines: news(before, journal)}
	if facts.Won {
		receipt.Headline = "Summit!"
	} else {
		receipt.Lines = slices.Insert(receipt.Lines, 0, run.howFar())
	}
	if result.Practice {
		receipt.Lines = append(receipt.Lines, "Practice is not ranked")
	}
	if facts.Won && !ofWeek && result.Tier < expedition.Tiers {
		receipt.Next = strconv.Itoa(result.Tier + 1)
		receipt.NextLabel = words.Format("On to tier %d", result.Tier+1)
	}
	return receipt
}

func (s story) howFar() words.Text {
	if s.done == 0 {
		return words.Format("%d of %d boards cleared", s.result.Cleared, expedition.Boards)
	}
	return words.Format("Board %d was %d%% done", s.result.Cleared+1, s.done)
}

// note adds a run. The week's opens no tier, since it can be learnt by heart.
func (j *Journal) note(run story, ofWeek bool) {
	if len(run.result.Path) > 0 {
		j.Runs++
	}
	if run.result.Cleared == expedition.Boards {
		j.Wins++
		if !ofWeek {
			j.TierWon = max(j.TierWon, run.result.Tier)
		}
	}
	j.Cleared += run.result.Cleared
	j.Found = slices.Concat(j.Found, run.offered)
	slices.Sort(j.Found)
	j.Found = slices.Compact(j.Found)
}

// news tells what a run has opened, or else how near the next thing is.
func news(before, after Journal) (lines []words.Text) {
	if tier := after.OpenTier(); tier > before.OpenTier() {
		lines = append(lines, words.Format("Tier %d is open", tier))
	}
	for _, perk := range expedition.Perks() {
		if after.Unlocked(perk) && !before.Unlocked(perk) {
			lines = append(lines, words.Format("Unlocked: %s", words.Lookup(perk.Name)))
		}
	}
	if boards := after.NextUnlock(); len(lines) == 0 && boards > 0 {
		lines = append(lines, words.Plural(boards, "Next perk in %d board", "Next perk in %d boards"))
	}
	return lines
}
