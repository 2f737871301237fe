package puzzle

import (
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	puzzles "gemfall/arcade/internal/cabinet/puzzle"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine/puzzle"
)

// picker shows every puzzle at once, a set to a row, under a row for the day's.
type picker struct {
	session *tui.Session
	book    *puzzles.Book
	marks   puzzles.Marks
	daily   puzzle.Puzzle
	day     time.Time // that daily belongs to
	// set is -1 for the day's puzzle, and place is the one in the set.
	set, place int
}

const dailyRow = -1

var (
	playKey  = tui.Key{Name: "enter", Does: "play"}
	shareKey = tui.Key{Name: "c", Does: "share"}
)

func (b *picker) Update(msg tea.Msg) tea.Cmd {
	switch msg.(type) {
	case tui.Shown, tui.Changed:
		return b.refresh()
	}
	switch key := tui.Pressed(msg); {
	case tui.Chosen(msg):
		return b.play()
	case key == tui.LeaderboardKey.Name:
		return b.session.Open(tui.ToBoard{Name: puzzles.Board})
	case key == shareKey.Name && b.solvedToday():
		return b.session.Open(tui.ToShare{Lines: b.marks.Share()})
	}
	if dx, dy := tui.Direction(msg); dx != 0 || dy != 0 {
		return b.choose(b.set+dy, b.place+dx)
	}
	return nil
}

// choose moves the cursor. The day's puzzle may have to be made first, so it is
// fetched only for a player who looks at it.
func (b *picker) choose(set, place int) tea.Cmd {
	b.set = min(max(set, dailyRow), len(b.book.Sets)-1)
	b.place = min(max(place, 0), len(b.book.Sets[0].Puzzles)-1)
	today := b.session.Progress().Now.Truncate(cabinet.Day)
	if b.set != dailyRow || b.day.Equal(today) || !b.session.OnTop(b) {
		return nil
	}
	var daily puzzle.Puzzle
	return b.session.Await(func() (err error) {
		daily, err = b.book.Daily(today)
		return err
	}, func() tea.Cmd {
		b.daily, b.day = daily, today
		return nil
	})
}

// refresh puts the cursor on the next puzzle at first, and again once another is solved.
func (b *picker) refresh() tea.Cmd {
	before := b.marks
	marks, err := puzzles.ReadMarks(b.session.Progress())
	b.session.Failed(err)
	b.marks = marks
	if before.Stars != nil && len(marks.Stars) == len(before.Stars) {
		return b.choose(b.set, b.place)
	}
	id := b.book.Next(marks, max(b.chosen().ID-1, 0))
	_, set, _ := b.book.Find(id)
	return b.choose(set, id-b.book.Sets[set].Puzzles[0].ID)
}

func (b *picker) solvedToday() bool { return b.marks.SolvedOn(b.session.Progress().Now) }

func (b *picker) chosen() puzzle.Puzzle {
	if b.set == dailyRow {
		return b.daily
	}
	return b.book.Sets[b.set].Puzzles[b.place]
}

func (b *picker) play() tea.Cmd {
	if b.chosen().Board == nil { // the day's puzzle is not on the screen yet
		return b.choose(b.set, b.place)
	}
	return b.session.Open(tui.ToGame{Cabinet: name, Level: b.level()})
}

// level names the puzzle that is on the screen, even if midnight has passed since it was drawn.
func (b *picker) level() string {
	if b.set == dailyRow {
		return puzzles.DailyLevel(b.day)
	}
	return strconv.Itoa(b.chosen().ID)
}

func (b *picker) Chrome() tui.Chrome {
	keys := []tui.Key{playKey, {Name: tui.Arrows, Does: "choose"}, tui.LeaderboardKey}
	if b.solvedToday() {
		keys = []tui.Key{playKey, shareKey, keys[1], keys[2]}
	}
	return tui.Chrome{
		Title: "Puzzle", Status: tui.StarTotal(b.marks.Total(), b.book.Len()),
		Keys: keys, Cabinet: b.session.Cabinet(name), Live: true,
	}
}

const (
	listWidth = 40
	nameWidth = 9
)

