package tui

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
)

// What a frame's marks hold.
type (
	button    func() tea.Cmd
	footerKey *Key // a pointer, which a mark can hold without allocating
	tracked   struct{ target any }
	inSight   struct{}
	steered   struct{}
	// mainButton is where a [Button] shows what Enter does.
	mainButton struct{}
)

// OnClick makes a canvas clickable. What is drawn later lies on top.
func OnClick(c term.Canvas, do func() tea.Cmd) { c.Mark(button(do)) }

// Track makes a canvas the place where a game is played. A press of the mouse
// there, and the drag and release that follow, reach the screen as a [Pointer].
// target says what was drawn, and how.
func Track(c term.Canvas, target any) { c.Mark(tracked{target}) }

// Steer says that the arrows now move a figure on c, so that a touch screen shows a stick.
// Call it before making any part of the place clickable.
func Steer(c term.Canvas) { c.Mark(steered{}) }

// Playfield returns the first place in c that was given to [Track], in c's coordinates.
func Playfield(c term.Canvas) (area term.Rect, ok bool) { return marked[tracked](c) }

func marked[Tag any](c term.Canvas) (area term.Rect, ok bool) {
	for _, mark := range c.Marks() {
		if _, ok := mark.Tag.(Tag); ok {
			mark.X, mark.Y = mark.X-c.Screen().X, mark.Y-c.Screen().Y
			return mark.Rect, true
		}
	}
	return area, false
}

// KeepInSight marks what explains a game's result, so that the result's card keeps
// clear of it. Call it before making any part of the place clickable.
func KeepInSight(c term.Canvas) { c.Mark(inSight{}) }

// InSight returns the first place in c that was given to [KeepInSight], in c's coordinates.
func InSight(c term.Canvas) (area term.Rect, ok bool) { return marked[inSight](c) }

// Pointer is the mouse, in the coordinates of a tracked canvas. A drag may leave that.
type Pointer struct {
	Action PointerAction
	X, Y   int
	Target any
}

// PointerAction is what the mouse did.
type PointerAction int

// The actions, in the order that they come in.
const (
	Press PointerAction = iota
	Drag
	Release
)

func (m *Model) mouse(msg tea.MouseMsg) tea.Cmd {
	at, action := msg.Mouse(), Drag
	switch msg.(type) {
	case tea.MouseClickMsg:
		if at.Button == tea.MouseLeft {
			return m.click(msg)
		}
		return nil
	case tea.MouseReleaseMsg:
		action = Release
		defer func() { m.grip = nil }()
	}
	if _, wheel := msg.(tea.MouseWheelMsg); wheel || m.grip == nil {
		return m.session.top().Update(msg)
	}
	return m.session.top().Update(Pointer{action, at.X - m.grip.X, at.Y - m.grip.Y, m.grip.Tag.(tracked).target})
}

// click draws the screen again to see what lies under the mouse, so that no
// screen need remember where it put things.
func (m *Model) click(msg tea.MouseMsg) tea.Cmd {
	at := msg.Mouse()
	m.session.toast, m.grip = strip{}, nil
	mark := term.MarkAt(at.X, at.Y, m.Draw)
	switch tag := mark.Tag.(type) {
	case button:
		return tag()
	case footerKey:
		if key, ok := KeyNamed(tag.Name); ok {
			return m.input(key)
		}
		return nil
	case tracked:
		m.grip = &mark
		return m.session.top().Update(Pointer{Press, at.X - mark.X, at.Y - mark.Y, tag.target})
	}
	return m.session.top().Update(msg)
}
