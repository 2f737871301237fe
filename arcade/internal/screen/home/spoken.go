package home

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/awards"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

func (p *doorPage) speak(c term.Canvas) {
	for i, item := range p.items() {
		cab := p.door.cabinets[i]
		tui.Offer(
			c,
			words.Format("%s: %s", cab.Title, words.Join(" ", words.Sentence(item.Value), cab.Tagline)),
			item.Do,
		)
	}
}

// spokenRows is how many rows of a long list are said at once, which is also how far "more" goes.
const spokenRows = 10

// speak says the player's own place first.
func (l *leaderboard) speak(c term.Canvas) {
	board := l.ring[l.at]
	tui.Speak(c, board.Title)
	if l.ranked {
		tui.Speak(c, words.Format("Your place: %s", spokenRow(board, l.self)))
	} else {
		tui.Speak(c, l.whyUnranked())
	}
	first := l.menu.Cursor / spokenRows * spokenRows
	rows, total := l.rows(first, spokenRows)
	if total == 0 {
		tui.Speak(c, "Nobody is here yet")
	}
	for _, row := range rows {
		tui.Offer(c, spokenRow(board, row), func() tea.Cmd { return l.offerMore(row) })
	}
	tui.DrawMore(c, false, first+len(rows) < total)
	if len(l.ring) > 1 {
		title := func(by int) words.Text { return l.ring[tui.Cycle(l.at, by, len(l.ring))].Title }
		tui.Offer(c, words.Format("Next board: %s", title(1)), func() tea.Cmd { return l.turn(1) })
		tui.Offer(c, words.Format("Previous board: %s", title(-1)), func() tea.Cmd { return l.turn(-1) })
	}
	if len(l.editions) > 1 {
		tui.Offer(c, words.Capital("older"), l.showOlder)
	}
}

// offerMore lists what the keys do for the row under the cursor.
func (l *leaderboard) offerMore(row cabinet.Row) tea.Cmd {
	s, board := l.session, l.ring[l.at]
	if !board.OfPlayers() || row.Replay == "" {
		return l.open(row)
	}
	return s.Ask(board.Title, spokenRow(board, row),
		tui.Item{Label: "Profile", Do: func() tea.Cmd { return s.Open(toProfile{name: row.Name}) }},
		tui.Item{Label: words.Capital("replay"), Do: func() tea.Cmd { return l.open(row) }},
		tui.Item{Label: words.Capital("challenge"), Do: func() tea.Cmd { return l.games.Challenge(row.Replay, "") }},
	)
}

func spokenRow(board cabinet.Board, row cabinet.Row) words.Text {
	name := words.Verbatim(cabinet.Label(row.Name, row.Bot))
	if board.Teams {
		name = words.Lookup(row.Name)
	}
	facts := []words.Text{words.Ordinal(row.Rank), name}
	switch {
	case row.Lost:
		facts = append(facts, "lost")
	case row.Reached != "":
		facts = append(facts, row.Reached)
	case row.Stars > 0:
		facts = append(facts, words.Plural(row.Stars, "%d star", "%d stars"))
	}
	return words.List(append(facts, words.Format("%s %d", board.Heading(), row.Score))...)
}

// speak numbers only what leads somewhere, and gives each game one line with its details.
func (p *profilePage) speak(c term.Canvas) {
	tui.Speak(c, words.List(words.Verbatim(cabinet.Label(p.who.Name, p.who.Bot)), p.about()))
	for items := p.panes[0]; len(items) > 0; {
		item, values := items[0], []words.Text{items[0].Value}
		for items = items[1:]; len(items) > 0 && items[0].Label == ""; items = items[1:] {
			values = append(values, items[0].Value)
		}
		speakItem(c, words.Join(": ", item.Label, words.Join(" · ", values...)), item.Do)
	}
	if len(p.who.Recent) > 0 {
		tui.Speak(c, profilePanes[1])
	}
	for i, game := range p.who.Recent {
		facts := words.Join(
			" · ",
			verdicts[game.Result],
			words.Format("Score %d", game.Score),
			ageFor(p.session, game.Ended),
		)
		speakItem(c, words.Join(": ", game.Title, facts), p.panes[1][i].Do)
	}
}

// speak gives each badge one line with what earns it. Those that are still to be earned lead to their games.
func (b *badges) speak(c term.Canvas) {
	say := func(badge awards.Standing) {
		text := words.Format("%s: %s", badge.Name, words.Sentence(badge.Does))
		if badge.Earned() {
			tui.Speak(c, words.Join(" ", text, words.Capital("earned")))
			return
		}
		count := words.Format("%d of %d", badge.Done, badge.Need)
		tui.Offer(c, words.Join(" ", text, count), func() tea.Cmd { return b.play(badge) })
	}
	tui.Speak(c, "Within reach")
	for _, badge := range b.next {
		say(badge)
	}
	tui.Speak(c, words.Format("Earned: %d of %d", b.earned, b.total))
	first := min(b.menu.Cursor/spokenRows*spokenRows, len(b.rest))
	end := min(first+spokenRows, len(b.rest))
	for _, badge := range b.rest[first:end] {
		say(badge)
	}
	tui.DrawMore(c, false, end < len(b.rest))
}

func speakItem(c term.Canvas, text words.Text, do func() tea.Cmd) {
	if do == nil {
		tui.Speak(c, text)
	} else {
		tui.Offer(c, text, do)
	}
}

// ageFor is [age], but in whole words for a screen reader, which would say "5m" as five metres.
func ageFor(s *tui.Session, when time.Time) words.Text {
	switch past := s.Now().Sub(when); {
	case !s.Spoken() || past < time.Minute:
		return age(when, s.Now())
	case past < time.Hour:
		return words.Plural(int(past.Minutes()), "%d minute ago", "%d minutes ago")
	case past < cabinet.Day:
		return words.Plural(int(past.Hours()), "%d hour ago", "%d hours ago")
	default:
		return words.Plural(int(past/cabinet.Day), "%d day ago", "%d days ago")
	}
}
