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
	prize := s.prize(route)
	k.flat = func(c term.Canvas) {
		c.Text(0, 0, term.Fit(c.Say(tasksOf(route)), c.W), tui.Plain)
		c.Text(0, 1, term.Fit(c.Say(prize), c.W), term.Fg(look.color))
	}
	k.tall = func(c term.Canvas) {
		const prizeRows = 2
		c.Center(0, c.Say(words.Lookup(route.Name)), tui.Bright)
		body := tui.Rows(c, 1, c.H-1-prizeRows)
		if route.Boss != nil {
			drawBoss(body, route.Boss)
		} else {
			drawGoals(body, route.Goals)
		}
		lines := len(term.Wrap(c.Say(prize), c.W))
		tui.CenterText(c, c.H-min(lines, prizeRows), prize, term.Fg(look.color).Bold())
	}
	return k
}

func (s *scene) prize(route rules.Route) words.Text {
	last := s.view.Cleared == rules.Boards-1
	switch {
	case route.Way == rules.Rest:
		return words.Format("%d more moves, but no perk", route.Moves-s.view.Routes[0].Moves)
	case last && route.Way == rules.Hard:
		return "The summit, and double points"
	case last:
		return "The summit"
	case route.Way == rules.Hard:
		return "Rare perks, and double points"
	case route.Boss != nil:
		return "A perk, perhaps a rare one"
	}
	return "A perk"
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

func drawGoals(c term.Canvas, goals []levels.Goal) {
	const each = 3
	top := (c.H - each*len(goals) + 2) / 2
	for i, goal := range goals {
		campaign.DrawCounted(tui.Rows(c, top+each*i, 2), goal, words.Number(goal.Count))
	}
}

func drawBoss(c term.Canvas, boss *levels.Boss) {
	c = tui.Centered(c, c.W, campaign.FaceRows+1+len(boss.Weaknesses))
	campaign.DrawFace(tui.Rows(c, 0, campaign.FaceRows), boss.Face)
	tui.Pair(c, campaign.FaceRows, "Health", words.Verbatim(words.Number(boss.Health)), tui.Bright)
	for i, weakness := range boss.Weaknesses {
		goal := levels.Goal{Kind: weakness.Kind, Colour: weakness.Colour}
		damage := words.Verbatim(words.Number(-weakness.Damage))
		tui.Pair(c, campaign.FaceRows+1+i, words.Capital(campaign.CountedName(goal)), damage, tui.Good)
	}
}
