package tui

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
)

const (
	toastTime = 5 * time.Second
	// maxTypeAhead bounds the input that is held during [Session.Await].
	maxTypeAhead = 32
	// maxScreens bounds the stack, since leaderboards and profiles lead to each other without end.
	maxScreens = 16
)

// Session is one terminal's visit: the player and their stack of screens.
type Session struct {
	Player   *hall.Player
	cabinets []*Cabinet
	detected term.Look
	window   *term.Window
	user     string // the SSH user name, which is only a suggestion

	stack     []Screen
	hotspots  []hotspot
	toast     toast
	ringing   bool
	muted     map[string]bool
	command   tea.Cmd // for the program to run next
	waiting   bool
	typeAhead []tea.Msg
}

type toast struct {
	text  string
	style term.Style
	until time.Time
}

// Hall returns the arcade.
func (s *Session) Hall() *hall.Hall { return s.Player.Hall() }

// Cabinet finds a cabinet by its name, or returns nil.
func (s *Session) Cabinet(name string) *Cabinet {
	if i := slices.IndexFunc(s.cabinets, func(c *Cabinet) bool { return c.Name == name }); i >= 0 {
		return s.cabinets[i]
	}
	return nil
}

func (s *Session) top() Screen { return s.stack[len(s.stack)-1] }

// Push opens a screen over the present one, or in its place if too many are open.
func (s *Session) Push(screen Screen) {
	if len(s.stack) >= maxScreens {
		s.discard()
	}
	s.stack, s.hotspots = append(s.stack, screen), nil
	screen.Update(Shown{})
}

// Pop closes the present screen.
func (s *Session) Pop() {
	if len(s.stack) > 1 {
		s.discard()
		s.top().Update(Shown{})
	}
}

// Replace closes the present screen and opens another in its place.
func (s *Session) Replace(screen Screen) {
	s.discard()
	s.Push(screen)
}

// summoner is a screen on which a match can start without a key being pressed.
type summoner interface{ summons() bool }

// giveWay closes the help and dialogs on top if a match is starting under them.
func (s *Session) giveWay() {
	for i, screen := range slices.Backward(s.stack) {
		switch screen := screen.(type) {
		case *help, *dialog:
			continue
		case summoner:
			if screen.summons() {
				s.stack = slices.Delete(s.stack, i+1, len(s.stack)-1)
				s.Pop()
			}
		}
		return
	}
}

// discard closes the top screen, and lets it release what it holds.
func (s *Session) discard() {
	top := s.top()
	s.stack, s.hotspots = slices.Delete(s.stack, len(s.stack)-1, len(s.stack)), nil
	if closer, ok := top.(interface{ close() }); ok {
		closer.close()
	}
}

// Tell shows a line above the footer until the next key.
func (s *Session) Tell(text string) {
	s.toast = toast{text, term.Style{Fg: Night, Bg: Blue}, time.Now().Add(toastTime)}
}

// Failed shows an error, if there is one, and reports whether there was.
func (s *Session) Failed(err error) bool {
	if err != nil {
		s.toast = toast{Sentence(err), Alarm, time.Now().Add(2 * toastTime)}
	}
	return err != nil
}

// Ring sounds the terminal's bell, if the player has turned that on.
func (s *Session) Ring() { s.ringing = s.ringing || s.Player.Settings().Bell }

// finished carries the end of an [Session.Await] back to the program.
type finished func()

// Await runs work that waits for the disk as a Bubble Tea command, and then
// calls then, if work succeeded; a failure is shown. work must not touch
// screens. Input that arrives meanwhile is handled afterwards, in order.
func (s *Session) Await(work func() error, then func()) {
	s.waiting = true
	s.command = func() tea.Msg {
		err := work()
		return finished(func() {
			if s.waiting = false; !s.Failed(err) {
				then()
			}
		})
	}
}

// handle takes one message of the program's.
func (s *Session) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case finished:
		msg()
		s.top().Update(Changed{})
	case tea.KeyPressMsg, tea.MouseMsg, tea.PasteMsg:
		if len(s.typeAhead) < maxTypeAhead {
			s.typeAhead = append(s.typeAhead, msg)
		}
	}
	for len(s.typeAhead) > 0 && !s.waiting {
		next := s.typeAhead[0]
		s.typeAhead = slices.Delete(s.typeAhead, 0, 1)
		s.input(next)
	}
}

func (s *Session) input(msg tea.Msg) {
	if s.tooSmall() {
		return
	}
	if click, ok := msg.(tea.MouseClickMsg); ok && click.Button == tea.MouseLeft {
		if s.toast = (toast{}); s.click(click.X, click.Y) {
			return
		}
	}
	key, chrome := Pressed(msg), s.top().Chrome()
	if key != "" {
		s.toast = toast{}
	}
	switch {
	case key == "esc" && chrome.Back == "":
		s.Pop()
	case key == "?" && !chrome.Typing:
		page := &help{session: s, cab: chrome.Cabinet}
		if game, ok := s.top().(*play); ok {
			game.lookAway()
			page.game = game
		}
		s.Push(page)
	default:
		s.top().Update(msg)
	}
}

func (s *Session) tooSmall() bool {
	w, h := s.window.Size()
	return w < MinWidth || h < MinHeight
}

// look is what was detected, overruled by the player's settings.
func (s *Session) look() term.Look {
	look, settings := s.detected, s.Player.Settings()
	if depth, ok := depths[settings.Colors]; ok {
		look.Depth = depth
	}
	if settings.Characters != "" {
		look.ASCII = settings.Characters == "ascii"
	}
	look.ColorBlind, look.Calm = settings.ColorBlind, settings.Calm
	return look
}

var depths = map[string]term.Depth{"true": term.TrueColor, "256": term.Colors256, "16": term.Colors16, "mono": term.Mono}
