package hall

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"gemfall/storage"
)

// Board describes a leaderboard.
type Board struct {
	// Name is what `top` takes. It never changes.
	Name  string
	Title string
	// Unit heads the score column; "Score" if empty.
	Unit string
	// Minor boards, such as each level's, stay out of the main lists.
	Minor bool
	// Period, if set, starts the board afresh that often: [Day] or [Week].
	Period time.Duration
	// Previous, if set, makes this a view of the period before that board's present one.
	Previous string

	teams bool
}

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
var Regions = Board{Name: "regions", Title: "Regions", Unit: "Stars", teams: true}

func (b Board) teamPrefix() string { return b.Name + "/" }

// Teams reports whether the rows are groups of players.
func (b Board) Teams() bool { return b.teams }

// Heading returns the name of the score column.
func (b Board) Heading() string { return cmp.Or(b.Unit, "Score") }

// Pattern is the board's name, or "level:N" for each of a numbered series.
func (b Board) Pattern() string {
	if series := strings.TrimRight(b.Name, "0123456789"); series != b.Name {
		return series + "N"
	}
	return b.Name
}

// Boards lists every leaderboard, in the order of the cabinets.
func (h *Hall) Boards() []Board { return h.boards }

// Board finds a leaderboard by its name.
func (h *Hall) Board(name string) (Board, error) {
	if i, ok := h.boardIndex[name]; ok {
		return h.boards[i], nil
	}
	var known []string
	for _, b := range h.boards {
		known = append(known, b.Pattern())
	}
	return Board{}, fmt.Errorf("there is no board %.40q; there are %s", name, strings.Join(slices.Compact(known), ", "))
}

// place returns the name that a board is stored under at a moment, and when its entries are forgotten.
func (h *Hall) place(name string, now time.Time) (key string, until time.Time) {
	i, ok := h.boardIndex[name]
	if !ok || h.boards[i].Period == 0 {
		return name, time.Time{}
	}
	board := h.boards[i]
	if board.Previous != "" {
		name, now = board.Previous, now.Add(-board.Period)
	}
	end := PeriodEnd(now, board.Period)
	return name + "@" + end.Add(-board.Period).Format(time.DateOnly), end.Add(board.Period)
}

// How many rows of a board the commands and the JSON routes hand out at once.
const (
	UsualRows = 10
	MaxRows   = 1000
)

// Row is one line of a leaderboard.
type Row struct {
	Rank   int    `json:"rank"`
	Name   string `json:"name"`
	Score  int    `json:"score"`
	Stars  int    `json:"stars,omitempty"`
	Replay string `json:"replay,omitempty"`
	Bot    bool   `json:"bot,omitempty"`
}

// Top returns up to limit rows of a board from an offset, and how many it has in all.
func (h *Hall) Top(board Board, bots bool, offset, limit int) (rows []Row, total int) {
	var entries []storage.Entry
	if board.teams {
		entries = h.store.Totals(storage.Board{Name: board.teamPrefix(), Bots: bots})
		total = len(entries)
		entries = entries[min(offset, total):min(offset+limit, total)]
	} else {
		key, _ := h.place(board.Name, time.Now())
		entries, total = h.store.Page(storage.Board{Name: key, Bots: bots}, offset, limit)
	}
	rows = make([]Row, len(entries))
	for i, e := range entries {
		rows[i] = Row{e.Rank, e.Name, e.Points, e.Stars, e.Replay, bots && !board.teams}
	}
	return rows, total
}

// Record returns the first row of a board among people. It is quick enough to call while drawing.
func (h *Hall) Record(name string) (Row, bool) {
	if i, ok := h.boardIndex[name]; ok {
		if rows, _ := h.Top(h.boards[i], false, 0, 1); len(rows) > 0 {
			return rows[0], true
		}
	}
	return Row{}, false
}

// Standing returns the player's own row on a board, or their region's, and how
// many rows there are. Guests have none.
func (p Progress) Standing(name string) (row Row, total int, ok bool) {
	if name == Regions.Name {
		rows, total := p.hall.Top(Regions, p.account.Bot, 0, maxRegions)
		if i := slices.IndexFunc(rows, func(r Row) bool { return r.Name == p.Region() }); i >= 0 {
			return rows[i], total, true
		}
	}
	score, ok := p.stored(name)
	if !ok || p.account.ID == 0 {
		return Row{}, 0, false
	}
	key, _ := p.hall.place(name, p.Now)
	rank, total := p.hall.store.Rank(storage.Board{Name: key, Bots: p.account.Bot}, score)
	return Row{rank, p.account.Name, score.Points, score.Stars, score.Replay, p.account.Bot}, total, rank > 0
}
