package presence

import (
	"slices"
	"time"

	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
)

const (
	newsKept         = 5
	announcementLife = 20 * time.Second
)

// News is one line of it.
type News struct {
	// About is nobody for news of the whole arcade.
	About who.Player
	// Kind is what a webhook calls it, as in "record".
	Kind string
	Text words.Text
}

// Publish adds a line to the news.
func (s *Service) Publish(news News) {
	s.add(news)
	s.Published.Publish(news)
}

func (s *Service) add(news News) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.news = append([]News{news}, s.news[:min(len(s.news), newsKept-1)]...)
}

// Retract drops the news about a player.
func (s *Service) Retract(about who.Player) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.news = slices.DeleteFunc(s.news, func(line News) bool { return line.About == about })
}

// News is newest first.
func (s *Service) News() (lines []words.Text) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, line := range s.news {
		lines = append(lines, line.Text)
	}
	return lines
}

// Announce shows some lines on every screen, those that open soon included, and then in the news.
func (s *Service) Announce(lines ...words.Text) {
	announcement := notice.Announcement{Text: words.Join("\n", lines...), Until: time.Now().Add(announcementLife)}
	s.announcement.Store(&announcement)
	s.add(News{Text: words.Join(" ", lines...)})
	for _, seen := range s.All() {
		seen.Inbox.Put(announcement)
	}
}
