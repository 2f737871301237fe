package screen

import (
	"fmt"
	"os"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/stack"
)

const cabinetColor term.Color = 0xafd75f

// Cabinets returns Stack. The maps in a folder, if one is given, replace the built-in levels.
func Cabinets(mapsDir string) ([]*tui.Cabinet, error) {
	if mapsDir == "" {
		return []*tui.Cabinet{newCabinet(stack.Maps())}, nil
	}
	files, err := stack.ReadMaps(os.DirFS(mapsDir))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", mapsDir, err)
	}
	var all levels
	for _, file := range files {
		all = append(all, file.Map)
	}
	return []*tui.Cabinet{newCabinet(all)}, nil
}

func newCabinet(all levels) *tui.Cabinet {
	return &tui.Cabinet{
		Cabinet: &cabinet.Cabinet{
			Name: cabinetName, Title: "Stack", Rules: stack.Rules, Boards: all.boards(),
			Simulate: all.simulate, Check: check, CheckExt: ".json",
			SumUp: func(game *engine.Match, seats []cabinet.Facts) { seats[0].Detail = game },
			Solo:  &cabinet.Solo{Plan: all.plan, Settle: all.settle, Recount: all.recount},
		},
		Tagline: "Clear the pile in threes, with a tray of seven. Every deal can be won.",
		Color:   cabinetColor, Poster: poster, Summary: all.summary, Help: help,
		Open:     func(s *tui.Session) tui.Screen { return &picker{session: s, levels: all} },
		NewScene: newScene,
	}
}

var poster = tui.Poster{
	Pixels: []string{
		"....wwwwwwww....",
		"....wrrwwrrw....",
		"sssswrrrrrrwssss",
		"sRRswrrrrrrwsRRs",
		"sRRRwwrrrrwwRRRs",
		"ssRRwwwrrwwwRRss",
		"sssRwwwwwwwwRsss",
		"ddddeeeeeeeedddd",
	},
	Palette: term.Palette{'w': 0xffffd7, 'r': 0xff005f, 'e': 0xd7af5f, 's': 0x585858, 'R': 0xd75f87, 'd': 0x303030},
	ASCII: []string{
		"     [A]",
		"   [V] [A]",
		" [@] [A] [V]",
		"|_V_._._._._|",
	},
}

const help = `Take bright tiles from the pile into your tray. Three of a kind vanish. Clear the pile to win; fill all seven slots and you lose.
Dark tiles are covered, and a number on a tile counts the heap in that place. Every deal can be won without props.
# Playing
arrows, hjkl	hop between free tiles
space, enter	take the tile (or click it)
t	point out a triple among free tiles
# Props, once a game each
1	Hold: set three tray tiles aside, to take again later
2, u	Undo the pick that you just made
3	Shuffle the pile so that it can be won, unless six unlike tiles wait
# Score
A triple is worth 100. A win adds 300 for each prop that you kept and 5 for each second left of the bonus clock. No props earns three stars, and one prop two.
The first clear of each level, and of each day's pile, wins a star for your region.`
