package campaign

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
)

// figure is a thing in a landscape: an image, and its form in [propColors].
type figure struct {
	image  func() vector.Drawing
	pixels []string
}

func (f *figure) Drawing() vector.Drawing { return f.image() }

var propColors = term.Palette{
	'y': 0xffd700, 'Y': 0xffff87, 'W': 0xffffff, 'w': 0xd7d7d7, 'g': 0x005f00, 'G': 0x00af00, 'l': 0x87d700,
	'b': 0x875f00, 'r': 0xff005f, 'o': 0xff8700, 'k': 0x262626, 'p': 0xaf5fff, 'P': 0xd7afff, 't': 0x005f5f,
	's': 0x5fafaf, 'S': 0x87d7d7, 'n': 0x8a8a8a, 'N': 0x585858, 'f': 0xff87af, 'c': 0x00afff,
}

var (
	sun   = &figure{sunImage, []string{".yyyy.", "yYYYyy", "yYYyyy", "yYyyyy", "yyyyyy", ".yyyy."}}
	moon  = &figure{moonImage, []string{".YYY..", "YYY...", "YY....", "YY....", "YYY..Y", ".YYYY."}}
	cloud = &figure{cloudImage, []string{"...WWW.....", ".WWWWWW.WW.", "WWWWWWWWWWW", ".wwwwwwwww."}}
	bolt  = &figure{boltImage, []string{"..Yy.", ".Yy..", ".Yy..", "YYYyy", "..Yy.", "..y..", ".y..."}}
	flame = &figure{flameImage, []string{"..r...", "..rr.r", ".ror.r", "rrooor", "royyor", "royYor", ".oYYo."}}
	bird  = &figure{birdImage, []string{"kk.kk", "..k.."}}
	tree  = &figure{
		treeImage,
		[]string{"..lll..", ".llGGG.", "llGGGGg", "lGGGGgg", ".GGggg.", "...b...", "...b..."},
	}
	pine      = &figure{pineImage, []string{"..W..", "..t..", ".WWt.", ".ttt.", "WWttt", "ttttt", "..b.."}}
	flower    = &figure{flowerImage, []string{".r.", "rYr", ".r.", ".l."}}
	cactus    = &figure{cactusImage, []string{"..G..", "G.G..", "G.G.G", "GGG.G", "..GGG", "..G..", "..G.."}}
	snowman   = &figure{snowmanImage, []string{".kkk.", ".WWW.", ".WWWo", ".rrr.", "WWWWW", "WWWWw", ".Www."}}
	fish      = &figure{fishImage, []string{"o.ooo.", ".ooWko", "o.ooo."}}
	weed      = &figure{weedImage, []string{".G..", "G..l", ".Gl.", "G..l", ".Gl."}}
	pillar    = &figure{pillarImage, []string{".S...", ".SSs.", ".SSs.", ".SSs.", ".SSs.", ".SSs.", ".SSs.", "SSSss"}}
	toadstool = &figure{toadstoolImage, []string{".rrr.", "rWrrW", "rrrrr", "..w..", "..w.."}}
	crystal   = &figure{crystalImage, []string{"..P..", "..Pp.", "P.Pp.", "PpPpp", ".PPp."}}
	temple    = &figure{templeImage, []string{
		"......SSS......", "...SSSSySSSS...", "SSSSSSSSSSSSSSS", ".sssssssssssss.", ".Ss..Ss.Ss..Ss.",
		".Ss..Ss.Ss..Ss.", ".Ss..Ss.Ss..Ss.", ".Ss..Ss.Ss..Ss.", "SSSSSSSSSSSSSSS",
	}}
	windmill = &figure{windmillImage, []string{
		"WW.....WW", ".WW...WW.", "..WWrWW..", "...rkr...", "..WWbWW..",
		".WWbbbWW.", "WW.bbb.WW", "...bYb...", "..bbbbb..", "..bbkbb..",
	}}
	gear = &figure{gearImage, []string{
		"b..b..b", ".bbbbb.", ".bb.bb.", "bb...bb", ".bb.bb.",
		".bbbbb.", "b..b..b",
	}}
	dome = &figure{domeImage, []string{
		".....y.....", "....yyy....", "...yYyyy...", "S..yyyyy..S", "w...yyy...w",
		"w.wwwwwww.w", "w.wtwtwtw.w", "wwwwwtwwwww",
	}}
	lantern = &figure{lanternImage, []string{
		".k.", ".k.", "ryr", "rYr", ".r.",
	}}
	tent = &figure{tentImage, []string{
		"...rWr...", ".rrWWWrr.", "rrWWrWWrr", ".b.....b.", ".b.oyp.b.",
		".bbbbbbb.",
	}}
	volcano = &figure{volcanoImage, []string{
		"....o..y.....", ".....yo......", ".....ror.....", "....NrNoN....", "...NNrNNoN...",
		"..NNrNNNNNN..", ".NNNrNNNNNNN.", "NNNNNNNNNNNNN",
	}}
	anvil = &figure{anvilImage, []string{
		"wwwwwwww", ".nnnnnn.", "...nn...", "..nnnn..", ".NNNNNN.",
	}}
	castle = &figure{castleImage, []string{
		"......r......", "......k......", "n.n..nnn..n.n", "nnn..nYn..nnn", "nYn..nnn..nYn",
		"nnnnnnnnnnnnn", "nnnnnkkknnnnn", "nnnnnkkknnnnn",
	}}
	tower = &figure{towerImage, []string{
		"n.n.n", "nnnnn", ".nnN.", ".nYN.", ".nnN.",
		".nnN.", ".nkN.",
	}}
	bat = &figure{batImage, []string{
		"k.k.k", ".kkk.",
	}}
	coral = &figure{coralImage, []string{
		"f..f..r", "f.ff.rr", ".ff..r.", "..f.rr.", "..ffr..",
		"...f...",
	}}
	jellyfish = &figure{jellyfishImage, []string{
		".PPP.", "PWPPP", "PPPPP", "p.p.p", ".p.p.",
	}}
	spire = &figure{spireImage, []string{
		"...W...", "...WS..", "..WWS..", "..WWS..", "..WSS..",
		"P.WSS..", "PpWSS.P", "PpWSsPp", "PpWSsPp", "PpWSsPp",
	}}
	rainbow = &figure{rainbowImage, []string{
		"...rrrrr...", ".rryyyyyrr.", "ryycccccyyr", "ryc.....cyr", "ryc.....cyr",
	}}
)
