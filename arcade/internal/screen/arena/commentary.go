package arena

import (
	"slices"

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
	longestName = 16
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
		if v.Players[seat] != before.Players[seat] {
			s.commentOn(seat, &before.Players[seat])
		}
	}
}

func (s *scene) commentOn(seat engine.Seat, was *arena.Player) {
	p, now := &s.view.Players[seat], s.view.Now
	note := func(at engine.Millis, text words.Text) {
		s.remarks = s.remarks[max(len(s.remarks)+1-maxRemarks, 0):]
		s.remarks = append(s.remarks, remark{at, seat, text})
	}
	if p.Speed == arena.MaxSpeed && was.Speed < p.Speed {
		note(now, s.about(seat, "You hit top speed", "%s hit top speed"))
	}
	if p.Reach == arena.MaxReach && was.Reach < p.Reach {
		note(now, s.about(seat, "You hit full reach", "%s hit full reach"))
	}
	if p.Feats.Escapes > was.Feats.Escapes {
		note(now, s.about(seat, "You just got away", "%s just got away"))
	}
	if chain := p.Feats.Chain; chain > max(was.Feats.Chain, 1) {
		text := words.Format("%s set off a chain of %d", s.name(seat), chain)
		if seat == s.view.You {
			text = words.Format("You set off a chain of %d", chain)
		}
		note(now, text)
	}
	if p.State != was.State {
		note(p.OutAt+tellAfter, s.fate(seat))
	}
}

// fate says how a player went out.
func (s *scene) fate(seat engine.Seat) words.Text {
	switch p := &s.view.Players[seat]; {
	case p.State == arena.Left:
		return s.about(seat, "You left the match", "%s left the match")
	case p.State == arena.Crushed:
		return s.about(seat, "The walls caught you", "The walls caught %s")
	case p.By == seat:
		return s.about(seat, "Your own bubble soaked you", "%s met their own bubble")
	case p.By == s.view.You:
		return words.Format("You soaked %s", s.name(seat))
	case seat == s.view.You:
		return words.Format("%s soaked you", s.name(p.By))
	default:
		return words.Format("%s soaked %s", s.name(p.By), s.name(seat))
	}
}

// about chooses between a sentence on the viewer and one that takes another player's name.
func (s *scene) about(seat engine.Seat, you, other words.Text) words.Text {
	if seat == s.view.You {
		return you
	}
	return words.Format(other, s.name(seat))
}

func (s *scene) name(seat engine.Seat) words.Text {
	return words.Verbatim(tui.FitName(s.stage.Players[seat], longestName))
}

// advice is what the viewer should know now, if anything.
func (m *moment) advice() (words.Text, term.Style) {
	switch v := &m.view; {
	case v.Phase == arena.Ready:
		return "The last one dry takes the round", tui.Plain
	case v.Phase != arena.Playing:
	case m.outOfRound() && m.pick == engine.Nobody && m.shownOut(&v.Players[v.You]):
		return m.canvas.Look().Either("Who will win? Pick with the arrows", "Who will win? Tap to pick"), tui.Note
	case !m.before(v.Until - hurryTime):
		return "Walls! Make for the middle", tui.Bad
	}
	return "", tui.Plain
}

// freshNews yields fresh remarks, and then advice.
func (m *moment) freshNews(yield func(words.Text, term.Style) bool) {
	for _, r := range slices.Backward(m.remarks) {
		if !m.before(r.at) && m.before(r.at+newsTime) && !yield(r.text, term.Fg(m.color(r.seat)).Bold()) {
			return
		}
	}
	if text, style := m.advice(); text != "" {
		yield(text, style)
	}
}

// allNews goes on to older remarks.
func (m *moment) allNews(yield func(words.Text, term.Style) bool) {
	for text, style := range m.freshNews {
		if !yield(text, style) {
			return
		}
	}
	for _, r := range slices.Backward(m.remarks) {
		if m.now >= r.at+newsTime && !yield(r.text, tui.Dim) {
			return
		}
	}
}

// drawNews shows as much news as c has room for.
func (m *moment) drawNews(c term.Canvas) {
	if c.H < shortCard {
		m.drawHeadline(c)
		return
	}
	type row struct {
		text  string
		style term.Style
	}
	rows := make([]row, 0, 2*grandCard)
	for text, style := range m.allNews {
		lines := say(c, text, c.W-4)
		if len(rows)+len(lines) > c.H-2 && len(rows) > 0 {
			break
		}
		for _, line := range lines {
			rows = append(rows, row{line, style})
		}
	}
	if len(rows) > 0 {
		inside := tui.Card(tui.Rows(c, 0, min(len(rows)+2, c.H)), "", tui.Line)
		for y, row := range rows[:inside.H] {
			inside.Text(0, y, row.text, row.style)
		}
	}
}

// drawHeadline shows the first of the news.
func (m *moment) drawHeadline(c term.Canvas) {
	for text, style := range m.freshNews {
		c.Fill(c.Area(), ' ', tui.Plain.On(tui.Night))
		lines := say(c, text, c.W)
		if len(lines) > c.H {
			lines = say(c, text, term.MaxWidth)
		}
		for y, line := range lines {
			c.Center(y, line, style)
		}
		break
	}
}
