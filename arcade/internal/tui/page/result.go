package page

import (
	"cmp"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
)

// result is the card that ends a game.
type result struct {
	game    *game
	outcome *engine.Outcome
	receipt cabinet.Receipt
	shown   time.Time
	menu    tui.Menu
}

func (r *result) items() []tui.Item {
	p, s := r.game, r.game.session
	back := tui.Item{Label: "Back", Value: "esc", Key: "esc", Do: s.Pop}
	var items []tui.Item
	switch {
	case p.stage.Watching():
	case p.cab.Match != nil:
		back.Label = "Back to the room"
		items = append(items, tui.Item{Label: "Rematch", Value: "r", Key: "r", Do: func() tea.Cmd {
			return tea.Batch(s.Pop(), s.Report(s.visit.Rooms.SetReady(true)))
		}})
	default:
		if r.receipt.Next != "" {
			items = append(items, tui.Item{Label: "Next level", Value: "n", Key: "n", Do: func() tea.Cmd { return s.play(p.cab, r.receipt.Next, s.Replace) }})
		}
		items = append(items, tui.Item{Label: r.again(), Value: "r", Key: "r", Do: func() tea.Cmd { return s.start(p.cab, p.again(), "", s.Replace) }})
	}
	if r.receipt.Onward != "" {
		back.Label = r.receipt.Onward
		return append([]tui.Item{back}, items...)
	}
	return append(items, back)
}

// again names playing a solo game once more.
func (r *result) again() string {
	switch {
	case r.game.stage.Plan.Again != "":
		return r.game.stage.Plan.Again
	case r.outcome.Results[0].Won:
		return "Play again"
	}
	return "Retry"
}

func (r *result) keys() []tui.Key {
	keys := []tui.Key{{Name: "enter", Does: "choose"}}
	if len(r.receipt.Share) > 0 {
		keys = append(keys, tui.Key{Name: "c", Does: "share"})
	}
	if r.game.stage.Plan.Board != "" {
		keys = append(keys, tui.LeaderboardKey)
	}
	if r.receipt.Replay != "" {
		keys = append(keys, tui.Key{Name: "v", Does: "replay"})
	}
	return keys
}

func (r *result) update(msg tea.Msg) tea.Cmd {
	s := r.game.session
	switch key := tui.Pressed(msg); {
	case key == "space": // still pressed from play, most likely
	case key == "c" && len(r.receipt.Share) > 0:
		return s.Open(tui.ToShare{Lines: r.receipt.Share})
	case key == "b" && r.game.stage.Plan.Board != "":
		return s.Open(tui.ToBoard{Name: r.game.stage.Plan.Board})
	case key == "v" && r.receipt.Replay != "":
		return s.Open(tui.ToReplay{ID: r.receipt.Replay})
	default:
		return r.menu.Update(msg, r.items())
	}
	return nil
}

func (r *result) lines() []resultLine {
	stage := r.game.stage
	lines := standings(r.outcome, stage, r.game.cab)
	if r.receipt.NewBest {
		lines[0].label, lines[0].style = lines[0].label+" (new best)", tui.Good
	}
	if r.receipt.Rank > 0 {
		lines = append(lines, resultLine{"Rank", cabinet.Ordinal(r.receipt.Rank) + " of " + cabinet.Number(r.receipt.Of), tui.Bright})
	} else if !stage.Watching() && r.game.session.visit.Account.Guest() {
		lines = append(lines, resultLine{"Guests are not saved or ranked", "", tui.Dim})
	}
	if stage.Watching() {
		lines = append(lines, resultLine{"", "Stay to watch their next game", tui.Note})
	}
	for _, moment := range r.receipt.Moments {
		lines = append(lines, resultLine{moment.Label, moment.Value, tui.Plain})
	}
	for _, line := range r.receipt.Lines {
		lines = append(lines, resultLine{"", line, tui.Note})
	}
	return lines
}

func (r *result) draw(c term.Canvas) {
	tui.PushBack(c)
	word, color := headline(r.outcome, r.game.stage.Seat)
	word = cmp.Or(r.receipt.Headline, word)
	items := r.items()
	if color == tui.Gold || r.receipt.NewBest && r.receipt.Headline != "" {
		tui.Confetti(c, r.shown)
	}
	inside := drawResultCard(c, word, color, r.outcome, r.lines(), len(items), r.shown)
	r.menu.Draw(tui.Rows(inside, inside.H-len(items), len(items)), items)
}
