package social

import (
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/who"
	"gemfall/storage"
)

const podiumSave = "podiums"

// podiums is what is saved of a player's places in contests.
type podiums struct {
	Places int `json:"places"`
	Wins   int `json:"wins"`
	// Latest has the last rounds, so that one which is crowned again counts once.
	Latest []string `json:"latest"`
}

func podiumsOf(p cabinet.Progress) (saved podiums) {
	_ = p.Load(podiumSave, &saved) // crowning reports what cannot be read
	return saved
}

// Crown counts a place on the podium of a contest's round, towards its badges.
func Crown(ledger *cabinet.Ledger, round string, place int) error {
	var saved podiums
	if err := ledger.Load(podiumSave, &saved); err != nil || slices.Contains(saved.Latest, round) {
		return err
	}
	if saved.Places++; place == 1 {
		saved.Wins++
	}
	saved.Latest = append(saved.Latest[max(len(saved.Latest)-3, 0):], round)
	ledger.Save(podiumSave, saved)
	return nil
}

// Congratulate writes to someone on a contest's podium. The letter is from themselves, so that no block stops it.
func (s *Service) Congratulate(entry storage.Entry, contest string, board cabinet.BoardName) error {
	l := letter{Kind: Podium, From: entry.Account, At: time.Now().UTC().Truncate(time.Second), Title: contest, About: string(board), Points: entry.Rank}
	err := s.store.EditSheets(func(sheets *storage.Sheets) error {
		if p := (post{Sheets: sheets}); sheets.Exists(entry.Account) {
			p.editInbox(entry.Account, func(letters []letter) []letter {
				return slices.Insert(slices.DeleteFunc(letters, func(old letter) bool { return old.Kind == Podium && old.About == l.About }), 0, l)
			})
		}
		return nil
	})
	s.config.Tell(Delivered{who.Player(entry.Account)})
	return err
}
