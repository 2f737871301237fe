package expedition

import (
	"math"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/expedition"
)

// Journal is what is kept of a player's runs.
type Journal struct {
	Runs int `json:"runs,omitempty"`
	Wins int `json:"wins,omitempty"`
	// TierWon is the highest that has been won, or 0.
	TierWon int `json:"tier,omitempty"`
	// Cleared counts the boards of all runs, which is what unlocks perks.
	Cleared int `json:"cleared,omitempty"`
	// Found lists the perks that have been offered.
	Found []expedition.PerkID `json:"found,omitempty"`

	// Week is the Monday of the latest week whose ranked attempt was begun, and Result how that ended.
	Week   string  `json:"week,omitempty"`
	Result *Result `json:"result,omitempty"`

	everythingOpen bool
}

// ReadJournal parses JSON, so a screen calls it when it appears, not as it draws.
func ReadJournal(progress cabinet.Progress) (Journal, error) {
	journal := Journal{everythingOpen: progress.EverythingOpen()}
	err := progress.Load(Name, &journal)
	return journal, err
}

// OpenTier returns the highest tier that can be played.
func (j Journal) OpenTier() int {
	if j.everythingOpen {
		return expedition.Tiers
	}
	return min(j.TierWon+1, expedition.Tiers)
}

// Unlocking returns the number of boards that count towards unlocking perks.
func (j Journal) Unlocking() int {
	if j.everythingOpen {
		return math.MaxInt
	}
	return j.Cleared
}

// Unlocked reports whether a perk can be offered outside the week's run.
func (j Journal) Unlocked(perk expedition.Perk) bool { return perk.Unlock <= j.Unlocking() }

// NextUnlock returns how many more boards unlock a perk, or 0 if all are unlocked.
func (j Journal) NextUnlock() (boards int) {
	for _, perk := range expedition.Perks() {
		if left := perk.Unlock - j.Cleared; !j.Unlocked(perk) && (boards == 0 || left < boards) {
			boards = left
		}
	}
	return boards
}

// HasFound reports whether a perk has ever been offered.
func (j Journal) HasFound(id expedition.PerkID) bool { return slices.Contains(j.Found, id) }

// BeganWeek reports whether the ranked attempt of a day's week has been spent.
func (j Journal) BeganWeek(day time.Time) bool { return j.Week == weekOf(day) }

// WeekResult returns how the ranked attempt of a day's week ended, or nil.
func (j Journal) WeekResult(day time.Time) *Result {
	if !j.BeganWeek(day) {
		return nil
	}
	return j.Result
}
