package tui

import (
	"cmp"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

// Draw paints the top screen with its header, footer and notices. It changes nothing.
func (m *Model) Draw(frame *term.Frame) {
	s := &m.session
	c := frame.Begin(s.w, s.h, s.Look(), s.now, term.Style{Fg: Ink, Bg: Night})
	c.Bell(s.Progress().Settings().Bell)
	c.Cue(s.cue)
	if s.TooSmall() {
		drawTooSmall(c)
		return
	}
	c.Focus(3, 0) // on the title, until something takes it
	s.top().Draw(Rows(c, 1, s.h-2))
	chrome := &m.chrome
	c.Offer(chrome.Copy)
	if chrome.Cabinet != nil {
		c.Tune(chrome.Cabinet.Name)
	}
	if c.Look().InBrowser() {
		c.SetControls(m.controls(c))
	}
	s.drawHeader(Rows(c, 0, 1), chrome, m.title.line)
	if !c.Look().Touch { // a page has buttons in its place
		m.drawFooter(Rows(c, s.h-1, 1))
	}
	m.announcement.draw(c, func(int) int { return 0 })
	s.toast.draw(c, func(rows int) int { return s.h - 1 - rows })
}

func drawTooSmall(c term.Canvas) {
	lines := term.Wrap(
		c.Sayf(
			"Please make the window larger: at least %d×%d. It is %d×%d now. Your game is kept.",
			MinWidth,
			MinHeight,
			c.W,
			c.H,
		),
		c.W,
	)
	for i, line := range lines {
		c.Center(max(c.H-len(lines), 0)/2+i, line, Bright)
	}
}

// draw asks top where so many rows start.
func (s strip) draw(c term.Canvas, top func(rows int) int) {
	if !c.Now().Before(s.until) {
		return
	}
	lines := term.Wrap(c.Say(s.text), c.W-2)
	c = Rows(c, top(len(lines)), len(lines))
	c.Fill(c.Area(), ' ', s.style)
	for y, line := range lines {
		c.Center(y, line, s.style)
	}
	c.RedrawIn(s.until.Sub(c.Now()))
}

// said is a text in a language. It saves putting the same one into words for every frame.
type said struct {
	text     words.Text
	language *words.Language
	line     string
}

func (s *said) update(text words.Text, language *words.Language) {
	if text != s.text || language != s.language {
		*s = said{text, language, language.Say(text)}
	}
}

func (s *Session) drawHeader(c term.Canvas, chrome *Chrome, title string) {
	c.Fill(c.Area(), ' ', term.Style{Bg: Panel})
	color := Gold
	if chrome.Cabinet != nil {
		color = chrome.Cabinet.Color
	}
	c.Set(1, 0, '◆', term.Fg(color))
	if chrome.Bar != nil {
		x := c.Text(3, 0, term.Fit(title, c.W*2/5), Bright) + 2
		chrome.Bar(Columns(c, x, c.W-x-1))
		return
	}
	x := c.Text(3, 0, term.Fit(title, c.W-4), Bright)
	status := cmp.Or(c.Say(chrome.Status), s.Progress().Label())
	if s.waiting {
		status = c.Say("one moment…")
	}
	if room := c.W - x - 3; room >= min(term.Width(status), 12) {
		c.Right(c.W-1, 0, term.Fit(status, room), Dim)
	}
}

const narrowFooter = 60

func (m *Model) drawFooter(c term.Canvas) {
	c.Fill(c.Area(), ' ', term.Style{Bg: Panel})
	right := c.W + 1
	for i, key := range m.standardKeys {
		if key.Name == "?" && c.W < narrowFooter {
			key.Does = ""
		}
		right -= keyWidth(c, key) + 2
		drawKey(c, right, key, &m.standardKeys[i])
	}
	if c.W < narrowFooter {
		right++ // on a phone one more key is worth a narrower gap
	}
	x := 1
	for i, key := range m.chrome.Keys {
		if c.Look().ASCII {
			key.Name = c.Say(cmp.Or(spelled[key.Name], words.Verbatim(key.Name)))
		}
		if x+keyWidth(c, key)+2 <= right {
			x = drawKey(c, x, key, &m.chrome.Keys[i]) + 2
		}
	}
}

func keyWidth(c term.Canvas, key Key) int {
	if key.Does == "" {
		return term.Width(key.Name)
	}
	return term.Width(key.Name) + 1 + term.Width(c.Say(key.Does))
}

func drawKey(c term.Canvas, x int, key Key, meant footerKey) int {
	name := Columns(c, x, term.Width(key.Name))
	name.Center(0, key.Name, Accent)
	if c.Look().Page() {
		c.Plate(term.Box{X: float32(x), W: float32(name.W), H: 1}.Inset(-0.4, 0.08), term.Plate{Fill: Raised})
	}
	end := c.Text(x+name.W+1, 0, c.Say(key.Does), Dim)
	Columns(c, x, keyWidth(c, key)).Mark(meant)
	return end
}
