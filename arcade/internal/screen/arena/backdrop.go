package arena

import (
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/arena"
)

// backdrop is the scenery with a field on which nothing happens. It is painted once
// for all players, and a frame then draws only the cells that differ from it.
type backdrop struct {
	where   *place
	players int
	// swept leaves out the crates.
	swept bool
}

func (b backdrop) picture() *picture {
	if b.swept {
		return &b.where.swept
	}
	return &b.where.fresh
}

func (b backdrop) paint(c term.Canvas) {
	l := layOut(c, b.players)
	if tui.Scenic(c.Look()) && l.cards[0].W >= narrowestCol && !l.upright {
		b.where.paint(c)
	}
	if !c.Look().Images() { // a sprite cannot be painted over
		l.art.draw(c.Sub(l.field), *b.picture(), skinFor(c.Look(), b.where))
	}
}

func cratesIn(rows []string) (n int) {
	for _, row := range rows {
		n += strings.Count(row, string(arena.Crate))
	}
	return n
}
