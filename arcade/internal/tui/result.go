package tui

import (
	"cmp"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/engine"
)

// result is the card that ends a game.
type result struct {
	play    *play
	outcome *engine.Outcome
	receipt cabinet.Receipt
	shown   time.Time
	menu    Menu
}

func newResult(p *play) *result {
	p.session.Ring()
	return &result{play: p, outcome: p.frame.Outcome, receipt: p.viewer.Receipt(), shown: time.Now()}
}

func (r *result) items() []Item {
	p, s := r.play, r.play.session
	back := Item{Label: "Back", Value: "esc", Key: "esc", Do: s.Pop}
	var items []Item
	switch {
	case p.stage.Watching():
	case p.cab.Match != nil:
		back.Label = "Back to the room"
		items = append(items, Item{Label: "Rematch", Value: "r", Key: "r", Do: func() {
			s.Pop()
			s.Failed(s.Player.SetReady(true))
		}})
	default:
		if r.receipt.Next != "" {
			items = append(items, Item{Label: "Next level", Value: "n", Key: "n", Do: func() { s.play(p.cab, r.receipt.Next, s.Replace) }})
		}
		items = append(items, Item{Label: r.again(), Value: "r", Key: "r", Do: func() { s.play(p.cab, p.stage.Plan.Level, s.Replace) }})
	}
	if r.receipt.Onward != "" {
		back.Label = r.receipt.Onward
		return append([]Item{back}, items...)
	}
	return append(items, back)
}

// again names playing a solo game once more.
func (r *result) again() string {
	switch {
	case r.play.stage.Plan.Private: // only the first attempt is ranked
		return "Practise"
	case r.outcome.Results[0].Won:
		return "Play again"
	}
	return "Retry"
}

func (r *result) keys() []Key {
	keys := []Key{{"enter", "choose"}}
	if len(r.receipt.Share) > 0 {
		keys = append(keys, Key{"c", "share"})
	}
	if r.play.stage.Plan.Board != "" {
		keys = append(keys, LeaderboardKey)
	}
	if r.receipt.Replay != "" {
		keys = append(keys, Key{"v", "replay"})
	}
	return keys
}

func (r *result) update(msg tea.Msg) {
	s := r.play.session
	switch key := Pressed(msg); {
	case key == "space": // still pressed from play, most likely
	case key == "c" && len(r.receipt.Share) > 0:
		s.Share(r.receipt.Share)
	case key == "b" && r.play.stage.Plan.Board != "":
		s.ShowBoard(r.play.stage.Plan.Board)
	case key == "v" && r.receipt.Replay != "":
		s.ShowReplay(r.receipt.Replay)
	default:
		r.menu.Update(msg, r.items())
	}
}

func (r *result) lines() []resultLine {
	stage := r.play.stage
	lines := standings(r.outcome, stage, r.play.cab)
	if r.receipt.NewBest {
		lines[0].label, lines[0].style = lines[0].label+" (new best)", Good
	}
	if r.receipt.Rank > 0 {
		lines = append(lines, resultLine{"Rank", cabinet.Ordinal(r.receipt.Rank) + " of " + cabinet.Number(r.receipt.Of), Bright})
	} else if !stage.Watching() && r.play.session.Player.Guest() {
		lines = append(lines, resultLine{"Guests are not saved or ranked", "", Dim})
	}
	if stage.Watching() {
		lines = append(lines, resultLine{"", "Stay to watch their next game", Note})
	}
	for _, line := range r.receipt.Lines {
		lines = append(lines, resultLine{"", line, Note})
	}
	return lines
}

func (r *result) draw(c term.Canvas) {
	word, color := headline(r.outcome, r.play.stage.Seat)
	word = cmp.Or(r.receipt.Headline, word)
	items := r.items()
	if color == Gold || r.receipt.NewBest && r.receipt.Headline != "" {
		drawConfetti(c, r.shown)
	}
	inside := drawResultCard(c, word, color, r.outcome, r.lines(), len(items), r.shown)
	r.menu.Draw(r.play.session, Rows(inside, inside.H-len(items), len(items)), items)
}
