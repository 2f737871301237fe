package arena

// A small cell is a row and a half high, so it shares characters with the cell
// above or below. Blocks end in a dark line, which costs a figure
// below them none of its two colours.
var smallPixels = newPixelArt([pieces]string{
	solid:       "SSSSSSSS ssssssss zzzzzzzz",
	crate:       ".wWWWWw. .wwwwww. ........",
	shoes:       "..rr.... ..rrrrr. ........",
	extraBubble: ".AA..AA. ...AA... ........",
	potion:      "...bb... ..bbbb.. .bbbbbb.",
	floodMark:   "........ ...NN... ........",
	urgentMark:  "........ .MM..MM. ........",
	wallMark:    "xx....xx ..xxxx.. xx....xx",
	wave:        "........ ..eeee.. ........",
	smallBubble: "..cccc.. .cccccc. ..cccc..",
	bigBubble:   ".cccccc. ccXXcccc .cccccc.",
	cat:         "c.cccc.c cckcckcc cccccccc",
	frog:        "ccc..ccc ckcccckc .cccccc.",
	chick:       "..cccc.. .ckcckc. .cccccc.",
	octopus:     ".cccccc. cckcckcc c.cccc.c",
})

var mediumPixels = newPixelArt([pieces]string{
	solid:       "SSSSSSSSSS ssssssssss ssssssssss zzzzzzzzzz",
	crate:       ".wWWWWWWw. .wwwwwwww. .wwwwwwww. ..........",
	shoes:       ".......... ..rrr..... ..rrrrrr.. ..XXXXXX..",
	extraBubble: ".......... ..AA..AA.. ....AA.... ..........",
	potion:      "....XX.... ....bb.... ..bbbbbb.. ..bbbbbb..",
	floodMark:   ".......... ....NN.... .......... ..........",
	urgentMark:  ".......... ..MM..MM.. .......... ..........",
	wallMark:    "xx......xx ..xxxxxx.. ..xxxxxx.. xx......xx",
	wave:        ".......... ..eeee.... .......... ......eeee",
	smallBubble: "...cccc... .cccccccc. .cccccccc. ...cccc...",
	bigBubble:   "..cccccc.. ccXXcccccc cccccccccc ..cccccc..",
	cat:         ".cc....cc. .cccccccc. .cckcckcc. ..cccccc..",
	frog:        ".ccc..ccc. .ckcccckc. cccccccccc ccc....ccc",
	chick:       "...cccc... ..ckcckc.. .cccccccc. ...c..c...",
	octopus:     "..cccccc.. .cckcckcc. .cccccccc. cc.c..c.cc",
})

var largePixels = newPixelArt([pieces]string{
	solid:       "SSSSSSSSSSSS ssssssssssss ssssssssssss ssssssssssss ssssssssssss zzzzzzzzzzzz",
	crate:       "............ .wwwwwwwwww. .wWWWWWWWWw. .wWWwwwwWWw. .wWWWWWWWWw. .wwwwwwwwww.",
	shoes:       "............ ..rrrr...... ..rrrr...... ..rrrrrrrr.. ..XXXXXXXX.. ............",
	extraBubble: "............ .AAAA..AAAA. .AAAA..AAAA. ....AAAA.... ....AAAA.... ............",
	potion:      "............ ....XXXX.... .....bb..... ...bbbbbb... ..bbbbbbbb.. ..bbbbbbbb..",
	floodMark:   "............ ............ .....NN..... .....NN..... ............ ............",
	urgentMark:  "............ ............ ..MM....MM.. ..MM....MM.. ............ ............",
	wallMark:    "xx........xx ..xx....xx.. ....xxxx.... ....xxxx.... ..xx....xx.. xx........xx",
	wave:        "............ ..eeee...... ............ ............ ........eeee ............",
	smallBubble: "............ ...cccccc... ..ccXXcccc.. ..cccccccc.. ...cccccc... ............",
	bigBubble:   "...cccccc... .cccXXccccc. ccXXcccccccc cccccccccccc .cccccccccc. ...cccccc...",
	cat:         ".cc......cc. .cccccccccc. .cckcccckcc. cccccccccccc ..cccccccc.. ..ccc..ccc..",
	frog:        ".ccc....ccc. .ckcccccckc. cccccccccccc cckkkkkkkkcc .cccccccccc. ccc......ccc",
	chick:       ".....cc..... ..cccccccc.. .cckcccckcc. cccccrrccccc .cccccccccc. ...cc..cc...",
	octopus:     "...cccccc... .cccccccccc. .cckkcckkcc. .cccccccccc. .cc.cccc.cc. cc..c..c..cc",
})
