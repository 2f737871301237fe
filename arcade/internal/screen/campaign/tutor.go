package campaign

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// tutor teaches the keys on the first level, a line at a time, while the game
// goes on. Any match moves it on, so a player who knows better is never held up.
type tutor struct {
	on bool
	// step counts the boards seen: 1 is the opening.
	step int
	// move is the one that the present lesson is about.
	move match3.Move
}

// guidedSteps is how many matches are pointed out.
const guidedSteps = 2

// The lessons that follow those, by what the player has in hand.
var (
	keyLessons = []words.Text{
		"Or press Space, then an arrow, to swap. The mouse drags gems too.",
		"Four in a line makes a striped gem. Stuck? Press t for a hint.",
	}
	mouseLessons = []words.Text{"Or, on a keyboard, move with the arrows and swap with WASD.", keyLessons[1]}
	touchLessons = []words.Text{
		"You can also tap a gem and then its neighbour.",
		"Four in a line makes a striped gem. Stuck? Tap Hint.",
	}
)

func laterLessons(look term.Look) []words.Text {
	switch {
	case look.Touch:
		return touchLessons
	case look.Browser:
		return mouseLessons
	}
	return keyLessons
}

func (t *tutor) advance(view campaign.View) {
	t.step++
	if t.pointing() {
		t.move, t.on = view.Suggest()
	}
}

func (t *tutor) pointing() bool { return t.on && t.step <= guidedSteps }

func (t *tutor) lesson(board *gems.Board, look term.Look) words.Text {
	from, to := t.move.From, t.move.To
	if board.Cursor() == to {
		from, to = to, from
	}
	switch later := t.step - guidedSteps - 1; {
	case !t.on || later >= len(laterLessons(look)):
		return ""
	case later >= 0:
		return laterLessons(look)[later]
	case look.Touch && t.move.IsFire():
		return "Tap this special twice to fire it."
	case (look.Touch || look.Browser) && !t.move.IsFire():
		return "Drag one marked gem onto the other to line up three."
	case board.Cursor() != from && board.Selected():
		return "Press Esc to put this gem back."
	case board.Cursor() != from:
		return "Use the arrow keys to reach a marked gem."
	case to.Col > from.Col:
		return "Press D to swap right and line up three."
	case to.Col < from.Col:
		return "Press A to swap left and line up three."
	case to.Row > from.Row:
		return "Press S to swap down and line up three."
	case to.Row < from.Row:
		return "Press W to swap up and line up three."
	}
	return "Press Space twice to fire this special."
}
