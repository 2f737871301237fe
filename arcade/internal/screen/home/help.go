package home

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

const (
	keysHelp words.Text = `# Everywhere
arrows, hjkl	Move the cursor
space, enter	Choose or select
mouse	Click what you see, the keys in the footer too
esc	Go back; in a game, open the menu, which also has all that its letter keys do
p	Pause a solo game
?	Explain the game that you are in
ctrl+l	Draw the screen again
ctrl+c	Leave; a solo game is kept for your return
# At home
enter	Continue: your unfinished game, or your next level
d, f	Today, with all that is new; Friends, with rooms, people and letters
1 to 5	A door, and then a game behind it
# After a game
enter	Do what the card offers
down	List all that you can do next
x	Make a challenge: a race on the same board and gems
e	Review the moves
v	Watch the replay; the arrows step, 0 to 9 seek, and [ and ] go to the last and next big moment
# With others
f, m	Follow or block the player under the cursor
v, x	Watch them, or challenge them
!	Report a name, a room or a line of chat to the operators
# From your shell
Add "help" to your ssh command for leaderboards, replays, bots and shortcuts to each cabinet.`
	touchHelp words.Text = `# Everywhere
Tap what you see, and swipe to scroll. The buttons below the screen have everything else.`
	accountHelp words.Text = `# Your account
Your SSH key, or in a browser a cookie, is your account, and there is nothing to sign up for. Settings has the language, colours, reduced motion, linking another key and a recovery code.`
	// A cabinet's help has a section for each way of playing.
	keysHeading, touchHeading words.Text = "# Keys", "# Touch"
)

// helpText returns a cabinet's help and the arcade's, without what is for other ways of playing.
func helpText(look term.Look, cab *tui.Cabinet) string {
	unwanted := map[string]bool{look.Say(keysHeading): !look.HasKeys(), look.Say(touchHeading): !look.Touch}
	var lines []string
	if cab != nil {
		skipping := false
		for line := range strings.SplitSeq(strings.TrimSpace(look.Say(cab.Help)), "\n") {
			if strings.HasPrefix(line, "# ") {
				skipping = unwanted[line]
			}
			if !skipping {
				lines = append(lines, line)
			}
		}
	}
	if !look.Spoken {
		lines = append(lines, look.Say(look.Either(keysHelp, touchHelp)))
	}
	return strings.Join(append(lines, look.Say(accountHelp)), "\n")
}

// help explains a cabinet, if there is one, and then the arcade.
type help struct {
	tui.ToHelp
	session *tui.Session
	top     int
}

type helpLine struct {
	term, text string
	style      term.Style
	// figures start on this line, side by side, and take those below it too.
	figures []tui.Figure
}

func (h *help) Update(msg tea.Msg) tea.Cmd {
	_, dy := tui.Direction(msg)
	lines, rows := h.layOut(h.session.Area(), h.session.Look())
	switch tui.Pressed(msg) {
	case "pgdown", "space":
		dy = rows - 1
	case "pgup":
		dy = 1 - rows
	case "enter", "q", "?":
		return h.session.Pop()
	}
	h.top = max(min(h.top+dy, len(lines)-rows), 0)
	return nil
}

const helpWidth = 78

func termWidth(width int) int { return 15 + min(width/helpWidth, 1) }

// layOut returns the lines of the help, and how many of them an area shows.
func (h *help) layOut(area term.Rect, look term.Look) (lines []helpLine, rows int) {
	text, width := helpText(look, h.Cabinet), min(area.W, helpWidth)-4
	if cab := h.Cabinet; cab != nil && cab.Figures != nil {
		lines = layOutFigures(look, cab.Figures(look), width)
	}
	lines = append(lines, layOutHelp(look, text, width, termWidth(area.W))...)
	return lines, min(area.H-2-min(len(look.Say(h.Warning)), 1), len(lines))
}

// figureWidth is the least that a figure and its caption get.
const figureWidth = 36

func caption(look term.Look, f tui.Figure, width int) []string {
	return term.Wrap(look.Say(words.Format("%s: %s", f.Name, f.Means)), width-f.W-2)
}

// slot is the width that a figure takes. One without a meaning has its name under it.
func slot(look term.Look, f tui.Figure, width int) int {
	if f.Means == "" {
		return max(f.W, term.Width(look.Say(f.Name))) + 1
	}
	return width / max(width/figureWidth, 1)
}

