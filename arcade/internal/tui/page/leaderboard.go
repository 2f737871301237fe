package page

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/ranking"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// leaderboard shows one board of a ring of them, with the player's own row always in sight.
type leaderboard struct {
	session *session
	boards  *ranking.Service
	ring    []cabinet.Board
	at      int
	bots    bool
	menu    tui.Menu
}

// newLeaderboard opens on a board, or the first if the name is empty. From one
// of a series the arrows lead to the other boards of its cabinet.
func newLeaderboard(s *session, name cabinet.BoardName) *leaderboard {
	boards := s.visit.Hall().Boards
	ring := boards.Main()
	named := func(b cabinet.Board) bool { return b.Name == name }
	for _, cab := range s.Cabinets() {
		if i := slices.IndexFunc(cab.Boards, named); i >= 0 && cab.Boards[i].Minor() {
			ring = cab.Boards
		}
	}
	return &leaderboard{session: s, boards: boards, ring: ring, at: max(slices.IndexFunc(ring, named), 0), bots: s.visit.Account.Bot()}
}

func (l *leaderboard) rows(offset, limit int) ([]cabinet.Row, int) {
	return l.boards.Top(l.ring[l.at], l.bots, offset, limit)
}

func (l *leaderboard) own() (cabinet.Row, bool) {
	row, _, ok := l.session.Progress().Standing(l.ring[l.at].Name)
	return row, ok && l.bots == l.session.visit.Account.Bot()
}

func (l *leaderboard) turn(by int) tea.Cmd {
	l.at, l.menu = tui.Cycle(l.at, by, len(l.ring)), tui.Menu{}
	return nil
}

func (l *leaderboard) Update(msg tea.Msg) tea.Cmd {
	rows, total := l.rows(l.menu.Cursor, 1)
	switch dx, _ := tui.Direction(msg); {
	case dx != 0:
		l.turn(dx)
	case tui.Pressed(msg) == "tab":
		l.bots, l.menu = !l.bots, tui.Menu{}
	case tui.Pressed(msg) == "m":
		if own, ok := l.own(); ok {
			l.menu.Cursor = own.Rank - 1
		}
	case tui.Chosen(msg) && len(rows) > 0:
		return l.open(rows[0])
	default:
		l.menu.Move(msg, total)
	}
	return nil
}

func (l *leaderboard) open(row cabinet.Row) tea.Cmd {
	switch {
	case row.Replay != "":
		return l.session.Open(tui.ToReplay{ID: row.Replay})
	case l.ring[l.at].Teams:
		return nil
	}
	return l.session.Push(&profile{session: l.session, name: row.Name})
}

func (l *leaderboard) Chrome() tui.Chrome {
	chrome := tui.Chrome{Title: "Leaderboards", Live: true, Keys: []tui.Key{{Name: tui.LeftRight, Does: "board"}, {Name: "enter", Does: "profile"}, {Name: "m", Does: "me"}, {Name: "tab", Does: "bots"}}}
	if rows, _ := l.rows(l.menu.Cursor, 1); len(rows) > 0 && rows[0].Replay != "" {
		chrome.Keys[1].Does = "replay"
	}
	if l.bots {
		chrome.Title, chrome.Keys[3].Does = "Leaderboards of bots", "people"
	}
	return chrome
}

