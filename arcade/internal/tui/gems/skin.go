package gems

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

// Skin is a look for boards that a player can unlock. It changes the floor, the
// frame's line and the gems' sheen, but no shape or hue, so none gives an edge.
type Skin struct {
	// ID is the skin's name in [term.Look], and is stored with a player's settings.
	ID   string
	Name words.Text

	// tint is for a frame that its game does not colour.
	floor, tint term.Color
	line        *line
	sheen       art.Sheen
	// inlay, if set, is a pattern for the gutters.
	inlay      []rune
	inlayColor term.Color
}

// Skins lists every skin, the usual one first.
var Skins = []Skin{
	{ID: "", Name: "Classic", tint: 0x875fd7, floor: 0x262626, line: &lightLine},
	{
		ID: "midnight", Name: "Midnight", tint: 0x87afff, floor: 0x00005f, line: &lightLine,
		inlay: []rune("·  ✦   ·   "), inlayColor: 0x5f5fd7,
	},
	{ID: "sorbet", Name: "Sorbet", tint: 0xffafd7, floor: 0x303030, line: &dashedLine, sheen: art.Pastel},
	{
		ID: "neon", Name: "Neon", tint: 0xff00d7, floor: 0x080808, line: &heavyLine,
		sheen: art.Glowing, inlay: []rune("╎"), inlayColor: 0x8700af,
	},
	{
		ID: "velvet", Name: "Velvet", tint: 0xd7af5f, floor: 0x5f0000, line: &doubleLine,
		inlay: []rune("· "), inlayColor: 0xaf8700,
	},
	{
		ID: "glass", Name: "Stained glass", tint: 0x8a8a8a, floor: 0x121212, line: &squareLine,
		sheen: art.Backlit, inlay: []rune("│"), inlayColor: 0x585858,
	},
	{ID: "cartridge", Name: "Cartridge", tint: 0x00af5f, floor: 0x080808, line: &blockLine, sheen: art.Flat},
}

// skinNamed gives the usual skin for a name that it does not know.
func skinNamed(id string) *Skin {
	for i := range Skins {
		if Skins[i].ID == id {
			return &Skins[i]
		}
	}
	return &Skins[0]
}

// inlay draws the skin's pattern in the gutter at the left of a piece.
func (s *stage) inlay(p match3.Pos) {
	if s.skin.inlay == nil || s.gutter == 0 || !s.hasShades() {
		return
	}
	if !onBoard(s.grid, p) || !onBoard(s.grid, left.from(p)) {
		return
	}
	r := s.tile(p)
	for y := r.Y; y < r.Y+r.H; y++ {
		s.Set(r.X, y, s.skin.inlay[(y+3*p.Col)%len(s.skin.inlay)], term.Fg(s.skin.inlayColor))
	}
}

func gem(colour match3.Colour) match3.Cell { return match3.Cell{Kind: match3.Gem, Colour: colour} }

var sample = match3.Grid{
	{gem(match3.Red), gem(match3.Green), gem(match3.Blue)},
	{gem(match3.Yellow), gem(match3.Purple), gem(match3.Orange)},
}

// Sample draws a few gems in the skin in the middle of c, whichever skin the
// player has on. It gets by with 11×4 cells.
func (k *Skin) Sample(c term.Canvas) {
	Still{Theme: Theme{skin: k}, Grid: sample}.Draw(c, min(Fit(sample, c.W, c.H), Medium))
}
