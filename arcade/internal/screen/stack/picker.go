package stack

import (
	"fmt"
	"slices"
	"strings"
	"time"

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
	// cabinet is Stack's, or a pack's.
	cabinet *cabinet.Cabinet
	levels  game.Levels
	// The cursor is in one of the two: the list, or the facts of its row.
	menu, facts tui.Menu
	// frontier is the level that was next when the list was last shown.
	frontier int
	// day is that of the daily pile on the screen.
	day time.Time
	// followed has, for each row, the labels of the followed players who have come that far and no further.
	followed map[int][]string
	sample   sample
}

// sample is a deal of one level, to picture it.
type sample struct {
	level int
	pile  tiles.Pile
	far   tiles.Point
}

func (p *picker) progress() cabinet.Progress { return p.session.Progress().In(p.cabinet.Pack) }

func (p *picker) board() cabinet.BoardName {
	if p.menu.Cursor == 0 {
		return game.DailyBoard
	}
	return game.LevelBoards.Board(p.menu.Cursor)
}

func (p *picker) items() []tui.Item {
	progress := p.progress()
	item := func(mark string, name words.Text, level string, board cabinet.BoardName) tui.Item {
		best, _ := progress.Best(board)
		label := words.Join(" ", words.Verbatim(mark), name)
		play := func() tea.Cmd { return p.session.Open(tui.ToGame{Cabinet: p.cabinet.Name, Level: level}) }
		return tui.Item{Label: label, Value: words.Verbatim(words.StarRating(best.Stars)), Do: play}
	}
	items := []tui.Item{item(" ◆", "Daily pile", game.DailyLevel(p.day), game.DailyBoard)}
	if p.cabinet.Pack != nil {
		items[0] = tui.Item{Label: p.cabinet.Title, Heading: true} // it has no daily pile
	}
	unlocked := p.levels.Unlocked(progress)
	for i, m := range p.levels {
		n := i + 1
		row := item(fmt.Sprintf("%2d", n), words.Lookup(m.Name), game.MapLevel(m), game.LevelBoards.Board(n))
		if !unlocked[n] {
			row.Value = "locked"
		}
		items = append(items, row)
	}
	for row, labels := range p.followed {
		if items[row].Heading {
			continue
		}
		value := p.session.Say(items[row].Value)
		items[row].Value = words.Verbatim(fmt.Sprintf("%s %6s", crowd(labels, 8), value))
	}
	return items
}

// crowd names as many players as fit a width, and counts the rest. A bot's mark outlasts its name.
func crowd(labels []string, width int) string {
	more := ""
	for shown := min(len(labels), width/2); shown > 0; shown-- {
		if shown < len(labels) {
			more = fmt.Sprint("+", len(labels)-shown)
		}
		if text := strings.Join(labels[:shown], ", ") + more; term.Width(text) <= width {
			return text
		}
	}
	name := tui.FitName(labels[0], width-len(more))
	if strings.HasSuffix(labels[0], cabinet.BotMark) && !strings.HasSuffix(name, cabinet.BotMark) {
		name = strings.TrimSpace(cabinet.BotMark)
	}
	return name + more
}

func (p *picker) Update(msg tea.Msg) tea.Cmd {
	defer p.resample()
	progress := p.progress()
	switch msg.(type) {
	case tui.Tick:
		p.day = progress.Now
		return nil
	case tui.Shown:
		p.day = progress.Now
		p.followed = followedByRow(p.levels, progress.Following())
	}
	if next := p.levels.Next(progress); next != p.frontier {
		p.frontier, p.menu.Cursor = next, next
	}
	facts := p.factItems()
	if i := slices.IndexFunc(facts, func(f tui.Item) bool { return f.Key != "" && f.Key == tui.Pressed(msg) }); i >= 0 {
		return facts[i].Do()
	}
	if dx, _ := tui.Direction(msg); dx != 0 {
		p.menu.Blurred, p.facts.Blurred = dx > 0, dx < 0
	}
	if p.menu.Blurred {
		return p.facts.Update(msg, facts)
	}
	return p.menu.Update(msg, p.items())
}

func followedByRow(levels game.Levels, players []cabinet.Progress) map[int][]string {
	rows := map[int][]string{}
	for _, player := range players {
		label := player.Label()
		if _, ok := player.Best(game.DailyBoard); ok {
			rows[0] = append(rows[0], label)
		}
		if n := levels.Furthest(player); n > 0 {
			rows[n] = append(rows[n], label)
		}
	}
	return rows
}

// resample deals the level under the cursor, unless it has been.
func (p *picker) resample() {
	n := p.menu.Cursor
	if n == p.sample.level {
		return
	}
	p.sample = sample{level: n}
	if n == 0 {
		return
	}
	if match, err := stack.Rules.Start(engine.SeedOf(uint64(n)), 1, p.levels[n-1]); !p.session.Failed(err) {
		view := match.View(0).(stack.View)
		p.sample.pile, p.sample.far = tiles.Place(view), tiles.FarCorner(view)
	}
}

func (p *picker) Chrome() tui.Chrome {
	keys := []tui.Key{
		{Name: "enter", Does: "play"},
		{Name: tui.Arrows, Does: "move"},
		{Name: "o", Does: "region"},
		tui.LeaderboardKey,
	}
	if p.menu.Blurred || p.session.Look().Spoken {
		keys[0].Does = "open"
	}
	if _, _, ok := p.progress().Standing(p.board()); ok {
		keys = append(keys, tui.Key{Name: "v", Does: "replay"})
	}
	sum, _ := p.levels.Total(p.progress())
	return tui.Chrome{
		Title:   p.cabinet.Title,
		Status:  tui.StarTotal(sum.Stars, len(p.levels)),
		Cabinet: p.session.Cabinet(p.cabinet.Name),
		Keys:    keys,
		Live:    true,
	}
}

func (p *picker) Draw(c term.Canvas) {
	const listWidth, factRows = 35, 6
	if c.Look().Spoken {
		p.speak(c)
		return
	}
	c = tui.Centered(c, 160, 40)
	list, facts := tui.Rows(c, 0, c.H-factRows), tui.Rows(c, c.H-factRows, factRows)
	if c.W >= 76 {
		list = tui.Centered(tui.Columns(c, 0, listWidth), listWidth, len(p.levels)+3)
		right := tui.Columns(c, listWidth+1, c.W-listWidth-1)
		p.drawPreview(tui.Rows(right, 1, right.H-factRows-2))
		facts = tui.Rows(right, right.H-factRows, factRows)
	}
	p.menu.Draw(tui.ListCard(list, "Piles", cabinetColor), p.items())
	p.drawFacts(tui.Centered(facts, 42, factRows))
}

// drawPreview shows a sample deal of the level.
func (p *picker) drawPreview(c term.Canvas) {
	if p.sample.pile == nil {
		poster.Draw(tui.Centered(c, 32, 8), cabinetColor)
		return
	}
	if c.Look().Images() {
		p.sample.pile.Exhibit(c, p.sample.far, noTile)
		return
	}
	for _, size := range tiles.Sizes {
		extent, spread := size.Extent(p.sample.far), size.Spread()
		if extent.W <= c.W && extent.H <= c.H || size == tiles.Tiny {
			p.sample.pile.Draw(tui.Centered(c, extent.W+spread.W, extent.H+spread.H), size, noTile)
			return
		}
	}
}
