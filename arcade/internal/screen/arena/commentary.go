package arena

import (
	"slices"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/arena"
)

const (
	newsTime   = 3 * engine.Second // for which a remark is fresh
	maxRemarks = 12
	// longestName keeps any remark to a phone's one line.
	longestName = 12
)

// remark is a line of the commentary on a round, about one player.
type remark struct {
	at   engine.Millis
	seat engine.Seat
	text words.Text
}

// comment notes what has happened since the view before.
func (s *scene) comment(before *arena.View) {
	v := &s.view
	if v.Round != before.Round || v.Now < before.Now { // a replay can go back
		s.remarks, s.pick = nil, engine.Nobody
		return
	}
	for seat := range engine.Seat(len(v.Players)) {
		p, was, who := &v.Players[seat], &before.Players[seat], s.name(seat, "You")
		say := func(when bool, at engine.Millis, text words.Text) {
			if when {
				s.remarks = append(s.remarks[max(len(s.remarks)+1-maxRemarks, 0):], remark{at, seat, text})
			}
		}
		if *p == *was {
			continue
		}
		say(p.Speed == arena.MaxSpeed && was.Speed < p.Speed, v.Now, words.Format("%s hit top speed", who))
		say(p.Reach == arena.MaxReach && was.Reach < p.Reach, v.Now, words.Format("%s hit full reach", who))
		say(p.Feats.Escapes > was.Feats.Escapes, v.Now, words.Format("%s just got away", who))
		if p.Feats.Chain > max(was.Feats.Chain, 1) {
			say(true, v.Now, words.Format("%s set off a chain of %d", who, p.Feats.Chain))
		}
		if p.State != was.State {
			say(true, p.OutAt+tellAfter, s.fate(seat))
		}
	}
}

// fate says how a player went out.
func (s *scene) fate(seat engine.Seat) words.Text {
	switch p := &s.view.Players[seat]; {
	case p.State == arena.Left:
		return words.Format("%s left", s.name(seat, "You"))
	case p.State == arena.Crushed:
		return words.Format("The walls caught %s", s.name(seat, "you"))
	case p.By != seat:
		return words.Format("%s soaked %s", s.name(p.By, "You"), s.name(seat, "you"))
	case seat == s.view.You:
		return "Your own bubble soaked you"
	}
	return words.Format("%s met their own bubble", s.name(seat, ""))
}

// name is what a sentence calls a player.
func (s *scene) name(seat engine.Seat, you words.Text) words.Text {
	if seat == s.view.You {
		return you
	}
	return words.Verbatim(term.Fit(strings.TrimSuffix(s.stage.Players[seat], cabinet.BotMark), longestName))
}

// advice is what the viewer should know now, if anything.
func (m moment) advice() (words.Text, term.Style) {
	switch v := &m.view; {
	case v.Phase == arena.Ready:
		return "The last one dry takes the round", tui.Plain
	case v.Phase != arena.Playing:
	case m.benched() && m.pick == engine.Nobody && m.toldOut(&v.Players[v.You]):
		return "Who will win? Pick with the arrows", tui.Note
	case !m.before(v.Until - hurryTime):
		return "Walls! Make for the middle", tui.Bad
	}
	return "", tui.Plain
}

// drawNews shows fresh remarks, then advice, then older remarks, as far as c goes.
func (m moment) drawNews(c term.Canvas) {
	type line struct {
		text  words.Text
		style term.Style
	}
	var fresh, stale []line
	for _, r := range slices.Backward(m.remarks) {
		switch {
		case m.before(r.at):
		case m.before(r.at + newsTime):
			fresh = append(fresh, line{r.text, term.Fg(m.color(r.seat)).Bold()})
		default:
			stale = append(stale, line{r.text, tui.Dim})
		}
	}
	if text, style := m.advice(); text != "" {
		fresh = append(fresh, line{text, style})
	}
	if c.H < shortCard {
		if len(fresh) > 0 {
			c.Fill(c.Area(), ' ', tui.Plain.On(tui.Night))
			tui.CenterText(c, 0, fresh[0].text, fresh[0].style)
		}
		return
	}
	var rows []line
	for _, l := range append(fresh, stale...) {
		wrapped := term.Wrap(c.Say(l.text), c.W-4)
		if len(rows)+len(wrapped) > c.H-2 && len(rows) > 0 {
			break
		}
		for _, text := range wrapped {
			rows = append(rows, line{words.Verbatim(text), l.style})
		}
	}
	if len(rows) > 0 {
		inside := tui.Card(tui.Rows(c, 0, min(len(rows)+2, c.H)), "", tui.Line)
		for y, row := range rows {
			inside.Text(0, y, c.Say(row.text), row.style)
		}
	}
}
