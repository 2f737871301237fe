package battle

import (
	"fmt"
	"strconv"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/sketch"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

// signpost stands for a stage on the map.
type signpost struct {
	stage, stars  int
	open, current bool
}

func (p signpost) style() term.Style {
	switch {
	case p.current:
		return tui.Selected
	case p.open:
		return term.Style{Fg: tui.Night, Bg: tui.Ink}
	case p.stage%battle.StagesPerChapter == 0:
		return term.Style{Fg: tui.Red, Bg: tui.Panel}
	}
	return term.Style{Fg: tui.Muted, Bg: tui.Panel}
}

func (p signpost) draw(c term.Canvas) {
	if p.current {
		c.Focus(1, 0)
	}
	if c.Look().Images() {
		c.Place(term.Sprite{Picture: p, Box: standing(c.Look(), float32(c.W)/2, 2.5, 2.4), Layer: figureLayer})
		return
	}
	label := " %2d "
	if p.current {
		label = "[%2d]"
	}
	c.Text(0, 0, fmt.Sprintf(label, p.stage), p.style().Bold())
	if p.stars > 0 {
		c.Text(0, 1, words.StarRating(p.stars)+" ", tui.Accent.On(tui.Panel))
	}
}

// Drawing is a disc with the number, over its stars.
func (p signpost) Drawing() vector.Drawing {
	style, rim := p.style(), vector.Solid(vector.Opaque(sketch.Dusk))
	face := vector.Down(
		vector.Opaque(style.Bg.Mix(term.White, 25)),
		vector.Opaque(style.Bg.Mix(sketch.Dusk, 20)),
		8,
		78,
	)
	number := vector.Figures(strconv.Itoa(p.stage), vector.Solid(vector.Opaque(style.Fg)), 0)
	whole := vector.Layers(vector.Outlined(vector.Circle(50, 42, 35), face, 4, rim), number.Scaled(0.42).Moved(0, -8))
	if p.stars == 0 {
		return whole
	}
	for i := range 3 {
		color := tui.Raised
		if i < p.stars {
			color = tui.Gold
		}
		star := vector.Outlined(
			vector.Polygon(vector.Ring(10, 15, 7.5)...),
			vector.Solid(vector.Opaque(color)),
			2.5,
			rim,
		)
		whole = vector.Layers(whole, star.Moved(float64(i-1)*29, 27+5*float64(i%2)))
	}
	return whole
}
