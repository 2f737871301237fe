package screen

import (
	"cmp"
	"fmt"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/stack"
)

// picker lists the daily pile and then the levels, so that a row's index is its level.
type picker struct {
	session *tui.Session
	levels  levels
	menu    tui.Menu
	// frontier is the level that was next when the list was last shown.
	frontier int
	// sample is a deal of level sampled, to picture it.
	sample  stack.View
	sampled int
}

func (p *picker) board() cabinet.BoardName {
	if p.menu.Cursor == 0 {
		return dailyBoard
	}
	return levelBoard(p.menu.Cursor)
}

func (p *picker) items() []tui.Item {
	progress := p.session.Progress()
	item := func(label, level string, board cabinet.BoardName) tui.Item {
		best, _ := progress.Best(board)
		return tui.Item{Label: label, Value: cabinet.StarRating(best.Stars), Do: func() tea.Cmd { return p.session.Open(tui.ToGame{Cabinet: cabinetName, Level: level}) }}
	}
	items := []tui.Item{item(" ◆ Daily pile", dailyLevel, dailyBoard)}
	for i, m := range p.levels {
		n := i + 1
		row := item(fmt.Sprintf("%2d %s", n, m.Name), strconv.Itoa(n), levelBoard(n))
		if !unlocked(progress, n) {
			row.Value = "locked"
		}
		items = append(items, row)
	}
	return items
}

func (p *picker) Update(msg tea.Msg) tea.Cmd {
	progress := p.session.Progress()
	if next := p.levels.next(progress); next != p.frontier {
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
	default:
		return p.menu.Update(msg, p.items())
	}
	return nil
}

func (p *picker) Chrome() tui.Chrome {
	keys := []tui.Key{{Name: "enter", Does: "play"}, {Name: tui.UpDown, Does: "move"}, {Name: "r", Does: "region"}, tui.LeaderboardKey}
	if _, _, ok := p.session.Progress().Standing(p.board()); ok {
		keys = append(keys, tui.Key{Name: "v", Does: "replay"})
	}
	sum, _ := p.levels.total(p.session.Progress())
	return tui.Chrome{Title: "Stack", Status: tui.StarTotal(sum.Stars, len(p.levels)), Cabinet: p.session.Cabinet(cabinetName), Keys: keys, Live: true}
}

func (p *picker) Draw(c term.Canvas) {
	const listWidth, factRows = 31, 5
	c = tui.Centered(c, 112, 32)
	list, facts := tui.Rows(c, 0, c.H-factRows), tui.Rows(c, c.H-factRows, factRows)
	if c.W >= 72 {
		list = tui.Centered(tui.Columns(c, 0, listWidth), listWidth, len(p.levels)+3)
		right := tui.Columns(c, listWidth+1, c.W-listWidth-1)
		right = tui.Centered(right, right.W, 27)
		p.drawPreview(tui.Rows(right, 1, right.H-factRows-3))
		facts = tui.Rows(right, right.H-factRows-1, factRows)
	}
	p.menu.Draw(tui.ListCard(list, "Piles", cabinetColor), p.items())
	p.drawFacts(tui.Centered(facts, 38, factRows))
}

func (p *picker) drawFacts(c term.Canvas) {
	progress := p.session.Progress()
	about := "A new shape each day, at 00:00 UTC"
	if n := p.menu.Cursor; n > 0 {
		about = cabinet.Count(len(p.levels[n-1].Tiles), "tile") + ", " + cabinet.Count(p.levels[n-1].Kinds, "kind")
	}
	c.Center(0, about, tui.Bright)
	best, record := "none yet", "none yet"
	if score, ok := progress.Best(p.board()); ok {
		best = cabinet.Number(score.Points) + place(progress, p.board())
	}
	if row, ok := p.session.Progress().Record(p.board()); ok {
		record = cabinet.Number(row.Score) + " by " + term.Fit(row.Name, 18)
	}
	sum, _ := p.levels.total(progress)
	tui.Pair(c, 1, "Your best", best, tui.Plain)
	tui.Pair(c, 2, "Record", record, tui.Plain)
	tui.Pair(c, 3, "All levels", cabinet.Number(sum.Points)+place(progress, cabinetName), tui.Plain)
	region := cmp.Or(term.Fit(progress.Region(), 22), "press r to play for one")
	tui.Pair(c, 4, "Region", region+place(progress, cabinet.Regions.Name), tui.Note)
}

func place(progress cabinet.Progress, board cabinet.BoardName) string {
	if row, _, ok := progress.Standing(board); ok {
		return " (" + cabinet.Ordinal(row.Rank) + ")"
	}
	return ""
}

// drawPreview shows a sample deal of the level.
func (p *picker) drawPreview(c term.Canvas) {
	n := p.menu.Cursor
	if n == 0 {
		poster.Draw(tui.Centered(c, 32, 8), cabinetColor)
		return
	}
	if p.sampled != n {
		match, err := stack.Rules.Start(engine.SeedOf(uint64(n)), 1, p.levels[n-1])
		if p.session.Failed(err) {
			return
		}
		p.sample, p.sampled = match.View(0).(stack.View), n
	}
	tiles := placeTiles(p.sample)
	for _, tile := range sizes {
		if extent := tile.extent(farCorner(p.sample)); extent.w <= c.W && extent.h <= c.H || tile == tiny {
			tiles.draw(tui.Centered(c, extent.w, extent.h), tile, noTile)
			return
		}
	}
}