func (l *leaderboard) Draw(c term.Canvas) {
	s, board := l.session, l.ring[l.at]
	page := tui.Starry(c, 60, 34)
	l.drawTabs(tui.Rows(page, 0, 1))
	card := tui.ListCard(tui.Rows(page, 1, page.H-1), "", tui.Line)
	list := tui.Rows(card, 1, card.H-3)

	_, total := l.rows(0, 0)
	first, end := l.menu.Window(list.H, total)
	rows, _ := l.rows(first, end-first)
	own, ranked := l.own()
	widths := measureColumns(append(rows, own))
	if total == 0 && board.Previous != "" {
		tui.Empty(list, "Nobody played", "This board has closed.")
	} else if total == 0 {
		tui.Empty(list, "Nobody is here yet", "The first place is yours for the taking.")
	} else {
		card.Text(2, 0, "Rank", tui.Dim)
		card.Right(card.W-1, 0, board.Heading(), tui.Dim)
	}
	for i, row := range rows {
		widths.drawRow(tui.Rows(list, i, 1), row, first+i == l.menu.Cursor, ranked && row.Rank == own.Rank)
		tui.OnClick(tui.Rows(list, i, 1), func() tea.Cmd { return l.open(row) })
	}
	tui.DrawMore(list, first > 0, end < total)
	card.Fill(term.Rect{Y: card.H - 2, W: card.W, H: 1}, '─', tui.Border)
	switch {
	case ranked:
		widths.drawRow(tui.Rows(card, card.H-1, 1), own, false, true)
	case s.visit.Account.Guest():
		card.Center(card.H-1, "Guests are not ranked", tui.Dim)
	case board.Previous != "":
		card.Center(card.H-1, "You were not on this board", tui.Dim)
	default:
		card.Center(card.H-1, "You are not on this board yet", tui.Dim)
	}
}

// drawTabs names the board, between the two that the arrows lead to.
func (l *leaderboard) drawTabs(c term.Canvas) {
	title := func(by int) string { return l.ring[tui.Cycle(l.at, by, len(l.ring))].Title }
	room := max((c.W-term.Width(title(0)))/2-6, 0)
	c.Center(0, " "+title(0)+" ", tui.Selected.Bold())
	c.Text(c.Text(1, 0, "‹ ", tui.Accent), 0, term.Fit(title(-1), room), tui.Dim)
	c.Right(c.Right(c.W-1, 0, " ›", tui.Accent), 0, term.Fit(title(1), room), tui.Dim)
	tui.OnClick(tui.Columns(c, 0, c.W/2), func() tea.Cmd { return l.turn(-1) })
	tui.OnClick(tui.Columns(c, c.W/2, c.W/2), func() tea.Cmd { return l.turn(1) })
}

// medals are gold, silver and bronze.
var medals = [...]term.Color{tui.Gold, 0xd7d7ff, 0xd7875f}

// columnWidths are those of the widest rank, stars and score in sight, so that all rows line up.
type columnWidths struct{ rank, stars, score int }

func measureColumns(rows []cabinet.Row) (w columnWidths) {
	for _, row := range rows {
		w = columnWidths{max(w.rank, len(cabinet.Number(row.Rank))), max(w.stars, len(cabinet.Number(row.Stars))), max(w.score, len(cabinet.Number(row.Score)))}
	}
	return w
}

func (w columnWidths) drawRow(c term.Canvas, row cabinet.Row, selected, own bool) {
	main, secondary := tui.RowStyles(c, selected)
	stars := secondary
	if !selected {
		stars = term.Fg(tui.Gold)
		if own {
			main = tui.Good
			c.Set(0, 0, '●', tui.Good)
		}
		if row.Rank >= 1 && row.Rank <= len(medals) && !row.Lost {
			secondary = term.Fg(medals[row.Rank-1]).Bold()
			if !own {
				main = secondary
				c.Set(0, 0, '◆', secondary)
			}
		}
	}
	c.Text(2, 0, cabinet.Number(row.Rank), secondary)
	x := max(w.rank+3, min(c.W/7, 9))
	right := c.Right(c.W-1, 0, cabinet.Number(row.Score), main)
	if row.Lost {
		right = c.Right(min(c.W-w.score-2, c.W-c.W/4), 0, "lost", secondary)
	} else if row.Stars > 0 {
		right = c.Right(min(c.W-w.score-2, c.W-c.W/4), 0, fmt.Sprintf("★ %*s", w.stars, cabinet.Number(row.Stars)), stars)
	}
	c.Text(x, 0, tui.FitName(cabinet.Label(row.Name, row.Bot), right-x-1), main)
}
