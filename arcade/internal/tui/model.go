package tui

import (
	"fmt"
	"reflect"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

// maxTypeAhead bounds the input that is held during [Session.Await].
const maxTypeAhead = 32

// Config is what a [Model] is made of.
type Config struct {
	Player Player
	Inbox  *notice.Inbox
	// Cabinets returns the newest. None is ever left out again; those that are [Cabinet.Removed] come last.
	Cabinets func() []*Cabinet
	// Router opens the page that a route names.
	Router func(*Session, Route) tea.Cmd
	// Start is the first route.
	Start Route
	// SaveSettings stores the player's preferences.
	SaveSettings func(cabinet.Settings) error
	Look         term.Look
}

// Model is the Bubble Tea model of one visit.
type Model struct {
	session      Session
	inbox        *notice.Inbox
	start        Route
	chrome       Chrome // of the top screen, as of the last update
	title        said
	standardKeys []Key
	announcement strip
	typeAhead    []tea.Msg
	due          time.Time  // of the next frame, if one is
	leftField    Screen     // whose typing the last key, an Esc, ended
	strays       int        // letters in a row that meant nothing
	reader       *reader    // nil unless the visit is spoken
	grip         *term.Mark // what the mouse is dragging
}

// NewModel returns a model that opens its first screen once it is told the window's size.
func NewModel(config Config) *Model {
	return &Model{
		session: Session{
			player:       config.Player,
			cabinets:     config.Cabinets,
			router:       config.Router,
			saveSettings: config.SaveSettings,
			detected:     config.Look,
		},
		inbox: config.Inbox,
		start: config.Start,
	}
}

// Init is part of [tea.Model].
func (m *Model) Init() tea.Cmd { return nil }

// wake is the message that only brings the model up to date: with its inbox, and with the time.
type wake struct{}

var errTooFast = words.Error("that was too many keys at once, so some were dropped")

// Update is part of [tea.Model].
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	s := &m.session
	s.now = m.momentOf(msg)
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		cmd = m.resize(msg)
	case awaited:
		cmd = msg()
	case term.WidthReport:
		s.wide = msg.Wide
	case tea.BlurMsg:
		cmd = s.broadcast(Away{})
	case term.ImagesReport:
		s.images = true
	case term.CellSize:
		s.cell = msg
	case term.TooFast:
		s.Failed(errTooFast)
	case tea.KeyPressMsg, tea.MouseMsg, tea.PasteMsg, term.FalseEscape, typedLine:
		if Pressed(msg) == "ctrl+c" {
			return m, tea.Quit
		} else if len(m.typeAhead) < maxTypeAhead {
			m.typeAhead = append(m.typeAhead, msg)
		}
	case wake:
	default: // the answer to a screen's own command
		cmd = s.broadcast(msg)
	}
	if len(s.stack) == 0 {
		return m, cmd
	}
	cmd = tea.Batch(cmd, m.catchUp())
	m.chrome = s.top().Chrome()
	m.title.update(m.chrome.Title, s.Look().Language)
	m.standardKeys = s.appendStandardKeys(m.standardKeys[:0], m.chrome)
	s.player.SetLive(m.chrome.Live)
	return m, cmd
}

// unnoticed is how much early a frame of animation may be shown.
const unnoticed = 25 * time.Millisecond

// momentOf lets a key's answer bring the next frame of animation along, if that is nearly due. It saves a write.
func (m *Model) momentOf(msg tea.Msg) time.Time {
	now := time.Now()
	if _, isKey := msg.(tea.KeyPressMsg); isKey && m.due.After(now) && m.due.Sub(now) <= unnoticed {
		now = m.due
	}
	if m.session.now.After(now) {
		return m.session.now
	}
	return now
}

func (m *Model) resize(size tea.WindowSizeMsg) tea.Cmd {
	s := &m.session
	s.w, s.h = term.ClampSize(size.Width, size.Height)
	var cmd tea.Cmd
	if len(s.stack) == 0 {
		cmd = s.Open(m.start)
	}
	cmd = tea.Batch(cmd, s.broadcast(size))
	if s.TooSmall() {
		return tea.Batch(cmd, s.top().Update(Hidden{}))
	}
	return cmd
}

