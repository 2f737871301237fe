package awards

import (
	"cmp"
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/words"
)

const badgeSave, podiumSave = "badges", "podiums"

var arcadeBadges = []cabinet.Feat{
	{ID: "tasks.first", Name: "Errand", Does: "Finish a daily task", Need: 1, Proved: tasksDone},
	{ID: "tasks.regular", Name: "Regular", Does: "Finish 20 daily tasks", Need: 20, Proved: tasksDone},
	{ID: "tasks.fixture", Name: "Part of the place", Does: "Finish 100 daily tasks", Need: 100, Proved: tasksDone},
	{
		ID: "contest.podium", Name: "On the podium", Does: "Come in a contest's first three", Need: 1,
		Proved: func(p cabinet.Progress) int { return podiumsOf(p).Places },
	},
	{
		ID: "contest.win", Name: "Crowned", Does: "Win a contest", Need: 1,
		Proved: func(p cabinet.Progress) int { return podiumsOf(p).Wins },
	},
}

func proved(f cabinet.Feat, p cabinet.Progress) int {
	if f.Proved == nil {
		return 0
	}
	return min(f.Proved(p), f.Need)
}

// BadgesOf lists every badge, in the order of the cabinets.
func (s Service) BadgesOf(p cabinet.Progress) (badges []Standing) {
	var done map[string]int
	_ = p.Load(badgeSave, &done) // settling a game reports what cannot be read
	for _, c := range append(slices.Clip(s.cabinets()), &cabinet.Cabinet{Badges: arcadeBadges}) {
		for _, f := range c.Badges {
			badges = append(badges, standing(f, c.Name, max(done[f.ID], proved(f, p))))
		}
	}
	return badges
}

// WithinReach picks up to n badges to go for next: of the cabinets that the player has played,
// those that are nearest to done. Without any, that is the first badges of the list.
func WithinReach(badges []Standing, recent []string, n int) []Standing {
	open := slices.DeleteFunc(slices.Clone(badges), Standing.Earned)
	nearness := func(b Standing) float64 {
		if !slices.Contains(recent, b.Game) {
			return -1
		}
		return float64(b.Done) / float64(b.Need)
	}
	slices.SortStableFunc(open, func(a, b Standing) int { return cmp.Compare(nearness(b), nearness(a)) })
	return open[:min(len(open), n)]
}

func awardBadges(c *cabinet.Cabinet, seat *result.Seat, facts cabinet.Facts) {
	done := map[string]int{}
	seat.Ledger.Fail(seat.Before.Load(badgeSave, &done))
	for _, badges := range [...][]cabinet.Feat{c.Badges, arcadeBadges} {
		for _, f := range badges {
			before := done[f.ID]
			if before >= f.Need {
				continue
			}
			if now := max(f.After(before, facts), proved(f, seat.Ledger.Progress)); now > 0 {
				done[f.ID] = now
			}
			if done[f.ID] >= f.Need {
				seat.Receipt.Earned = append(seat.Receipt.Earned, words.Format("New badge: %s", f.Name))
			}
		}
	}
	seat.Ledger.Save(badgeSave, done)
}

// podiums is what is saved of a player's places in contests.
type podiums struct {
	Places int `json:"places"`
	Wins   int `json:"wins"`
}

func podiumsOf(p cabinet.Progress) (saved podiums) {
	_ = p.Load(podiumSave, &saved) // crowning reports what cannot be read
	return saved
}

// Crown counts a place on the podium of a contest, towards its badges.
func Crown(ledger *cabinet.Ledger, place int) {
	var saved podiums
	ledger.Fail(ledger.Load(podiumSave, &saved))
	saved.Places++
	if place == 1 {
		saved.Wins++
	}
	ledger.Save(podiumSave, saved)
}
