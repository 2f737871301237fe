package expedition

import (
	"gemfall/arcade/internal/cabinet/expedition"
	"gemfall/arcade/internal/screen/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	levels "gemfall/engine/campaign"
	rules "gemfall/engine/expedition"
)

type wayLook struct {
	name  words.Text
	color term.Color
	// lane is its row on the trail.
	lane int
}

var wayLooks = map[rules.Way]wayLook{
	rules.Hard: {"Hard", tui.Red, 0},
	rules.Easy: {"Easy", tui.Green, 1},
	rules.Rest: {"Rest", tui.Blue, 2},
}

func (s *scene) drawMap(c term.Canvas) {
	tint := campaign.DrawWorld(c, s.view.World)
	cards := make([]card, len(s.view.Routes))
	for i, route := range s.view.Routes {
		cards[i] = s.routeCard(route)
	}
	head := trailRows + 1
	if c.W >= wideFrom || c.H >= head+1+len(cards)*stackedRows {
		head++ // for the foot of the frame
	}
	rows := cardRows(c, len(cards), c.H-head)
	gap := min(c.H-head-rows, 1)
	page := tui.Centered(c, c.W, head+gap+rows)
	s.drawTrail(tui.Centered(tui.Rows(page, 0, head), widestTrail, head), tint)
	s.drawCards(tui.Rows(page, head+gap, rows), cards)
}

func (s *scene) routeCard(route rules.Route) card {
	look := wayLooks[route.Way]
	k := card{
		title:  words.Format("%s %s", look.name, string(expedition.WaySign(route.Way))),
		corner: words.Plural(route.Moves, "%d move", "%d moves"),
		color:  look.color,
	}
	prizes := s.prizes(route)
	k.picture = func(c term.Canvas) { drawAims(c, route) }
	k.flat = func(c term.Canvas) {
		c.Text(0, 0, term.Fit(c.Say(tasksOf(route)), c.W), tui.Plain)
		c.Text(0, 1, term.Fit(c.Say(words.Join(" · ", prizes...)), c.W), term.Fg(look.color))
	}
	k.tall = func(c term.Canvas) {
		const prizeRows = 2
		name, body := words.Lookup(route.Name), tui.Rows(c, 1, c.H-1-prizeRows)
		switch {
		case route.Way == rules.Rest:
			drawCamp(body, name)
			name = "Make camp"
		case route.Boss != nil:
			drawBoss(body, route.Boss)
		default:
			drawGoals(body, route.Goals)
		}
		c.Center(0, c.Say(name), tui.Bright)
		for i, prize := range prizes {
			c.Center(c.H-prizeRows+i, c.Say(prize), term.Fg(look.color).Bold())
		}
	}
	return k
}

// prizes returns a line or two on what a route is worth.
func (s *scene) prizes(route rules.Route) []words.Text {
	last := s.view.Cleared == rules.Boards-1
	switch {
	case route.Way == rules.Rest:
		extra := route.Moves - s.view.Routes[0].Moves
		return []words.Text{words.Plural(extra, "%d more move", "%d more moves"), "No perk"}
	case last && route.Way == rules.Hard:
		return []words.Text{"The summit", "Double points"}
	case last:
		return []words.Text{"The summit"}
	case route.Way == rules.Hard:
		return []words.Text{"Rare perks on offer", "Double points"}
	case route.Boss != nil:
		return []words.Text{"A rare perk on offer"}
	}
	return []words.Text{"A perk"}
}

// drawCamp names the board that comes after the rest.
func drawCamp(c term.Canvas, next words.Text) {
	const pictureRows = 5
	c = tui.Centered(c, c.W, pictureRows+3)
	camp.Draw(tui.Rows(c, 0, pictureRows), tui.Blue)
	c.Center(pictureRows+1, c.Say("Then the easy way:"), tui.Dim)
	c.Center(pictureRows+2, c.Say(next), tui.Plain)
}

// tasksOf lists in one line what a route asks for.
func tasksOf(route rules.Route) words.Text {
	if route.Boss != nil {
		return words.Format("%s, health %d", words.Lookup(route.Name), route.Boss.Health)
	}
	var tasks []words.Text
	for _, goal := range route.Goals {
		tasks = append(tasks, words.Join(" ", campaign.CountedName(goal), words.Verbatim(words.Number(goal.Count))))
	}
	return words.Join(" · ", tasks...)
}

// drawAims lines up the pictures of what a route asks for, or of what hurts its boss.
func drawAims(c term.Canvas, route rules.Route) {
	aims := route.Goals
	if route.Boss != nil {
		aims = nil
		for _, weakness := range route.Boss.Weaknesses {
			aims = append(aims, levels.Goal{Kind: weakness.Kind, Colour: weakness.Colour})
		}
	}
	const iconWidth, iconRows, pitch = 6, 3, 9
	row := tui.Centered(c, pitch*len(aims), iconRows)
	for i, aim := range aims {
		campaign.DrawCountedIcon(tui.Columns(row, i*pitch+(pitch-iconWidth)/2, iconWidth), aim)
	}
}

func drawGoals(c term.Canvas, goals []levels.Goal) {
	const each = 3
	top := (c.H - each*len(goals) + 2) / 2
	for i, goal := range goals {
		campaign.DrawCounted(tui.Rows(c, top+each*i, 2), goal, words.Number(goal.Count))
	}
}

func drawBoss(c term.Canvas, boss *levels.Boss) {
	faceRows := campaign.FaceRows
	if c.Look().Images() { // where a face comes in any size
		faceRows = min(faceRows, c.H-1-len(boss.Weaknesses))
	}
	c = tui.Centered(c, c.W, faceRows+1+len(boss.Weaknesses))
	campaign.DrawFace(tui.Rows(c, 0, faceRows), boss.Face)
	tui.Pair(c, faceRows, "Health", words.Verbatim(words.Number(boss.Health)), tui.Bright)
	for i, weakness := range boss.Weaknesses {
		goal := levels.Goal{Kind: weakness.Kind, Colour: weakness.Colour}
		damage := words.Verbatim(words.Number(-weakness.Damage))
		tui.Pair(c, faceRows+1+i, words.Capital(campaign.CountedName(goal)), damage, tui.Good)
	}
}
