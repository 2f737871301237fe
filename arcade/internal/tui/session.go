package tui

import (
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

const toastTime = 5 * time.Second

// Player is all that a screen can do with the hall, unless it was given more.
type Player interface {
	Progress() cabinet.Progress
	// Change edits the newest state of the player's progress, and waits for the disk.
	Change(func(*cabinet.Ledger) error) error
	// Unfinished returns the plan of the game that the player can resume in a cabinet, if there is one.
	Unfinished(name string) (cabinet.Plan, bool)
	// SetLive says whether to send notices of the lobby.
	SetLive(live bool)
}

// Session is what the screens of one visit share: the player, the window and the stack.
type Session struct {
	player       Player
	cabinets     func() []*Cabinet
	router       func(*Session, Route) tea.Cmd
	saveSettings func(cabinet.Settings) error
	detected     term.Look
	// wide, images and cell are as the terminal has reported.
	wide, images bool
	cell         term.CellSize

	w, h    int
	now     time.Time
	stack   []Screen
	toast   strip
	cue     term.Cue
	waiting bool
	// news and accounts wait for a screen reader to say them.
	news     []words.Text
	accounts [][]words.Text
	repeat   bool
}

// strip is a line that lies over the screen for a while.
type strip struct {
	text  words.Text
	style term.Style
	until time.Time
}

// Progress returns the player's standing now.
func (s *Session) Progress() cabinet.Progress { return s.player.Progress() }

// Unfinished is [Player.Unfinished]. It reads the database.
func (s *Session) Unfinished(name string) (cabinet.Plan, bool) { return s.player.Unfinished(name) }

// Cabinets lists the games, in the order of the home screen.
func (s *Session) Cabinets() []*Cabinet {
	all := served(s.cabinets())
	if s.detected.Spoken && slices.ContainsFunc(all, func(c *Cabinet) bool { return c.Spoken }) {
		return slices.DeleteFunc(slices.Clone(all), func(c *Cabinet) bool { return !c.Spoken })
	}
	return all
}

// Cabinet finds a cabinet by its name, even a removed one, or returns nil.
func (s *Session) Cabinet(name string) *Cabinet { return findCabinet(s.cabinets(), name) }

// Area is that of the canvas which the top screen is given.
func (s *Session) Area() term.Rect { return term.Rect{W: s.w, H: s.h - 2} }

// Now is the moment of the message being handled, and of the frame that follows it.
func (s *Session) Now() time.Time { return s.now }

// Look is what was detected of the terminal, overruled by the player's settings.
func (s *Session) Look() term.Look {
	look, settings := s.detected, s.Progress().Settings()
	look.ColorBlind, look.Calm, look.Theme = settings.ColorBlind, look.Calm || settings.Calm, settings.Theme
	if language, chosen := words.Tagged(settings.Language); chosen {
		look.Language = language
	}
	if look.Browser || look.Spoken { // the other settings are for the player's terminal
		look.Depth = term.TrueColor
		return look
	}
	if depth, ok := depths[settings.Colors]; ok {
		look.Depth = depth
	}
	switch characters := settings.Characters; {
	case characters == "wide", characters == "" && s.wide:
		look.ASCII, look.Wide = true, true
	case characters != "":
		look.ASCII = characters == "ascii"
	}
	if !look.ShowsScripts() {
		look.Language = words.English
	}
	if s.images && !settings.NoImages && Scenic(look) {
		look.Cell = s.cell
	}
	return look
}

// Spoken is [term.Look.Spoken], which no setting changes during a visit.
func (s *Session) Spoken() bool { return s.detected.Spoken }

// Say returns a text in the player's language, where there is no canvas.
func (s *Session) Say(text words.Text) string { return s.Look().Say(text) }

var depths = map[string]term.Depth{
	"true": term.TrueColor,
	"256":  term.Colors256,
	"16":   term.Colors16,
	"mono": term.Mono,
}

// Notify shows a line above the footer until the next key.
func (s *Session) Notify(text words.Text) {
	s.toast = strip{text, term.Style{Fg: Night, Bg: Blue}, s.now.Add(toastTime)}
	s.Tell(text)
}

// maxUnsaid bounds what waits for a screen reader while a screen is busy.
const maxUnsaid = 64

// Tell has a screen reader say something whole. Other players get nothing.
func (s *Session) Tell(texts ...words.Text) {
	if s.detected.Spoken && len(s.news) < maxUnsaid {
		s.news = append(s.news, texts...)
	}
}

// Narrate is [Session.Tell] for the account of a move, which is cut to the length that the player has chosen.
func (s *Session) Narrate(lines ...words.Text) {
	if s.detected.Spoken && len(lines) > 0 && len(s.accounts) < maxUnsaid {
		s.accounts = append(s.accounts, lines)
	}
}

// Repeat has a screen reader say the page again, without its choices.
func (s *Session) Repeat() { s.repeat = true }

// SaveSettings is [Session.Await] for storing the player's preferences.
func (s *Session) SaveSettings(settings cabinet.Settings, then func() tea.Cmd) tea.Cmd {
	return s.Await(func() error { return s.saveSettings(settings) }, then)
}

// Failed shows an error, if there is one, and reports whether there was.
func (s *Session) Failed(err error) bool {
	if err != nil {
		s.toast = strip{words.Sentence(words.Of(err)), Alarm, s.now.Add(2 * toastTime)}
		s.Tell(s.toast.text)
	}
	return err != nil
}

// Report is [Session.Failed] where a command is wanted, and there is none to give.
func (s *Session) Report(err error) tea.Cmd {
	s.Failed(err)
	return nil
}

// Cue makes a sound in a browser. Some ring a terminal's bell, if the player has turned that on.
func (s *Session) Cue(sound term.Sound) { s.cue = term.Cue{Sound: sound, At: s.now} }

// awaited carries the end of an [Session.Await] back to the model.
type awaited func() tea.Cmd

// Await returns the command that does work, which may wait but must touch no
// screen. If it succeeds then is called, unless nil; a failure is shown. Input
// and notices that arrive meanwhile are handled afterwards, in order.
func (s *Session) Await(work func() error, then func() tea.Cmd) tea.Cmd {
	s.waiting = true
	return func() (msg tea.Msg) {
		// A panic in a command's goroutine would end the server, and in Update only the visit.
		defer func() {
			if cause := recover(); cause != nil {
				report := fmt.Sprintf("%v\n%s", cause, debug.Stack())
				msg = awaited(func() tea.Cmd { panic(report) })
			}
		}()
		err := work()
		return awaited(func() tea.Cmd {
			s.waiting = false
			if s.Failed(err) || then == nil {
				return nil
			}
			return then()
		})
	}
}

// Waiting reports whether an [Session.Await] is under way, so that no other may begin.
func (s *Session) Waiting() bool { return s.waiting }

// Change is [Session.Await] for an edit of the player's progress, as in a purchase.
func (s *Session) Change(edit func(*cabinet.Ledger) error, then func() tea.Cmd) tea.Cmd {
	return s.Await(func() error { return s.player.Change(edit) }, then)
}

// Complain is [Session.Await] for sending a report.
func (s *Session) Complain(send func() error) tea.Cmd {
	return s.Await(send, func() tea.Cmd {
		s.Notify("Thank you. The arcade's operators will see your report.")
		return nil
	})
}
