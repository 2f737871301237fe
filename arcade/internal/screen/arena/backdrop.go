package arena

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/arena"
)

// backdrop is the scenery with a field on which nothing happens. It is painted once
// for all players, and a frame then draws only the cells that differ from it.
type backdrop struct {
	where   *place
	players int
}

func (b backdrop) paint(c term.Canvas) {
	l := layOut(c, b.players)
	if tui.Scenic(c.Look()) && l.cards[0].W >= narrowestCol && !l.upright {
		b.where.paint(c)
	}
	if !c.Look().Images() { // a sprite cannot be painted over
		l.art.draw(c.Sub(l.field), b.where.fresh, skinFor(c.Look(), b.where))
	}
}

// drawField draws the tiles as a layer, and the figures and bubbles over it.
func (m *moment) drawField(field term.Canvas, a art) {
	type ground struct {
		where *place
		tiles tiles
	}
	look := field.Look()
	now := m.picture(look.Images() || field.H >= 2*arena.Size && tui.Scenic(look))
	if !look.Images() {
		term.Still(field, ground{m.where, now.tiles}, func() {
			bare := picture{size: now.size, tiles: now.tiles}
			bare.layOver(&m.where.fresh)
			a.draw(field, bare, m.skin)
		})
		now.keepToActors()
	}
	a.draw(field, now, m.skin)
}
