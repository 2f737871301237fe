package home

import (
	"cmp"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/screen/ingame"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

type rankings interface {
	Board(name cabinet.BoardName) (cabinet.Board, error)
	Top(board cabinet.Board, bots bool, offset, limit int) (rows []cabinet.Row, total int)
}

type boardCatalog interface {
	MainBoards() []cabinet.Board
	Editions(cabinet.Board) []cabinet.Board
}

// leaderboard shows one board of a ring of them, with the player's own row always in sight.
type leaderboard struct {
	session *tui.Session
	boards  rankings
	catalog boardCatalog
	players playerActions
	games   *ingame.Pages

	ring            []cabinet.Board
	at              int
	editions        []cabinet.Board // of the board in sight, if it is a level's
	bots, following bool
	friends         []cabinet.Row // all the rows, while following
	self            cabinet.Row
	ranked          bool
	menu            tui.Menu
}

// openLeaderboard opens on a board or, if the name is empty, on that of what was played
// last. From one of a series the arrows lead to the other boards of its cabinet.
func openLeaderboard(s *tui.Session, to tui.ToBoard, boards rankings, catalog boardCatalog,
	players playerActions, games *ingame.Pages,
) tea.Cmd {
	board, err := boards.Board(cmp.Or(to.Name, lastPlayedBoard(s)))
	if s.Failed(err) {
		return nil
	}
	l := &leaderboard{session: s, boards: boards, catalog: catalog, players: players, games: games}
	l.ring, l.bots = catalog.MainBoards(), s.Progress().Bot()
	if board.InSeries() {
		l.ring = []cabinet.Board{board}
	}
	for _, cab := range s.Cabinets() {
		if board.InSeries() && slices.Contains(cab.Boards, board) {
			l.ring = slices.Clone(cab.Boards)
		}
	}
	l.at = slices.Index(l.ring, board)
	isFriend := func(row cabinet.Row) bool { return row.Name != s.Progress().Name() }
	l.following = to.Following ||
		board.Series != cabinet.Races && !board.Shared &&
			slices.ContainsFunc(s.Progress().AmongFriends(board.Name), isFriend)
	return s.Push(l)
}

func lastPlayedBoard(s *tui.Session) cabinet.BoardName {
	for _, name := range s.Progress().RecentCabinets() {
		if cab := s.Cabinet(name); cab != nil && cab.Match != nil {
			return cab.RatingBoard()
		} else if cab != nil && len(cab.Boards) > 0 {
			return cab.Boards[0].Name
		}
	}
	return ""
}

// load reads what takes more than a look at the ranks, so that drawing need not.
func (l *leaderboard) load() {
	board, progress := l.ring[l.at], l.session.Progress()
	l.friends, l.editions = nil, l.catalog.Editions(board)
	if l.following && !board.Teams {
		l.friends = progress.AmongFriends(board.Name)
	}
	l.self, _, l.ranked = progress.Standing(board.Name)
	l.ranked = l.ranked && l.bots == progress.Bot()
	own := progress.Name()
	if board.Shared {
		own = l.self.Name
	}
	if i := slices.IndexFunc(l.friends, func(r cabinet.Row) bool { return r.Name == own }); i >= 0 {
		l.self, l.ranked = l.friends[i], true
	}
}

// showOlder goes round the editions of a level.
func (l *leaderboard) showOlder() tea.Cmd {
	l.ring[l.at] = l.editions[tui.Cycle(slices.Index(l.editions, l.ring[l.at]), -1, len(l.editions))]
	return l.turn(0)
}

func (l *leaderboard) rows(offset, limit int) ([]cabinet.Row, int) {
	if total := len(l.friends); l.friends != nil {
		return l.friends[min(offset, total):min(offset+limit, total)], total
	}
	return l.boards.Top(l.ring[l.at], l.bots, offset, limit)
}

func (l *leaderboard) turn(by int) tea.Cmd {
	l.at, l.menu = tui.Cycle(l.at, by, len(l.ring)), tui.Menu{}
	l.load()
	l.session.Repeat()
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
	case key == "o" && len(l.editions) > 1:
		return l.showOlder()
	case key == "y" && l.ranked:
		l.menu.Cursor = l.self.Rank - 1
	case len(rows) == 0:
	case tui.Chosen(msg):
		return l.open(rows[0])
	case key == ingame.ChallengeKey.Name && rows[0].Replay != "" && l.ring[l.at].OfPlayers():
		return l.games.Challenge(rows[0].Replay, "")
	case (key == "f" || key == "m" || key == "v" || key == tui.ReportKey.Name) && l.ring[l.at].OfPlayers():
		cmd, _ := l.players.act(key, rows[0].Name, l.load)
		return cmd
	default:
		l.menu.Move(msg, total)
	}
	return nil
}

