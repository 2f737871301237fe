package tui

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
)

// Item is one row of a [Menu].
type Item struct {
	Label string
	// Value is shown at the right.
	Value string
	// Color, if set, is the label's.
	Color term.Color
	// Key, if set, chooses the item from anywhere in the menu.
	Key string
	// Do is called when the item is chosen.
	Do func()
	// Adjust, if set, is called with -1 or 1 for left and right, and with 1 in place of a missing Do.
	Adjust func(by int)
}

// Menu is a cursor in a list that scrolls. The items are handed to each call,
// so that a screen can derive them from its state.
type Menu struct {
	Cursor int
	// Blurred hides the cursor, while the keys go elsewhere.
	Blurred bool
	first   int
	page    int
}

// Update moves the cursor or chooses an item.
func (m *Menu) Update(msg tea.Msg, items []Item) {
	if len(items) == 0 {
		return
	}
	m.Move(msg, len(items))
	dx, _ := Direction(msg)
	switch item := items[m.Cursor]; {
	case Chosen(msg):
		item.choose()
	case dx != 0 && item.Adjust != nil:
		item.Adjust(dx)
	case Pressed(msg) != "":
		for _, item := range items {
			if item.Key == Pressed(msg) {
				item.choose()
				return
			}
		}
	}
}

func (item Item) choose() {
	if item.Do != nil {
		item.Do()
	} else if item.Adjust != nil {
		item.Adjust(1)
	}
}

// Move moves the cursor among n rows, for lists that draw their own.
func (m *Menu) Move(msg tea.Msg, n int) {
	_, dy := Direction(msg)
	switch Pressed(msg) {
	case "pgup":
		dy = -m.page
	case "pgdown":
		dy = m.page
	case "home":
		dy = -n
	case "end":
		dy = n
	}
	m.Cursor = max(min(m.Cursor+dy, n-1), 0)
}

// Window scrolls so that the cursor is among the given number of rows, and
// returns the range of the n items to draw.
func (m *Menu) Window(rows, n int) (first, end int) {
	m.page = max(rows, 1)
	m.Cursor = max(min(m.Cursor, n-1), 0)
	m.first = max(min(m.first, m.Cursor, n-m.page), m.Cursor-m.page+1, 0)
	return m.first, min(m.first+m.page, n)
}

// Draw shows the items, one to a row, and makes them clickable.
func (m *Menu) Draw(s *Session, c term.Canvas, items []Item) {
	first, end := m.Window(c.H, len(items))
	for i := first; i < end; i++ {
		item, row := items[i], Rows(c, i-first, 1)
		label, value := RowStyles(row, i == m.Cursor && !m.Blurred)
		if item.Color != term.Keep && label != Selected {
			label = term.Fg(item.Color).Bold()
		}
		text := item.Value
		if item.Adjust != nil {
			text = "‹ " + text + " ›"
		}
		x := row.Right(c.W-1, 0, term.Fit(text, c.W-4-min(term.Width(item.Label), c.W*2/5)), value)
		row.Text(2, 0, term.Fit(item.Label, x-2-min(len(text), 1)), label)
		s.OnClick(row, func() {
			m.Cursor = i
			item.choose()
		})
	}
	drawMore(c, first > 0, end < len(items))
}

// RowStyles marks a row of a list if the cursor is on it, and returns the
// styles of its main and secondary text, which starts in column 2.
func RowStyles(row term.Canvas, selected bool) (main, secondary term.Style) {
	if !selected {
		return Plain, Dim
	}
	row.Fill(row.Area(), ' ', Selected)
	row.Set(0, 0, '▸', Selected)
	return Selected, Selected
}

// drawMore marks the ends of a list that goes on.
func drawMore(c term.Canvas, above, below bool) {
	if above {
		c.Set(c.W-1, 0, '↑', term.Style{})
	}
	if below {
		c.Set(c.W-1, c.H-1, '↓', term.Style{})
	}
}

// Cycle steps an index round n choices.
func Cycle(i, by, n int) int { return ((i+by)%n + n) % n }
