package stack

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// drawOpening lays the goal over the tray, which is still empty, so that the
// pile can be studied while the clock waits.
func (f *frame) drawOpening(c term.Canvas) {
	const width, height = 80, 4
	box := term.Rect{Y: c.H - max(f.dock.H+1, height), W: c.W, H: max(f.dock.H+1, height)}
	if f.upright {
		box = term.Rect{Y: c.H - height, W: c.W, H: height}
	}
	on := c.Sub(box.Centered(max(width, f.status.W), box.H))
	tui.Track(on, nil)
	card := tui.Card(on, words.Lookup(f.view.Name), cabinetColor)
	goal := words.Plural(f.view.Total,
		"Clear %d tile: three of a kind vanish, and seven in the tray lose.",
		"Clear all %d tiles: three of a kind vanish, and seven in the tray lose.")
	terms := words.Text("Use no prop for ★★★. The bonus clock waits for your first move.")
	if max(term.Width(c.Say(goal)), term.Width(c.Say(terms))) > card.W {
		goal = words.Plural(f.view.Total, "Clear %d tile, in threes.", "Clear all %d tiles, in threes.")
		terms = "Seven in the tray lose."
	}
	card.Center((card.H-2)/2, c.Say(goal), tui.Bright)
	card.Center((card.H-2)/2+1, c.Say(terms), tui.Plain)
}
