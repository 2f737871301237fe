package stack

import (
	"gemfall/arcade/internal/cabinet"
	game "gemfall/arcade/internal/cabinet/stack"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/stack"
)

const cabinetColor term.Color = 0xafd75f

// Cabinets returns Stack. The maps in a folder, if one is given, replace the built-in levels.
func Cabinets(mapsDir string) ([]*tui.Cabinet, error) {
	levels, err := game.Load(mapsDir)
	if err != nil {
		return nil, err
	}
	return []*tui.Cabinet{newCabinet(levels.Cabinet(), levels)}, nil
}

// Pack returns the cabinet of a folder of maps that is served beside Stack.
func Pack(dir, name, title string) (*tui.Cabinet, error) {
	levels, err := game.Load(dir)
	if err != nil {
		return nil, err
	}
	return newCabinet(cabinet.AsPack(levels.Cabinet(), name, title), levels), nil
}

func newCabinet(c *cabinet.Cabinet, levels game.Levels) *tui.Cabinet {
	return &tui.Cabinet{
		Cabinet: c,
		Tagline: "Clear the pile in threes, with a tray of seven. Every deal can be won.",
		Color:   cabinetColor, Poster: poster, Help: help, Figures: helpFigures, Spoken: true,
		Summary: func(p cabinet.Progress) words.Text {
			if sum, count := levels.Total(p.In(c.Pack)); count > 0 {
				return tui.StarTotal(sum.Stars, len(levels))
			}
			return words.Plural(len(levels), "%d level", "%d levels")
		},
		Open: func(s *tui.Session) tui.Screen {
			return &picker{session: s, cabinet: c, levels: levels, facts: tui.Menu{Blurred: true}}
		},
		NewScene: newScene, Highlight: highlight,
	}
}

// highlight picks out props, and triples that come with the tray's last slot.
func highlight(events []engine.Event) bool {
	for _, event := range events {
		if pick, ok := event.(stack.Taken); !ok || pick.Points > 0 && len(pick.Tray) == stack.TraySize {
			return true
		}
	}
	return false
}

var poster = tui.Poster{
	Pictures: []term.Picture{threeTiles(2, 3, 1), threeTiles(4, 8, 7)},
	Pixels: []string{
		"....bbbbbbb.....",
		"ssssbrrbrrb.....",
		"sYssbrrrrrbbbbbb",
		"YYYsbbrrrbbbbgbb",
		"sYssbbbrbbbbgggb",
		"ddddeeeeeeeggggg",
		".wwwwwwwwwweeeee",
		"..oooooooooowwww",
	},
	Palette: term.Palette{
		'b': 0x005f87, 'r': 0xff8787, 'g': 0x5fff5f, 'e': 0xd7af87, 's': 0x444444,
		'Y': 0xaf8700, 'd': 0x8a8a8a, 'w': 0x875f00, 'o': 0xaf875f,
	},
	ASCII: []string{
		"     [A]",
		"   [V] [A]",
		" [O] [A] [V]",
		"|_V_._._._._|",
	},
}
