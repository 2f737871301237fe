package hall

import (
	"errors"
	"strings"
	"time"
)

// Notice is an operator's announcement.
type Notice struct {
	Text  string
	Until time.Time
}

const noticeLife = 20 * time.Second

// Notice returns the announcement to show now, if there is one.
func (h *Hall) Notice() (Notice, bool) {
	if n := h.notice.Load(); n != nil && time.Now().Before(n.Until) {
		return *n, true
	}
	return Notice{}, false
}

// Announce shows a line on every screen, and then in the news.
func (a *Admin) Announce(typed string) error {
	h := a.hall
	text := strings.TrimSpace(typed)
	err := checkLine("an announcement", text)
	if text == "" {
		err = errors.New("an announcement needs a text")
	}
	if err == nil {
		h.notice.Store(&Notice{text, time.Now().Add(noticeLife)})
		h.report(0, text)
		h.mu.Lock()
		defer h.mu.Unlock()
		for p := range h.players {
			p.changed()
		}
	}
	return a.Logged("announce", err, "text", typed)
}