func (b *picker) Draw(c term.Canvas) {
	p := b.chosen()
	topic := topicOf(b.book, p.ID)
	if c.W < 2*listWidth {
		c = tui.Centered(c, listWidth, 18)
		b.drawList(tui.Rows(c, 1, 9), 1)
		b.drawCaption(tui.Rows(c, 12, 6), p, topic)
		return
	}
	drawBackdrop(c)
	c = tui.Centered(c, 116, 36)
	list := tui.Centered(tui.Columns(c, 0, listWidth), listWidth, 22)
	list.Fill(list.Area(), ' ', tui.Plain.On(tui.Night))
	b.drawList(tui.Centered(list, listWidth, 17), 2)

	preview := tui.Columns(c, list.W, c.W-list.W)
	b.drawCaption(tui.Rows(preview, c.H-5, 4), p, topic)
	preview = tui.Rows(preview, 0, c.H-5)
	if p.Board != nil {
		size, _, _ := fit(p.Board, preview.W, preview.H)
		gems.Still{Theme: gems.Theme{Tint: topic.color}, Grid: p.Board}.Draw(centreShape(preview, p.Board, size), size)
		tui.OnClick(preview, b.play)
	}
}

func (b *picker) drawList(c term.Canvas, pitch int) {
	today := words.Text("A new one each day")
	if b.solvedToday() {
		today = words.Format("Solved · streak %d", b.marks.Streak)
	}
	c.Text(1, 0, c.Say("Today"), term.Fg(dailyTopic.color).Bold())
	choice := tui.Columns(tui.Rows(c, 0, 1), nameWidth, term.Width(c.Say(today))+2)
	b.drawChoice(choice, dailyRow, b.place, today, tui.Plain)
	for i, set := range b.book.Sets {
		row := tui.Rows(c, (i+1)*pitch, 1)
		name := term.Fit(c.Say(words.Lookup(set.Name)), nameWidth-1)
		row.Text(1, 0, name, term.Fg(setColors[i%len(setColors)]).Bold())
		for place, p := range set.Puzzles {
			mark, style := "○", tui.Dim
			if stars, solved := b.marks.Stars[p.ID]; stars == puzzle.MaxStars {
				mark, style = "★", tui.Accent
			} else if solved {
				mark, style = strconv.Itoa(stars), tui.Plain
			}
			b.drawChoice(tui.Columns(row, nameWidth+2*place, 3), i, place, words.Verbatim(mark), style)
		}
	}
}

// drawChoice leaves a cell clear at each side for the cursor. A click chooses, and a second plays.
func (b *picker) drawChoice(c term.Canvas, set, place int, text words.Text, style term.Style) {
	chosen := set == b.set && place == b.place
	if chosen {
		style = tui.Selected.Bold()
		c.Set(0, 0, '[', style)
		c.Set(c.W-1, 0, ']', style)
	}
	c.Text(1, 0, c.Say(text), style)
	tui.OnClick(tui.Columns(c, 1, c.W-1), func() tea.Cmd {
		if chosen {
			return b.play()
		}
		return b.choose(set, place)
	})
}

func (b *picker) drawCaption(c term.Canvas, p puzzle.Puzzle, topic topic) {
	if p.Board == nil {
		return
	}
	title := words.Format("%d. %s", p.ID, words.Lookup(p.Name))
	if b.set == dailyRow {
		title = words.Format("%s: %s", words.Date(b.day), words.Lookup(p.Name))
	}
	parts := []words.Text{title, words.Plural(p.Moves, "%d move", "%d moves")}
	if stars, solved := b.marks.Stars[p.ID]; solved {
		parts = append(parts, words.Verbatim(words.StarRating(stars)))
	}
	c.Center(0, c.Say(words.Join(" · ", parts...)), tui.Bright)

	note := topic.idea
	worth, until := b.marks.Worth(b.level())
	if worth < puzzle.MaxStars && p.ID > 0 && b.marks.Stars[p.ID] < puzzle.MaxStars {
		note = words.Format("Hints taken: at most %s until %s.", words.StarRating(worth), words.Date(until))
	}
	tui.CenterText(tui.Centered(c, min(c.W-2, 44), c.H), 1, note, tui.Dim)
}
