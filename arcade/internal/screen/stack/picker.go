package stack

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	game "gemfall/arcade/internal/cabinet/stack"
	"gemfall/arcade/internal/screen/stack/tiles"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/stack"
)

// picker lists the daily pile and then the levels, so that a row's index is its level.
type picker struct {
	session *tui.Session
	levels  game.Levels
	menu    tui.Menu
	// frontier is the level that was next when the list was last shown.
	frontier int
	// followed names, for each row, the followed players who have come that far and no further.
	followed map[int][]string
	sample   sample
}

// sample is a deal of one level, to picture it.
type sample struct {
	level int
	pile  tiles.Pile
	far   tiles.Point
}

func (p *picker) board() cabinet.BoardName {
	if p.menu.Cursor == 0 {
		return game.DailyBoard
	}
	return game.LevelBoards.Board(p.menu.Cursor)
}

func (p *picker) items() []tui.Item {
	progress := p.session.Progress()
	item := func(label words.Text, level string, board cabinet.BoardName) tui.Item {
		best, _ := progress.Best(board)
		play := func() tea.Cmd { return p.session.Open(tui.ToGame{Cabinet: game.Name, Level: level}) }
		return tui.Item{Label: label, Value: words.Verbatim(words.StarRating(best.Stars)), Do: play}
	}
	items := []tui.Item{item(" ◆ Daily pile", game.DailyLevel, game.DailyBoard)}
	for i, m := range p.levels {
		n := i + 1
		row := item(words.Format("%2d %s", n, m.Name), strconv.Itoa(n), game.LevelBoards.Board(n))
		if !game.Unlocked(progress, n) {
			row.Value = "locked"
		}
		items = append(items, row)
	}
	for row, names := range p.followed {
		items[row].Value = words.Format("%s %6s", crowd(names), items[row].Value)
	}
	return items
}

// crowd names one of some players, and counts the rest, in at most eight cells.
func crowd(names []string) string {
	more := ""
	if len(names) > 1 {
		more = fmt.Sprint("+", len(names)-1)
	}
	return term.Fit(names[0], 8-len(more)) + more
}

func (p *picker) Update(msg tea.Msg) tea.Cmd {
	defer p.resample()
	progress := p.session.Progress()
	switch msg.(type) {
	case tui.Tick:
		return nil
	case tui.Shown:
		p.findFollowed(progress.Following())
	}
	if next := p.levels.Next(progress); next != p.frontier {
		p.frontier, p.menu.Cursor = next, next
	}
	switch tui.Pressed(msg) {
	case "b":
		return p.session.Open(tui.ToBoard{Name: p.board()})
	case "r":
		return p.session.Open(tui.ToRegions{})
	case "v":
		if own, _, ok := progress.Standing(p.board()); ok {
			return p.session.Open(tui.ToReplay{ID: own.Replay})
		}
	}
	return p.menu.Update(msg, p.items())
}

func (p *picker) findFollowed(players []cabinet.Progress) {
	p.followed = map[int][]string{}
	for _, player := range players {
		if _, ok := player.Best(game.DailyBoard); ok {
			p.followed[0] = append(p.followed[0], player.Name())
		}
		if n := p.levels.Furthest(player); n > 0 {
			p.followed[n] = append(p.followed[n], player.Name())
		}
	}
}

// resample deals the level under the cursor, unless it has been.
func (p *picker) resample() {
	n := p.menu.Cursor
	if n == p.sample.level {
		return
	}
	if p.sample = (sample{level: n}); n == 0 {
		return
	}
	if match, err := stack.Rules.Start(engine.SeedOf(uint64(n)), 1, p.levels[n-1]); !p.session.Failed(err) {
		view := match.View(0).(stack.View)
		p.sample.pile, p.sample.far = tiles.Place(view), tiles.FarCorner(view)
	}
}

func (p *picker) Chrome() tui.Chrome {
	keys := []tui.Key{{Name: "enter", Does: "play"}, {Name: tui.UpDown, Does: "move"}, {Name: "r", Does: "region"}, tui.LeaderboardKey}
	if _, _, ok := p.session.Progress().Standing(p.board()); ok {
		keys = append(keys, tui.Key{Name: "v", Does: "replay"})
	}
	sum, _ := p.levels.Total(p.session.Progress())
	return tui.Chrome{Title: "Stack", Status: tui.StarTotal(sum.Stars, len(p.levels)), Cabinet: p.session.Cabinet(game.Name), Keys: keys, Live: true}
}

func (p *picker) Draw(c term.Canvas) {
	const listWidth, factRows = 35, 6
	c = tui.Centered(c, 160, 40)
	list, facts := tui.Rows(c, 0, c.H-factRows), tui.Rows(c, c.H-factRows, factRows)
	if c.W >= 76 {
		list = tui.Centered(tui.Columns(c, 0, listWidth), listWidth, len(p.levels)+3)
		right := tui.Columns(c, listWidth+1, c.W-listWidth-1)
		p.drawPreview(tui.Rows(right, 1, right.H-factRows-2))
		facts = tui.Rows(right, right.H-factRows, factRows)
	}
	p.menu.Draw(tui.ListCard(list, "Piles", cabinetColor), p.items())
	p.drawFacts(tui.Centered(facts, 38, factRows))
}

func (p *picker) drawFacts(c term.Canvas) {
	progress := p.session.Progress()
	about := words.Text("A new shape each day, at 00:00 UTC")
	if n := p.menu.Cursor; n > 0 {
		about = words.Format("%s, %s", words.Plural(len(p.levels[n-1].Tiles), "%d tile", "%d tiles"), words.Plural(p.levels[n-1].Kinds, "%d kind", "%d kinds"))
	}
	c.Center(0, c.Say(about), tui.Bright)
	best, record := words.Text("none yet"), words.Text("none yet")
	if score, ok := progress.Best(p.board()); ok {
		best = words.Format("%d%s", score.Points, place(progress, p.board()))
	}
	if row, ok := progress.Record(p.board()); ok {
		record = words.Format("%d by %s", row.Score, term.Fit(row.Name, 18))
	}
	sum, _ := p.levels.Total(progress)
	tui.Pair(c, 1, "Your best", best, tui.Plain)
	tui.Pair(c, 2, "Record", record, tui.Plain)
	tui.Pair(c, 3, "All levels", words.Format("%d%s", sum.Points, place(progress, game.TotalBoard)), tui.Plain)
	region := cmp.Or(term.Fit(progress.Region(), 22), "press r to play for one")
	tui.Pair(c, 4, "Region", words.Format("%s%s", region, place(progress, cabinet.Regions.Name)), tui.Note)
	if names := p.followed[p.menu.Cursor]; len(names) > 0 {
		tui.Pair(c, 5, "This far", words.Verbatim(term.Fit(strings.Join(names, ", "), 28)), term.Fg(tui.Violet))
	}
}

func place(progress cabinet.Progress, board cabinet.BoardName) words.Text {
	if row, _, ok := progress.Standing(board); ok {
		return words.Format(" (%s)", words.Ordinal(row.Rank))
	}
	return ""
}

// drawPreview shows a sample deal of the level.
func (p *picker) drawPreview(c term.Canvas) {
	if p.sample.pile == nil {
		poster.Draw(tui.Centered(c, 32, 8), cabinetColor)
		return
	}
	for _, size := range tiles.Sizes {
		if extent, spread := size.Extent(p.sample.far), size.Spread(); extent.W <= c.W && extent.H <= c.H || size == tiles.Tiny {
			p.sample.pile.Draw(tui.Centered(c, extent.W+spread.W, extent.H+spread.H), size, noTile)
			return
		}
	}
}
