package campaign

import "gemfall/arcade/internal/term"

var propColors = term.Palette{
	'y': 0xffd700, 'Y': 0xffff87, 'W': 0xffffff, 'w': 0xd7d7d7, 'g': 0x005f00, 'G': 0x00af00, 'l': 0x87d700,
	'b': 0x875f00, 'r': 0xff005f, 'o': 0xff8700, 'k': 0x262626, 'p': 0xaf5fff, 'P': 0xd7afff, 't': 0x005f5f,
	's': 0x5fafaf, 'S': 0x87d7d7, 'n': 0x8a8a8a, 'N': 0x585858, 'f': 0xff87af, 'c': 0x00afff,
}

var (
	sun       = []string{".yyyy.", "yYYYyy", "yYYyyy", "yYyyyy", "yyyyyy", ".yyyy."}
	moon      = []string{".YYY..", "YYY...", "YY....", "YY....", "YYY..Y", ".YYYY."}
	cloud     = []string{"...WWW.....", ".WWWWWW.WW.", "WWWWWWWWWWW", ".wwwwwwwww."}
	bolt      = []string{"..Yy.", ".Yy..", ".Yy..", "YYYyy", "..Yy.", "..y..", ".y..."}
	flame     = []string{"..r...", "..rr.r", ".ror.r", "rrooor", "royyor", "royYor", ".oYYo."}
	bird      = []string{"kk.kk", "..k.."}
	tree      = []string{"..lll..", ".llGGG.", "llGGGGg", "lGGGGgg", ".GGggg.", "...b...", "...b..."}
	pine      = []string{"..W..", "..t..", ".WWt.", ".ttt.", "WWttt", "ttttt", "..b.."}
	flower    = []string{".r.", "rYr", ".r.", ".l."}
	cactus    = []string{"..G..", "G.G..", "G.G.G", "GGG.G", "..GGG", "..G..", "..G.."}
	snowman   = []string{".kkk.", ".WWW.", ".WWWo", ".rrr.", "WWWWW", "WWWWw", ".Www."}
	fish      = []string{"o.ooo.", ".ooWko", "o.ooo."}
	weed      = []string{".G..", "G..l", ".Gl.", "G..l", ".Gl."}
	pillar    = []string{".S...", ".SSs.", ".SSs.", ".SSs.", ".SSs.", ".SSs.", ".SSs.", "SSSss"}
	toadstool = []string{".rrr.", "rWrrW", "rrrrr", "..w..", "..w.."}
	crystal   = []string{"..P..", "..Pp.", "P.Pp.", "PpPpp", ".PPp."}
	temple    = []string{
		"......SSS......", "...SSSSySSSS...", "SSSSSSSSSSSSSSS", ".sssssssssssss.", ".Ss..Ss.Ss..Ss.",
		".Ss..Ss.Ss..Ss.", ".Ss..Ss.Ss..Ss.", ".Ss..Ss.Ss..Ss.", "SSSSSSSSSSSSSSS",
	}
	windmill = []string{
		"WW.....WW", ".WW...WW.", "..WWrWW..", "...rkr...", "..WWbWW..",
		".WWbbbWW.", "WW.bbb.WW", "...bYb...", "..bbbbb..", "..bbkbb..",
	}
	gear = []string{
		"b..b..b", ".bbbbb.", ".bb.bb.", "bb...bb", ".bb.bb.",
		".bbbbb.", "b..b..b",
	}
	dome = []string{
		".....y.....", "....yyy....", "...yYyyy...", "S..yyyyy..S", "w...yyy...w",
		"w.wwwwwww.w", "w.wtwtwtw.w", "wwwwwtwwwww",
	}
	lantern = []string{
		".k.", ".k.", "ryr", "rYr", ".r.",
	}
	tent = []string{
		"...rWr...", ".rrWWWrr.", "rrWWrWWrr", ".b.....b.", ".b.oyp.b.",
		".bbbbbbb.",
	}
	volcano = []string{
		"....o..y.....", ".....yo......", ".....ror.....", "....NrNoN....", "...NNrNNoN...",
		"..NNrNNNNNN..", ".NNNrNNNNNNN.", "NNNNNNNNNNNNN",
	}
	anvil = []string{
		"wwwwwwww", ".nnnnnn.", "...nn...", "..nnnn..", ".NNNNNN.",
	}
	castle = []string{
		"......r......", "......k......", "n.n..nnn..n.n", "nnn..nYn..nnn", "nYn..nnn..nYn",
		"nnnnnnnnnnnnn", "nnnnnkkknnnnn", "nnnnnkkknnnnn",
	}
	tower = []string{
		"n.n.n", "nnnnn", ".nnN.", ".nYN.", ".nnN.",
		".nnN.", ".nkN.",
	}
	bat = []string{
		"k.k.k", ".kkk.",
	}
	coral = []string{
		"f..f..r", "f.ff.rr", ".ff..r.", "..f.rr.", "..ffr..",
		"...f...",
	}
	jellyfish = []string{
		".PPP.", "PWPPP", "PPPPP", "p.p.p", ".p.p.",
	}
	spire = []string{
		"...W...", "...WS..", "..WWS..", "..WWS..", "..WSS..",
		"P.WSS..", "PpWSS.P", "PpWSsPp", "PpWSsPp", "PpWSsPp",
	}
	rainbow = []string{
		"...rrrrr...", ".rryyyyyrr.", "ryycccccyyr", "ryc.....cyr", "ryc.....cyr",
	}
)