// filter goes round: those whom the player follows, everyone of their own kind, the other kind.
func (l *leaderboard) filter() {
	switch own := l.session.Progress().Bot(); {
	case l.following:
		l.following = false
	case l.bots == own:
		l.bots = !own
	default:
		l.following, l.bots = true, own
	}
	l.menu = tui.Menu{}
	l.load()
}

func (l *leaderboard) open(row cabinet.Row) tea.Cmd {
	switch {
	case row.Replay != "":
		return l.session.Open(tui.ToReplay{ID: row.Replay})
	case !l.ring[l.at].OfPlayers():
		return nil
	}
	return l.session.Open(toProfile{name: row.Name})
}

func (l *leaderboard) Chrome() tui.Chrome {
	titles := map[bool]words.Text{true: "Leaders: bots", false: "Leaders: everyone"}
	kinds := map[bool]words.Text{true: "bots", false: "everyone"}
	chrome, next := tui.Chrome{Title: titles[l.bots], Live: true}, kinds[!l.bots]
	if l.following {
		chrome.Title, next = "Leaders: people you follow", kinds[l.bots]
	} else if l.bots != l.session.Progress().Bot() {
		next = "following"
	}
	if l.session.Spoken() { // the page lists its own choices
		chrome.Keys = []tui.Key{{Name: "tab", Does: words.Format("Switch to %s", next)}}
		return chrome
	}
	chrome.Keys = []tui.Key{
		{Name: tui.LeftRight, Does: "game"},
		{Name: "tab", Does: next},
		{Name: "enter", Does: "profile"},
		{Name: "f", Does: "follow"},
		{Name: "y", Does: "you"},
	}
	if rows, _ := l.rows(l.menu.Cursor, 1); len(rows) > 0 && rows[0].Replay != "" {
		chrome.Keys[2].Does = "replay"
		chrome.Keys = slices.Insert(chrome.Keys, 3, ingame.ChallengeKey)
	}
	if l.ring[l.at].Shared { // a team has no profile, and cannot be followed or raced
		chrome.Keys = slices.DeleteFunc(chrome.Keys, func(key tui.Key) bool {
			return key.Does == "profile" || key.Name == "f" || key == ingame.ChallengeKey
		})
	}
	if len(l.editions) > 1 {
		chrome.Keys = slices.Insert(chrome.Keys, 2, tui.Key{Name: "o", Does: "older"})
	}
	return chrome
}

func (l *leaderboard) Draw(c term.Canvas) {
	if c.Look().Spoken {
		l.speak(c)
		return
	}
	board := l.ring[l.at]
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
		tui.Empty(list, "Nobody you follow is here", "Switch to everyone, and follow a player there.")
	case total == 0:
		tui.Empty(list, "Nobody is here yet", "The first place is yours for the taking.")
	default:
		card.Text(2, 0, c.Say("Rank"), tui.Dim)
		card.Right(card.W-1, 0, c.Say(board.Heading()), tui.Dim)
	}
	named := func(row cabinet.Row) cabinet.Row {
		if board.Teams {
			row.Name = c.Say(words.Lookup(row.Name))
		}
		return row
	}
	for i, row := range rows {
		widths.drawRow(tui.Rows(list, i, 1), named(row), first+i == l.menu.Cursor, ranked && row.Rank == own.Rank)
		tui.OnClick(tui.Rows(list, i, 1), func() tea.Cmd { return l.open(row) })
	}
	tui.DrawMore(list, first > 0, end < total)
	card.Fill(term.Rect{Y: card.H - 2, W: card.W, H: 1}, '─', tui.Border)
	if ranked {
		widths.drawRow(tui.Rows(card, card.H-1, 1), named(own), false, true)
	} else {
		card.Center(card.H-1, c.Say(l.whyUnranked()), tui.Dim)
	}
}

func (l *leaderboard) whyUnranked() words.Text {
	switch {
	case l.session.Progress().Guest():
		return "Guests are not ranked"
	case l.ring[l.at].Previous != "":
		return "You were not on this board"
	}
	return "You are not on this board yet"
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
		w = columnWidths{
			max(w.rank, len(words.Number(row.Rank))),
			max(w.stars, len(words.Number(row.Stars))),
			max(w.score, len(words.Number(row.Score))),
		}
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
	switch {
	case row.Lost:
		right = c.Right(min(c.W-w.score-2, c.W-c.W/4), 0, c.Say("lost"), secondary)
	case row.Reached != "":
		right = c.Right(min(c.W-w.score-3, c.W-c.W/4), 0, c.Say(row.Reached), stars)
	case row.Stars > 0:
		right = c.Right(min(c.W-w.score-2, c.W-c.W/4), 0, fmt.Sprintf("★ %*s", w.stars, words.Number(row.Stars)), stars)
	}
	c.Text(x, 0, tui.FitName(cabinet.Label(row.Name, row.Bot), right-x-1), main)
}
