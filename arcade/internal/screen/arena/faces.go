package arena

import (
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/arena"
)

// The ladder's opponents are frogs, as the second seat's figure is. Each is
// this one in a skin and an outfit of its own.
const bareFrog = `
	................
	................
	................
	..GGG......GGG..
	.GXXXG....GXXXG.
	.GXkXGGGGGGXkXG.
	.GGGGGGGGGGGGGG.
	GGGGGGGGGGGGGGGG
	GGkGGGGGGGGGGkGG
	GGGkkkkkkkkkkGGG
	.GGGGGGGGGGGGGG.
	..LLLLLLLLLLLL..`

// outfit is drawn over the frog from its top row down. In ASCII it is a hat, the eyes and a mouth.
type outfit struct {
	skin             term.Color
	pixels           string
	hat, eyes, mouth string
}

var outfits = [...]outfit{
	arena.Sleeper: {0x87d787, `
		........bbbb..XX .......bbbbbb.XX ......bbbbb..b.. ......bbbb...... ..GGG.XXXX.GGG.. ..kkk......kkk.. . .
		..G..........G.. ...GGGGkkGGGG...`, "    zZ  ", "(-)  (-)", "   o    "},
	arena.Digger: {0xafaf5f, `
		......yyyy...... .....yyXXyy..... .....yyXXyy..... ....yyyyyyyy.... . . . ..nn............ ............nn..`,
		"  _[o]_ ", "(o)  (o)", `\______/`},
	arena.Hider: {0x5fd7af, `
		.......p........ ....ddpppdd..... .dddddddddddddd. dddddddddddddddd
		dd............dd ...Xk......kX... . .pp..........pp.
		..G..........G.. ...GGGkkkkGGG...`, "_.-''-._", "(.)  (.)", "   --   "},
	arena.Hoarder: {0x5fd75f, `
		......y..r...... .....byyrrb..... .....nnnnnn..... ......nnnn...... . .
		. . . . .yy..........yy. ..yyyyyrryyyyy..`,
		`  \$$$/ `, "($)  ($)", `\______/`},
	arena.Litterer: {0x87d700, `
		aa.....aa......a aa.....aa....... ..........a..... . .
		. . .......aaa...... ..G...aXaaa..G.. ...GGGaaaaaGG... .......aaa......`,
		"o  O  o ", "(o)  (O)", "   ()   "},
	arena.Keeper: {0x5faf5f, `
		....XXXXXXXX.... ...XXXXyyXXXX... ....bbbbbbbb.... .....kkkkkk..... .
		. . ....XXX..XXX.... ..XXXXXXXXXXXX.. .XX..........XX.`,
		" [_@@_] ", "(o)  (o)", ` //\/\\ `},
	arena.Stalker: {0x00af87, `
		........s....... .......ss....... ......sss....... ......ssss...... ...kk.ssss.kk...
		...r........r... . . ...kkkkkkkkkk... ....X.X..X.X....`,
		`   /|   `, `(\)  (/)`, `\VVVVVV/`},
	arena.Dodger: {0x00d7af, `
		. . ..............r. ...............r r....rrrrrr....r
		rr...rrrrrr...rr .rrrrrrrrrrrrrr. . ..G............. ...GGGG.........`,
		"        ", "(o)==(o)", "    ___/"},
	arena.Trapper: {0x5f8700, `
		.....vvvvvv..... .....vvvvvv..... .....rrrrrr..... ....vvvvvvvyyy..
		..GGG.....y...y. ..........y...y. ...........yyy.. ..............y. ..G...........y.`,
		"  _||_  ", "(-)  (Q)", `  -~~-  `},
	arena.Champion: {0x5fd700, `
		....y..yy..y.... ....yy.yy.yy.... ....yyyrryyy.... .....yyyyyy..... . .
		. . . . rr............rr rrXXkXXyyXXkXXrr`,
		` \/\/\/ `, "(*)  (*)", `\______/`},
}

func faces() (posters []tui.Poster) {
	for rung, o := range outfits {
		rows := strings.Fields(bareFrog)
		for y, over := range strings.Fields(o.pixels) {
			row := []ink(rows[y])
			overlay(row, []string{over}, 0, bodyInk)
			rows[y] = string(row)
		}
		posters = append(posters, tui.Poster{
			Pictures: []term.Picture{faceImage(rung)},
			Pixels:   rows,
			Palette: term.Palette{
				'G': o.skin, 'L': 0xd7ffaf, 'X': term.White, 'k': 0x121212, 'a': aqua, 'b': 0x5f87ff, 'd': 0x008700,
				'n': 0x875f00, 'p': 0xff87af, 'r': 0xff5f5f, 's': 0x8787af, 'v': 0x8700af, 'y': 0xffd700,
			},
			ASCII: []string{"  " + o.hat, "  " + o.eyes, ` /   ..   \`, "( " + o.mouth + " )", ` '--------'`},
		})
	}
	return posters
}
