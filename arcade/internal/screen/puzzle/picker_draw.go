package puzzle

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine/puzzle"
)

const (
	listWidth = 40
	nameWidth = 9
	// padRows are those of [picker.drawPad].
	padRows     = 11
	captionRows = 5
)

func (b *picker) Draw(c term.Canvas) {
	switch look := c.Look(); {
	case look.Spoken:
		b.speak(c)
	case c.W >= 2*listWidth:
		b.drawWide(c)
	case look.Touch:
		b.drawPad(tui.Rows(c, 0, padRows))
		b.drawChosen(tui.Rows(c, padRows, c.H-padRows))
	default:
		c = tui.Centered(c, listWidth, 18)
		b.drawList(c, 1)
		b.drawCaption(tui.Rows(c, c.H-captionRows-1, captionRows+1))
	}
}

func (b *picker) drawWide(c term.Canvas) {
	if c.Look().Touch { // the page needs some empty rows to give to the buttons
		c = tui.Centered(c, c.W, c.H-captionRows)
	} else {
		drawBackdrop(c)
	}
	c = tui.Centered(c, 116, 36)
	list := tui.Centered(tui.Columns(c, 0, listWidth), listWidth, c.H)
	list.Fill(list.Area(), ' ', tui.Plain.On(tui.Night))
	if c.Look().Touch {
		b.drawPad(tui.Centered(list, listWidth, padRows))
	} else {
		b.drawList(tui.Centered(list, listWidth, 20), 2)
	}
	b.drawChosen(tui.Columns(c, list.W, c.W-list.W))
}

// drawChosen pictures the chosen puzzle over its caption.
func (b *picker) drawChosen(c term.Canvas) {
	const leastRows = 6
	p, preview := b.chosen(), tui.Rows(c, 0, c.H-captionRows)
	b.drawCaption(tui.Rows(c, max(preview.H, 0), captionRows))
	if p.Board != nil && preview.H >= leastRows {
		gems.Still{
			Theme: gems.Theme{Tint: topicOf(b.book, p.ID).color},
			Grid:  p.Board,
		}.Draw(
			centreShape(preview, p.Board),
		)
		tui.OnClick(preview, b.play)
	}
}

func (b *picker) todayStatus() words.Text {
	if b.solvedToday() {
		return words.Format("Solved · streak %d", b.marks.Streak)
	}
	return "A new one each day"
}

// markOf shows a puzzle's stars in one cell.
func (b *picker) markOf(p puzzle.Puzzle) (string, term.Style) {
	if stars, solved := b.marks.Stars[p.ID]; stars == puzzle.MaxStars {
		return "★", tui.Accent
	} else if solved {
		return strconv.Itoa(stars), tui.Plain
	}
	return "○", tui.Dim
}

// drawList shows every puzzle, a set to a row, and then the links.
func (b *picker) drawList(c term.Canvas, pitch int) {
	today := b.todayStatus()
	c.Text(1, 0, term.Fit(c.Say("Today"), nameWidth-1), term.Fg(dailyTopic.color).Bold())
	choice := tui.Columns(tui.Rows(c, 0, 1), nameWidth, term.Width(c.Say(today))+2)
	b.drawChoice(choice, dailyRow, b.place, today, tui.Plain)
	for i, set := range b.book.Sets {
		row := tui.Rows(c, (i+1)*pitch, 1)
		name := term.Fit(c.Say(words.Lookup(set.Name)), nameWidth-1)
		row.Text(1, 0, name, term.Fg(setColors[i%len(setColors)]).Bold())
		for place, p := range set.Puzzles {
			mark, style := b.markOf(p)
			b.drawChoice(tui.Columns(row, nameWidth+2*place, 3), i, place, words.Verbatim(mark), style)
		}
	}
	links := b.linkItems()
	b.links.Draw(tui.Rows(c, len(b.book.Sets)*pitch+2, len(links)), links)
}

// drawChoice leaves a cell clear at each side for the cursor.
func (b *picker) drawChoice(c term.Canvas, set, place int, text words.Text, style term.Style) {
	if b.isChosen(set, place) {
		style = tui.Selected.Bold()
		c.Set(0, 0, '[', style)
		c.Set(c.W-1, 0, ']', style)
		c.Focus(1, 0)
	}
	c.Text(1, 0, c.Say(text), style)
	tui.OnClick(tui.Columns(c, 1, c.W-1), b.press(set, place))
}

