package coop

import (
	"slices"
	"strings"
	"unicode"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// hurry is how much of a turn is left when its clock is shown.
const hurry = 15 * engine.Second

// lettersOf gives each player their initial, or all of them a number if that would not tell them apart.
func lettersOf(names []string) (letters []rune) {
	for _, name := range names {
		initial := ' '
		if name != "" {
			initial = unicode.ToUpper(rune(name[0]))
		}
		if initial < 'A' || initial > 'Z' || slices.Contains(letters, initial) {
			return []rune("123")[:len(names)]
		}
		letters = append(letters, initial)
	}
	return letters
}

// Draw has the turn above the round and advice below it, as far as that costs the gems no size.
func (s *scene) Draw(c term.Canvas) {
	const narrow = 56
	costs := func(rows int) bool { return gems.Fit(s.view.Grid, c.W, c.H-rows) < gems.Fit(s.view.Grid, c.W, c.H) }
	advice := 1
	switch {
	case c.Look().Images() && c.W >= narrow: // where gems come in any size
	case c.W < narrow:
		advice = min(max(c.H-1-s.round.LeastRows(), 0), 2)
	case costs(1): // so the turn lies over the foot of the frames
		s.round.Draw(c)
		s.drawTurn(tui.Rows(c, c.H-1, 1))
		return
	case costs(2):
		advice = 0
	}
	s.round.Draw(tui.Rows(c, 1, c.H-1-advice))
	s.drawTurn(tui.Rows(c, 0, 1))
	s.drawAdvice(tui.Rows(c, c.H-advice, advice))
}

// drawTurn fills its row with the player's colour on their own turn.
func (s *scene) drawTurn(c term.Canvas) {
	turn := s.view.Turn
	c.Fill(c.Area(), ' ', term.Style{Bg: tui.Night})
	c = tui.Columns(c, 0, s.drawTeam(c)-1)
	if turn == engine.Nobody {
		return
	}
	text, style := words.Format("%s's turn", s.nameOf(turn)), term.Fg(seatColors[turn]).Bold()
	if s.ownTurn() {
		text, style = "▶ YOUR TURN", term.Style{Fg: tui.Night, Bg: seatColors[turn], Attr: term.Bold}
		c.Fill(c.Area(), ' ', style)
	}
	right := c.W
	if s.view.TurnEnds-s.stage.Clock(c.Now()) <= hurry {
		right = c.Right(c.W, 0, " "+s.stage.TimeLeft(c, s.view.TurnEnds)+" ", tui.Alarm.Bold())
	} else {
		s.stage.RedrawAt(c, s.view.TurnEnds-hurry)
	}
	c.Text(1, 0, term.Fit(c.Say(text), right-1), style)
}

// drawTeam ends a row with each player's letter and, if there is room, their name. It returns where they start.
func (s *scene) drawTeam(c term.Canvas) (x int) {
	const forTurn, forLetter, leastName = 30, 5, 6
	x = c.W
	room := (c.W-forTurn)/len(s.view.Players) - forLetter
	for i := range slices.Backward(s.view.Players) {
		seat, color := engine.Seat(i), seatColors[i]
		name, letter := tui.Dim, term.Fg(color).Bold().On(tui.Panel)
		if seat == s.view.Turn {
			name, letter = tui.Bright, term.Style{Fg: tui.Night, Bg: color, Attr: term.Bold}
		}
		if room >= leastName {
			x = c.Right(x-1, 0, tui.FitName(c.Say(s.nameOf(seat)), room), name) - 1
		}
		x = c.Right(x, 0, " "+string(s.letters[i])+" ", letter)
	}
	return x
}

func (s *scene) nameOf(seat engine.Seat) words.Text {
	if s.view.Players[seat].Left {
		return words.Verbatim(cabinet.Label(strings.TrimSuffix(s.stage.Players[seat], cabinet.BotMark), true))
	}
	return words.Verbatim(s.stage.Players[seat])
}

func (s *scene) drawAdvice(c term.Canvas) {
	c.Fill(c.Area(), ' ', term.Style{Bg: tui.Night})
	text, style := s.advice()
	if line := c.Say(text); c.H == 1 {
		c.Center(0, term.Fit(line, c.W), style)
	} else {
		tui.CenterText(c, 0, text, style)
	}
}

// advice says what the player can do now.
func (s *scene) advice() (words.Text, term.Style) {
	turn, own := s.view.Turn, s.stage.Seat
	pointer, pointed := s.pointer()
	switch {
	case turn == engine.Nobody:
		return "", tui.Plain
	case s.news != "":
		return s.news, tui.Note
	case pointed && s.ownTurn(), pointed && s.stage.Watching():
		return words.Format("%s points at a move.", s.nameOf(pointer)), term.Fg(seatColors[pointer]).Bold()
	case s.stage.Watching():
		return "A special goes off bigger for anyone but its maker.", tui.Dim
	case s.ownTurn():
		return s.giftAdvice()
	case s.view.Players[own].Pointing != nil:
		return words.Format("You are pointing at a move for %s.", s.nameOf(turn)), term.Fg(seatColors[own])
	}
	return words.Format("Swap two gems to point out a move to %s.", s.nameOf(turn)), tui.Plain
}

func (s *scene) giftAdvice() (words.Text, term.Style) {
	for _, gift := range s.view.Gifts {
		if gift.Maker != s.stage.Seat {
			text := words.Format("%s made you a gift. Fire it for a bigger blast!", s.nameOf(gift.Maker))
			return text, term.Fg(seatColors[gift.Maker]).Bold()
		}
	}
	if len(s.view.Gifts) > 0 {
		return "Leave your own special: it goes off bigger for a friend.", tui.Plain
	}
	return "Match four or more, and leave the special to a friend.", tui.Plain
}
