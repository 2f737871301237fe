package workshop

import (
	"context"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	game "gemfall/arcade/internal/cabinet/workshop"
	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
	"gemfall/engine/match3"
	making "gemfall/engine/workshop"
)

// editor is the screen on which a level is drawn.
type editor struct {
	pages *Pages
	*making.Editor
	palette palette
	cursor  match3.Pos
	// choosing is true while the keys go to the palette, and dragging while shift is held with the arrows.
	choosing, dragging bool

	// checked is the level that content, goals and fault are of.
	checked rules.Level
	content []byte
	goals   []rules.Progress
	fault   *making.Fault
	// version ends when the level changes. tried is true once the bots have been set on it, and far is their answer.
	version    context.Context
	endVersion context.CancelFunc
	tried      bool
	far        []making.FarGoal

	saver *saver
	// draft is the level as it was last stored. fresh is true if it was made for this screen.
	draft workshop.Draft
	fresh bool
	// unsaved is true from a change until a save is on its way, and saving until that has answered.
	unsaved, saving bool
	closed          chan struct{}
}

func newEditor(p *Pages, draft workshop.Draft) *editor {
	level := game.Decode(draft.Content)
	e := &editor{
		pages:   p,
		Editor:  making.NewEditor(level),
		palette: newPalette(),
		cursor:  match3.Pos{Row: (level.Board.Rows() - 1) / 2, Col: (level.Board.Cols() - 1) / 2},
		saver:   &saver{Services: p.Services, draft: draft, filed: draft.Content},
		draft:   draft,
		closed:  make(chan struct{}),
	}
	e.version, e.endVersion = context.WithCancel(context.Background())
	e.check()
	return e
}

func (e *editor) check() {
	e.checked = e.Level()
	e.content = game.Encode(e.checked)
	e.saver.newest.Store(new(e.checked))
	e.goals, e.fault = making.Check(e.checked)
	e.moveCursor(0, 0)
	e.palette.colour = min(e.palette.colour, match3.Colour(e.checked.Colours))
}

func (e *editor) Update(msg tea.Msg) tea.Cmd {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case saved:
		if msg.by != e {
			return nil
		}
		e.saving = false
		if !e.pages.Failed(msg.err) {
			e.adopt(msg.draft)
		}
	case reached:
		if msg.of == e.version {
			e.far = msg.far
		}
	case tui.Shown, tui.Changed:
		if draft, err := e.pages.Levels.Draft(e.draft.Code); err == nil && draft.Revision == e.draft.Revision {
			e.draft = draft // a test run may have proved it
		}
	case tui.Pointer:
		e.point(msg)
	case tea.KeyPressMsg:
		cmd = e.press(msg)
	}
	return tea.Batch(cmd, e.noteChanges())
}

func (e *editor) layout() gems.Layout {
	layout := gems.Layout{Theme: gems.Theme{Tint: tint}, Grid: e.Level().Board, Cursor: e.cursor}
	if e.fault != nil && e.fault.Cell != nil {
		layout.Warning = gems.Warning{Cells: []match3.Pos{*e.fault.Cell}, Sign: '!', Imminent: true}
	}
	return layout
}

func (e *editor) point(pointer tui.Pointer) {
	at, onBoard := e.layout().CellAt(pointer)
	switch {
	case pointer.Action == tui.Press && onBoard:
		e.cursor, e.choosing = at, false
		e.paint()
	case pointer.Action == tui.Press: // on the frame: it is no stroke yet, and must not carry the last one on
		e.Lay(e.palette.brush(), at)
	case pointer.Action == tui.Drag && onBoard && e.palette.brush().Kind != match3.Portal:
		// A quick drag is reported only here and there.
		for e.cursor != at {
			e.moveCursor(towards(e.cursor.Col, at.Col), towards(e.cursor.Row, at.Row))
			e.Drag(e.cursor)
		}
	}
}

func towards(from, to int) int { return min(max(to-from, -1), 1) }

func (e *editor) moveCursor(dx, dy int) {
	board := e.Level().Board
	e.cursor.Col = min(max(e.cursor.Col+dx, 0), board.Cols()-1)
	e.cursor.Row = min(max(e.cursor.Row+dy, 0), board.Rows()-1)
}

