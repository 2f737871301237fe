package rooms

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/awards"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// ownRung is the opponent whom the player has yet to beat, or else the last.
func ownRung(progress cabinet.Progress, cab *tui.Cabinet) cabinet.Opponent {
	if len(cab.Match.Ladder) == 0 {
		return cab.PlainBot(suitableBot(progress, cab))
	}
	return cab.Match.Rung(awards.Climbed(progress, cab.Cabinet) + 1)
}

// ladder shows a cabinet's opponents, the strongest at the top.
type ladder struct {
	session *Pages
	cab     *tui.Cabinet
	rungs   []awards.Rung
	menu    tui.Menu
}

func (l *ladder) chosen() cabinet.Opponent { return l.cab.Match.Rung(len(l.rungs) - l.menu.Cursor) }

func (l *ladder) items() (items []tui.Item) {
	for i, rung := range slices.Backward(l.rungs) {
		item := tui.Item{
			Label: words.Format("%2d %s", i+1, rung.Name),
			Value: words.Format("%1d", rung.Rating),
			Color: l.cab.Color,
		}
		item.Do = func() tea.Cmd { return l.session.playBot(l.cab, l.cab.Match.Rung(i+1), l.session.Push) }
		switch rung.State {
		case awards.Beaten:
			item.Value, item.Color = words.Format("★ %s", item.Value), tui.Green
		case awards.Locked:
			item.Color = tui.Muted
		}
		items = append(items, item)
	}
	return items
}

func (l *ladder) Update(msg tea.Msg) tea.Cmd {
	if msg == (tui.Shown{}) {
		l.rungs = awards.Ladder(l.session.Progress(), l.cab.Cabinet)
		l.menu.Cursor = len(l.rungs) - ownRung(l.session.Progress(), l.cab).Rung
	}
	return l.menu.Update(msg, l.items())
}

func (l *ladder) Chrome() tui.Chrome {
	return tui.Chrome{
		Title:   words.Format("%s ladder", l.cab.Title),
		Cabinet: l.cab,
		Keys:    []tui.Key{{Name: "enter", Does: "play"}, {Name: tui.UpDown, Does: "move"}},
	}
}

func (l *ladder) Draw(c term.Canvas) {
	const listWidth, smallFace = 26, 9
	page := tui.Starry(c, 100, max(len(l.rungs)+2, 22))
	list, card := tui.Columns(page, 0, listWidth), tui.Columns(page, listWidth+1, page.W-listWidth-1)
	if page.W < 2*listWidth+10 {
		card, list = tui.Rows(page, 0, smallFace), tui.Rows(page, smallFace, page.H-smallFace)
	}
	l.menu.Draw(tui.ListCard(forFingers(list), "Ladder", tui.Line), l.items())

	bot := l.chosen()
	inside := tui.Card(card, words.Verbatim(cabinet.Label(bot.Name, true)), l.cab.Color)
	face, caption := tui.Rows(inside, 1, inside.H-7), tui.Rows(inside, inside.H-5, 5)
	if card.H == smallFace {
		face, caption = tui.Columns(inside, 0, 16), tui.Columns(inside, 17, inside.W-17)
	}
	l.cab.Faces[bot.Rung-1].Draw(face, l.cab.Color)
	line, style := words.Format("“%s”", bot.Greeting), tui.Note
	switch l.rungs[bot.Rung-1].State {
	case awards.Beaten:
		line = words.Format("“%s”", bot.Beaten)
	case awards.Locked:
		face.Dim(tui.Panel, 70)
		line, style = words.Format("Beat %s first.", l.rungs[bot.Rung-2].Name), tui.Dim
	}
	tui.CenterText(caption, tui.CenterText(caption, 0, bot.Style, tui.Bright)+min(caption.W/30, 1), line, style)
}
