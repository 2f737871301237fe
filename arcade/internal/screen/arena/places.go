package arena

import (
	"slices"
	"strings"

	"gemfall/arcade/internal/tui/cartoon"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/arena"
)

// place is the look of one map: its walls, and the coast round the field.
type place struct {
	name            string
	stone, stoneTop term.Color
	sky, sea        []term.Color
	floor, glint    term.Color
	// fresh is the map as a round begins.
	fresh picture
}

var places = withMaps([]place{
	{
		name: "Harbour", stone: 0x5f5f87, stoneTop: 0x8787af, floor: 0x2e3550, glint: 0x5f87af,
		sky: []term.Color{0x1c1c1c, 0x262626, 0x3a3a3a, 0x5f5f87},
		sea: []term.Color{0x005f87, 0x005f5f, 0x005f5f},
	},
	{
		name: "Whirlpool", stone: 0x005f5f, stoneTop: 0x008787, floor: 0x22393f, glint: 0x5fafaf,
		sky: []term.Color{0x262626, 0x303030, 0x444444, 0x585858},
		sea: []term.Color{0x008787, 0x005f5f, 0x005f5f},
	},
	{
		name: "Paddling Pool", stone: 0x5f5f87, stoneTop: 0x5f87af, floor: 0x2d3a5c, glint: 0x5fafd7,
		sky: []term.Color{0x3a3a3a, 0x5f5f87, 0x875f87, 0xaf8787},
		sea: []term.Color{0x005f87},
	},
})

func withMaps(places []place) []place {
	maps := arena.Maps()
	for i := range places {
		p := &places[i]
		rows := maps[slices.IndexFunc(maps, func(m arena.Map) bool { return m.Name == p.name })].Rows
		p.fresh = pictureOf(rows)
	}
	return places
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

var (
	lighthouseImage = term.NewPicture(vector.Layers(
		vector.Fill(vector.Circle(50, 22, 22), vector.Radial(0xffd787c0, 0xffd78700, vector.Point{X: 50, Y: 22}, 22)),
		cartoon.Patch(vector.MustPath("M41 32 L59 32 65 92 35 92 Z"), coastInks['w']),
		vector.Fill(vector.MustPath("M40 44 L60 44 61 56 39 56 Z M37 68 L63 68 64 80 36 80 Z M40 16 L50 5 60 16 Z"),
			cartoon.Flat(coastInks['r'])),
		cartoon.Patch(vector.Rect(43, 16, 14, 14, 0), coastInks['y']),
		cartoon.Line("M38 31 L62 31", 4, coastInks['k']),
		cartoon.Patch(vector.MustPath("M10 100 Q30 84 50 88 Q72 84 90 100 Z"), coastInks['k']),
	))
	boatImage = term.NewPicture(vector.Layers(
		cartoon.Patch(vector.MustPath("M52 10 Q80 36 82 66 L52 66 Z M46 22 L46 66 20 66 Z"), coastInks['w']),
		cartoon.Line("M49 8 L49 74", 3, coastInks['k']),
		cartoon.Patch(vector.MustPath("M10 72 L90 72 Q84 90 70 90 L28 90 Q16 88 10 72 Z"), coastInks['r']),
	))
)

// seascape is a place's sky and sea as a picture.
type seascape struct {
	*place
	horizon float64
}

func (s seascape) Drawing() vector.Drawing {
	const waves = 40
	drawing := vector.Layers(vector.Bands(s.sky, 0, s.horizon), vector.Bands(s.sea, s.horizon, vector.Side))
	var crests vector.Path
	for i := range waves {
		x, depth := float64(tui.Speckle(i, 1))*vector.Side/256, float64(tui.Speckle(i, 2))/256
		y := s.horizon + 2 + depth*(vector.Side-s.horizon)
		crests = append(crests, vector.Ellipse(x, y, 0.8+2*depth, 0.2+0.2*depth)...)
	}
	return vector.Layers(drawing, vector.Fill(crests, vector.Solid(vector.Opaque(s.glint).Alpha(45))))
}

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
	if c.Look().Images() {
		c.Backdrop(seascape{p, vector.Side * float64(horizon) / float64(c.H)})
		put := func(picture term.Picture, x, bottom, h int) {
			box := c.Look().Square(term.Rect{X: x, Y: bottom - h, W: 10, H: h}.Box())
			c.Place(term.Sprite{Picture: picture, Box: box, Behind: true})
		}
		put(lighthouseImage, c.W/16-2, horizon, min(max(horizon-fullCard, 2), 5))
		put(boatImage, c.W/14, c.H*2/3+3, 4)
		put(boatImage, c.W-13, c.H*3/4, 4)
		return
	}
	c.Picture(c.W/16, 2*horizon-len(lighthouse), lighthouse, coastInks)
	c.Picture(c.W/14, 2*(c.H*2/3)-2, boat, coastInks)
	c.Picture(c.W-15, 2*(c.H*7/8)-len(boat)+2, boat, coastInks)
}
