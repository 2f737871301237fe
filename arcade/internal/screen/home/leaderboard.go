package home

import (
	"cmp"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/ranking"
	"gemfall/arcade/internal/hall/social"
	"gemfall/arcade/internal/screen/ingame"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// leaderboard shows one board of a ring of them, with the player's own row always in sight.
type leaderboard struct {
	session         *session
	boards          *ranking.Service
	ring            []cabinet.Board
	at              int
	bots, following bool
	loaded          []cabinet.Row // all the rows, unless the ranks have them
	self            cabinet.Row
	ranked          bool
	menu            tui.Menu
}

// showBoard opens on a board, or the first if the name is empty. From one of a
// series the arrows lead to the other boards of its cabinet.
func (s *session) showBoard(to tui.ToBoard) tea.Cmd {
	boards := s.visit.Hall().Boards
	l := &leaderboard{session: s, boards: boards, ring: boards.Main(), bots: s.visit.Account.Bot(), following: to.Following}
	board, err := boards.Board(cmp.Or(to.Name, l.ring[0].Name))
	if s.Failed(err) {
		return nil
	}
	if board.Minor() {
		l.ring = []cabinet.Board{board}
	}
	for _, cab := range s.Cabinets() {
		if board.Minor() && slices.Contains(cab.Boards, board) {
			l.ring = cab.Boards
		}
	}
	l.at = slices.Index(l.ring, board)
	return s.Push(l)
}

// load reads what takes more than a look at the ranks, so that drawing need not.
func (l *leaderboard) load() {
	board, s := l.ring[l.at], l.session
	l.loaded = nil
	if l.following && !board.Teams {
		l.loaded = s.visit.Social.Among(board)
	} else if board.Series == social.RaceSeries {
		l.loaded, _ = l.boards.Top(board, l.bots, 0, ranking.MaxRows)
	}
	if i := slices.IndexFunc(l.loaded, func(r cabinet.Row) bool { return r.Name == s.visit.Account.Name() }); i >= 0 {
		l.self, l.ranked = l.loaded[i], true
	} else {
		l.self, _, l.ranked = s.Progress().Standing(board.Name)
		l.ranked = l.ranked && l.bots == s.visit.Account.Bot()
	}
}

func (l *leaderboard) rows(offset, limit int) ([]cabinet.Row, int) {
	if total := len(l.loaded); l.loaded != nil {
		return l.loaded[min(offset, total):min(offset+limit, total)], total
	}
	return l.boards.Top(l.ring[l.at], l.bots, offset, limit)
}

func (l *leaderboard) turn(by int) tea.Cmd {
	l.at, l.menu = tui.Cycle(l.at, by, len(l.ring)), tui.Menu{}
	l.load()
	return nil
}

func (l *leaderboard) Update(msg tea.Msg) tea.Cmd {
	s, key := l.session, tui.Pressed(msg)
	rows, total := l.rows(l.menu.Cursor, 1)
	switch dx, _ := tui.Direction(msg); {
	case msg == tui.Shown{}, msg == tui.Changed{} && s.OnTop(l):
		l.load()
	case dx != 0:
		return l.turn(dx)
	case key == "tab":
		l.filter()
	case key == "y" && l.ranked:
		l.menu.Cursor = l.self.Rank - 1
	case len(rows) == 0:
	case tui.Chosen(msg):
		return l.open(rows[0])
	case key == ingame.ChallengeKey.Name && rows[0].Replay != "":
		return s.games.Challenge(rows[0].Replay, "")
	case (key == "f" || key == "m" || key == "w" || key == ingame.ReportKey.Name) && !l.ring[l.at].Teams:
		cmd, _ := s.meet(key, rows[0].Name, l.load)
		return cmd
	default:
		l.menu.Move(msg, total)
	}
	return nil
}

// filter goes round: everyone of the player's own kind, those whom they follow, the other kind.
func (l *leaderboard) filter() {
	switch own := l.session.visit.Account.Bot(); {
	case l.following:
		l.following, l.bots = false, !own
	case l.bots == own:
		l.following = true
	default:
		l.bots = own
	}
	l.menu = tui.Menu{}
	l.load()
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
	kinds := map[bool]words.Text{true: "bots", false: "people"}
	chrome, next := tui.Chrome{Title: words.Format("Leaders: %s", kinds[l.bots]), Live: true}, kinds[!l.bots]
	if l.following {
		chrome.Title = "Leaders: following"
	} else if l.bots == l.session.visit.Account.Bot() {
		next = "following"
	}
	chrome.Keys = []tui.Key{{Name: tui.LeftRight, Does: "game"}, {Name: "tab", Does: next}, {Name: "enter", Does: "profile"}, {Name: "f", Does: "follow"}, {Name: "y", Does: "you"}}
	if rows, _ := l.rows(l.menu.Cursor, 1); len(rows) > 0 && rows[0].Replay != "" {
		chrome.Keys[2].Does = "replay"
		chrome.Keys = slices.Insert(chrome.Keys, 3, ingame.ChallengeKey)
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
	own, ranked := l.self, l.ranked
	widths := measureColumns(append(rows, own))
	switch {
	case total == 0 && board.Previous != "":
		tui.Empty(list, "Nobody played", "This board has closed.")
	case total == 0 && l.following:
		tui.Empty(list, "Nobody you follow is here", "Press Tab for everyone, and f on a row to follow.")
	case total == 0:
		tui.Empty(list, "Nobody is here yet", "The first place is yours for the taking.")
	default:
		card.Text(2, 0, c.Say("Rank"), tui.Dim)
		card.Right(card.W-1, 0, c.Say(board.Heading()), tui.Dim)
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
		card.Center(card.H-1, c.Say("Guests are not ranked"), tui.Dim)
	case board.Previous != "":
		card.Center(card.H-1, c.Say("You were not on this board"), tui.Dim)
	default:
		card.Center(card.H-1, c.Say("You are not on this board yet"), tui.Dim)
	}
}

// drawTabs names the board, between the two that the arrows lead to.
func (l *leaderboard) drawTabs(c term.Canvas) {
	title := func(by int) words.Text { return l.ring[tui.Cycle(l.at, by, len(l.ring))].Title }
	room := max((c.W-term.Width(c.Say(title(0))))/2-6, 0)
	c.Center(0, c.Sayf(" %s ", title(0)), tui.Selected.Bold())
	if len(l.ring) == 1 {
		return
	}
	c.Text(c.Text(1, 0, "‹ ", tui.Accent), 0, term.Fit(c.Say(title(-1)), room), tui.Dim)
	c.Right(c.Right(c.W-1, 0, " ›", tui.Accent), 0, term.Fit(c.Say(title(1)), room), tui.Dim)
	tui.OnClick(tui.Columns(c, 0, c.W/2), func() tea.Cmd { return l.turn(-1) })
	tui.OnClick(tui.Columns(c, c.W/2, c.W/2), func() tea.Cmd { return l.turn(1) })
}

// medals are gold, silver and bronze.
var medals = [...]term.Color{tui.Gold, 0xd7d7ff, 0xd7875f}

// columnWidths are those of the widest rank, stars and score in sight, so that all rows line up.
type columnWidths struct{ rank, stars, score int }

func measureColumns(rows []cabinet.Row) (w columnWidths) {
	for _, row := range rows {
		w = columnWidths{max(w.rank, len(words.Number(row.Rank))), max(w.stars, len(words.Number(row.Stars))), max(w.score, len(words.Number(row.Score)))}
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
	c.Text(2, 0, words.Number(row.Rank), secondary)
	x := max(w.rank+3, min(c.W/7, 9))
	right := c.Right(c.W-1, 0, words.Number(row.Score), main)
	if row.Lost {
		right = c.Right(min(c.W-w.score-2, c.W-c.W/4), 0, c.Say("lost"), secondary)
	} else if row.Stars > 0 {
		right = c.Right(min(c.W-w.score-2, c.W-c.W/4), 0, fmt.Sprintf("★ %*s", w.stars, words.Number(row.Stars)), stars)
	}
	c.Text(x, 0, tui.FitName(c.Say(cabinet.Label(row.Name, row.Bot)), right-x-1), main)
}
