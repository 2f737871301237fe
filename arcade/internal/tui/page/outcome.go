package page

import (
	"cmp"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
)

const (
	resultWidth = 40
	starEvery   = 250 * time.Millisecond
)

// headline returns the large word of a result, as one seat or a watcher sees it.
func headline(outcome *engine.Outcome, seat engine.Seat) (string, term.Color) {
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
	label, value string
	style        term.Style
}

// standings gives a solo game's score, or each seat's place.
func standings(outcome *engine.Outcome, stage *tui.Stage, cab *tui.Cabinet) []resultLine {
	if cab.Solo != nil {
		return []resultLine{{"Score", cabinet.Number(outcome.Results[0].Score), tui.Bright}}
	}
	var lines []resultLine
	for seat, result := range outcome.Results {
		line := resultLine{cabinet.Ordinal(result.Place) + "  " + stage.Players[seat], cabinet.Number(result.Score), tui.Plain}
		if engine.Seat(seat) == stage.Seat {
			line.style = tui.Accent
		}
		lines = append(lines, line)
	}
	slices.SortStableFunc(lines, func(a, b resultLine) int { return cmp.Compare(a.label[0], b.label[0]) })
	return lines
}

// drawResultCard draws all of a result but its menu, and returns the card's inside.
func drawResultCard(c term.Canvas, word string, color term.Color, outcome *engine.Outcome, lines []resultLine, menuRows int, shown time.Time) term.Canvas {
	reason := term.Wrap(outcome.Reason, resultWidth-4)
	stars := outcome.Results[0].Stars
	height, starRows := 2+tui.BannerHeight+len(reason)+len(lines)+menuRows, min(stars, 1)
	if stars > 0 && tui.Scenic(c.Look()) && c.H >= height+tui.BannerHeight+3 {
		starRows = tui.BannerHeight
	}
	height += starRows
	gap := min(max(c.H-height, 0)/3, 1)
	inside := tui.Card(tui.Centered(c, resultWidth, height+3*gap), word, color)
	tui.Banner(tui.Rows(inside, gap, tui.BannerHeight), word, color)
	y := tui.CenterText(inside, gap+tui.BannerHeight, outcome.Reason, tui.Plain)
	if stars > 0 {
		if lit := 1 + int(c.Now().Sub(shown)/starEvery); lit < stars && !c.Look().Calm {
			stars = lit
			c.RedrawIn(starEvery)
		}
		tui.DrawStars(tui.Rows(inside, y, starRows), stars)
		y += starRows
	}
	for i, line := range lines {
		if row := y + gap + i; line.label == "" {
			inside.Center(row, line.value, line.style)
		} else {
			left := inside.Right(inside.W-1, row, line.value, line.style)
			inside.Text(2, row, term.Fit(line.label, left-2-min(len(line.value), 1)), line.style)
		}
	}
	return inside
}
