package versus

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// rival is the ladder's opponent in a match of two.
type rival struct {
	cabinet.Opponent
	face tui.Poster
}

// rivalIn returns the opponent on the ladder that the viewer is playing, or nil.
func rivalIn(stage *tui.Stage, c *tui.Cabinet) *rival {
	if stage.Watching() || len(stage.Players) != 2 {
		return nil
	}
	for i, opponent := range c.Match.Ladder {
		if stage.Players[1-stage.Seat] == opponent.Name+cabinet.BotMark {
			return &rival{opponent, c.Faces[i]}
		}
	}
	return nil
}

// withPortrait makes room for a rival's face as for a third player, unless that would shrink a board.
func withPortrait(area term.Rect, two layout) (layout, term.Rect) {
	three := forPlayer(area, 3)
	shrunk := three.slots[0].size != two.slots[0].size || three.slots[1].size != two.slots[1].size
	if shrunk || three.slots[2].form == strip {
		return two, term.Rect{}
	}
	return three, three.slots[2].Rect
}

// besideClock gives a rival's face what the clock can spare.
func besideClock(l layout) (layout, term.Rect) {
	const clockWidth, narrowestFace = 14, 8
	portrait := l.clock
	portrait.W = min(l.clock.W-clockWidth, l.clock.W/2)
	if portrait.W < narrowestFace {
		return l, term.Rect{}
	}
	l.clock.W -= portrait.W
	portrait.X += l.clock.W
	return l, portrait
}

func (r *rival) draw(c term.Canvas, color term.Color) {
	const faceRows = 6
	style := max(len(term.Wrap(c.Say(r.Style), c.W-2)), 3)
	if c.H < faceRows+1+style {
		r.face.Draw(c, color)
		return
	}
	c = tui.Centered(c, c.W-2, faceRows+1+style)
	r.face.Draw(tui.Rows(c, 0, faceRows), color)
	tui.CenterText(c, faceRows+1, r.Style, tui.Dim)
}
