package storage

import (
	"slices"
	"strconv"
	"strings"
)

// Team is those who made a score together, as in "+12+15" or "+12+bot". It ends the key
// of that score in each member's [Account.Scores], so the score is exported, struck and
// deleted with any of them. The board has one row for it, while all of them hold it.
type Team string

const teamMark = "+"

// Those in a team who have no account.
const (
	botMember   = "bot"
	guestMember = "guest"
)

// NewTeam returns the same team for its accounts in any order.
func NewTeam(accounts []AccountID, guests, bots int) Team {
	var team strings.Builder
	for _, id := range slices.Sorted(slices.Values(accounts)) {
		team.WriteString(teamMark + strconv.FormatUint(uint64(id), 10))
	}
	team.WriteString(strings.Repeat(teamMark+guestMember, guests))
	team.WriteString(strings.Repeat(teamMark+botMember, bots))
	return Team(team.String())
}

// teamKeys start the keys that can end in a team. Others may hold its mark by chance.
const teamKeys = "team/"

// Key returns where a member keeps the team's score on a board. Without a team that is the board's own key.
func (t Team) Key(board string) string {
	if t == "" {
		return board
	}
	return teamKeys + board + string(t)
}

// SplitKey undoes [Team.Key].
func SplitKey(key string) (board string, team Team) {
	rest, ok := strings.CutPrefix(key, teamKeys)
	if i := strings.Index(rest, teamMark); ok && i >= 0 {
		return rest[:i], Team(rest[i:])
	}
	return key, ""
}

func (t Team) members() []string { return strings.Split(string(t), teamMark)[1:] }

// Accounts lists the members who have one.
func (t Team) Accounts() (ids []AccountID) {
	for _, member := range t.members() {
		if id, err := strconv.ParseUint(member, 10, 64); err == nil {
			ids = append(ids, AccountID(id))
		}
	}
	return ids
}

// teamRows is the part of a board's index that knows teams.
type teamRows struct {
	// held has each member's entry, and byOrder the team of each row in the tree.
	held    map[Team][]ranked
	byOrder map[uint64]Team
	of      map[AccountID][]Team
}

// row returns a team's row, if all hold its score. Their entries differ only once one
// has been struck and made anew, and then the lowest counts.
func (t *teamRows) row(team Team) (ranked, bool) {
	held := t.held[team]
	if len(held) == 0 || len(held) < len(team.Accounts()) {
		return ranked{}, false
	}
	return slices.MaxFunc(held, byRank), true
}

// hold notes one member's entry.
func (b *ranking) hold(team Team, entry ranked) {
	if b.teams == nil {
		b.teams = &teamRows{map[Team][]ranked{}, map[uint64]Team{}, map[AccountID][]Team{}}
	}
	t := b.teams
	t.held[team] = append(t.held[team], entry)
	t.of[entry.account] = append(t.of[entry.account], team)
	if row, ok := t.row(team); ok {
		b.tree.Set(row)
		t.byOrder[row.order] = team
	}
}

// release undoes [ranking.hold], if that was called.
func (b *ranking) release(team Team, id AccountID) {
	t := b.teams
	if t == nil || !slices.Contains(t.of[id], team) {
		return
	}
	if row, ok := t.row(team); ok {
		b.tree.Delete(row)
		delete(t.byOrder, row.order)
	}
	t.held[team] = slices.DeleteFunc(t.held[team], func(e ranked) bool { return e.account == id })
	t.of[id] = slices.DeleteFunc(t.of[id], func(other Team) bool { return other == team })
	if len(t.held[team]) == 0 {
		delete(t.held, team)
	}
	if len(t.of[id]) == 0 {
		delete(t.of, id)
	}
}

// standing names a row of a board, which needs r.mu.
func (r *ranks) standing(board *ranking, e ranked, rank int) Standing {
	row := e.standing(rank, r.names[e.account])
	if board.teams == nil {
		return row
	}
	row.Team = board.teams.byOrder[e.order]
	var names []string
	for _, member := range row.Team.members() {
		if id, err := strconv.ParseUint(member, 10, 64); err == nil {
			names = append(names, r.names[AccountID(id)])
		} else {
			names = append(names, "["+member+"]")
		}
	}
	if names != nil {
		row.Name = strings.Join(names, " + ")
	}
	return row
}

// TeamsOf returns the rows of a board that have any of some accounts in their team, best
// first, and how many rows the board has.
func (s *Store) TeamsOf(name Board, ids ...AccountID) (rows []Standing, total int) {
	s.ranks.mu.RLock()
	defer s.ranks.mu.RUnlock()
	board := s.ranks.boards[name]
	if board == nil || board.teams == nil {
		return nil, 0
	}
	var found []ranked
	for _, id := range ids {
		for _, team := range board.teams.of[id] {
			if row, ok := board.teams.row(team); ok {
				found = append(found, row)
			}
		}
	}
	slices.SortFunc(found, byRank)
	for _, row := range slices.Compact(found) {
		rows = append(rows, s.ranks.standing(board, row, board.rankOf(row)))
	}
	return rows, board.tree.Len()
}
