package screen

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// Cabinets returns Bubble Arena.
func Cabinets() []*tui.Cabinet {
	maps := arena.Maps()
	match := &cabinet.Match{MinSeats: 2, MaxSeats: engine.MaxSeats}
	for _, m := range maps {
		match.Options = append(match.Options, cabinet.Option{Name: m.Name, Config: m, Practice: m.Practice})
	}
	return []*tui.Cabinet{{
		Cabinet:    &cabinet.Cabinet{Name: "arena", Title: "Bubble Arena", Rules: arena.Rules, Simulate: simulate, Match: match},
		Tagline:    "Drop bubbles, dodge the splash, and be the last one dry.",
		Color:      aqua,
		SeatColors: seatColors[:],
		Poster:     poster,
		Help:       help,
		Preview:    func(c term.Canvas, option int) { drawPreview(c, maps[option]) },
		NewScene:   func(stage *tui.Stage) tui.Scene { return &scene{stage: stage} },
	}}
}

var poster = tui.Poster{
	Palette: term.Palette{'F': foam, 'a': aqua, 'e': sea, 'c': seatColors[0], 'k': ink, 'W': woodLight, 'w': wood},
	Pixels: []string{
		"........aaaa...F",
		"c....c.aFFaae...",
		"cccccc.aFaaae.a.",
		"ckcckc.aaaaae...",
		"cccccc.aaaaee...",
		".cccc...eeee.WWW",
		".c..c........Www",
		"eeaaeeeeaaee.Www",
	},
	ASCII: []string{
		`       .--.  o  `,
		` ^_^  ( '  )  . `,
		` /|\   '--'  [X]`,
		`~~~~~~~~~~~~ [X]`,
	},
}

const help = `Be the last one dry to take the round. The first to two rounds wins, or the leader after five.
# Playing
arrows, hjkl	Move one step; so does wasd
shift+arrow	Run until a wall or the next key
r	Run on the way you last went
space, enter	Drop a bubble
click	Walk there; on yourself, drop a bubble
# Bubbles
A bubble blocks the way once you have stepped off it. After two seconds it bursts into a cross of water, which breaks the first crate in each direction, sets off other bubbles and puts out anyone it touches: you too. The faster it pulses, the sooner it bursts.
Whoever goes out leaves one last bubble behind.
# Under the crates
» shoes	Faster steps
○ bubble	One more bubble at a time
✚ potion	Longer reach
Water washes away items that lie in the open.
# The walls
After two minutes they close in. Keep off the cells marked with a cross or with !!, which fill next. If the last players go out together, the round is a draw.`
