package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

// Item is one row of a [Menu].
type Item struct {
	Label words.Text
	// Value is shown at the right.
	Value words.Text
	// Color, if set, is the label's.
	Color term.Color
	// Heading makes the row the title of those below it. The cursor passes over it.
	Heading bool
	// Key, if set, chooses the item from anywhere in the menu.
	Key string
	// Do is called when the item is chosen.
	Do func() tea.Cmd
	// Adjust, if set, is called with -1 or 1 for left and right, and with 1 in place of a missing Do.
	Adjust func(by int) tea.Cmd
}

// pageRows is how far PgUp and PgDn go, which the smallest window shows.
const pageRows = 10

// fingerWidth is the least width of something to tap.
const fingerWidth = 5

// Menu is a cursor in a list that scrolls. The items are handed to each call,
// so that a screen can derive them from its state.
type Menu struct {
	Cursor int
	// Blurred hides the cursor, while the keys go elsewhere.
	Blurred bool
}

// Update moves the cursor or chooses an item.
func (m *Menu) Update(msg tea.Msg, items []Item) tea.Cmd {
	if len(items) == 0 {
		return nil
	}
	m.moveAmong(msg, items)
	dx, _ := Direction(msg)
	switch item := items[m.Cursor]; {
	case Chosen(msg):
		return item.choose()
	case dx != 0 && item.Adjust != nil:
		return item.Adjust(dx)
	case Pressed(msg) != "":
		for _, item := range items {
			if item.Key == Pressed(msg) {
				return item.choose()
			}
		}
	}
	return nil
}

func (item Item) choose() tea.Cmd {
	switch {
	case item.Do != nil:
		return item.Do()
	case item.Adjust != nil:
		return item.Adjust(1)
	}
	return nil
}

// moveAmong goes on past a heading, or back if there is nothing beyond it.
func (m *Menu) moveAmong(msg tea.Msg, items []Item) {
	from, step := m.Cursor, 1
	m.Move(msg, len(items))
	if m.Cursor < from {
		step = -1
	}
	for range 2 * len(items) {
		if !items[m.Cursor].Heading {
			return
		}
		if next := m.Cursor + step; next < 0 || next == len(items) {
			step = -step
		}
		m.Cursor = min(max(m.Cursor+step, 0), len(items)-1)
	}
}

// Move moves the cursor among n rows, for lists that draw their own.
func (m *Menu) Move(msg tea.Msg, n int) {
	_, dy := Direction(msg)
	switch Pressed(msg) {
	case "pgup":
		dy = -pageRows
	case "pgdown":
		dy = pageRows
	case "home":
		dy = -n
	case "end":
		dy = n
	}
	m.Cursor = max(min(m.Cursor+dy, n-1), 0)
}

// Window returns the range of n items to draw in so many rows, which keeps the cursor in the middle.
func (m *Menu) Window(rows, n int) (first, end int) {
	first = max(min(m.Cursor-rows/2, n-rows), 0)
	return first, min(first+max(rows, 1), n)
}

// Height is how many rows the items would like in a menu of some width.
func (*Menu) Height(look term.Look, width int, items []Item) (rows int) {
	for _, item := range items {
		rows += item.height(look, width)
	}
	return rows
}

// height is 2 for a label that is too long on a touch screen, where it cannot be pointed at to learn the rest.
func (item Item) height(look term.Look, width int) int {
	if look.Touch && !item.Heading &&
		term.Width(look.Say(item.Label))+term.Width(look.Say(item.value(look))) > width-4 {
		return 2
	}
	return 1
}

