package ingame

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

const (
	resultWidth = 40
	starEvery   = 250 * time.Millisecond
)

// headline returns the large word of a result, as one seat or a watcher sees it.
func headline(outcome *engine.Outcome, seat engine.Seat) (words.Text, term.Color) {
	switch {
	case outcome.Draw() && (seat == engine.Nobody || outcome.Results[seat].Place == 1):
		return "Draw", tui.Blue
	case seat == engine.Nobody:
		return "The end", tui.Blue
	case outcome.Results[seat].Won:
		return "You win!", tui.Gold
	}
	return "You lose", tui.Red
}

type resultLine struct {
	label, value words.Text
	style        term.Style
}

// standings gives the score of a solo game or a team, or each seat's place.
func standings(outcome *engine.Outcome, stage *tui.Stage, cab *tui.Cabinet) []resultLine {
	if cab.Solo != nil || cab.Rules.Team {
		score := words.Verbatim(words.Number(outcome.Results[0].Score))
		return []resultLine{{cmp.Or(cab.ScoreName, "Score"), score, tui.Bright}}
	}
	seats := make([]int, len(outcome.Results))
	for seat := range seats {
		seats[seat] = seat
	}
	slices.SortStableFunc(
		seats,
		func(a, b int) int { return cmp.Compare(outcome.Results[a].Place, outcome.Results[b].Place) },
	)
	var lines []resultLine
	for _, seat := range seats {
		result := outcome.Results[seat]
		line := resultLine{
			words.Format("%s  %s", words.Ordinal(result.Place), stage.Players[seat]),
			words.Verbatim(words.Number(result.Score)),
			tui.Plain,
		}
		if engine.Seat(seat) == stage.Seat {
			line.style = tui.Accent
		}
		lines = append(lines, line)
	}
	return lines
}

// card is how a game's end is shown.
type card struct {
	word   words.Text
	reason words.Text
	color  term.Color
	stars  int
	// lines are left out from the end where the window is low.
	lines []resultLine
	// action, if it has a label, is the one button.
	action tui.Item
}

func newCard(outcome *engine.Outcome, stage *tui.Stage, cab *tui.Cabinet) card {
	word, color := headline(outcome, stage.Seat)
	best := outcome.Results[0]
	if cab.Rules.Team { // whose first player may have left
		best = slices.MinFunc(outcome.Results, func(a, b engine.Result) int { return cmp.Compare(a.Place, b.Place) })
	}
	return card{
		word:   word,
		color:  color,
		reason: words.Phrase(outcome.Reason),
		stars:  best.Stars,
		lines:  standings(outcome, stage, cab),
	}
}

// draw puts the card in the middle of c. It has large letters only where they cost no line.
func (k card) draw(c term.Canvas, shown time.Time) {
	width := min(c.W, resultWidth)
	rows := make([]resultLine, 0, 16)
	if !strings.EqualFold(c.Say(k.reason), strings.TrimSuffix(c.Say(k.word), "!")) {
		rows = appendWrapped(rows, c.Look(), width-4, resultLine{"", k.reason, tui.Plain})
	}
	reasonRows := len(rows)
	rows = appendWrapped(rows, c.Look(), width-4, k.lines...)
	buttonRows := 0
	if k.action.Label != "" {
		buttonRows = 1
	}
	starRows, banner := min(k.stars, 1), 0
	rows = rows[:max(min(len(rows), c.H-2-starRows-buttonRows), reasonRows)]
	gatherFigures(rows)
	spare := c.H - 2 - starRows - buttonRows - len(rows)
	if spare >= tui.BannerHeight && width == resultWidth {
		banner, spare = tui.BannerHeight, spare-tui.BannerHeight
	}
	if k.stars > 0 && tui.Scenic(c.Look()) && spare >= tui.BannerHeight+1 && width == resultWidth {
		starRows, spare = tui.BannerHeight, spare-tui.BannerHeight+1
	}
	gap := min(spare/3, 1)
	title := k.word
	if banner > 0 && c.Look().Page() { // whose large letters are text already
		title = ""
	}
	inside := tui.Card(tui.Centered(c, width, c.H-spare+3*gap), title, k.color)
	tui.Banner(tui.Rows(inside, gap, banner), k.word, k.color)
	y := gap + banner
	drawLines(tui.Rows(inside, y, reasonRows), rows[:reasonRows])
	if lit := 1 + int(c.Now().Sub(shown)/starEvery); lit < k.stars && !c.Look().Calm {
		k.stars = lit
		c.RedrawIn(starEvery)
	}
	tui.DrawStars(tui.Rows(inside, y+reasonRows, starRows), k.stars)
	drawLines(tui.Rows(inside, y+reasonRows+starRows+gap, len(rows)), rows[reasonRows:])
	if buttonRows > 0 {
		tui.Button(tui.Rows(inside, inside.H-1, 1), k.action)
	}
}

// gatherFigures makes one table of the rows that have labels, where the first of them stands.
func gatherFigures(rows []resultLine) {
	first := slices.IndexFunc(rows, func(row resultLine) bool { return row.label != "" })
	order := func(row resultLine) int {
		if row.label != "" {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(rows[max(first, 0):], func(a, b resultLine) int { return cmp.Compare(order(a), order(b)) })
}

func appendWrapped(rows []resultLine, look term.Look, width int, lines ...resultLine) []resultLine {
	for _, line := range lines {
		if line.label != "" || term.Width(look.Say(line.value)) <= width {
			rows = append(rows, line)
			continue
		}
		for _, part := range term.Wrap(look.Say(line.value), width) {
			rows = append(rows, resultLine{"", words.Verbatim(part), line.style})
		}
	}
	return rows
}

func drawLines(c term.Canvas, lines []resultLine) {
	margin := min(c.W/30, 1)
	for y, line := range lines {
		if line.label == "" {
			c.Center(y, c.Say(line.value), line.style)
		} else {
			left := c.Right(c.W-margin, y, c.Say(line.value), line.style)
			c.Text(2*margin, y, term.Fit(c.Say(line.label), left-2*margin-1), line.style)
		}
	}
}
