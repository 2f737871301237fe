package campaign

import (
	"math"
	"strconv"

	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
	rules "gemfall/engine/campaign"
)

var star = vector.Polygon(vector.Ring(10, 48, 23)...)

// medal is a stop of the trail as a [term.Picture].
type medal struct {
	id, stars int
	state     campaign.State
	chosen    bool
}

func (m medal) Drawing() vector.Drawing {
	color, rim, ink := term.Color(0x3f8fe8), ivory, term.White
	switch m.state {
	case campaign.Open:
		color = 0xff5f87
	case campaign.Locked:
		color, rim, ink = 0x565668, 0x9494a4, 0xd0d0dc
	}
	var ring vector.Drawing
	if m.chosen {
		rim = brass
		ring = vector.Layers(dot(50, 50, 49, outlineColor), dot(50, 50, 47, term.White), dot(50, 50, 42, outlineColor))
	}
	number := strconv.Itoa(m.id)
	figures := vector.Figures(number, solid(ink), vector.Opaque(color.Mix(outlineColor, 70)))
	return vector.Layers(
		vector.Fill(vector.Circle(50, 55, 39), vector.Solid(vector.Opaque(term.Black).Alpha(30))),
		ring,
		oval(50, 50, 37, 37, rim),
		oval(50, 50, 30, 30, color),
		figures.Scaled(min(0.42, 0.92/float64(len(number)))).Moved(0, -2),
		m.foot(),
	)
}

// foot has the stars that were won, or a padlock.
func (m medal) foot() (drawing vector.Drawing) {
	if m.state == campaign.Locked {
		return vector.Layers(limb("M44 80 C43 66 57 66 56 80", 2.6, 0xd0d0dc), slab(40, 78, 20, 15, 3, 0xd8b860))
	}
	for i := 0; i < 3 && m.state == campaign.Passed; i++ {
		color := term.Color(0x565668)
		if i < m.stars {
			color = brass
		}
		one := vector.Outlined(star, lit(color), 7, solid(outlineColor)).Scaled(0.28)
		drawing = vector.Layers(drawing, one.Moved(float64(26*(i-1)), float64(28+6*(i%2))))
	}
	return drawing
}

// badgeOf returns the mark of a boss or a hard level.
func badgeOf(level rules.Level) term.Picture {
	if level.Boss != nil {
		return portrait{faceOf(level.Boss.Face), calm}
	}
	return flame
}

// The stones of the path, where the player may walk and beyond.
var (
	walkedStone = term.NewPicture(oval(50, 50, 44, 44, 0xffe6a0))
	farStone    = term.NewPicture(
		vector.Fill(vector.Circle(50, 50, 34), vector.Solid(vector.Opaque(term.White).Alpha(60))),
	)
)

// placePath lays stones between the rims of two stops.
func placePath(c term.Canvas, from, to term.Rect, walked bool) {
	const pitch, size = 1.5, 0.16 // in columns, and as a part of a stop
	stone, whole := farStone, c.Look().Square(from.Box())
	if walked {
		stone = walkedStone
	}
	dx, dy := float32(to.X-from.X), float32(to.Y-from.Y)
	length := float32(math.Hypot(float64(dx), float64(dy*whole.W/whole.H)))
	steps := int(length / pitch)
	for i := range steps {
		part := float32(i) / float32(steps)
		if min(part, 1-part)*length > whole.W*0.42 {
			c.Place(term.Sprite{Picture: stone, Box: whole.Scaled(size).Moved(dx*part, dy*part), Layer: pathLayer})
		}
	}
}

// arrow turns the map's page.
type arrow struct{ back bool }

func (a arrow) Drawing() vector.Drawing {
	drawing := line("M40 28 L62 50 40 72", 11, tui.Gold)
	if a.back {
		return drawing.Mirrored()
	}
	return drawing
}
