package versus

import (
	"time"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/versus"
)

// Cabinets returns the Versus cabinet.
func Cabinets() []*tui.Cabinet {
	return []*tui.Cabinet{{
		Cabinet: &hall.Cabinet{
			Name: "versus", Title: "Versus", Rules: versus.Rules, BotGap: time.Second / 2,
			Match: &hall.Match{MinSeats: 2, MaxSeats: engine.MaxSeats, Options: options()},
		},
		Tagline:  "Match at the same time as your rivals, and bury them in stones.",
		Color:    flame,
		Poster:   poster,
		Help:     help,
		Preview:  preview,
		NewScene: newScene,
		Simulate: simulate,
	}}
}

// poster is a sapphire and a ruby, with lightning between them.
var poster = tui.Poster{
	Pixels: []string{
		".........yy.....",
		".BBb....yy..RRr.",
		"BBbbb..yy..RRrrr",
		"Bbbbd.yyyy.Rrrre",
		".bbd....yy..rre.",
		"..d....yy....e..",
		"Ss.....y......Ss",
		"stSs..y.....Ssst",
	},
	Palette: term.Palette{
		'B': 0x87d7ff, 'b': 0x0087ff, 'd': 0x005fd7, 'R': 0xff87af, 'r': 0xff005f, 'e': 0xaf005f,
		'y': tui.Gold, 'S': slate, 's': 0x8a8a8a, 't': 0x585858,
	},
	ASCII: []string{
		` /\     /    /\ `,
		`<  >   /_   <  >`,
		` \/     /    \/ `,
		`:::    /     :::`,
	},
}

const help = `Two to four players start from the same board and match at the same time. Bury the others in stones, or have the top score when time runs out.
# Keys
arrows, hjkl	move the cursor
wasd	swap that way
space, enter	select, then swap with an arrow; twice fires a special
mouse	click or drag
t	hint, every ten seconds
# Stones that you send
four in a line	2
L or T shape	3
five in a line	4
special fired	1 each
chain	1 for each step after the first
A move earns at most 10. In the frenzy at the end, that is doubled.
With three players each attack carries one more stone, and with four, two more. Attacks go to each opponent in turn: ▶ marks the next.
# Stones that you are sent
They wait above your board for three seconds. Attack in that time and your stones cancel them, one for one.
Then they land and pile up from the floor. A match beside a stone breaks it, and so does a blast. With 26 stones on your board you are out.`
