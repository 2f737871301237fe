package puzzle

import (
	"slices"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	puzzles "gemfall/arcade/internal/cabinet/puzzle"
	"gemfall/arcade/internal/tui"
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
	// links has the cursor once that has gone down past the last set.
	links tui.Menu
	// listed is whether the player of the reader has asked for a set's puzzles.
	listed bool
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
	dx, dy := tui.Direction(msg)
	links := b.linkItems()
	switch {
	case !b.links.Blurred && dy < 0 && b.links.Cursor == 0:
		b.links.Blurred = true
	case !b.links.Blurred:
		return b.links.Update(msg, links)
	case tui.Chosen(msg):
		return b.play()
	case dy > 0 && b.set == len(b.book.Sets)-1 && b.session.Look().HasKeys():
		b.links = tui.Menu{}
	case dx != 0 || dy != 0:
		return b.choose(b.set+dy, b.place+dx)
	}
	if i := slices.IndexFunc(links, func(link tui.Item) bool { return link.Key == tui.Pressed(msg) }); i >= 0 {
		return links[i].Do()
	}
	return nil
}

// linkItems are the footer's letters, for a player who has only the arrows.
func (b *picker) linkItems() []tui.Item {
	links := []tui.Item{b.session.Leaders("Leaders", puzzles.Board)}
	if b.solvedToday() {
		share := func() tea.Cmd { return b.session.Open(tui.ToShare{Lines: b.marks.Share()}) }
		links = append(
			links,
			tui.Item{Label: "Share", Key: shareKey.Name, Value: words.Verbatim(shareKey.Name), Do: share},
		)
	}
	return links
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

// openSet moves the cursor to a set's first unsolved puzzle.
func (b *picker) openSet(set int) tea.Cmd {
	return b.choose(set, slices.IndexFunc(b.book.Sets[set].Puzzles, func(p puzzle.Puzzle) bool {
		_, solved := b.marks.Stars[p.ID]
		return !solved
	}))
}

func (b *picker) solvedIn(set int) (count int) {
	for _, p := range b.book.Sets[set].Puzzles {
		if _, solved := b.marks.Stars[p.ID]; solved {
			count++
		}
	}
	return count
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
		keys = slices.Insert(keys, 1, shareKey)
	}
	if b.session.Look().Spoken { // whose first choice is to play
		keys = keys[1:]
	}
	return tui.Chrome{
		Title: "Puzzle", Status: tui.StarTotal(b.marks.Total(), b.book.Len()),
		Keys: keys, Cabinet: b.session.Cabinet(name), Live: true,
	}
}
