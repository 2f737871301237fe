package hall

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/storage"
)

// Boards lists every leaderboard, in the order of the cabinets.
func (h *Hall) Boards() []cabinet.Board { return h.boards }

// Board finds a leaderboard by its name.
func (h *Hall) Board(name cabinet.BoardName) (cabinet.Board, error) {
	if i, ok := h.boardIndex[name]; ok {
		return h.boards[i], nil
	}
	var known []string
	for _, b := range h.boards {
		known = append(known, b.Pattern())
	}
	return cabinet.Board{}, fmt.Errorf("there is no board %.40q; there are %s", name, strings.Join(slices.Compact(known), ", "))
}

// place returns the name that a board is stored under at a moment, and when its entries are forgotten.
func (h *Hall) place(name cabinet.BoardName, now time.Time) (key string, until time.Time) {
	i, ok := h.boardIndex[name]
	if !ok || h.boards[i].Period == 0 {
		return string(name), time.Time{}
	}
	board := h.boards[i]
	if board.Previous != "" {
		name, now = board.Previous, now.Add(-board.Period)
	}
	end := cabinet.PeriodEnd(now, board.Period)
	return string(name) + "@" + end.Add(-board.Period).Format(time.DateOnly), end.Add(board.Period)
}

// How many rows of a board the commands and the JSON routes hand out at once.
const (
	UsualRows = 10
	MaxRows   = 1000
)

// Top returns up to limit rows of a board from an offset, and how many it has in all.
func (h *Hall) Top(board cabinet.Board, bots bool, offset, limit int) (rows []cabinet.Row, total int) {
	var entries []storage.Entry
	if board.Teams {
		entries = h.store.Totals(storage.Board{Name: string(board.Team("")), Bots: bots})
		total = len(entries)
		entries = entries[min(offset, total):min(offset+limit, total)]
	} else {
		key, _ := h.place(board.Name, time.Now())
		entries, total = h.store.Page(storage.Board{Name: key, Bots: bots}, offset, limit)
	}
	rows = make([]cabinet.Row, len(entries))
	for i, e := range entries {
		rows[i] = cabinet.Row{Rank: e.Rank, Name: e.Name, Score: e.Points, Stars: e.Stars, Replay: e.Replay, Bot: bots && !board.Teams, Lost: e.Tier < board.WinTier}
	}
	return rows, total
}

// Shelf is part of [cabinet.World].
func (h *Hall) Shelf(name cabinet.BoardName, now time.Time) (string, time.Time) {
	return h.place(name, now)
}

// Secret is part of [cabinet.World].
func (h *Hall) Secret() []byte { return h.store.Secret() }

// Followed is part of [cabinet.World].
func (h *Hall) Followed(*storage.Account) []*storage.Account { return nil }

// Leaders is part of [cabinet.World].
func (h *Hall) Leaders(name cabinet.BoardName, limit int) (rows []cabinet.Row) {
	if i, ok := h.boardIndex[name]; ok {
		rows, _ = h.Top(h.boards[i], false, 0, limit)
	}
	return rows
}

// Standing is part of [cabinet.World].
func (h *Hall) Standing(a *storage.Account, name cabinet.BoardName, now time.Time) (row cabinet.Row, total int, ok bool) {
	if name == cabinet.Regions.Name {
		rows, total := h.Top(cabinet.Regions, a.Bot, 0, maxRegions)
		if i := slices.IndexFunc(rows, func(r cabinet.Row) bool { return r.Name == a.Region }); i >= 0 {
			return rows[i], total, true
		}
	}
	key, _ := h.place(name, now)
	score, ok := a.Scores[key]
	if !ok || a.ID == 0 {
		return row, 0, false
	}
	rank, total := h.store.Rank(storage.Board{Name: key, Bots: a.Bot}, score)
	return cabinet.Row{Rank: rank, Name: a.Name, Score: score.Points, Stars: score.Stars, Replay: score.Replay, Bot: a.Bot}, total, rank > 0
}

func (h *Hall) ledger(account *storage.Account, now time.Time) *cabinet.Ledger {
	return cabinet.NewLedger(h, account, now, "")
}

// Progress returns the player's standing now.
func (p *Player) Progress() cabinet.Progress {
	return cabinet.NewProgress(p.hall, p.account(), time.Now())
}

// Change edits the newest state of the player's progress, and stores it unless edit fails.
func (p *Player) Change(edit func(*cabinet.Ledger) error) error {
	return p.hall.update(p.person(), func(a *storage.Account) error {
		ledger := p.hall.ledger(a, time.Now())
		ledger.Fail(edit(ledger))
		return ledger.Err()
	})
}
