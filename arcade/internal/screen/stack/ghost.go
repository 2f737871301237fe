package stack

import (
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/screen/stack/tiles"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/stack"
)

// The least that the ghost needs beside the pile, and above it.
const (
	ghostWidth = 14
	ghostRows  = 3
)

// ghost is the game that is being raced. It shows no faces, which are those of the player's own deal.
type ghost struct {
	view stack.View
	pile tiles.Pile
}

func (g *ghost) follow(rival *tui.Ghost) {
	view := rival.View.(stack.View)
	// Each change to the pile's shape changes its size, but for a pick with its undo between two frames.
	if len(view.Pile) != len(g.view.Pile) || len(view.Props) != len(g.view.Props) {
		g.pile = tiles.Place(view)
	}
	g.view = view
}

// draw takes how many tiles the player has left.
func (g *ghost) draw(c term.Canvas, rival *tui.Ghost, left int) {
	if g.view.Total == 0 {
		return
	}
	score := words.Number(g.view.Score.Total())
	standing, style := g.standing(rival, left)
	if c.H <= ghostRows {
		g.drawStrip(c, rival.Name, score, standing, style)
		return
	}
	const textRows = 3
	dots := max((c.W-2)/(ghostWidth-2), 1)
	mapH := min(tiles.MinimapSize(tiles.FarCorner(g.view), dots).H, c.H-textRows-2)
	box := tui.Centered(c, c.W, mapH+textRows+2)
	name, bot := strings.CutSuffix(rival.Name, cabinet.BotMark)
	card := tui.ListCard(box, words.Verbatim(name), tui.Violet)
	if bot { // the title has no room for the mark
		box.Text(2, box.H-1, " "+c.Say("bot")+" ", term.Fg(tui.Violet))
	}
	g.pile.DrawMinimap(tui.Rows(card, 0, mapH), tiles.FarCorner(g.view), dots)
	g.drawTray(tui.Centered(tui.Rows(card, mapH, 1), stack.TraySize, 1))
	card.Center(mapH+1, score, tui.Bright)
	card.Center(mapH+2, c.Say(standing), style)
}

// drawStrip is for a window with no room beside the pile.
func (g *ghost) drawStrip(c term.Canvas, name, score string, standing words.Text, style term.Style) {
	c = tui.Centered(c, 56, c.H)
	c.Fill(c.Area(), ' ', tui.Plain.On(tui.Panel))
	if c.H > 1 {
		g.pile.DrawMinimap(tui.Columns(c, 0, ghostWidth), tiles.FarCorner(g.view), 1)
		c = tui.Columns(c, ghostWidth, c.W-ghostWidth)
		g.drawTray(c.Sub(term.Rect{X: 1, Y: c.H - 1, W: stack.TraySize, H: 1}))
	}
	y := c.H / 2
	x := c.Right(c.Right(c.W-1, y, c.Say(standing), style)-2, y, score, tui.Bright)
	if c.H > 1 { // the name has the top row to itself
		x = c.W
	}
	c.Text(1, 0, tui.FitName(name, x-2), term.Fg(tui.Violet).Bold())
}

func (g *ghost) drawTray(c term.Canvas) {
	c.Fill(c.Area(), '·', tui.Dim)
	c.Fill(term.Rect{W: len(g.view.Tray), H: 1}, '■', term.Fg(tiles.EdgeColor(c.Look())))
}

// standing says where the ghost is, in at most twelve cells.
func (g *ghost) standing(rival *tui.Ghost, left int) (words.Text, term.Style) {
	switch lead := left - figuresOf(g.view).left; {
	case rival.Done && rival.Result.Won:
		return "has finished", tui.Bad
	case rival.Done:
		return "is out", tui.Good
	case lead > 0:
		return words.Plural(lead, "%d ahead", "%d ahead"), tui.Bad
	case lead < 0:
		return words.Plural(-lead, "%d behind", "%d behind"), tui.Good
	}
	return "tied", tui.Dim
}
