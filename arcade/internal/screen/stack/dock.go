package stack

import (
	"slices"

	"gemfall/arcade/internal/screen/stack/tiles"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/stack"
)

// drawTray draws seven slots between two rails, which redden when one slot is left.
func (f *frame) drawTray(c term.Canvas, waiting []stack.Tile) {
	last := f.nth(f.tray, stack.TraySize-1)
	slots := term.Rect{X: f.tray.X, Y: f.tray.Y, W: last.X + last.W - f.tray.X, H: last.Y + last.H - f.tray.Y}
	tui.KeepInSight(c.Sub(slots))
	rail, filled := term.Style{Bg: tiles.EdgeColor(c.Look())}, 0
	for i := range stack.TraySize {
		on := c.Sub(f.nth(f.tray, i))
		if i < len(waiting) && waiting[i].Kind != 0 {
			tiles.Draw(on, waiting[i].Kind)
			filled++
		} else {
			tiles.DrawEmptySlot(on)
		}
	}
	glyph := ' '
	if min(filled, len(f.view.Tray)) >= stack.TraySize-1 {
		glyph, rail = '!', tui.Alarm
	} else if c.Look().Depth == term.Mono {
		glyph, rail = '┃', tui.Dim
	}
	for _, x := range [...]int{f.tray.X - 2, last.X + last.W} {
		c.Fill(term.Rect{X: x, Y: slots.Y, W: 1, H: slots.H}, glyph, rail)
	}
}

func (f *frame) drawHeld(c term.Canvas, held []stack.Tile) {
	for i, tile := range held {
		on := c.Sub(f.nth(f.held, i))
		tiles.Draw(on, tile.Kind)
		if tile.ID == f.cursor.id {
			tiles.DrawCursor(on, tile.Kind)
			focus(on, on.Area())
		}
		tui.Track(on, tile)
	}
}

// drawProps lights the props that can save a full tray, and crosses off spent ones.
func (f *frame) drawProps(c term.Canvas) {
	for i, p := range props {
		on := c.Sub(f.props[i])
		key, keyStyle, style := p.key, tui.Dim, tui.Dim
		switch usable := slices.Contains(f.view.Usable, p.move); {
		case !slices.Contains(f.view.Props, p.move):
			key, keyStyle, style = "×", tui.Border, tui.Border
		case usable && f.stuck():
			keyStyle, style = tui.Selected, tui.Selected
			on.Fill(on.Area(), ' ', style)
		case usable:
			keyStyle, style = tui.Accent, tui.Plain
		}
		if key != p.key || c.Look().HasKeys() {
			on.Text(1, 0, key, keyStyle)
		}
		on.Text(3, 0, term.Fit(c.Say(p.label), on.W-3), style) // the footer has the whole of it
		tui.Track(on, p)
	}
}

// stuck reports whether the tray is full, and has been seen to fill.
func (s *scene) stuck() bool { return s.trayFull() && s.motion.event == nil }
