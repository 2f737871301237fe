package battle

import (
	"strings"

	"gemfall/arcade/internal/term"
)

// scenery is the look of one chapter: its map from above and its backdrop.
type scenery struct {
	ground, rough, shore, liquid, road term.Color
	skyTop, skyLow, sun, hills         term.Color
	// far and near are the heights of two ridges from left to right, in ninths.
	far, near string
	// skyline lists the props that stand on the near ridge.
	skyline string
}

var sceneries = map[string]scenery{
	"wood": {
		ground: 0x568a4e, rough: 0x3c6438, shore: 0x9c9c6a, liquid: 0x1a66b4, road: 0xffd787,
		skyTop: 0x0e2230, skyLow: 0x3a7560, sun: 0xe8f5c8, hills: 0x0f2a1e,
		far: "5676545787656765", near: "3322122332212233", skyline: "PTP.F..TP.P.FTP",
	},
	"coast": {
		ground: 0xd2ac68, rough: 0x5a9a4a, shore: 0x20a0cc, liquid: 0x12589c, road: 0xfff3d0,
		skyTop: 0x6a2a90, skyLow: 0xf89060, sun: 0xffe9a0, hills: 0x104890,
		far: "6754444444444565", near: "3321111111112233", skyline: "UU...W....W..LU",
	},
	"mines": {
		ground: 0x484044, rough: 0x2a2428, shore: 0x7c1810, liquid: 0xe0601c, road: 0xd7af87,
		skyTop: 0x160c14, skyLow: 0x77281a, sun: 0xff8a3a, hills: 0x1e1218,
		far: "8494738594837485", near: "3231213122312133", skyline: "XQ.M..X.Q..M.XX",
	},
	"citadel": {
		ground: 0x7f8cb8, rough: 0x636e9e, shore: 0x484a84, liquid: 0x221f4e, road: 0xffe9a0,
		skyTop: 0x14147c, skyLow: 0x6a62c8, sun: 0xdfe6ff, hills: 0x181824,
		far: "4795368547963584", near: "2332233223322332", skyline: "AP.X..A..K.X.PA",
	},
}

var duelScenery = sceneries["citadel"]

// plainLook reports whether scenery would only be noise on this terminal.
func plainLook(c term.Canvas) bool { return c.Look().ASCII || c.Look().Depth == term.Mono }

// speckle is a fixed number from 0 to 255 for each pixel, so that scenery is
// rough but stands still.
func speckle(x, y int) int {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca6b
	return int((h ^ h>>15) * 0xc2b2ae35 >> 24)
}

// ridge returns the pixel row of a ridge's top at column x of a w×h picture.
func ridge(heights string, x, w, h int) int {
	w = max(w, 3*h) // a narrow picture shows a part of the ridge, not all of it squeezed
	along := x * (len(heights) - 1)
	left, right := int(heights[along/w]-'0'), int(heights[along/w+1]-'0')
	return h - (left*w+(right-left)*(along%w))*h/(13*w)
}

// backdrop fills the canvas with the chapter's landscape.
func (s scenery) backdrop(c term.Canvas) {
	if plainLook(c) || c.Look().Depth == term.Colors16 {
		return
	}
	w, h := c.W, 2*c.H
	sunX, sunY, radius := w/2, h/4, h/8
	if w < 2*h {
		sunX = w / 6 // out from behind a portrait
	}
	for x := range w {
		far, near := ridge(s.far, x, w, h), ridge(s.near, x, w, h)
		for y := range h {
			color := s.skyTop.Mix(s.skyLow, y/2*260/h)
			switch dx, dy := x-sunX, y-sunY; {
			case y >= near:
				color = s.hills
			case y >= far:
				color = s.hills.Mix(s.skyLow, 35)
			case dx*dx+dy*dy < radius*radius-1:
				color = s.sun
			case y < h/3 && speckle(x, y) < 3:
				color = color.Mix(s.sun, 45)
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

// drawFaceOff stands two portraits at the sides of a backdrop, and returns the space between them.
func drawFaceOff(c term.Canvas, s scenery, left, right string) term.Canvas {
	s.backdrop(c)
	zoom := max(min(c.H/portraitH, c.W/(3*portraitW)), 1)
	w := portraitW * zoom
	margin := min(max(c.W-2*w, 0)/10, w/2)
	portraits[left].stand(c, margin+w/2, 2*c.H-1, zoom, nil)
	portraits[right].stand(c, c.W-margin-w/2, 2*c.H-1, zoom, nil)
	return c.Sub(c.Area().Inset(margin+w+1, 0))
}