// catchUp handles all that has queued up, until something must be waited for.
// Notices go first, so that a key acts on the arcade as it now is.
func (m *Model) catchUp() (cmd tea.Cmd) {
	s := &m.session
	for !s.waiting {
		if n := m.inbox.Next(); n != nil {
			cmd = tea.Batch(cmd, m.hear(n))
		} else if len(m.typeAhead) > 0 {
			next := m.typeAhead[0]
			m.typeAhead = slices.Delete(m.typeAhead, 0, 1)
			cmd = tea.Batch(cmd, m.input(next))
		} else {
			break
		}
	}
	return tea.Batch(cmd, s.top().Update(Tick{s.now}))
}

func (m *Model) hear(n notice.Notice) tea.Cmd {
	switch n := n.(type) {
	case notice.Announcement:
		m.announcement = strip{n.Text, Selected, n.Until}
		m.session.Tell(n.Text)
		return nil
	case notice.Message:
		m.session.Notify(n.Text)
		return nil
	case notice.Trouble:
		m.session.Failed(n.Why)
		return nil
	case notice.AccountChanged, notice.LobbyChanged:
		return tea.Batch(m.session.broadcast(n), m.session.broadcast(Changed{}))
	}
	return m.session.broadcast(n)
}

func (m *Model) input(msg tea.Msg) tea.Cmd {
	s := &m.session
	if s.TooSmall() {
		return nil
	}
	if line, ok := msg.(typedLine); ok {
		return m.reader.take(string(line))
	}
	left := m.leftField
	m.leftField = nil
	if _, ok := msg.(term.FalseEscape); ok {
		return m.returnTo(left)
	}
	if mouse, ok := msg.(tea.MouseMsg); ok {
		return m.mouse(mouse)
	}
	top, chrome := s.top(), s.top().Chrome()
	if key, ok := msg.(tea.KeyPressMsg); ok {
		key = term.Ordinary(key)
		if !chrome.Typing && key.Mod&(tea.ModAlt|tea.ModCtrl) != 0 {
			return nil
		} else if !chrome.Typing {
			key = s.command(key)
		}
		msg, s.toast = key, strip{}
	}
	key := Pressed(msg)
	if key == "esc" && chrome.Typing {
		m.leftField = top
	}
	switch {
	case key == "esc" && chrome.Back == "":
		return s.Pop()
	case key == "?" && !chrome.Typing && !chrome.NoHelp:
		return s.Open(ToHelp{chrome.Cabinet, chrome.Warning})
	}
	cmd := top.Update(msg)
	if key != "" && !chrome.Typing && s.OnTop(top) {
		m.noteStray(key, chrome)
	}
	return cmd
}

// returnTo opens a text field again, with what it held.
func (m *Model) returnTo(field Screen) tea.Cmd {
	switch s := &m.session; {
	case field == nil:
		return nil
	case s.OnTop(field):
		return field.Update(term.FalseEscape{})
	default:
		return s.Push(field)
	}
}

// View is part of [tea.Model]. A server skips it, and paints the cells of [Model.Draw].
func (m *Model) View() tea.View {
	if len(m.session.stack) == 0 {
		return tea.View{}
	}
	var frame term.Frame
	m.Draw(&frame)
	view := tea.NewView(frame.String())
	view.AltScreen, view.MouseMode = true, tea.MouseModeCellMotion
	if m.chrome.Copy != "" {
		view.MouseMode = tea.MouseModeNone
	}
	return view
}

// Showing names the screen in sight by its type and its title, for a log.
func (m *Model) Showing() string {
	if len(m.session.stack) == 0 {
		return ""
	}
	top := reflect.Indirect(reflect.ValueOf(m.session.top())).Type()
	return fmt.Sprintf("%s.%s %s", top.PkgPath(), top.Name(), m.chrome.Title)
}

// Say returns a text in the player's language, once the model has stopped running.
func (m *Model) Say(text words.Text) string { return m.session.Say(text) }

// close lets every screen give back what it holds.
func (m *Model) close() {
	for s := &m.session; len(s.stack) > 0; {
		s.discard(len(s.stack) - 1)
	}
}

// TooSmall reports whether the window is, so that no screen shows.
func (s *Session) TooSmall() bool { return s.w < MinWidth || s.h < MinHeight }
