package tui

import (
	"cmp"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
	"gemfall/engine"
)

const (
	resultWidth = 40
	starEvery   = 250 * time.Millisecond
)

// result is the card that ends a game.
type result struct {
	play    *play
	outcome *engine.Outcome
	receipt hall.Receipt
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
	case p.cabinet.Match != nil:
		back.Label = "Back to the room"
		items = append(items, Item{Label: "Rematch", Value: "r", Key: "r", Do: func() {
			s.Pop()
			s.Failed(s.Player.SetReady(true))
		}})
	default:
		if r.receipt.Next != "" {
			items = append(items, Item{Label: "Next", Value: "n", Key: "n", Do: func() { s.start(p.cabinet, r.receipt.Next, s.Replace) }})
		}
		items = append(items, Item{Label: "Retry", Value: "r", Key: "r", Do: func() { s.start(p.cabinet, p.stage.Plan.Level, s.Replace) }})
	}
	if r.receipt.Onward != "" {
		back.Label = r.receipt.Onward
		return append([]Item{back}, items...)
	}
	return append(items, back)
}

func (r *result) keys() []Key {
	keys := []Key{{"enter", "choose"}}
	if len(r.receipt.Share) > 0 {
		keys = append(keys, Key{"c", "share"})
	}
	if r.play.stage.Plan.Board != "" {
		keys = append(keys, Key{"b", "leaderboard"})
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

// headline returns the large word of a result, as one seat or a watcher sees it.
func headline(outcome *engine.Outcome, seat engine.Seat) (string, term.Color) {
	switch {
	case outcome.Draw() && (seat == engine.Nobody || outcome.Results[seat].Place == 1):
		return "Draw", Blue
	case seat == engine.Nobody:
		return "Game over", Blue
	case outcome.Results[seat].Won:
		return "You win!", Gold
	}
	return "You lose", Red
}

type resultLine struct {
	label, value string
	style        term.Style
}

func (r *result) lines() []resultLine {
	stage := r.play.stage
	lines := standings(r.outcome, stage, r.play.cabinet)
	if r.receipt.NewBest {
		lines[0].label += " (new best)"
	}
	if r.receipt.Rank > 0 {
		lines = append(lines, resultLine{"Rank", Ordinal(r.receipt.Rank) + " of " + Number(r.receipt.Of), Bright})
	} else if !stage.Watching() && r.play.session.Player.Guest() {
		lines = append(lines, resultLine{"Guests are not saved or ranked", "", Dim})
	}
	for _, line := range r.receipt.Lines {
		lines = append(lines, resultLine{"", line, Note})
	}
	return lines
}

// standings gives a solo game's score, or each seat's place.
func standings(outcome *engine.Outcome, stage *Stage, cabinet *Cabinet) []resultLine {
	if cabinet.Solo != nil {
		return []resultLine{{"Score", Number(outcome.Results[0].Score), Bright}}
	}
	var lines []resultLine
	for seat, result := range outcome.Results {
		line := resultLine{Ordinal(result.Place) + "  " + stage.Players[seat], Number(result.Score), Plain}
		if engine.Seat(seat) == stage.Seat {
			line.style = Accent
		}
		lines = append(lines, line)
	}
	slices.SortStableFunc(lines, func(a, b resultLine) int { return cmp.Compare(a.label[0], b.label[0]) })
	return lines
}

func (r *result) draw(c term.Canvas) {
	word, color := headline(r.outcome, r.play.stage.Seat)
	word = cmp.Or(r.receipt.Headline, word)
	items := r.items()
	inside := drawResultCard(c, word, color, r.outcome, r.lines(), len(items), r.shown)
	r.menu.Draw(r.play.session, Rows(inside, inside.H-len(items), len(items)), items)
}

// drawResultCard draws all of a result but its menu, and returns the card's inside.
func drawResultCard(c term.Canvas, word string, color term.Color, outcome *engine.Outcome, lines []resultLine, menuRows int, shown time.Time) term.Canvas {
	reason := term.Wrap(outcome.Reason, resultWidth-4)
	stars := outcome.Results[0].Stars
	height := 2 + BannerHeight + len(reason) + min(stars, 1) + len(lines) + menuRows
	gap := min(max(c.H-height, 0)/3, 1)
	inside := Card(Centered(c, resultWidth, height+3*gap), word, color)
	Banner(Rows(inside, gap, BannerHeight), word, color)
	y := CenterText(inside, gap+BannerHeight, outcome.Reason, Plain)
	if stars > 0 {
		if lit := 1 + int(c.Now().Sub(shown)/starEvery); lit < stars && !c.Look().Calm {
			stars = lit
			c.RedrawIn(starEvery)
		}
		inside.Center(y, strings.Join(strings.Split(Stars(stars), ""), "  "), Accent)
		y++
	}
	for i, line := range lines {
		if row := y + gap + i; line.label == "" {
			inside.Center(row, line.value, line.style)
		} else {
			Pair(inside.Sub(inside.Area().Inset(1, 0)), row, line.label, line.value, line.style)
		}
	}
	return inside
}

// Share shows lines on a bare screen, where they are easy to select and copy.
func (s *Session) Share(lines []string) { s.Push(share(lines)) }

type share []string

func (share) Update(tea.Msg) {}
func (share) Chrome() Chrome { return Chrome{Title: "Share"} }

func (lines share) Draw(c term.Canvas) {
	y := c.Paragraph(1, "Hold Shift and drag over this to copy it:", Dim) + 1
	for _, line := range lines {
		y = c.Paragraph(y, line, Bright)
	}
}
