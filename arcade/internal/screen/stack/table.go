package stack

import (
	"slices"

	"gemfall/arcade/internal/screen/stack/tiles"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/stack"
)

const wood term.Color = 0x7a4f2b

// table is what a [frame] is, for a screen that shows images. All its sprites
// are placed on the one canvas, so that a page keeps them together.
type table struct {
	*scene
	tableLayout
	c term.Canvas
}

func (s *scene) tableLayout(look term.Look, area term.Rect) tableLayout {
	return arrangeTable(look, area, tiles.FarCorner(s.view), s.cursor.Point, s.stage.Ghost != nil)
}

func (s *scene) drawTable(c term.Canvas) {
	t := &table{s, s.tableLayout(c.Look(), c.Area()), c}
	drawBackdrop(c, term.Rect{})
	c.Sub(t.field).EraseText()
	c.Fill(t.status, ' ', tui.Plain.On(tui.Night))
	s.drawStatus(c.Sub(t.status), t.outOfSight(s.pile))
	if s.stage.Ghost != nil {
		s.ghost.draw(c.Sub(t.tableLayout.ghost), s.stage.Ghost, s.figures().left)
	}
	t.placePile()
	if s.opening {
		rows := max(t.dock.H, openingRows)
		s.drawOpening(tui.Centered(tui.Rows(c, c.H-rows, rows), openingWidth, rows))
		return
	}
	t.drawTray()
	t.drawProps()
	t.placeTiles()
}

// chosen is the tile that has the cursor. A finger is its own, so there only a hint has one.
func (t *table) chosen() int {
	if t.c.Look().Touch && t.note != hintNote {
		return noTile
	}
	return t.cursor.id
}

func (t *table) placePile() {
	field := t.field.Box()
	t.stillPile().Sprites(t.c.Look(), t.lattice, t.chosen(), func(sprite term.Sprite) {
		sprite.Clip = field
		if _, shuffled := t.motion.event.(stack.Shuffled); shuffled {
			sprite.Motion = t.dealing((sprite.Box.X - field.X) / field.W)
		}
		t.c.Place(sprite)
	})
	tui.Track(t.c.Sub(t.field), pileTarget{t.lattice, t.field.X, t.field.Y})
	focus(t.c, cellsOf(t.lattice.Box(t.cursor.Point)))
}

// drawSlab is the ground of the tray or of a button.
func (t *table) drawSlab(r term.Rect, plate term.Plate) {
	if !t.c.Look().Page() {
		t.c.Fill(r, ' ', term.Style{Bg: plate.Fill})
		return
	}
	t.c.Sub(r).EraseText()
	t.c.Plate(r.Box().Inset(0.2, 0.08), plate)
}

func (t *table) drawTray() {
	plate, waiting := term.Plate{Fill: wood, Edge: tiles.EdgeColor(t.c.Look())}, len(t.view.Tray)
	if waiting >= stack.TraySize-1 {
		plate = term.Plate{Fill: wood.Mix(0xd70000, 60), Edge: tui.Red}
	}
	t.drawSlab(t.tray, plate)
	tui.KeepInSight(t.c.Sub(t.tray))
	for i := range stack.TraySize {
		slot := tiles.Slot{Last: i == waiting && waiting == stack.TraySize-1}
		t.c.Place(term.Sprite{Picture: slot, Box: nthBox(t.slot, i)})
	}
}

func (t *table) drawProps() {
	for i, p := range props {
		if p.move != stack.Hold || len(t.view.Held) == 0 {
			t.drawProp(t.props[i], p)
		}
	}
	for i, tile := range t.view.Held {
		box := nthBox(t.held, i)
		tui.Track(t.c.Sub(cellsOf(box)), tile)
		if tile.ID == t.cursor.id {
			focus(t.c, cellsOf(box))
		}
	}
}

// drawProp lights a prop that can save a full tray, and crosses off one that is spent.
func (t *table) drawProp(r term.Rect, p prop) {
	plate, color, label := term.Plate{Fill: tui.Panel, Edge: tui.Raised}, tui.Muted, t.c.Say(p.label)
	spent := !slices.Contains(t.view.Props, p.move)
	switch usable := slices.Contains(t.view.Usable, p.move); {
	case spent:
		color, label = tui.Line, "× "+label
	case usable && t.stuck():
		plate, color = term.Plate{Fill: tui.Gold}, tui.Night
	case usable:
		plate, color = term.Plate{Fill: tui.Raised, Edge: tui.Line}, tui.Ink
	}
	if !spent && t.c.Look().HasKeys() {
		label = p.key + " " + label
	}
	t.drawSlab(r, plate)
	icon := term.Box{X: float32(r.X), Y: float32(r.Y) + 0.35, W: float32(r.W), H: 1.55}
	t.c.Place(term.Sprite{Picture: propIcon{p.icon, color}, Box: t.c.Look().Square(icon)})
	t.c.Sub(r).Center(r.H-1, label, term.Fg(color))
	tui.Track(t.c.Sub(r), p)
}

// outOfSight sorts the free tiles whose middles lie beyond the field by the edge that hides them.
func (l *tableLayout) outOfSight(pile tiles.Pile) beyond {
	return freeBeyond(pile, l.field, func(p tiles.Point) term.Rect { return cellsOf(l.lattice.Box(p)) })
}
