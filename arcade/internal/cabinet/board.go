package cabinet

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// BoardName is what `top` takes. It never changes.
type BoardName string

// Board describes a leaderboard.
type Board struct {
	Name  BoardName
	Title words.Text
	// Unit heads the score column; "Score" if empty.
	Unit words.Text
	// Series is set for one of many like boards, such as each level's. Those stay out of the main lists.
	Series Series
	// Level is set if the board is that of one level. Its scores are then stored by that, and not by its name.
	Level Level
	// WinTier, if set, marks the entries below it as losses, which are no record and earn no rank.
	WinTier int
	// Stages, if set, is the length of the game. Entries then rank by [Board.StageTier] before their points.
	Stages int
	// Period, if set, starts the board afresh that often: [Day] or [Week].
	Period time.Duration
	// Previous, if set, makes this a view of the period before that board's present one.
	Previous BoardName
	// Rating is true if the rows are ratings, which are no progress to keep.
	Rating bool
	// Teams is true if the rows are groups of players.
	Teams bool
	// Shared is true if each row is a score that a [Team] made. Team, if set, narrows the board to one of them.
	Shared bool
	Team   Team
	// Key and Until, if set, are where a board that comes and goes is stored, and when it is forgotten.
	Key   string
	Until time.Time
}

// Storage returns the key that a board's rows have at a moment, and when they are forgotten.
func (b Board) Storage(now time.Time) (key string, until time.Time) {
	key, until = b.sharedKey(now)
	return b.Team.Key(key), until
}

func (b Board) sharedKey(now time.Time) (key string, until time.Time) {
	switch {
	case b.Level != Level{}:
		return b.Level.BoardKey(), time.Time{}
	case b.Period == 0:
		return cmp.Or(b.Key, string(b.Name)), b.Until
	case b.Previous != "":
		b.Name, now = b.Previous, now.Add(-b.Period)
	}
	end := PeriodEnd(now, b.Period)
	return string(b.Name) + "@" + end.Add(-b.Period).Format(time.DateOnly), end.Add(b.Period)
}

// Series is a family of boards, such as "level" for level:1, level:2 and so on.
type Series string

// Board names one of the series.
func (s Series) Board(n int) BoardName { return s.Named(strconv.Itoa(n)) }

// Named is [Series.Board] for one that has a code or a name.
func (s Series) Named(name string) BoardName { return BoardName(string(s) + ":" + name) }

// Member undoes [Series.Named], and reports whether the board is of the series.
func (s Series) Member(board BoardName) (name string, ok bool) {
	return strings.CutPrefix(string(board), string(s)+":")
}

// The arcade's own series.
const (
	Races    Series = "race"
	Contests Series = "contest"
)

// The periods of boards. Both start at midnight UTC, weeks on a Monday.
const (
	Day  = 24 * time.Hour
	Week = 7 * Day
)

// PeriodEnd returns when the day or week of a moment ends.
func PeriodEnd(now time.Time, period time.Duration) time.Time {
	return now.UTC().Truncate(period).Add(period) // Go's zero time is a Monday
}

// Regions ranks the regions by the stars that their players won.
var Regions = Board{Name: "regions", Title: "Regions", Unit: "Stars", Teams: true}

// Group names the board of one group's players.
func (b Board) Group(group string) BoardName { return b.Name + "/" + BoardName(group) }

// OfPlayers reports whether each row is one player's, whose name it has.
func (b Board) OfPlayers() bool { return !b.Teams && !b.Shared }

// InSeries reports whether the board is one of many like it.
func (b Board) InSeries() bool { return b.Series != "" }

// Heading returns the name of the score column.
func (b Board) Heading() words.Text { return cmp.Or(b.Unit, "Score") }

// Pattern is the board's name, or "level:N" for each of a series.
func (b Board) Pattern() string {
	if b.InSeries() {
		return string(b.Series) + ":N"
	}
	return string(b.Name)
}

// Row is one line of a leaderboard.
type Row struct {
	Rank   int    `json:"rank"`
	Name   string `json:"name"`
	Score  int    `json:"score"`
	Stars  int    `json:"stars,omitempty"`
	Replay string `json:"replay,omitempty"`
	Bot    bool   `json:"bot,omitempty"`
	// Reached says how far the game came, on a board that has [Board.Stages].
	Reached words.Text `json:"reached,omitempty"`
	// Lost marks a score below its board's [Board.WinTier].
	Lost bool `json:"lost,omitempty"`
	// At is when the score was made. A team's has no one time.
	At time.Time `json:"at,omitzero"`
	// Team is set on a [Board.Shared].
	Team Team `json:"-"`
}

// Row returns how an entry shows on the board.
func (b Board) Row(e storage.Standing, bot bool) Row {
	return Row{
		Rank:    e.Rank,
		Name:    e.Name,
		Score:   e.Points,
		Stars:   e.Stars,
		Replay:  e.Replay,
		Bot:     bot,
		Reached: b.Reached(e.Tier),
		Lost:    e.Tier < b.WinTier,
		At:      e.At,
		Team:    e.Team,
	}
}

// StageTier returns the [Score] tier of a game that cleared so many stages at a difficulty.
func (b Board) StageTier(difficulty, cleared int) int { return difficulty*(b.Stages+1) + cleared }

// Reached words a [Board.StageTier] in a few cells. It is empty for a board without stages.
func (b Board) Reached(tier int) words.Text {
	if b.Stages == 0 {
		return ""
	}
	return words.Format("T%d %d/%d", tier/(b.Stages+1), tier%(b.Stages+1), b.Stages)
}

// Rows is [Board.Row] for many.
func (b Board) Rows(standings []storage.Standing, bots bool) []Row {
	rows := make([]Row, len(standings))
	for i, standing := range standings {
		rows[i] = b.Row(standing, bots)
	}
	return rows
}

// Podium lists some rows in one line.
func Podium(rows []Row) words.Text {
	var places []words.Text
	for _, row := range rows {
		places = append(places, words.Format("%s %s (%d)", words.Ordinal(row.Rank), row.Name, row.Score))
	}
	return cmp.Or(words.Join(", ", places...), "nobody took part")
}

// BotMark follows the name of a bot.
const BotMark = " [bot]"

// Label is a name as lists show it, with bots marked.
func Label(name string, bot bool) string {
	if bot {
		return name + BotMark
	}
	return name
}
