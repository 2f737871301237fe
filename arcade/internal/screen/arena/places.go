package arena

import (
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// place is the look of one map: its walls, and the coast round the field.
type place struct {
	name            string
	stone, stoneTop term.Color
	sky, sea        []term.Color
	glint           term.Color
}

var places = [...]place{
	{
		name: "Harbour", stone: 0x5f5f87, stoneTop: 0x8787af, glint: 0x5f87af,
		sky: []term.Color{0x1c1c1c, 0x262626, 0x3a3a3a, 0x5f5f87},
		sea: []term.Color{0x005f87, 0x005f5f, 0x005f5f},
	},
	{
		name: "Whirlpool", stone: 0x005f5f, stoneTop: 0x008787, glint: 0x5fafaf,
		sky: []term.Color{0x262626, 0x303030, 0x444444, 0x585858},
		sea: []term.Color{0x008787, 0x005f5f, 0x005f5f},
	},
	{
		name: "Paddling Pool", stone: 0x5f5f87, stoneTop: 0x5f87af, glint: 0x5fafd7,
		sky: []term.Color{0x3a3a3a, 0x5f5f87, 0x875f87, 0xaf8787},
		sea: []term.Color{0x005f87},
	},
}

// placeNamed gives an unknown map the first look.
func placeNamed(name string) *place {
	for i := range places {
		if places[i].name == name {
			return &places[i]
		}
	}
	return &places[0]
}

var (
	lighthouse = strings.Fields("...r... ..rrr.. ..yyy.. .kkkkk. ..www.. ..rrr.. ..www.. .wwwww. .rrrrr. kkkkkkk")
	boat       = strings.Fields(`
		....k..... ....kw.... ...wkww... ..wwkwww.. .wwwkwwww. ....k..... rrrrrrrrrr .rrrrrrrr.`)
	coastInks = term.Palette{'r': 0xaf5f5f, 'w': 0xbcbcbc, 'y': 0xffd787, 'k': 0x303030}
)

// paint fills c with sky and sea.
func (p *place) paint(c term.Canvas) {
	horizon := c.H * 2 / 5
	for y := range c.H {
		ground, speck, rarity := tui.Gradient(c.Look(), p.sky, y, horizon), '·', 3
		if y >= horizon {
			ground, speck, rarity = tui.Gradient(c.Look(), p.sea, y-horizon, c.H-horizon), '~', 9
		}
		c.Fill(term.Rect{Y: y, W: c.W, H: 1}, ' ', term.Style{Bg: ground})
		for x := range c.W {
			if tui.Speckle(x, y) < rarity {
				c.Set(x, y, speck, term.Fg(p.glint))
			}
		}
	}
	c.Picture(c.W/16, 2*horizon-len(lighthouse), lighthouse, coastInks)
	c.Picture(c.W/14, 2*(c.H*2/3)-2, boat, coastInks)
	c.Picture(c.W-15, 2*(c.H*7/8)-len(boat)+2, boat, coastInks)
}
