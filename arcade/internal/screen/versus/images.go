package versus

import (
	"strconv"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/cartoon"
)

// boulder is a stone on its way, or with a count, a whole attack.
type boulder struct {
	color term.Color
	count int
}

func (b boulder) Drawing() vector.Drawing {
	rock := vector.Layers(
		cartoon.Form(vector.Rounded(10, vector.MustPoints("30 10 72 12 92 44 80 88 26 90 8 52")...), b.color),
		vector.Stroke(vector.MustPath("M22 44 L34 22 60 22"), 6, cartoon.Sheer(term.White, 55)),
	)
	if b.count == 0 {
		return rock
	}
	figures := vector.Figures(strconv.Itoa(b.count), cartoon.Flat(term.White), vector.Opaque(cartoon.Outline))
	return vector.Layers(rock, figures.Scaled(0.55))
}

// posterImages are two gems that scowl at each other over their stones.
func posterImages() []term.Picture {
	fighter := func(c term.Color) vector.Drawing {
		return vector.Layers(
			cartoon.Shape("M22 12 L64 12 82 36 43 84 4 36 Z", c),
			vector.Fill(vector.MustPath("M22 12 L64 12 70 21 15 21 Z"), cartoon.Sheer(term.White, 45)),
			cartoon.Eye(36, 41, 7), cartoon.Eye(59, 41, 7),
			cartoon.Line("M27 28 L43 34 M67 28 L53 34 M41 57 L53 55", 3.5, cartoon.Outline),
			boulder{color: slate}.Drawing().Scaled(0.3).Moved(-33, 32),
		)
	}
	bolt := cartoon.Shape("M92 44 L74 72 83 72 74 96 96 65 87 65 Z", tui.Gold)
	return []term.Picture{
		term.NewPicture(vector.Layers(fighter(0x1f8fff), bolt)),
		term.NewPicture(vector.Layers(fighter(0xff2f6f), bolt.Moved(0, -40).Scaled(0.9).Moved(5, -5)).Mirrored()),
	}
}
