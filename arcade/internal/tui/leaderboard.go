package tui

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
)

// leaderboard shows one board of a ring of them, with the player's own row always in sight.
type leaderboard struct {
	session *Session
	ring    []cabinet.Board
	at      int
	bots    bool
	menu    Menu
}

// ShowBoard opens a leaderboard, or the first if the name is empty. From a minor
// board the arrows lead to the other minor boards of its cabinet.
func (s *Session) ShowBoard(name cabinet.BoardName) {
	ring := slices.DeleteFunc(slices.Clone(s.Hall().Boards()), func(b cabinet.Board) bool { return b.Minor() })
	named := func(b cabinet.Board) bool { return b.Name == name }
	for _, cab := range s.cabinets {
		if i := slices.IndexFunc(cab.Boards, named); i >= 0 && cab.Boards[i].Minor() {
			ring = cab.Boards
		}
	}
	s.Push(&leaderboard{session: s, ring: ring, at: max(slices.IndexFunc(ring, named), 0), bots: s.Player.Bot()})
}

func (l *leaderboard) rows(offset, limit int) ([]cabinet.Row, int) {
	return l.session.Hall().Top(l.ring[l.at], l.bots, offset, limit)
}

func (l *leaderboard) own() (cabinet.Row, bool) {
	row, _, ok := l.session.Player.Progress().Standing(l.ring[l.at].Name)
	return row, ok && l.bots == l.session.Player.Bot()
}

func (l *leaderboard) turn(by int) { l.at, l.menu = Cycle(l.at, by, len(l.ring)), Menu{} }

func (l *leaderboard) Update(msg tea.Msg) {
	rows, total := l.rows(l.menu.Cursor, 1)
	switch dx, _ := Direction(msg); {
	case dx != 0:
		l.turn(dx)
	case Pressed(msg) == "tab":
		l.bots, l.menu = !l.bots, Menu{}
	case Pressed(msg) == "m":
		if own, ok := l.own(); ok {
			l.menu.Cursor = own.Rank - 1
		}
	case Chosen(msg) && len(rows) > 0:
		l.open(rows[0])
	default:
		l.menu.Move(msg, total)
	}
}

func (l *leaderboard) open(row cabinet.Row) {
	if row.Replay != "" {
		l.session.ShowReplay(row.Replay)
	} else if !l.ring[l.at].Teams {
		l.session.Push(&profile{session: l.session, name: row.Name})
	}
}

func (l *leaderboard) Chrome() Chrome {
	chrome := Chrome{Title: "Leaderboards", Live: true, Keys: []Key{{LeftRight, "board"}, {"enter", "profile"}, {"m", "me"}, {"tab", "bots"}}}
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
	page := starry(c, 60, 34)
	l.drawTabs(Rows(page, 0, 1))
	card := ListCard(Rows(page, 1, page.H-1), "", Line)
	list := Rows(card, 1, card.H-3)

	_, total := l.rows(0, 0)
	first, end := l.menu.Window(list.H, total)
	rows, _ := l.rows(first, end-first)
	own, ranked := l.own()
	widths := measureColumns(append(rows, own))
	if total == 0 {
		Empty(list, "Nobody is here yet", "The first place is yours for the taking.")
	} else {
		card.Text(2, 0, "Rank", Dim)
		card.Right(card.W-1, 0, board.Heading(), Dim)
	}
	for i, row := range rows {
		widths.drawRow(Rows(list, i, 1), row, first+i == l.menu.Cursor, ranked && row.Rank == own.Rank)
		s.OnClick(Rows(list, i, 1), func() { l.open(row) })
	}
	drawMore(list, first > 0, end < total)
	card.Fill(term.Rect{Y: card.H - 2, W: card.W, H: 1}, '─', Border)
	switch {
	case ranked:
		widths.drawRow(Rows(card, card.H-1, 1), own, false, true)
	case s.Player.Guest():
		card.Center(card.H-1, "Guests are not ranked", Dim)
	default:
		card.Center(card.H-1, "You are not on this board yet", Dim)
	}
}

// drawTabs names the board, between the two that the arrows lead to.
func (l *leaderboard) drawTabs(c term.Canvas) {
	title := func(by int) string { return l.ring[Cycle(l.at, by, len(l.ring))].Title }
	room := max((c.W-term.Width(title(0)))/2-6, 0)
	c.Center(0, " "+title(0)+" ", Selected.Bold())
	c.Text(c.Text(1, 0, "‹ ", Accent), 0, term.Fit(title(-1), room), Dim)
	c.Right(c.Right(c.W-1, 0, " ›", Accent), 0, term.Fit(title(1), room), Dim)
	l.session.OnClick(Columns(c, 0, c.W/2), func() { l.turn(-1) })
	l.session.OnClick(Columns(c, c.W/2, c.W/2), func() { l.turn(1) })
}

// medals are gold, silver and bronze.
var medals = [...]term.Color{Gold, 0xd7d7ff, 0xd7875f}

// columnWidths are those of the widest rank, stars and score in sight, so that all rows line up.
type columnWidths struct{ rank, stars, score int }

func measureColumns(rows []cabinet.Row) (w columnWidths) {
	for _, row := range rows {
		w = columnWidths{max(w.rank, len(cabinet.Number(row.Rank))), max(w.stars, len(cabinet.Number(row.Stars))), max(w.score, len(cabinet.Number(row.Score)))}
	}
	return w
}

func (w columnWidths) drawRow(c term.Canvas, row cabinet.Row, selected, own bool) {
	main, secondary := RowStyles(c, selected)
	stars := secondary
	if !selected {
		stars = term.Fg(Gold)
		if own {
			main = Good
			c.Set(0, 0, '●', Good)
		}
		if row.Rank >= 1 && row.Rank <= len(medals) {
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
	if row.Stars > 0 {
		right = c.Right(min(c.W-w.score-2, c.W-c.W/4), 0, fmt.Sprintf("★ %*s", w.stars, cabinet.Number(row.Stars)), stars)
	}
	c.Text(x, 0, FitName(cabinet.Label(row.Name, row.Bot), right-x-1), main)
}
