package workshop

import (
	"slices"
	"strings"

	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
	making "gemfall/engine/workshop"
)

// paletteKinds has the eraser, and then every piece. Those that most levels are made of come first.
var paletteKinds = func() []match3.Kind {
	kinds := []match3.Kind{match3.Empty, match3.Hole, match3.Wall, match3.Ice, match3.Crate, match3.Chain, match3.Moss}
	for _, piece := range art.Pieces() {
		if !slices.Contains(kinds, piece.Kind) {
			kinds = append(kinds, piece.Kind)
		}
	}
	return kinds
}()

// palette is the choice of a brush. Each kind remembers its variant, and all share one colour.
type palette struct {
	chosen   int
	colour   match3.Colour
	variants [match3.KindCount]int
	// typed is the start of a name that is being looked for.
	typed string
}

func newPalette() palette {
	return palette{chosen: slices.Index(paletteKinds, match3.Ice), colour: match3.Green}
}

func (p *palette) brushFor(kind match3.Kind) making.Brush {
	return making.Brush{Kind: kind, Colour: p.colour, Variant: p.variants[kind]}
}

func (p *palette) brush() making.Brush { return p.brushFor(paletteKinds[p.chosen]) }

func (p *palette) move(by int) { p.chosen, p.typed = tui.Cycle(p.chosen, by, len(paletteKinds)), "" }

// find goes to the first piece whose name starts with what has been typed or, failing that, with the last letter.
func (p *palette) find(letter string, say func(words.Text) string) {
	for _, start := range []string{p.typed + letter, letter} {
		i := slices.IndexFunc(paletteKinds, func(kind match3.Kind) bool {
			name, _ := describe(p.brushFor(kind))
			return strings.HasPrefix(strings.ToLower(say(name)), start)
		})
		if i >= 0 {
			p.chosen, p.typed = i, start
			return
		}
	}
}

func (p *palette) nextVariant() {
	brush := p.brush()
	p.variants[brush.Kind] = (brush.Variant + 1) % brush.Variants()
}

// setColour takes up a plain gem, if the brush has no colour to set.
func (p *palette) setColour(colour match3.Colour) {
	p.colour = colour
	if !p.brush().Coloured() {
		p.chosen = slices.Index(paletteKinds, match3.Gem)
	}
}

func (p *palette) take(brush making.Brush) {
	p.chosen, p.variants[brush.Kind] = slices.Index(paletteKinds, brush.Kind), brush.Variant
	if brush.Colour != match3.NoColour {
		p.colour = brush.Colour
	}
}

// describe names a brush, and says what its piece does.
func describe(brush making.Brush) (name, means words.Text) {
	piece, cell := art.Of(brush.Kind), brush.Sample()
	switch {
	case piece == nil:
		return "eraser", "leaves a cell for any gem"
	case brush.Kind == match3.Portal && brush.Variant == making.WayIn:
		return "portal, way in", piece.Means
	case brush.Kind == match3.Portal:
		return "portal, way out", piece.Means
	case brush.Kind == match3.Generator:
		return words.Format("generator: %s", art.Of(cell.Gives).Plural), piece.Means
	case brush.Kind == match3.Conveyor:
		return words.Format("conveyor %s", string([]rune(" ←→↑↓")[cell.Belt])), piece.Means
	case brush.Variants() > 1:
		return words.Format("%s ×%d", piece.Name, max(cell.Layers, cell.Ice)), piece.Means
	}
	return piece.Name, piece.Means
}
