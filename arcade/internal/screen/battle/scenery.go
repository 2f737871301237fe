package battle

import (
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// scenery is the look of one chapter: its map from above and its backdrop.
type scenery struct {
	ground, rough, shore, liquid, road term.Color
	sun, mountains, hills              term.Color
	// sky is bands from the top. They are entries of the 256-colour palette.
	sky [4]term.Color
	// far and near are the heights of two ridges from left to right, in ninths.
	far, near string
	// skyline lists the props that stand on the near ridge.
	skyline string
}

var sceneries = map[string]scenery{
	"wood": {
		ground: 0x5f875f, rough: 0x005f00, shore: 0x9c9c6a, liquid: 0x1a66b4, road: 0xffd787,
		sky: [...]term.Color{0x00005f, 0x005f87, 0x008787, 0x5faf87},
		sun: 0xffffd7, mountains: 0x005f5f, hills: 0x005f00,
		far: "5676545787656765", near: "3322122332212233", skyline: "PTP.F..TP.P.FTP",
	},
	"coast": {
		ground: 0xd2ac68, rough: 0x5a9a4a, shore: 0x20a0cc, liquid: 0x12589c, road: 0xfff3d0,
		sky: [...]term.Color{0x5f0087, 0xaf5f87, 0xd75f5f, 0xff875f},
		sun: 0xffd7af, mountains: 0x5f5faf, hills: 0x005f87,
		far: "6754444444444565", near: "3321111111112233", skyline: "UU...W....W..LU",
	},
	"mines": {
		ground: 0x484044, rough: 0x2a2428, shore: 0x7c1810, liquid: 0xe0601c, road: 0xd7d787,
		sky: [...]term.Color{0x262626, 0x5f0000, 0x870000, 0xaf5f00},
		sun: 0xff875f, mountains: 0x303030, hills: 0x1c1c1c,
		far: "8494738594837485", near: "3231213122312133", skyline: "XQ.M..X.Q..M.XX",
	},
	"citadel": {
		ground: 0x7f8cb8, rough: 0x636e9e, shore: 0x484a84, liquid: 0x221f4e, road: 0xffe9a0,
		sky: [...]term.Color{0x00005f, 0x000087, 0x5f5faf, 0x5f5fd7},
		sun: 0xd7d7ff, mountains: 0x5f0087, hills: 0x1c1c1c,
		far: "4795368547963584", near: "2332233223322332", skyline: "AP.X..A..K.X.PA",
	},
}

var duelScenery = sceneries["citadel"]

// plainLook reports whether scenery would only be noise on this terminal.
func plainLook(c term.Canvas) bool { return c.Look().ASCII || c.Look().Depth == term.Mono }

// ridge returns the pixel row of a ridge's top at column x of a w×h picture.
func ridge(heights string, x, w, h int) int {
	w = max(w, 3*h) // a narrow picture shows a part of the ridge, not all of it squeezed
	along := x * (len(heights) - 1)
	left, right := int(heights[along/w]-'0'), int(heights[along/w+1]-'0')
	return h - (left*w+(right-left)*(along%w))*h/(13*w)
}

// backdrop fills the canvas with the chapter's landscape.
func (s scenery) backdrop(c term.Canvas) {
	if c.Look().Images() {
		s.placeLandscape(c)
	} else if tui.Scenic(c.Look()) {
		tui.Cached(c, s, s.paint)
	}
}

func (s scenery) paint(c term.Canvas) {
	w, h := c.W, 2*c.H
	sunX, sunY, radius := w/2, h/4, h/8
	if w <= maxPanelWidth {
		sunX = w / 6 // out from behind a portrait
	}
	for x := range w {
		far, near := ridge(s.far, x, w, h), ridge(s.near, x, w, h)
		for y := range h {
			color := tui.Gradient(c.Look(), s.sky[:], y/2, c.H*2/3)
			switch dx, dy := x-sunX, y-sunY; {
			case y >= near:
				color = s.hills
			case y >= far:
				color = s.mountains
			case dx*dx+dy*dy < radius*radius-1:
				color = s.sun
			case y < h/3 && tui.Speckle(x, y) < 3:
				color = s.sun
			}
			c.Pixel(x, y, color)
		}
	}
	if w < 3*portraitW {
		return // props would crowd a portrait
	}
	for i, name := range strings.Split(s.skyline, "") {
		x := (2*i + 1) * w / (2 * len(s.skyline))
		props[name].stand(c, x, ridge(s.near, x, w, h)+1, 1+c.H/36, towards(s.hills, 55))
	}
}

// withFigures fills the canvas with the landscape, and two figures who stand in it.
func (s scenery) withFigures(c term.Canvas, stands [2]term.Rect, figures [2]figure) {
	type tableau struct {
		scenery
		stands  [2]term.Rect
		figures [2]figure
	}
	paint := func(c term.Canvas) {
		s.backdrop(c)
		for i, f := range figures {
			f.stand(c.Sub(stands[i]))
		}
	}
	if c.Look().Images() { // which cost little, and move
		paint(c)
		return
	}
	tui.Cached(c, tableau{s, stands, figures}, paint)
}

// behind returns a page of up to w×h in the middle of c. If that leaves much
// over, the landscape fills it, with two portraits, if given, at the page's sides.
func (s scenery) behind(c term.Canvas, w, h int, ids ...string) term.Canvas {
	box := c.Area().Centered(w, h)
	if box.X < 4 && box.Y < 2 || c.Look().Touch {
		return c.Sub(box)
	}
	var figures [2]figure
	if box.X > portraitW+2 && len(ids) == len(figures) {
		figures = [2]figure{figureOf(ids[0]), figureOf(ids[1])}
	}
	s.withFigures(c, [2]term.Rect{{W: box.X - 1, H: c.H}, {X: box.X + box.W + 1, W: box.X - 1, H: c.H}}, figures)
	c.Fill(box.Inset(-1, 0), ' ', tui.Plain.On(tui.Night))
	return c.Sub(box)
}

// drawFaceOff stands two portraits at the sides of a backdrop, and returns the space between them.
func drawFaceOff(c term.Canvas, s scenery, left, right string) term.Canvas {
	s.backdrop(c)
	zoom := max(min(c.H/portraitH, c.W/(3*portraitW)), 1)
	w := portraitW * zoom
	margin := min(max(c.W-2*w, 0)/10, w/2)
	figureOf(left).stand(tui.Columns(c, margin, w))
	figureOf(right).stand(tui.Columns(c, c.W-margin-w, w))
	return c.Sub(c.Area().Inset(margin+w+1, 0))
}