func layOutFigures(look term.Look, figures []tui.Figure, width int) (lines []helpLine) {
	for len(figures) > 0 {
		n, used, height := 0, 0, 0
		for _, f := range figures {
			used += slot(look, f, width)
			if n > 0 && (used > width+1 || (f.Means == "") != (figures[0].Means == "")) {
				break
			}
			n, height = n+1, max(height, f.H)
			if f.Means == "" {
				height = max(height, f.H+1)
			} else {
				height = max(height, len(caption(look, f, slot(look, f, width))))
			}
		}
		lines, figures = append(append(lines, helpLine{figures: figures[:n]}), make([]helpLine, height)...), figures[n:]
	}
	return lines
}

func drawFigures(c term.Canvas, y int, figures []tui.Figure) {
	x := 0
	for _, f := range figures {
		place := tui.Columns(c, x, slot(c.Look(), f, c.W))
		x += place.W
		if f.Means == "" {
			f.Draw(place.Sub(term.Rect{X: (place.W - 1 - f.W) / 2, Y: y, W: f.W, H: f.H}))
			place.Text((place.W-1-term.Width(c.Say(f.Name)))/2, y+f.H, c.Say(f.Name), tui.Accent)
			continue
		}
		f.Draw(place.Sub(term.Rect{Y: y, W: f.W, H: f.H}))
		for dy, line := range caption(c.Look(), f, place.W) {
			place.Text(f.W+1, y+dy, line, tui.Plain)
		}
		place.Text(f.W+1, y, c.Say(f.Name), tui.Accent)
	}
}

func (h *help) Chrome() tui.Chrome {
	chrome := tui.Chrome{Title: "Help", Cabinet: h.Cabinet, NoHelp: true}
	if !h.session.Look().Spoken {
		chrome.Keys = []tui.Key{{Name: tui.UpDown, Does: "scroll"}, {Name: "space", Does: "next page"}}
	}
	return chrome
}

func (h *help) speak(c term.Canvas) {
	c.Speak(strings.NewReplacer("# ", "", "\t", ": ").Replace(helpText(c.Look(), h.Cabinet)))
	if cab := h.Cabinet; cab != nil && cab.Figures != nil {
		for _, f := range cab.Figures(c.Look()) {
			tui.Speak(c, words.Join(": ", words.Capital(f.Name), f.Means))
		}
	}
}

func (h *help) Draw(c term.Canvas) {
	if c.Look().Spoken {
		h.speak(c)
		return
	}
	title, color := words.Text("Gemfall"), tui.Line
	if h.Cabinet != nil {
		title, color = h.Cabinet.Title, h.Cabinet.Color
	}
	lines, rows := h.layOut(c.Area(), c.Look())
	if h.Warning != "" {
		c.Fill(term.Rect{W: c.W, H: 1}, ' ', tui.Alarm)
		c.Center(0, c.Say(h.Warning), tui.Alarm)
		c = tui.Rows(c, 1, c.H-1)
	}
	card := tui.ListCard(tui.Starry(c, helpWidth, rows+2), title, color)
	inside := tui.Columns(card, 1, card.W-2)
	for i, line := range lines[:min(h.top+rows, len(lines))] {
		x, y := 0, i-h.top
		drawFigures(inside, y, line.figures)
		if line.term != "" {
			x = termWidth(c.W)
			inside.Text(0, y, line.term, term.Fg(tui.Gold))
		}
		inside.Text(x, y, line.text, line.style)
	}
	tui.DrawMore(card, h.top > 0, h.top+rows < len(lines))
}

func layOutHelp(look term.Look, text string, width, termWidth int) (lines []helpLine) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		if heading, ok := strings.CutPrefix(paragraph, "# "); ok {
			if len(lines) > 0 {
				lines = append(lines, helpLine{})
			}
			lines = append(lines, helpLine{text: heading, style: tui.Note.Bold()})
			continue
		}
		name, meaning, defined := strings.Cut(paragraph, "\t")
		room := width - termWidth
		if !defined {
			name, meaning, room = "", paragraph, width
		} else if term.Width(name) >= termWidth {
			lines, name = append(lines, helpLine{term: name}), " "
		}
		for _, line := range term.Wrap(look.Say(words.Capital(words.Verbatim(meaning))), room) {
			lines = append(lines, helpLine{term: name, text: line, style: tui.Plain})
			if defined {
				name = " "
			}
		}
	}
	return lines
}
