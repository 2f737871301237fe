package campaign

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// goalLook is how a goal, or a boss's weakness, is shown.
type goalLook struct {
	// name is a label, and task asks for so many.
	name words.Text
	task func(n int) words.Text
	// The picture is a kind's emblem or else one cell, unless there is a func to draw it.
	piece match3.Kind
	cell  match3.Cell
	draw  func(term.Canvas, gems.Size)
}

// goalLooks has the goals that are not about one piece. The others follow from the piece's art.
var goalLooks = map[rules.GoalKind]goalLook{
	rules.ScoreGoal: {
		name: "points", draw: drawPoints,
		task: func(n int) words.Text { return words.Plural(n, "Score %d point", "Score %d points") },
	},
	rules.GemsGoal: {name: "any gems", draw: drawMixedGems, task: art.Of(match3.Gem).Task},
	rules.SpecialsGoal: {
		name: "specials made", piece: match3.RowStripe,
		task: func(n int) words.Text { return words.Plural(n, "Make %d special", "Make %d specials") },
	},
	rules.BlastsGoal: {
		name: "specials fired", piece: match3.Bomb,
		task: func(n int) words.Text { return words.Plural(n, "Fire %d special", "Fire %d specials") },
	},
	rules.BossGoal: {name: "boss", draw: drawSkull, task: func(int) words.Text { return "Beat the boss" }},
}

func lookOf(kind rules.GoalKind, colour match3.Colour) goalLook {
	if piece := art.Of(kind.Piece()); piece != nil {
		return goalLook{name: piece.Plural, task: piece.Task, piece: piece.Kind}
	}
	if colour != match3.NoColour {
		task := func(n int) words.Text { return words.Format("Collect %s", gems.Theme{}.Count(colour, n)) }
		return goalLook{name: gems.Theme{}.Name(colour), task: task, cell: gemOf(colour)}
	}
	return goalLooks[kind]
}

func gemOf(colour match3.Colour) match3.Cell { return match3.Cell{Kind: match3.Gem, Colour: colour} }

func (g goalLook) drawIcon(c term.Canvas, x, y int, size gems.Size) {
	switch w, h := size.Piece(); {
	case c.Look().Images():
		g.drawImage(c.Sub(term.Rect{X: x, Y: y, W: w, H: h}))
	case g.draw != nil:
		g.draw(c.Sub(term.Rect{X: x, Y: y, W: w, H: h}), size)
	case g.piece != match3.Empty:
		gems.Theme{}.Emblem(c, x, y, size, g.piece)
	default:
		gems.Theme{}.Icon(c, x, y, size, g.cell)
	}
}

// drawImage is for a screen that shows images, and fills c.
func (g goalLook) drawImage(c term.Canvas) {
	switch {
	case g.draw != nil:
		g.draw(c, gems.Large)
	case g.piece != match3.Empty:
		gems.Theme{}.Image(c, gems.EmblemOf(g.piece))
	default:
		gems.Theme{}.Image(c, g.cell)
	}
}

var trophy = term.NewPicture(vector.Layers(
	paired(limb("M28 20 C2 16 6 50 34 52", 5, brass)),
	slab(44, 56, 12, 24, 0, brass),
	shape("M24 8 L76 8 C78 44 66 63 50 63 C34 63 22 44 24 8 Z", brass),
	slab(27, 78, 46, 15, 4, 0xb06a30),
	vector.Fill(star, solid(ivory)).Scaled(0.32).Moved(0, -18),
))

func drawPoints(c term.Canvas, size gems.Size) {
	if c.Look().Images() {
		placeSquare(c, trophy, figureLayer)
		return
	}
	if size == gems.Compact {
		c.Text(0, 0, term.Fit(c.Say("pts"), c.W), tui.Selected)
		return
	}
	c.Fill(term.Rect{W: c.W - 1, H: c.H / 2}, '█', term.Fg(tui.Gold))
	c.Fill(term.Rect{X: c.W - 1, W: 1, H: c.H / 2}, '▌', term.Fg(tui.Gold))
	c.Fill(term.Rect{W: 1, H: c.H}, '▐', tui.Dim)
}

func drawMixedGems(c term.Canvas, _ gems.Size) {
	if c.Look().Images() {
		gems.Theme{}.Heap(c)
		return
	}
	across := (c.W + 1) / 2
	for i := range across * c.H {
		cell := gemOf(match3.Red + match3.Colour(i)%match3.Purple)
		gems.Theme{}.Icon(c, i%across*2, i/across, gems.Tiny, cell)
	}
}

func drawSkull(c term.Canvas, _ gems.Size) {
	if c.Look().Images() {
		goblin.draw(c, calm)
		return
	}
	style := term.Style{Fg: tui.Night, Bg: tui.Violet, Attr: term.Bold}
	c.Fill(c.Area(), ' ', style)
	c.Center(0, [...]string{">  <", "> <"}[c.W%2], style)
	c.Fill(term.Rect{X: 1, Y: max(c.H-1, 1), W: c.W - 2, H: 1}, 'W', style)
}

// tasksOf says what a level asks for, as sentences.
func tasksOf(goals []rules.Progress) words.Text {
	var tasks []words.Text
	for _, goal := range goals {
		tasks = append(tasks, words.Sentence(lookOf(goal.Kind, goal.Colour).task(goal.Need)))
	}
	return words.Join(" ", tasks...)
}

func bountyRate(points int) words.Text { return words.Format("+%d each", points) }

// goalLeft says how much of a goal is still to do.
func goalLeft(goal rules.Progress) (string, term.Style) {
	if goal.Left() == 0 {
		return "✓", tui.Good
	}
	return words.Number(goal.Left()), tui.Bright
}

// drawBeside draws a picture as large as c allows, but no larger than the board's
// pieces, and returns the one or two rows beside it.
func (g goalLook) drawBeside(c term.Canvas, size gems.Size) term.Canvas {
	fits := [...]gems.Size{gems.Compact, gems.Compact, gems.Medium, gems.Medium, gems.Roomy, gems.Large}
	size = min(size, fits[min(c.H, len(fits)-1)])
	w, h := size.Piece()
	margin := min(h-1, 1) // for a row stripe's arrow
	g.drawIcon(c, margin, 0, size)
	x := margin + w + 1
	return c.Sub(term.Rect{X: x, Y: (h - 1) / 2, W: c.W - x, H: min(c.H, 2)})
}

// drawLabel writes a name and a figure. It returns the row under them, unless the name needs that too.
func drawLabel(c term.Canvas, name words.Text, figure string, style term.Style) term.Canvas {
	room := c.Right(c.W, 0, figure, style) - min(len(figure), 1)
	if text := c.Say(name); term.Width(text) <= room || c.H < 2 {
		c.Text(0, 0, term.Fit(text, room), tui.Plain)
		return tui.Rows(c, 1, c.H-1)
	}
	tui.Columns(c, 0, room).Paragraph(0, c.Say(name), tui.Plain)
	return tui.Rows(c, 1, 0)
}

// drawGoal shows a bounty, if the goal pays one, in place of a meter.
func drawGoal(c term.Canvas, size gems.Size, goal rules.Progress, bounty int) {
	look := lookOf(goal.Kind, goal.Colour)
	if goal.Kind == rules.ScoreGoal {
		look.name = "to go"
	}
	left, style := goalLeft(goal)
	below := drawLabel(look.drawBeside(c, size), look.name, left, style)
	if bounty > 0 {
		below.Text(0, 0, c.Say(bountyRate(bounty)), tui.Accent)
	} else {
		tui.Meter(below, goal.Done, goal.Need, tui.Green)
	}
}
