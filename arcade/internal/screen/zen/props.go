package zen

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
)

// prop is something that stands in a landscape. It is a [term.Picture].
type prop struct {
	// pixels has a letter of [propColors] for each half of a cell.
	pixels []string
	// image is for a page. It stands on the middle of its box's foot.
	image func() vector.Drawing
}

func (p *prop) Drawing() vector.Drawing { return p.image() }

var propColors = term.Palette{
	'G': 0x5faf5f, 'g': 0x008700, 'f': 0x005f5f, 't': 0x875f5f, 'k': 0x303030, 'n': 0x4e4e4e, 'W': 0xeeeeee,
	'P': 0xffd7d7, 'p': 0xff87af, 'R': 0xd75f5f, 'r': 0xaf0000,
	'O': 0xff8700, 'o': 0xd75f00, 'Y': 0xffd75f, 'y': 0xd7af00,
}

var (
	orb = []string{".####.", "######", "######", "######", "######", ".####."}
	oak = &prop{[]string{
		"..GGg..", ".GGGgg.", "GGGgggg", "GGggggg", ".ggggg.", "...t...", "...t...", "...t...",
	}, oakImage}
	cottage = &prop{[]string{
		"...R.n..", "..RRRn..", ".RRRRRR.", "RRRRRRRR", ".WWWWWW.", ".WYWWtW.", ".WWWWtW.",
	}, cottageImage}
	cherry = &prop{[]string{
		"..PPp.p..", ".PPPPppp.", "PPpPPpPpp", "Ppppkpppp", ".p.kkk.p.", "....k....", "....k....", "...kk....",
	}, cherryImage}
	gate = &prop{[]string{
		"k.......k", "kkkkkkkkk", ".rrrrrrr.", "..r...r..", ".rrrrrrr.", "..r...r..", "..r...r..", "..r...r..",
	}, gateImage}
	bamboo = &prop{[]string{
		"...gg", "..g..", "ggg..", "..g..", "..G.g", "..gg.", "..g..", "g.g..", ".gG..", "..g..",
		"..g.g", "..gg.", "..G..", "..g..", "..g..", "..g..", "..G..", "..g..", "..g..",
	}, bambooImage}
	youngBamboo = &prop{bamboo.pixels[4:], bambooImage}
	sail        = &prop{[]string{
		"...W...", "..WW.W.", ".WWW.W.", "WWWW.WW", "...k...", "RRRRRRR", ".RRRRR.",
	}, sailImage}
	swan = &prop{[]string{
		"....WW.", "....WOO", "W...W..", "WWW.WW.", ".WWWWW.",
	}, swanImage}
	reeds = &prop{[]string{
		"..t..", "t.t..", "t.g.t", "g.g.t", "g.g.g", ".ggg.",
	}, reedsImage}
	maple = &prop{[]string{
		"..OOo..", ".OOOoo.", "OOoOooo", "Ooooror", ".oorrr.", "...k...", "...k...", "...k...",
	}, mapleImage}
	birch = &prop{[]string{
		"..Y..", ".YYy.", ".YYy.", "YYyyy", "YYyyy", ".yyy.", "..W..", "..n..", "..W..",
	}, birchImage}
	fir = &prop{[]string{
		"..f..", "..f..", ".fff.", ".fff.", "fffff", "..k..",
	}, firImage}
	tallFir = &prop{[]string{
		"...W...", "..WWf..", "..fff..", ".WWfff.", "..fff..", ".Wffff.", "WWfffff", "...k...", "...k...",
	}, tallFirImage}
	camel = &prop{[]string{
		"......kk", "..kk..k.", ".kkkk.k.", "kkkkkkk.", ".k..k...", ".k..k...",
	}, camelImage}
	palm = &prop{[]string{
		".ff.ff..", "f.fff.f.", ".fffff.f", "f..k.f..", "...k....", "...k....", "....k...", "....k...", "....k...",
	}, palmImage}
	pagoda = &prop{[]string{
		"....n....", "..nnnnn..", "...rYr...", ".nnnnnnn.", "..rYrYr..", "..rrrrr..",
		"nnnnnnnnn", ".rYrYrYr.", ".rrrYrrr.",
	}, pagodaImage}
	hut = &prop{[]string{
		"..nnn..", ".nnnnn.", "nnnnnnn", ".tYtYt.", ".ttttt.",
	}, hutImage}
	lantern = &prop{[]string{
		"nnnn.", "n..n.", "n.OYO", "n.OYO", "n..o.", "n....", "n....",
	}, lanternImage}
)
