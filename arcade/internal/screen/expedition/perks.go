package expedition

import (
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/expedition"
	"gemfall/engine/match3"
)

var allPerks = rules.Perks()

// perkOf takes an id that the rules gave.
func perkOf(id rules.PerkID) rules.Perk {
	perk, _ := rules.PerkOf(id)
	return perk
}

// familyLook tells a family apart by its sign as well as its colour.
type familyLook struct {
	name  words.Text
	sign  rune
	color term.Color
}

var familyLooks = map[rules.Family]familyLook{
	rules.Stripes:  {"Stripes", '≡', 0xd787ff},
	rules.Bombs:    {"Bombs", '●', 0xff875f},
	rules.Seekers:  {"Seekers", '»', 0xafd75f},
	rules.Cascades: {"Cascades", '▼', 0x5fd7ff},
	rules.Colours:  {"Colours", '♥', 0xff87af},
	rules.Supplies: {"Supplies", '✚', 0x5fd7af},
}

func lookOf(perk rules.Perk) familyLook { return familyLooks[perk.Family] }

// kindOf names a perk's family, and says if it is rare.
func kindOf(perk rules.Perk) words.Text {
	if perk.Rare {
		return words.Format("%s, rare", lookOf(perk).name)
	}
	return lookOf(perk).name
}

// drawName writes a perk's sign and name.
func drawName(c term.Canvas, x int, perk rules.Perk, style term.Style) {
	c.Set(x, 0, lookOf(perk).sign, style)
	c.Text(x+2, 0, term.Fit(c.Say(words.Lookup(perk.Name)), c.W-x-2), style)
}

// pictures shows each perk as cells of a board, in their notation, and signs.
var pictures = map[rules.PerkID]string{
	"echo": "g- ×2", "crosshairs": "g- + g|", "pinstripe": "p ×3 → p|", "ruler": "g- y| ×2",
	"plough": "y ×3 → ←═→", "relay": "g- → y| b-", "broadside": "g- + y-",

	"powder": "b ×3 → b*", "shell": "g* 5×5", "minefield": "1·2·3 → g*", "shrapnel": "g* → y? ×4",
	"flashpoint": "g- + g*", "aftershock": "g* ×2", "rubble": "r g b → y*",

	"flock": "y? y? y?", "nest": "y ×3 → y?", "payload": "y? + g*", "sling": "g ×3 → g?",
	"aviary": "y? ×5", "migration": "y? → g?", "kite": "y? + g|",

	"tailwind": "▼▼▼▼ → +1", "tremor": "▼▼ → b*", "geyser": "↑↑ b| ↑↑", "landslide": "▼▼▼ → b-",
	"millrace": "g » y » b", "crescendo": "▼▼▼▼ → @", "avalanche": "▼▼ → b- b-",

	"eclipse": "o → 3", "wildcard": "r % r", "heartbeat": "r ×3 → r*", "blush": "r → r r",
	"keystone": "b* → b b", "spectrum": "@ → r b", "resonance": "p- → p p",

	"thrift": "2/3 → 3/3", "trigger": "g* → +1", "chisel": "1·2·3 → 1 ×", "magnet": "r ← r",
	"brink": "6·5·4 → r*", "encore": "g* y- → +1", "lifeline": "0 → +6",
}

// picturePart is a cell or, if that is empty, a sign.
type picturePart struct {
	cell match3.Cell
	sign string
}

func partsOf(picture string) (parts []picturePart) {
	for token := range strings.FieldsSeq(picture) {
		part := picturePart{sign: token}
		if grid, err := match3.ParseGrid(token); err == nil && grid.Cols() == 1 {
			part = picturePart{cell: grid[0][0]}
		}
		parts = append(parts, part)
	}
	return parts
}

// drawPicture centres a perk's picture in c, as large as it fits.
func drawPicture(c term.Canvas, perk rules.Perk) {
	parts, size := partsOf(pictures[perk.ID]), gems.Large
	for size > gems.Compact && !fits(parts, size, c) {
		size--
	}
	w, h := size.Piece()
	x, y := (c.W-widthOf(parts, size))/2, (c.H-h)/2
	for _, part := range parts {
		if part.sign != "" {
			x = c.Text(x, y+h/2, part.sign, term.Fg(lookOf(perk).color).Bold()) + 1
			continue
		}
		gems.Theme{}.Icon(c, x, y, size, part.cell)
		x += w + 1
	}
}

func fits(parts []picturePart, size gems.Size, c term.Canvas) bool {
	_, h := size.Piece()
	return h <= c.H && widthOf(parts, size) <= c.W
}

func widthOf(parts []picturePart, size gems.Size) int {
	w, _ := size.Piece()
	width := len(parts) - 1
	for _, part := range parts {
		if part.sign == "" {
			width += w
		}
		width += term.Width(part.sign)
	}
	return width
}

func textOf(perk rules.Perk) words.Text { return words.Lookup(perk.Text) }

func explained(perk rules.Perk) words.Text {
	return words.Format("%s: %s", words.Lookup(perk.Name), textOf(perk))
}

// drawFitted wraps text, and marks the cut if it has more lines than c.
func drawFitted(c term.Canvas, text string, style term.Style) {
	lines := term.Wrap(text, c.W)
	for y, line := range lines[:min(len(lines), c.H)] {
		if y == c.H-1 {
			line = term.Fit(strings.Join(lines[y:], " "), c.W)
		}
		c.Text(0, y, line, style)
	}
}
