package campaign

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
)

var openingKeys = []tui.Key{{Name: "enter", Does: "start"}, {Name: "wasd", Does: "swap at once"}, {Name: "esc", Does: "start"}}

// dismiss takes the opening card away for a key or a click, and reports whether
// that input goes on to the game. Those that would pick up a gem unseen, or
// spend the one shuffle, do not.
func (s *scene) dismiss(msg tea.Msg) (passOn bool) {
	key := tui.Pressed(msg)
	if pointer, ok := msg.(tui.Pointer); key != "" || ok && pointer.Action == tui.Press {
		s.begin()
	}
	return key != "" && key != "x" && !tui.Chosen(msg)
}

func (s *scene) begin() {
	if s.opening = false; !s.tutor.pointing() {
		s.awaitMove()
	}
}

// drawOpening lays a card over the game, with the goals at the size of the board's pieces.
func (s *scene) drawOpening(c term.Canvas, size gems.Size) {
	v, width := &s.view, min(c.W, 46)
	if c.W >= 100 && c.H >= 30 {
		width = 60
	}
	_, iconRows := size.Piece()
	goalRows := min(len(v.Goals), 1) * (iconRows + 4)
	terms, tip := term.Wrap(c.Say(s.terms()), width-4), term.Wrap(v.Tip, width-4)

	tui.PushBack(c)
	tui.OnClick(c, func() tea.Cmd {
		s.begin()
		return nil
	})
	card := tui.Card(tui.Centered(c, width, 2+1+goalRows+len(terms)+len(tip)+4), words.Lookup(v.Name), s.place.tint)
	each := min(card.W/max(len(v.Goals), 1), 16)
	for i, goal := range v.Goals {
		drawGoalPoster(card.Sub(term.Rect{X: (card.W-each*len(v.Goals))/2 + i*each, Y: 1, W: each, H: goalRows}), size, goal, v.Bounty)
	}
	y := tui.CenterText(card, 1+goalRows, s.terms(), tui.Bright)
	tui.CenterText(card, y+1, words.Lookup(v.Tip), tui.Plain)
	card.Center(card.H-2, c.Say("Press any key"), tui.Accent)
}

// terms says what the game allows and, in a race, whom there is to beat.
func (s *scene) terms() words.Text {
	text := words.Plural(s.view.Moves, "%d move", "%d moves")
	if s.view.TimeLimit > 0 {
		text = words.Plural(tui.WholeSeconds(s.view.TimeLimit), "%d second", "%d seconds")
	}
	if s.view.ClockWaits {
		text = words.Format("%s from your first move", text)
	}
	if s.view.Mode == rules.LevelMode {
		text = words.Format("in %s", text)
	} else {
		text = words.Format("Score all you can in %s", text)
	}
	if ghost := s.stage.Ghost; ghost != nil {
		text = words.Format("%s, to beat %s's %d", text, ghost.Name, ghost.Result.Score)
	}
	return text
}

var verbs = map[rules.GoalKind]words.Text{
	rules.ScoreGoal: "Score", rules.GemsGoal: "Collect", rules.CratesGoal: "Break", rules.IceGoal: "Melt",
	rules.ChainsGoal: "Break", rules.MossGoal: "Clear", rules.RelicsGoal: "Drop",
}

// drawGoalPoster draws a goal's piece amid what is asked of it.
func drawGoalPoster(c term.Canvas, size gems.Size, goal rules.Progress, bounty int) {
	w, h := size.Piece()
	c.Center(0, c.Say(verbs[goal.Kind]), tui.Plain)
	drawGoalIcon(c, (c.W-w)/2, 1, size, goal.Kind, goal.Colour)
	if bounty > 0 {
		c.Center(h+1, c.Say(goalName(goal)), tui.Plain)
		c.Center(h+2, c.Say(bountyRate(bounty)), tui.Accent)
		return
	}
	name := goalName(goal)
	if goal.Need == 1 && goal.Kind != rules.MossGoal {
		name = words.Verbatim(strings.TrimSuffix(c.Say(name), "s"))
	}
	c.Center(h+1, words.Number(goal.Need), tui.Accent)
	c.Center(h+2, c.Say(name), tui.Plain)
}