func (b *picker) isChosen(set, place int) bool {
	return set == b.set && place == b.place && b.links.Blurred
}

// press chooses a puzzle, and the second time plays it.
func (b *picker) press(set, place int) func() tea.Cmd {
	return func() tea.Cmd {
		if b.isChosen(set, place) {
			return b.play()
		}
		b.links.Blurred = true
		return b.choose(set, place)
	}
}

// drawPad is the list for a finger, which needs more room: today, the sets, and the puzzles of one set.
func (b *picker) drawPad(c term.Canvas) {
	const setsInRow, puzzlesInRow, rows = 4, 8, 2
	key := func(top, i, inRow int) term.Canvas {
		left, right := i%inRow*c.W/inRow, (i%inRow+1)*c.W/inRow
		return c.Sub(term.Rect{X: left, Y: top + i/inRow*rows, W: right - left, H: rows})
	}
	today := key(0, 0, 1)
	drawKey(today, c.Say("Today"), c.Say(b.todayStatus()), dailyTopic.color, b.set == dailyRow)
	tui.OnClick(today, b.press(dailyRow, b.place))
	for i, set := range b.book.Sets {
		on, tally := key(rows, i, setsInRow), c.Sayf("%d/%d", b.solvedIn(i), len(set.Puzzles))
		drawKey(on, c.Say(words.Lookup(set.Name)), tally, setColors[i%len(setColors)], i == b.set)
		tui.OnClick(on, func() tea.Cmd { return b.openSet(i) })
	}
	if b.set == dailyRow {
		return
	}
	for place, p := range b.book.Sets[b.set].Puzzles {
		on, stars := key(padRows-2*rows, place, puzzlesInRow), words.StarRating(b.marks.Stars[p.ID])
		drawKey(on, strconv.Itoa(p.ID), stars, tui.Gold, place == b.place)
		tui.OnClick(on, b.press(b.set, place))
	}
}

// drawKey fills two rows with a button.
func drawKey(c term.Canvas, label, detail string, color term.Color, chosen bool) {
	plate, main, second := term.Plate{Fill: tui.Panel, Edge: tui.Raised}, tui.Bright, term.Fg(color)
	if chosen {
		plate, main, second = term.Plate{Fill: color}, term.Fg(tui.Night).Bold(), term.Fg(tui.Night)
	}
	if c.Look().Page() {
		plate.Button = true
		c.Plate(c.Area().Box().Inset(0.15, 0.03), plate)
	} else {
		c.Fill(c.Area(), ' ', term.Style{Bg: plate.Fill})
	}
	c.Center(0, label, main)
	c.Center(1, detail, second)
}

func (b *picker) drawCaption(c term.Canvas) {
	p := b.chosen()
	if p.Board == nil {
		return
	}
	title := words.Format("%d. %s", p.ID, words.Lookup(p.Name))
	if b.set == dailyRow {
		title = words.Format("%s: %s", words.Date(b.day), words.Lookup(p.Name))
	}
	c.Center(0, c.Say(b.caption(title, p)), tui.Bright)
	tui.CenterText(tui.Centered(c, min(c.W-2, 44), c.H), 1, b.note(), tui.Dim)
}

func (b *picker) caption(title words.Text, p puzzle.Puzzle) words.Text {
	parts := []words.Text{title, words.Plural(p.Moves, "%d move", "%d moves")}
	if stars, solved := b.marks.Stars[p.ID]; solved {
		parts = append(parts, words.Verbatim(words.StarRating(stars)))
	}
	return words.Join(" · ", parts...)
}

// note is the idea of the chosen puzzle's set, unless hints have lowered its worth.
func (b *picker) note() words.Text {
	p := b.chosen()
	worth, until := b.marks.Worth(b.level())
	if worth < puzzle.MaxStars && p.ID > 0 && b.marks.Stars[p.ID] < puzzle.MaxStars {
		return words.Format("Hints taken: at most %s until %s.", words.StarRating(worth), words.Date(until))
	}
	return topicOf(b.book, p.ID).idea
}
