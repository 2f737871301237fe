package ingame

import (
	"cmp"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// aimTime is how long after the card appears a click can only have been meant for the board.
const aimTime = 500 * time.Millisecond

// result is the card that ends a game.
type result struct {
	game    *game
	outcome *engine.Outcome
	receipt cabinet.Receipt
	shown   time.Time
	menu    tui.Menu
	// lifted is true while the card is out of the way of the board.
	lifted bool
}

func (r *result) items() []tui.Item {
	p, s := r.game, r.game.session
	back := tui.Item{Label: "Back", Value: "esc", Key: "esc", Do: s.Pop}
	var items []tui.Item
	switch {
	case p.stage.Watching():
	case p.room != nil:
		back.Label = "Back to the room"
		if next := r.receipt.Beaten + 1; next > 1 && next <= len(p.cab.Match.Ladder) {
			items = append(items, tui.Item{Label: words.Format("Face %s", p.cab.Match.Rung(next).Name), Value: "n", Key: "n", Do: func() tea.Cmd { return tea.Batch(s.Pop(), p.room.Climb(next)) }})
		}
		items = append(items, tui.Item{Label: "Rematch", Value: "r", Key: "r", Do: func() tea.Cmd {
			return tea.Batch(s.Pop(), p.room.Ready())
		}})
	case p.again() == nil:
	default:
		if rival := r.challenger(); rival != "" {
			items = append(items, tui.Item{Label: "Race back", Value: "n", Key: "n", Do: func() tea.Cmd { return s.Challenge(r.receipt.Replay, rival) }})
		}
		if r.receipt.Next != "" {
			items = append(items, tui.Item{Label: "Next level", Value: "n", Key: "n", Do: func() tea.Cmd { return s.play(p.cab, r.receipt.Next, s.Replace) }})
		}
		items = append(items, tui.Item{Label: cmp.Or(p.stage.Plan.Again.Text(), "Play again"), Value: "r", Key: "r", Do: func() tea.Cmd { return s.start(p.cab, p.again(), "", s.Replace) }})
	}
	if r.receipt.Onward != "" {
		back.Label = r.receipt.Onward
		return append([]tui.Item{back}, items...)
	}
	return append(items, back)
}

// challenger is who made the race that was just run, if the run can be sent back to them.
func (r *result) challenger() string {
	if p := r.game; p.ghost != nil && r.receipt.Replay != "" && p.ghost.course.From != p.session.visit.Account.Name() {
		return p.ghost.course.From
	}
	return ""
}

func (r *result) raceable() bool {
	_, err := hall.Raceable(r.game.cab.Cabinet, r.game.stage.Plan)
	return err == nil && r.receipt.Replay != ""
}

func (r *result) reviewable() bool { return r.game.cab.Review != nil && !r.game.stage.Watching() }

func (r *result) keys() []tui.Key {
	keys := []tui.Key{{Name: "enter", Does: "choose"}}
	if len(r.receipt.Share) > 0 {
		keys = append(keys, tui.Key{Name: "c", Does: "share"})
	}
	if r.raceable() {
		keys = append(keys, ChallengeKey)
	}
	if r.reviewable() {
		keys = append(keys, reviewKey)
	}
	if r.game.stage.Plan.Board != "" {
		keys = append(keys, tui.LeaderboardKey)
	}
	if r.receipt.Replay != "" {
		keys = append(keys, tui.Key{Name: "v", Does: "replay"})
	}
	return append(keys, tui.Key{Name: "tab", Does: "board"})
}

func (r *result) update(msg tea.Msg) tea.Cmd {
	s := r.game.session
	switch key := tui.Pressed(msg); {
	case key == "tab", r.lifted && key != "" && key != "r":
		r.lifted = !r.lifted
	case key == ChallengeKey.Name && r.raceable():
		return s.Challenge(r.receipt.Replay, "")
	case key == reviewKey.Name && r.reviewable():
		played := hall.JustPlayed(r.game.viewer)
		return s.review(func() (hall.Played, error) { return played, nil })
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

// card puts what matters most first, since a low window drops lines from the end.
func (r *result) card() card {
	p, receipt := r.game, r.receipt
	k := newCard(r.outcome, p.stage, p.cab)
	k.word, k.menu, k.items = cmp.Or(receipt.Headline, k.word), &r.menu, r.items()
	say := func(style term.Style, lines ...words.Text) {
		for _, line := range lines {
			k.lines = append(k.lines, resultLine{"", line, style})
		}
	}
	if receipt.NewBest && p.ghost == nil {
		k.lines[0].label, k.lines[0].style = words.Format("%s (new best)", k.lines[0].label), tui.Good
	}
	if receipt.Shortfall != "" {
		k.lines = slices.Insert(k.lines, 0, resultLine{"", receipt.Shortfall, tui.Accent})
	}
	if p.room != nil && len(p.room.Waiting()) > 0 {
		say(tui.Good, words.Format("%s would like a rematch", strings.Join(p.room.Waiting(), " and ")))
	}
	switch {
	case receipt.Rank > 0 && receipt.Of > 1:
		k.lines = append(k.lines, resultLine{"Rank", words.Format("%s of %d", words.Ordinal(receipt.Rank), receipt.Of), tui.Bright})
	case p.stage.Watching():
		say(tui.Note, "Stay to watch their next game")
	case p.session.visit.Account.Guest():
		say(tui.Dim, "Guests are not saved or ranked")
	}
	const mostEarned = 2
	for _, earned := range receipt.Earned[:min(len(receipt.Earned), mostEarned)] {
		say(tui.Selected.Bold(), words.Format(" ★ %s ", earned))
	}
	if more := len(receipt.Earned) - mostEarned; more > 0 {
		say(tui.Accent, words.Format("and %d more", more))
	}
	if receipt.Beaten > 0 {
		say(tui.Note, words.Format("“%s”", p.cab.Match.Rung(receipt.Beaten).Beaten))
	}
	say(tui.Note, receipt.Lines...)
	for _, moment := range receipt.Moments {
		k.lines = append(k.lines, resultLine{moment.Label, moment.Value, tui.Plain})
	}
	return k
}

// besideBoard returns the wider side of the playfield, if a card fits there.
func besideBoard(c term.Canvas) (side term.Canvas, ok bool) {
	const narrowest = 24
	field, ok := tui.Playfield(c)
	left, right := field.X-1, c.W-field.X-field.W-1
	if side = tui.Columns(c, max(left-resultWidth, 0), min(left, resultWidth)); right > left {
		side = tui.Columns(c, c.W-right, min(right, resultWidth))
	}
	return side, ok && side.W >= narrowest
}

func (r *result) draw(c term.Canvas) {
	if r.lifted {
		return
	}
	if c.Now().Sub(r.shown) < aimTime {
		defer tui.OnClick(c, func() tea.Cmd { return nil }) // over the card's buttons
	}
	k := r.card()
	if side, ok := besideBoard(c); ok && r.receipt.Shortfall != "" { // a near miss is worth looking at
		tui.PushBack(side)
		k.draw(side, r.shown)
		return
	}
	tui.PushBack(c)
	if r.receipt.NewBest && r.receipt.Headline != "" || len(r.receipt.Earned) > 0 || k.color == tui.Gold && r.game.ghost == nil {
		tui.Confetti(c, r.shown)
	}
	k.draw(c, r.shown)
}
