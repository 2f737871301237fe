package tui

import (
	"cmp"
	"fmt"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
)

// draw paints the top screen with its header, footer and notices.
func (s *Session) draw(frame *term.Frame, now time.Time) {
	w, h := s.window.Size()
	c := frame.Begin(w, h, s.look(), now, term.Style{Fg: Ink, Bg: Night})
	s.hotspots = s.hotspots[:0]
	if s.tooSmall() {
		drawTooSmall(c)
		return
	}
	s.top().Draw(c.Sub(term.Rect{Y: 1, W: w, H: h - 2}))
	chrome := s.top().Chrome()
	s.Player.Follow(chrome.Live)
	s.drawHeader(c.Sub(term.Rect{W: w, H: 1}), chrome)
	s.drawFooter(c.Sub(term.Rect{Y: h - 1, W: w, H: 1}), chrome)
	if notice, ok := s.Hall().Notice(); ok {
		lines := term.Wrap(notice.Text, w-2)
		drawStrip(c, 0, lines, Selected, notice.Until)
	}
	if now.Before(s.toast.until) {
		lines := term.Wrap(s.toast.text, w-2)
		drawStrip(c, h-1-len(lines), lines, s.toast.style, s.toast.until)
	}
	if s.ringing {
		s.ringing = false
		c.Bell()
	}
}

func drawTooSmall(c term.Canvas) {
	lines := term.Wrap(fmt.Sprintf("Please make the window larger: at least %d×%d. It is %d×%d now. Your game is kept.", MinWidth, MinHeight, c.W, c.H), c.W)
	for i, line := range lines {
		c.Center(max(c.H-len(lines), 0)/2+i, line, Bright)
	}
}

func drawStrip(c term.Canvas, y int, lines []string, style term.Style, until time.Time) {
	c.Fill(term.Rect{Y: y, W: c.W, H: len(lines)}, ' ', style)
	for i, line := range lines {
		c.Center(y+i, line, style)
	}
	c.RedrawIn(until.Sub(c.Now()))
}

func (s *Session) drawHeader(c term.Canvas, chrome Chrome) {
	c.Fill(c.Area(), ' ', term.Style{Bg: Panel})
	color := Gold
	if chrome.Cabinet != nil {
		color = chrome.Cabinet.Color
	}
	c.Set(1, 0, '◆', term.Fg(color))
	x := c.Text(3, 0, term.Fit(chrome.Title, c.W-4), Bright)
	status := cmp.Or(chrome.Status, cabinet.Label(s.Player.Name(), s.Player.Bot()))
	if s.waiting {
		status = "saving…"
	}
	if room := c.W - x - 3; room >= min(term.Width(status), 12) {
		c.Right(c.W-1, 0, term.Fit(status, room), Dim)
	}
}

const narrowFooter = 60

func (s *Session) drawFooter(c term.Canvas, chrome Chrome) {
	c.Fill(c.Area(), ' ', term.Style{Bg: Panel})
	right := c.W + 1
	for _, key := range [...]Key{{"esc", cmp.Or(chrome.Back, "back")}, {"?", "help"}} {
		if key.Name == "esc" && len(s.stack) == 1 && chrome.Back == "" || key.Name == "?" && chrome.Typing {
			continue
		}
		if key.Name == "?" && c.W < narrowFooter {
			key.Does = ""
		}
		right -= keyWidth(key) + 2
		s.drawKey(c, right, key)
	}
	if c.W < narrowFooter {
		right++ // on a phone one more key is worth a narrower gap
	}
	x := 1
	for _, key := range chrome.Keys {
		if c.Look().ASCII {
			key.Name = cmp.Or(spelled[key.Name], key.Name)
		}
		if x+keyWidth(key)+2 <= right {
			x = s.drawKey(c, x, key) + 2
		}
	}
}

func keyWidth(key Key) int {
	if key.Does == "" {
		return term.Width(key.Name)
	}
	return term.Width(key.Name) + 1 + term.Width(key.Does)
}

func (s *Session) drawKey(c term.Canvas, x int, key Key) int {
	end := c.Text(c.Text(x, 0, key.Name, Accent)+1, 0, key.Does, Dim)
	s.hotspots = append(s.hotspots, hotspot{area: c.Sub(term.Rect{X: x, W: keyWidth(key), H: 1}).Screen(), key: key.Name})
	return end
}
