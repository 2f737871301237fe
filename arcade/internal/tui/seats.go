package tui

import (
	"strconv"
	"strings"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
)

// figureRows is the height of the gem that stands for each player in a room.
const figureRows = 3

var (
	readyFigure  = Poster{Pixels: []string{".LLL###.", "LLkL#k##", "LL######", "#k####k#", "##kkkk##", ".######."}, ASCII: []string{"", `\(^o^)/`}}
	dozingFigure = Poster{Pixels: []string{".LLL###.", "LLLL####", "Lkk##kk#", "########", "########", ".######."}, ASCII: []string{"", "(-_-)"}}
	emptyFigure  = Poster{Pixels: dozingFigure.Pixels, Palette: term.Palette{'L': Raised, '#': Raised, 'k': Raised}, ASCII: []string{"", "(   )"}}
)

func (r *room) seatColor(seat int) term.Color {
	if colors := r.cab.SeatColors; seat < len(colors) {
		return colors[seat]
	}
	return [...]term.Color{Blue, Violet, Green, Gold}[seat]
}

// drawFigures lines up a gem for each of n seats, which dozes until its player is ready.
func (r *room) drawFigures(c term.Canvas, n int) {
	taken := r.view.Seats
	pitch := min(c.W/n, 14)
	for i := range n {
		place := Columns(c, (c.W-n*pitch)/2+i*pitch, pitch)
		if i >= len(taken) {
			emptyFigure.Draw(place, Line)
			continue
		}
		figure, color := readyFigure, r.seatColor(i)
		if !taken[i].Ready {
			figure = dozingFigure
			place.Set(pitch/2+4, 0, 'z', Dim)
		}
		figure.Palette = term.Palette{'L': color.Mix(term.White, 40), '#': color, 'k': Night}
		figure.Draw(place, color)
	}
}

// drawSeats gives a row of c to each seat.
func (r *room) drawSeats(c term.Canvas) {
	taken := r.view.Seats
	for y := len(taken); y < c.H; y++ {
		c.Text(0, y, "· empty seat", Dim)
	}
	for y, seat := range taken {
		mark, style, name := '○', Dim, Plain
		if seat.Ready {
			mark, style = '●', Good
		}
		if seat.You {
			name = Bright
		}
		x := c.W
		if seat.Wins > 0 {
			x = c.Right(x, y, "★"+strconv.Itoa(seat.Wins), Accent) - 1
		}
		c.Set(0, y, mark, term.Fg(r.seatColor(y)))
		c.Text(2, y, term.Fit(seat.Label(), c.Right(x, y, seatNotes(seat), style)-3), name)
	}
}

func seatNotes(seat hall.SeatView) string {
	var notes []string
	if seat.Host {
		notes = append(notes, "host")
	}
	switch {
	case seat.BuiltIn:
		notes = append(notes, seat.Strength.String())
	case seat.Away:
		notes = append(notes, "away")
	case seat.Ready:
		notes = append(notes, "ready")
	}
	return strings.Join(notes, " ")
}
