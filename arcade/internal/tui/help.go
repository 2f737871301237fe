package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
)

const generalHelp = `# Everywhere
arrows, hjkl	Move the cursor
space, enter	Choose or select
mouse	Click what you see, the keys in the footer too
esc	Go back; in a game, pause or leave
p	Pause a solo game
?	Explain the game that you are in
ctrl+l	Draw the screen again
ctrl+c	Leave; a solo game is kept for your return
# Your account
Your SSH key is your account, and there is nothing to sign up for. Settings has colours, plain ASCII, reduced motion and linking another key.
# From your shell
Add "help" to your ssh command for leaderboards, replays, bots and shortcuts to each cabinet.`

// help explains a cabinet, if there is one, and then the arcade.
type help struct {
	session *Session
	cab     *Cabinet
	game    *play // the one that it lies over, if any
	top     int
	page    int
}

type helpLine struct {
	term, text string
	style      term.Style
}

func (h *help) Update(msg tea.Msg) {
	if (msg == Changed{}) {
		h.session.giveWay()
		return
	}
	_, dy := Direction(msg)
	switch Pressed(msg) {
	case "pgdown", "space":
		dy = h.page
	case "pgup":
		dy = -h.page
	case "enter", "q", "?":
		h.session.Pop()
	}
	h.top += dy
}

func (h *help) Chrome() Chrome {
	return Chrome{Title: "Help", Cabinet: h.cab, Typing: true, Keys: []Key{{UpDown, "scroll"}, {"space", "next page"}}}
}

func (h *help) Draw(c term.Canvas) {
	text, title, color := generalHelp, "Gemfall", Line
	if h.cab != nil {
		text, title, color = strings.TrimSpace(h.cab.Help)+"\n"+text, h.cab.Title, h.cab.Color
	}
	if h.game != nil && h.game.running() {
		c.Fill(term.Rect{W: c.W, H: 1}, ' ', Alarm)
		c.Center(0, "The game goes on! Esc returns to it.", Alarm)
		c = Rows(c, 1, c.H-1)
	}
	termWidth := 15 + min(c.W/76, 1)
	lines := layOutHelp(text, min(c.W, 76)-4, termWidth)
	card := ListCard(starry(c, 76, len(lines)+2), title, color)
	inside := Columns(card, 1, card.W-2)
	h.page, h.top = inside.H-1, max(min(h.top, len(lines)-inside.H), 0)
	for y, line := range lines[h.top:min(h.top+inside.H, len(lines))] {
		x := 0
		if line.term != "" {
			x = termWidth
			inside.Text(0, y, line.term, term.Fg(Gold))
		}
		inside.Text(x, y, line.text, line.style)
	}
	drawMore(card, h.top > 0, h.top+inside.H < len(lines))
}

func layOutHelp(text string, width, termWidth int) (lines []helpLine) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		if heading, ok := strings.CutPrefix(paragraph, "# "); ok {
			if len(lines) > 0 {
				lines = append(lines, helpLine{})
			}
			lines = append(lines, helpLine{text: heading, style: Note.Bold()})
			continue
		}
		name, meaning, defined := strings.Cut(paragraph, "\t")
		room := width - termWidth
		if !defined {
			name, meaning, room = "", paragraph, width
		} else if term.Width(name) >= termWidth {
			lines, name = append(lines, helpLine{term: name}), " "
		}
		for _, line := range term.Wrap(capital(meaning), room) {
			lines = append(lines, helpLine{name, line, Plain})
			if defined {
				name = " "
			}
		}
	}
	return lines
}
