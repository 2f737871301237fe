package screen

import (
	"fmt"
	"slices"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/stack"
)

// drawTray draws seven slots between two rails, which redden as they fill.
func (s *scene) drawTray(c term.Canvas, tiles []stack.Tile) {
	l := s.layout
	glyph, rail := '█', term.Fg(wood)
	if flat(c.Look()) {
		glyph, rail = '┃', term.Fg(outline)
	}
	if len(s.view.Tray) >= stack.TraySize-1 {
		rail = tui.Bad
	}
	last := l.slot(l.tray, stack.TraySize-1)
	for _, x := range [...]int{l.tray.X - 2, last.X + last.W} {
		c.Fill(term.Rect{X: x, Y: l.tray.Y, W: 1, H: last.Y + last.H - l.tray.Y}, glyph, rail)
	}
	for i := range stack.TraySize {
		on := c.Sub(l.slot(l.tray, i))
		if i < len(tiles) && tiles[i].Kind != 0 {
			drawLit(on, faces[tiles[i].Kind])
		} else {
			drawSocket(on)
		}
	}
}

func drawSocket(c term.Canvas) {
	if !flat(c.Look()) {
		drawSlab(c, 0x262626, 0x1c1c1c)
	}
	x, y := size{c.W, c.H}.centre()
	c.Set(x, y, '·', term.Fg(outline))
}

func (s *scene) drawHeld(c term.Canvas, tiles []stack.Tile) {
	for i, tile := range tiles {
		on := c.Sub(s.layout.slot(s.layout.held, i))
		if tile.ID == s.cursor.id {
			drawChosen(on, faces[tile.Kind])
		} else if tile.Kind != 0 {
			drawLit(on, faces[tile.Kind])
		}
	}
}

// drawProps lights the props that can save a full tray, and crosses off spent ones.
func (s *scene) drawProps(c term.Canvas) {
	for i, p := range props {
		on := c.Sub(s.layout.props[i])
		key, keyStyle, style := p.key, tui.Dim, tui.Dim
		switch usable := slices.Contains(s.view.Usable, p.move); {
		case !slices.Contains(s.view.Props, p.move):
			key, keyStyle, style = "×", tui.Border, tui.Border
		case usable && s.trayFull():
			keyStyle, style = tui.Selected, tui.Selected
			on.Fill(on.Area(), ' ', style)
		case usable:
			keyStyle, style = tui.Accent, tui.Plain
		}
		on.Text(1, 0, key, keyStyle)
		on.Text(3, 0, p.label, style)
	}
}

// drawStatus shows the score and what is left, unless a message needs the room.
func (s *scene) drawStatus(c term.Canvas) {
	const figuresWidth = 23
	message, style := s.message()
	if message == "" || term.Width(message)+2*figuresWidth <= c.W {
		c.Text(c.Text(1, 0, "Score ", tui.Dim), 0, cabinet.Number(s.view.Score.Total()), tui.Bright)
		x := c.W - 1
		if left := s.stage.TimeLeft(c, s.view.Par); s.stage.Clock(c.Now()) < s.view.Par {
			x = c.Right(c.Right(x, 0, left, tui.Plain), 0, "  bonus ", tui.Dim)
		}
		c.Right(c.Right(x, 0, " left", tui.Dim), 0, cabinet.Number(len(s.view.Pile)+len(s.view.Held)), tui.Plain)
	}
	c.Center(0, message, style)
}

func (s *scene) message() (string, term.Style) {
	switch {
	case s.trayFull() && len(s.view.Usable) > 0:
		return " Tray full! A prop can save you. ", tui.Alarm
	case s.note != "":
		return s.note, tui.Note
	case s.outOfSight() != "":
		return "free" + s.outOfSight(), tui.Accent
	case len(s.view.Pile) == s.view.Total && !s.stage.Watching():
		return "Take bright tiles in threes.", tui.Note
	}
	return "", tui.Plain
}

// outOfSight counts the free tiles beyond each edge of a window that scrolls.
func (s *scene) outOfSight() string {
	window := s.layout.window
	var beyond [4]int
	for _, tile := range s.pile {
		if !tile.Free {
			continue
		}
		box := s.boxInPile(tile.Tile)
		x, y := s.layout.tile.centre()
		x, y = box.X+x-window.X, box.Y+y-window.Y
		if edge := slices.Index([]bool{x < 0, y < 0, y >= window.H, x >= window.W}, true); edge >= 0 {
			beyond[edge]++
		}
	}
	var text strings.Builder
	for edge, arrow := range []rune("←↑↓→") {
		if beyond[edge] > 0 {
			fmt.Fprintf(&text, " %c%d", arrow, beyond[edge])
		}
	}
	return text.String()
}
