package cabinet

import (
	"cmp"
	"maps"
	"slices"

	"gemfall/storage"
)

// Team is those who play together, in a cabinet whose rules are for a team.
type Team = storage.Team

// MaxTeams is how many teams a player's progress is kept with.
const MaxTeams = 30

// With returns the progress that the player has made with one team.
func (p Progress) With(team Team) Progress {
	p.team = team
	return p
}

// Teams lists those that the player has a score with, the one that improved last first.
func (p Progress) Teams() []Team {
	latest := map[Team]int64{}
	for key, entry := range p.account.Scores {
		if _, team := storage.SplitKey(key); team != "" {
			latest[team] = max(latest[team], entry.At.Unix())
		}
	}
	return slices.SortedFunc(maps.Keys(latest), func(a, b Team) int {
		return cmp.Or(cmp.Compare(latest[b], latest[a]), cmp.Compare(a, b))
	})
}

// WonToday reports whether a win in a cabinet today is among the player's last games.
func (p Progress) WonToday(c *Cabinet) bool {
	return slices.ContainsFunc(p.account.Recent, func(game storage.Summary) bool {
		return game.Cabinet == c.Name && game.Result == "won" && !game.Ended.Before(p.Now.Truncate(Day))
	})
}

// AsTeam has edit read and change the scores of a team.
func (l *Ledger) AsTeam(team Team, edit func()) {
	l.team = team
	edit()
	l.team = ""
}

// ForgetOldTeams drops the scores of all but the first [MaxTeams]. The player's own best on each level stays.
func (l *Ledger) ForgetOldTeams() {
	teams := l.Teams()
	old := teams[min(len(teams), MaxTeams):]
	maps.DeleteFunc(l.account.Scores, func(key string, _ storage.Entry) bool {
		_, team := storage.SplitKey(key)
		return slices.Contains(old, team)
	})
}
