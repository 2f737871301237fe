package rooms

import (
	"strconv"

	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// figureRows is the height of the gem that stands for each player in a room.
const figureRows = 3

func (r *room) seatColor(seat int) term.Color {
	if r.cab.SeatColors != nil {
		return r.cab.SeatColors(r.session.Look())[seat]
	}
	return [...]term.Color{tui.Blue, tui.Violet, tui.Green, tui.Gold}[seat]
}

// drawFigures lines up a gem for each of n seats, which dozes until its player is ready.
func (r *room) drawFigures(c term.Canvas, n int) {
	taken := r.view.Seats
	pitch := min(c.W/n, 14)
	for i := range n {
		place := tui.Columns(c, (c.W-n*pitch)/2+i*pitch, pitch)
		if i >= len(taken) {
			tui.Vacant.Draw(place, tui.Line)
			continue
		}
		figure := tui.AvatarOf(taken[i].Avatar)
		if !taken[i].Ready && taken[i].Avatar == "" {
			figure = tui.Dozing
		}
		figure.Draw(place, r.seatColor(i))
		if !taken[i].Ready {
			place.Set(pitch/2+4, 0, 'z', tui.Dim)
		}
	}
}

// drawSeats gives a row of c to each seat.
func (r *room) drawSeats(c term.Canvas) {
	taken := r.view.Seats
	for y := len(taken); y < c.H; y++ {
		c.Text(0, y, c.Say("· empty seat"), tui.Dim)
	}
	for y, seat := range taken {
		mark, style, name := '○', tui.Dim, tui.Plain
		if seat.Ready {
			mark, style = '●', tui.Good
		}
		if seat.You {
			name = tui.Bright
		}
		x := c.W
		if seat.Wins > 0 {
			x = c.Right(x, y, "★"+strconv.Itoa(seat.Wins), tui.Accent) - 1
		}
		c.Set(0, y, mark, term.Fg(r.seatColor(y)))
		c.Text(2, y, term.Fit(seat.Label(), c.Right(x, y, c.Say(seatNotes(seat)), style)-3), name)
	}
}

func seatNotes(seat lobby.SeatView) words.Text {
	var notes []words.Text
	if seat.Host {
		notes = append(notes, "host")
	}
	switch {
	case seat.BuiltIn != nil:
		notes = append(notes, seat.BuiltIn.Grade)
	case seat.Away:
		notes = append(notes, "away")
	case seat.Ready:
		notes = append(notes, "ready")
	}
	return words.Join(" ", notes...)
}
