package presence

import (
	"slices"
	"time"

	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/who"
)

const (
	newsKept         = 5
	announcementLife = 20 * time.Second
)

type newsLine struct {
	about who.Player // nobody, for an announcement
	text  string
}

// Report adds a line to the news.
func (s *Service) Report(about who.Player, text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.news = append([]newsLine{{about, text}}, s.news[:min(len(s.news), newsKept-1)]...)
}

// Retract drops the news about a player.
func (s *Service) Retract(about who.Player) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.news = slices.DeleteFunc(s.news, func(line newsLine) bool { return line.about == about })
}

// News is newest first.
func (s *Service) News() (lines []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, line := range s.news {
		lines = append(lines, line.text)
	}
	return lines
}

// Announce shows a line on every screen, those that open soon included, and then in the news.
func (s *Service) Announce(text string) {
	announcement := notice.Announcement{Text: text, Until: time.Now().Add(announcementLife)}
	s.announcement.Store(&announcement)
	s.Report(0, text)
	for _, seen := range s.All() {
		seen.Inbox.Put(announcement)
	}
}
