package ingame

import (
	"cmp"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/replays"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// A key or a click that comes within settleTime of the card, or of the key before it, was on
// its way before the card was seen. Someone who keeps pressing is heard after longestGuard.
const settleTime, longestGuard = 400 * time.Millisecond, 1500 * time.Millisecond

// result is the card that ends a game.
type result struct {
	game           *game
	outcome        *engine.Outcome
	receipt        cabinet.Receipt
	shown, pressed time.Time
	// content changes only as others in a room get ready.
	content card
	footer  []tui.Key
	// lifted is true while the card is out of the way of the board.
	lifted    bool
	askedName bool
}

func (r *result) unseen(now time.Time) bool {
	return !r.game.session.Look().Spoken && now.Sub(r.pressed) < settleTime && now.Sub(r.shown) < longestGuard
}

// actions lists what the player can do next. The first is the card's button, and the others are keys in the footer.
func (r *result) actions() (actions []tui.Item) {
	p, s := r.game, r.game.session
	offer := func(key string, label words.Text, do func() tea.Cmd) {
		actions = append(actions, tui.Item{Label: label, Key: key, Do: r.named(do)})
	}
	if r.receipt.Onward != "" && p.contest() == "" {
		offer("", r.receipt.Onward, r.back)
	}
	switch {
	case p.stage.Watching():
	case p.room != nil:
		if next := r.receipt.Beaten + 1; next > 1 && next <= len(p.cab.Match.Ladder) {
			name := cabinet.Label(p.cab.Match.Rung(next).Name, true)
			offer("n", words.Format("Face %s", name), func() tea.Cmd { return tea.Batch(s.Pop(), p.room.Climb(next)) })
		}
		offer("r", r.rematchLabel(), func() tea.Cmd { return tea.Batch(s.Pop(), p.room.Ready()) })
	case p.again() != nil:
		if rival := r.challenger(); rival != "" {
			offer("n", "Race back", func() tea.Cmd { return s.Challenge(r.receipt.Replay, rival) })
		}
		if r.receipt.Next != "" && p.contest() == "" {
			label := cmp.Or(r.receipt.NextLabel, "Next level")
			offer("n", label, func() tea.Cmd { return s.play(p.cab, r.receipt.Next, s.Replace) })
		}
		label := cmp.Or(p.stage.Plan.Again.Text(), "Play again")
		offer("r", label, func() tea.Cmd { return s.start(p.cab, p.again(), "", s.Replace) })
	}
	if actions == nil {
		offer("", "Back", r.back)
	}
	return actions
}

// named first asks for the name of a player who now has something to keep.
// It asks once, or going back would lead from the question to the card and to the question again.
func (r *result) named(do func() tea.Cmd) func() tea.Cmd {
	return func() tea.Cmd {
		if r.askedName || r.game.stage.Watching() {
			return do()
		}
		r.askedName = true
		return r.game.session.hall.AskName(do)
	}
}

// rematchLabel says what being ready again leads to.
func (r *result) rematchLabel() words.Text {
	switch {
	case r.receipt.Next != "":
		return "Next level"
	case r.game.cab.Rules.Team:
		return "Play again"
	}
	return "Rematch"
}

func (r *result) back() tea.Cmd {
	cmd := r.game.session.Pop()
	if r.game.room != nil {
		return tea.Batch(cmd, r.game.room.Done())
	}
	return cmd
}

// challenger is who made the race that was just run, if the run can be sent back to them.
func (r *result) challenger() string {
	if p := r.game; p.ghost != nil && r.raceable() && p.ghost.course.From != p.session.Progress().Name() {
		return p.ghost.course.From
	}
	return ""
}

// worthStudying is false of a player's first game, and of one in which nothing was scored.
func (r *result) worthStudying() bool {
	p := r.game
	return !p.stage.Watching() && r.outcome.Results[p.stage.Seat].Score > 0 && p.session.Progress().GamesBegun() > 1
}

func (r *result) raceable() bool {
	return r.game.cab.Pace(r.game.stage.Plan) != cabinet.NoRace && r.receipt.Replay != "" && !r.receipt.Repeat
}

// extras lists what the player can look at from the card, most useful first.
func (r *result) extras() (extras []tui.Item) {
	p, s := r.game, r.game.session
	offer := func(possible bool, key tui.Key, do func() tea.Cmd) {
		if possible {
			extras = append(extras, tui.Item{Label: key.Does, Key: key.Name, Do: r.named(do)})
		}
	}
	offer(r.receipt.Like != "", tui.LikeKey, func() tea.Cmd { return s.Open(tui.ToLike{Code: r.receipt.Like}) })
	offer(len(r.receipt.Share) > 0, tui.Key{Name: "c", Does: "share"}, func() tea.Cmd {
		return s.Open(tui.ToShare{Lines: r.receipt.Share})
	})
	offer(r.worthStudying() && r.raceable() && r.receipt.Shortfall == "", ChallengeKey, func() tea.Cmd {
		return s.Challenge(r.receipt.Replay, "")
	})
	offer(r.worthStudying() && p.cab.Review != nil, reviewKey, func() tea.Cmd {
		played := replays.JustPlayed(p.viewer)
		return s.review(func() (replays.Played, error) { return played, nil })
	})
	offer(
		r.receipt.Board != "",
		tui.LeaderboardKey,
		func() tea.Cmd { return s.Open(tui.ToBoard{Name: r.receipt.Board}) },
	)
	offer(r.receipt.Replay != "", tui.Key{Name: "v", Does: "replay"}, func() tea.Cmd {
		return s.Open(tui.ToReplay{ID: r.receipt.Replay})
	})
	return extras
}

func (r *result) keys() (keys []tui.Key) {
	if slices.ContainsFunc(r.actions()[1:], func(action tui.Item) bool { return action.Key == "r" }) {
		keys = append(keys, tui.Key{Name: "r", Does: "retry"})
	}
	for _, extra := range r.extras() {
		keys = append(keys, tui.Key{Name: extra.Key, Does: extra.Label})
	}
	if r.game.session.Look().Spoken {
		return keys
	}
	return append(keys, tui.Key{Name: "tab", Does: "board"})
}

func (r *result) update(msg tea.Msg) tea.Cmd {
	key, now := tui.Pressed(msg), r.game.session.Now()
	switch {
	case key == "":
		return nil
	case r.unseen(now):
		r.pressed = now
		return nil
	case key == "tab", r.lifted && key != "r":
		r.lifted = !r.lifted
		return nil
	case key == "esc":
		return r.named(r.back)()
	case key == "down":
		return r.listAll()
	case key == "enter": // not Space, which is more likely still pressed from play
		return r.actions()[0].Do()
	}
	for _, item := range slices.Concat(r.actions(), r.extras()) {
		if item.Key == key {
			return item.Do()
		}
	}
	return nil
}

// listAll offers what the letter keys do as a menu.
func (r *result) listAll() tea.Cmd {
	items := slices.Concat(r.actions(), r.extras())
	for i, item := range items {
		items[i].Label, items[i].Value = words.Capital(item.Label), words.Verbatim(item.Key)
	}
	return r.game.session.Ask("Actions", "The same as the keys in the footer.", items...)
}

// card puts what matters most first, since a low window drops lines from the end.
func (r *result) card() card {
	p, receipt := r.game, r.receipt
	k := newCard(r.outcome, p.stage, p.cab)
	k.word, k.action = cmp.Or(receipt.Headline, k.word), r.actions()[0]
	k.reason = words.Phrase(cmp.Or(receipt.Reason, r.outcome.Reason))
	say := func(style term.Style, lines ...words.Text) {
		for _, line := range lines {
			k.lines = append(k.lines, resultLine{"", line, style})
		}
	}
	if receipt.NewBest && p.ghost == nil {
		k.lines[0].label, k.lines[0].style = words.Format("%s (new best)", cmp.Or(p.cab.ScoreName, "Score")), tui.Good
	}
	if receipt.Shortfall != "" {
		k.lines = slices.Insert(k.lines, 0, resultLine{"", receipt.Shortfall, tui.Accent})
	}
	if p.room != nil {
		for _, name := range p.room.Waiting() {
			if p.cab.Rules.Team {
				say(tui.Good, words.Format("%s is ready to play on", name))
			} else {
				say(tui.Good, words.Format("%s would like a rematch", name))
			}
		}
	}
	if receipt.Record != "" {
		say(tui.Bright, receipt.Record)
	}
	for _, contest := range receipt.Contests {
		say(tui.Good, words.Format("Your best in the contest %s", contest))
	}
	switch {
	case receipt.Rank > 0 && receipt.Of > 1:
		k.lines = append(
			k.lines,
			resultLine{"Rank", words.Format("%s of %d", words.Ordinal(receipt.Rank), receipt.Of), tui.Bright},
		)
	case p.stage.Watching():
		say(tui.Note, "Stay to watch their next game")
	case p.session.Progress().Guest():
		say(tui.Dim, "Guests are not saved or ranked")
	}
	mostEarned := 2
	if p.session.Spoken() {
		mostEarned = len(receipt.Earned)
	}
	for _, earned := range receipt.Earned[:min(len(receipt.Earned), mostEarned)] {
		say(tui.Accent, words.Format("★ %s", earned))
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

// clearOf returns the best place for a card beside, above or below an area, if one is large enough.
func clearOf(c term.Canvas, area term.Rect) (place term.Canvas, ok bool) {
	const narrowest, lowest = 24, 7
	left, right := min(area.X-1, resultWidth), min(c.W-area.X-area.W-1, resultWidth)
	for _, r := range []term.Rect{
		{X: area.X - 1 - left, W: left, H: c.H},
		{X: area.X + area.W + 1, W: right, H: c.H},
		{W: c.W, H: area.Y},
		{Y: area.Y + area.H, W: c.W, H: c.H - area.Y - area.H},
	} {
		if r.W >= narrowest && r.H >= lowest && min(r.W, resultWidth)*r.H > min(place.W, resultWidth)*place.H {
			place, ok = c.Sub(r), true
		}
	}
	return place, ok
}

func (r *result) won() bool {
	p := r.game
	return !p.stage.Watching() && r.outcome.Results[p.stage.Seat].Won && (p.ghost == nil || r.receipt.NewBest)
}

func (r *result) draw(c term.Canvas) {
	if r.lifted {
		return
	}
	if r.unseen(c.Now()) {
		defer tui.OnClick(c, func() tea.Cmd { return nil }) // over the card's button
	}
	explains, marked := tui.InSight(c)
	if !marked {
		explains, marked = tui.Playfield(c)
	}
	if place, fits := clearOf(c, explains); marked && fits && !r.won() { // the board shows why
		tui.PushBack(place)
		r.content.draw(place, r.shown)
		return
	}
	tui.PushBack(c)
	if r.won() && (r.receipt.Headline == "" || r.receipt.NewBest || len(r.receipt.Earned) > 0) {
		tui.Confetti(c, r.shown)
	}
	r.content.draw(c, r.shown)
}