// paint turns to a portal's other end once one has been drawn.
func (e *editor) paint() {
	brush := e.palette.brush()
	e.Press(brush, e.cursor)
	if brush.Kind == match3.Portal && e.Level().Board.At(e.cursor).Has(match3.Portal) {
		e.palette.nextVariant()
	}
}

var shiftedArrows = map[string][2]int{
	"shift+left": {-1, 0}, "shift+right": {1, 0}, "shift+up": {0, -1}, "shift+down": {0, 1},
}

func (e *editor) press(msg tea.KeyPressMsg) tea.Cmd {
	key := tui.Pressed(msg)
	dx, dy := tui.Direction(msg)
	step, drags := shiftedArrows[key]
	wasDragging := e.dragging
	e.dragging = drags && !e.choosing
	switch {
	case e.choosing && (tui.Chosen(msg) || key == "esc" || key == "tab"):
		e.choosing, e.palette.typed = false, ""
	case e.choosing && msg.Text != "":
		e.palette.find(key, e.pages.Say)
	case e.choosing:
		e.palette.move(dx + dy*e.arrange(e.pages.Area()).perRow)
	case e.dragging:
		if !wasDragging {
			e.Lay(e.palette.brush(), e.cursor)
		}
		e.moveCursor(step[0], step[1])
		e.Drag(e.cursor)
	case key == "up" && e.cursor.Row == 0:
		return e.pages.KeyMenu()
	case dx != 0 || dy != 0:
		e.moveCursor(dx, dy)
	case tui.Chosen(msg):
		e.paint()
	case key == "esc":
		return e.leave()
	default:
		return e.shortcut(key)
	}
	return nil
}

func (e *editor) shortcut(key string) tea.Cmd {
	for _, tool := range e.tools() {
		if tool.Key == key {
			return tool.Do()
		}
	}
	switch colour, _ := strconv.Atoi(key); {
	case key == "backspace", key == "delete":
		e.Lay(making.Brush{}, e.cursor)
	case key == "[", key == "]":
		e.palette.move(2*strings.Index("[]", key) - 1)
	case colour >= 1 && colour <= e.Level().Colours:
		e.palette.setColour(match3.Colour(colour))
	}
	return nil
}

var mirrorNames = [making.MirrorCount]words.Text{"mirror", "mirror ←→", "mirror ↑↓", "mirror +"}

// tools are what the keys do, most useful first.
func (e *editor) tools() []tui.Item {
	tool := func(key string, label words.Text, do func()) tui.Item {
		return tui.Item{Key: key, Label: label, Do: func() tea.Cmd {
			do()
			return nil
		}}
	}
	tools := []tui.Item{
		tool("tab", "pieces", func() { e.choosing = !e.choosing }),
		{Key: "g", Label: "goals", Do: func() tea.Cmd { return e.pages.Push(e.settings()) }},
		{Key: "r", Label: "test", Do: e.run},
		{Key: "o", Label: "bots", Do: e.askBots},
		tool("u", "undo", func() { e.Undo() }),
		tool("y", "redo", func() { e.Redo() }),
		tool("m", mirrorNames[e.Mirror], func() { e.Mirror = (e.Mirror + 1) % making.MirrorCount }),
		tool("f", "fill", func() { e.Fill(e.palette.brush(), e.cursor) }),
		tool("c", "colour", func() { e.palette.setColour(e.palette.colour%match3.Colour(e.Level().Colours) + 1) }),
		tool("n", "variant", e.palette.nextVariant),
		tool("i", "pick up", func() { e.palette.take(making.BrushOf(e.Level().Board.At(e.cursor))) }),
	}
	if e.pages.File == nil {
		tools = append(tools, tui.Item{Key: "s", Label: "publish", Do: e.publish})
	}
	return tools
}

// playable shows the level's fault, if it has one, and puts the cursor there.
func (e *editor) playable() bool {
	if e.fault == nil {
		return true
	}
	if e.fault.Cell != nil {
		e.cursor = *e.fault.Cell
	}
	e.pages.Failed(e.fault)
	return false
}

func (e *editor) run() tea.Cmd {
	if !e.playable() {
		return nil
	}
	e.fresh = false
	return e.whenSaved(func() tea.Cmd { return e.pages.start(cabinet.DraftPrefix + e.draft.Code) })
}

func (e *editor) askBots() tea.Cmd {
	if !e.playable() {
		return nil
	}
	return e.pages.Push(newBots(e))
}
