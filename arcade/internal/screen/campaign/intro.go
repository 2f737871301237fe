package campaign

import (
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

// demoDelay lets the eye find the demo before it plays.
const demoDelay = 1200 * time.Millisecond

// debuts has, by level id, the piece that each level is the first to show.
type debuts map[int]match3.Kind

// debutsOf picks the first in the help's order for a level that brings several.
func debutsOf(levels campaign.Levels) debuts {
	var seen [match3.KindCount]bool
	first := debuts{}
	for _, level := range levels {
		kinds := level.Pieces()
		for _, piece := range art.Pieces() {
			if seen[piece.Kind] || piece.Lesson == "" || !slices.Contains(kinds, piece.Kind) {
				continue
			}
			seen[piece.Kind] = true
			if first[level.ID] == match3.Empty {
				first[level.ID] = piece.Kind
			}
		}
	}
	return first
}

// intro shows what a new piece does: a move on one small board, and what comes of it on another.
type intro struct {
	piece *art.Piece
	demo  gems.Demo
	board gems.Board
	// playAt is when the move is made, and zero once it has been.
	playAt time.Time
}

func newIntro(kind match3.Kind, now time.Time) (*intro, error) {
	demo, err := gems.NewDemo(kind)
	if err != nil {
		return nil, err
	}
	i := &intro{piece: art.Of(kind), demo: demo, board: gems.Board{NoCursor: true}, playAt: now.Add(demoDelay)}
	i.board.Show(demo.Before, nil)
	return i, nil
}

func (i *intro) tick(now time.Time, look term.Look) {
	if !i.playAt.IsZero() && !now.Before(i.playAt) {
		i.playAt = time.Time{}
		i.board.Show(i.demo.After, i.demo.Events)
	}
	i.board.Tick(now, look)
}

func (i *intro) draw(c term.Canvas, size gems.Size) {
	const arrowWidth = 5
	w, h := size.Box(i.demo.Before)
	c = tui.Centered(c, 2*w+arrowWidth, h)
	gems.Still{Grid: i.demo.Before, Better: i.demo.Move}.Draw(tui.Columns(c, 0, w), size)
	c.Center(h/2, "──▶", tui.Accent)
	i.board.Draw(tui.Columns(c, w+arrowWidth, w), size)
	if !i.playAt.IsZero() {
		c.RedrawIn(i.playAt.Sub(c.Now()))
	}
}

func (s *scene) introCard(c term.Canvas) openingCard {
	const textRows, margins = 11, 9
	size := gems.Fit(s.intro.demo.Before, (c.W-margins)/2, c.H-textRows)
	w, h := size.Box(s.intro.demo.Before)
	return openingCard{
		title:       words.Format("New: %s", s.intro.piece.Name),
		width:       max(2*w+margins, 62),
		pictureRows: h,
		picture:     func(c term.Canvas) { s.intro.draw(c, size) },
		paragraphs: []paragraph{
			{s.intro.piece.Lesson, tui.Bright},
			{words.Join(" ", tasksOf(s.view.Goals), s.terms()), tui.Plain},
		},
	}
}