// Draw shows the items and makes them clickable. Each has one row, unless there is room for their [Menu.Height].
func (m *Menu) Draw(c term.Canvas, items []Item) {
	if c.Look().Spoken {
		m.speak(c, items)
		return
	}
	first, end := m.Window(c.H, len(items))
	roomy := c.Look().Touch && m.Height(c.Look(), c.W, items) <= c.H
	for i, y := first, 0; i < end; i++ {
		item, row := items[i], Rows(c, y, 1)
		if roomy {
			row = Rows(c, y, item.height(c.Look(), c.W))
		}
		y += row.H
		if item.Heading {
			drawHeading(row, item)
			continue
		}
		label, value := RowStyles(row, i == min(m.Cursor, len(items)-1) && !m.Blurred)
		if item.Color != term.Keep && label != Selected {
			label = term.Fg(item.Color).Bold()
		}
		text := item.value(c.Look())
		if item.Adjust != nil {
			text = words.Format("‹ %s ›", text)
		}
		x := row.Right(c.W-1, 0, term.Fit(c.Say(text), c.W-4-min(term.Width(c.Say(item.Label)), c.W*2/5)), value)
		drawLabel(Columns(row, 2, x-2-min(len(c.Say(text)), 1)), c.Say(item.Label), label)
		OnClick(row, func() tea.Cmd {
			m.Cursor = i
			return item.choose()
		})
		if item.Adjust != nil {
			from := min(x-1, c.W-2*fingerWidth)
			m.markSteps(Columns(row, from, c.W-from), i, item)
		}
	}
	DrawMore(c, first > 0, end < len(items))
}

// drawLabel goes on in a second row, indented, if c has one.
func drawLabel(c term.Canvas, label string, style term.Style) {
	if c.H == 1 || term.Width(label) <= c.W {
		c.Text(0, 0, term.Fit(label, c.W), style)
		return
	}
	head := term.Wrap(label, c.W)[0]
	c.Text(0, 0, head, style)
	c.Text(2, 1, term.Fit(strings.TrimSpace(strings.TrimPrefix(label, head)), c.W-2), style)
}

// value leaves out a key's name where there are no keys.
func (item Item) value(look term.Look) words.Text {
	if value := look.Say(item.Value); !look.HasKeys() && (value == item.Key || value == "esc") {
		return ""
	}
	return item.Value
}

func (m *Menu) speak(c term.Canvas, items []Item) {
	for i, item := range items {
		label := words.Join(": ", item.Label, item.value(c.Look()))
		if item.Heading {
			Speak(c, label)
			continue
		}
		Offer(c, label, func() tea.Cmd {
			m.Cursor = i
			return item.choose()
		})
	}
}

// markSteps lets a click on either half of an item's value step it that way.
func (m *Menu) markSteps(value term.Canvas, i int, item Item) {
	for half, by := range [...]int{-1, 1} {
		OnClick(Columns(value, half*(value.W/2), (value.W+half)/2), func() tea.Cmd {
			m.Cursor = i
			return item.Adjust(by)
		})
	}
}

func drawHeading(row term.Canvas, item Item) {
	from, to := row.Text(1, 0, row.Say(item.Label), Note.Bold()), row.Right(row.W-1, 0, row.Say(item.Value), Dim)
	if item.Label != "" {
		row.Fill(term.Rect{X: from + 1, W: to - from - 2, H: 1}, '─', term.Fg(Raised))
	}
}

// RowStyles marks a row of a list if the cursor is on it, and returns the
// styles of its main and secondary text, which starts in column 2.
func RowStyles(row term.Canvas, selected bool) (main, secondary term.Style) {
	if !selected {
		return Plain, Dim
	}
	row.Fill(row.Area(), ' ', Selected)
	row.Set(0, 0, '▸', Selected)
	row.Focus(2, 0)
	return Selected, Selected
}

// DrawMore marks the ends of a list that goes on.
func DrawMore(c term.Canvas, above, below bool) {
	if below {
		Speak(c, "The list goes on. Type more.")
	}
	if above {
		c.Set(c.W-1, 0, '↑', term.Style{})
	}
	if below {
		c.Set(c.W-1, c.H-1, '↓', term.Style{})
	}
}

// Cycle steps an index round n choices.
func Cycle(i, by, n int) int { return ((i+by)%n + n) % n }

// Leaders is the item that opens a cabinet's leaderboard, by the key that does so everywhere.
func (s *Session) Leaders(label words.Text, board cabinet.BoardName) Item {
	key := LeaderboardKey.Name
	return Item{
		Label: label,
		Key:   key,
		Value: words.Verbatim(key),
		Do:    func() tea.Cmd { return s.Open(ToBoard{Name: board}) },
	}
}
