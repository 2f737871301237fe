package stack

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

const openingWidth, openingRows = 80, 4

// openingBox lies over the tray, which is still empty, so that the pile can be studied while the clock waits.
func (f *frame) openingBox(area term.Rect) term.Rect {
	rows := openingRows
	if !f.upright {
		rows = max(rows, f.dock.H+1)
	}
	return term.Rect{Y: area.H - rows, W: area.W, H: rows}.Centered(max(openingWidth, f.status.W), rows)
}

func (s *scene) goal() words.Text {
	return words.Plural(s.view.Total,
		"Clear %d tile: three of a kind vanish, and seven in the tray lose.",
		"Clear all %d tiles: three of a kind vanish, and seven in the tray lose.")
}

// drawOpening fills c with a card that has the goal, in the most words that fit.
func (s *scene) drawOpening(c term.Canvas) {
	tui.Track(c, nil)
	card := tui.Card(c, words.Lookup(s.view.Name), cabinetColor)
	wrap := func(text words.Text) []string { return term.Wrap(c.Say(text), card.W) }
	goal, terms := wrap(s.goal()), wrap("Use no prop for ★★★. The bonus clock waits for your first move.")
	if len(goal)+len(terms) > card.H {
		goal = wrap(words.Plural(s.view.Total, "Clear %d tile, in threes.", "Clear all %d tiles, in threes."))
		terms = wrap("Seven in the tray lose.")
	}
	y := max(card.H-len(goal)-len(terms), 0) / 2
	for i, line := range goal {
		card.Center(y+i, line, tui.Bright)
	}
	for i, line := range terms {
		card.Center(y+len(goal)+i, line, tui.Plain)
	}
}
