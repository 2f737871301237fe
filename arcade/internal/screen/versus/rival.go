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

func (r *rival) draw(c term.Canvas, color term.Color) {
	const faceRows, styleRows = 6, 3
	c = tui.Centered(c, c.W-2, faceRows+1+styleRows)
	r.face.Draw(tui.Rows(c, 0, faceRows), color)
	tui.CenterText(c, faceRows+1, r.Style, tui.Dim)
}
