package workshop

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
	making "gemfall/engine/workshop"
)

const (
	usualPanelWidth, touchedPanelWidth = 28, 41

	statusRows    = 2
	usualToolRows = 4
	// mainTools is how many the footer of an 80-column window is sure to show.
	mainTools = 4
)

// arrangement is where the parts of the editor go. Those that do not fit have no height.
type arrangement struct {
	board, status, palette, brush, tools term.Rect
	size, iconSize                       gems.Size
	perRow                               int
}

// fitPalette lays the palette out in the largest icons that fit, and returns its height.
func (a *arrangement) fitPalette(w, h int) (rows int) {
	for _, size := range []gems.Size{gems.Medium, gems.Compact} {
		iconW, iconH := size.Piece()
		a.iconSize, a.perRow = size, (w-1)/(iconW+1)
		rows = (len(paletteKinds) + a.perRow - 1) / a.perRow * iconH
		if rows <= h {
			break
		}
	}
	return rows
}

// arrange puts the panel beside the board in a wide window, and else under it.
func (e *editor) arrange(area term.Rect) (a arrangement) {
	board, panelWidth, toolRows := e.Level().Board, usualPanelWidth, usualToolRows
	if e.pages.Look().Touch { // where the tools are the page's buttons, and few rows of pieces fit
		panelWidth, toolRows = touchedPanelWidth, 0
	}
	if w, _ := gems.Compact.Box(board); area.W < w+panelWidth+2 || area.W < 64 {
		return e.arrangeNarrow(area, toolRows)
	}
	const brushRows, panelRows = 4, 22
	a.size = gems.Fit(board, area.W-panelWidth-1, area.H-statusRows)
	w, h := a.size.Box(board)
	page := area.Centered(max(w+2, 52)+panelWidth, max(h+statusRows, panelRows))
	left := page.W - panelWidth
	a.board = term.Rect{X: page.X, Y: page.Y, W: left, H: page.H - statusRows}
	a.status = term.Rect{X: page.X + 1, Y: page.Y + a.board.H, W: left - 2, H: statusRows}
	x, y := page.X+left, page.Y+max(page.H-panelRows, 0)/2+1
	a.palette = term.Rect{X: x, Y: y, W: panelWidth, H: a.fitPalette(panelWidth, page.H-1-brushRows-toolRows)}
	a.brush = term.Rect{X: x + 1, Y: y + a.palette.H + 1, W: panelWidth - 2, H: brushRows - 1}
	a.tools = term.Rect{X: x + 1, Y: a.brush.Y + brushRows, W: panelWidth - 1, H: toolRows}
	if toolRows == 0 { // the palette's tall rows push the foot of the page out of sight
		a.status = term.Rect{X: a.brush.X, Y: a.brush.Y + a.brush.H, W: a.brush.W, H: statusRows}
	}
	return a
}

// arrangeNarrow leaves the tools to the keys in a low window, where the palette covers the board while it is in use.
func (e *editor) arrangeNarrow(area term.Rect, toolRows int) (a arrangement) {
	const brushRows = 1
	board := e.Level().Board
	room := area.H - statusRows - brushRows
	a.size = gems.Fit(board, area.W, room-a.fitPalette(area.W, 0))
	if e.pages.Look().Images() { // where the board takes what room is left, so the pieces can be large
		a.size = gems.Compact
	}
	_, h := a.size.Box(board)
	rows := a.fitPalette(area.W, room-h)
	if rows > room-h && !e.choosing {
		rows = 0
	}
	a.board = term.Rect{W: area.W, H: max(room-rows, h)}
	if a.board.H >= h+toolRows {
		a.board.H -= toolRows
		a.tools = term.Rect{X: 1, Y: a.board.H, W: area.W - 1, H: toolRows}
	}
	a.palette = term.Rect{Y: room - rows, W: area.W, H: rows}
	a.brush = term.Rect{X: 1, Y: room, W: area.W - 2, H: brushRows}
	a.status = term.Rect{X: 1, Y: room + brushRows, W: area.W - 2, H: statusRows}
	return a
}

func (e *editor) Chrome() tui.Chrome {
	touch := e.pages.Look().Touch
	keys := []tui.Key{{Name: "space", Does: "paint"}}
	for _, tool := range e.tools() {
		key := tui.Key{Name: tool.Key, Does: tool.Label}
		if tool.Key == "s" && e.draft.Proved && e.draft.Changed { // it is the next thing to do
			keys = slices.Insert(keys, 1, key)
		} else if tool.Key != "tab" || !touch || e.arrange(e.pages.Area()).palette.H == 0 {
			keys = append(keys, key)
		}
	}
	if touch {
		keys = keys[1:]
	}
	chrome := e.pages.chrome(nameOf(e.Level().Name), keys...)
	chrome.Status, chrome.Back = e.state(), "back"
	if e.choosing {
		chrome.Typing, chrome.Back = true, "board"
		chrome.Keys = []tui.Key{
			{Name: "enter", Does: "take it"}, {Name: tui.Arrows, Does: "move"}, {Name: "a-z", Does: "find by name"},
		}
	}
	return chrome
}

func nameOf(name string) words.Text {
	if name == "" {
		return "Untitled"
	}
	return words.Verbatim(name)
}

// state says where the level stands, for the header.
func (e *editor) state() words.Text {
	switch {
	case e.pages.File != nil && e.fault != nil:
		return "not saved: it has a fault"
	case !e.stored() && e.saving:
		return "saving…"
	case !e.stored():
		return "not saved"
	case e.pages.File != nil:
		return words.Verbatim(e.pages.File.Name())
	case !e.draft.Changed:
		return words.Format("%s · published", e.draft.Code)
	case e.draft.Proved:
		return words.Format("%s · proved", e.draft.Code)
	}
	return words.Format("%s · draft", e.draft.Code)
}

func (e *editor) Draw(c term.Canvas) {
	a := e.arrange(c.Area())
	box := e.layout().Draw(c.Sub(a.board), a.size)
	e.drawMirror(c.Sub(a.board).Sub(box))
	if e.choosing {
		c.Sub(a.board).Dim(tui.Night, 35)
	}
	e.drawPalette(c.Sub(a.palette), a)
	e.drawBrush(c.Sub(a.brush))
	e.drawTools(c.Sub(a.tools))
	e.drawStatus(c.Sub(a.status))
}

// drawMirror marks on the frame where the mirror stands.
func (e *editor) drawMirror(frame term.Canvas) {
	if e.Mirror&making.LeftRight != 0 {
		frame.Set(frame.W/2, 0, '▼', tui.Accent)
		frame.Set(frame.W/2, frame.H-1, '▲', tui.Accent)
	}
	if e.Mirror&making.TopBottom != 0 {
		frame.Set(0, frame.H/2, '▶', tui.Accent)
		frame.Set(frame.W-1, frame.H/2, '◀', tui.Accent)
	}
}

func (e *editor) drawPalette(c term.Canvas, a arrangement) {
	w, h := a.iconSize.Piece()
	c.Fill(c.Area(), ' ', term.Style{Bg: tui.Night})
	tile := func(i int) term.Canvas {
		margin := (c.W - a.perRow*(w+1) - 1) / 2
		return c.Sub(term.Rect{X: margin + i%a.perRow*(w+1), Y: i / a.perRow * h, W: w + 2, H: h})
	}
	chosen := tile(e.palette.chosen)
	if c.Look().Page() {
		chosen.Plate(chosen.Area().Box().Inset(0.4, 0), term.Plate{Fill: tui.Gold})
	}
	for i, kind := range paletteKinds {
		drawBrushIcon(tui.Columns(tile(i), 1, w), e.palette.brushFor(kind), a.iconSize)
		tui.OnClick(tile(i), func() tea.Cmd {
			e.tapPalette(i)
			return nil
		})
	}
	style := tui.Accent
	if e.choosing {
		style = tui.Selected
		chosen.Focus(1, 0)
	}
	if !c.Look().Page() {
		chosen.Fill(term.Rect{W: 1, H: h}, '[', style)
		chosen.Fill(term.Rect{X: w + 1, W: 1, H: h}, ']', style)
	}
}

// tapPalette takes a piece or, if that is in hand, its next colour or variant.
func (e *editor) tapPalette(i int) {
	switch brush := e.palette.brush(); {
	case i != e.palette.chosen:
		e.palette.chosen = i
	case brush.Variants() > 1:
		e.palette.nextVariant()
	case brush.Coloured():
		e.shortcut("c")
	}
	e.choosing = false
}

func drawBrushIcon(c term.Canvas, brush making.Brush, size gems.Size) {
	var theme gems.Theme
	switch {
	case brush.Kind == match3.Empty:
		c.Fill(c.Area(), ' ', term.Style{Bg: tui.Panel})
		c.Center((c.H-1)/2, "×", tui.Bad)
	case brush.Kind == match3.Hole && c.H > 1:
		c.Box(c.Area(), term.Fg(tint))
	case brush.Kind == match3.Hole:
		c.Center(0, "( )", term.Fg(tint))
	case brush.Kind > match3.Hole:
		theme.Emblem(c, 0, 0, size, brush.Kind)
	default:
		theme.Icon(c, 0, 0, size, brush.Sample())
	}
}

func (e *editor) drawBrush(c term.Canvas) {
	name, means := describe(e.palette.brush())
	x := c.Text(0, 0, term.Fit(c.Say(words.Capital(name)), c.W), tui.Bright)
	if c.H > 1 {
		c.Paragraph(1, c.Say(means), tui.Dim)
	} else {
		c.Text(x+1, 0, term.Fit(c.Say(means), c.W-x-1), tui.Dim)
	}
}

// drawTools has all but the main ones, in two columns or, under the board, in four.
func (e *editor) drawTools(c term.Canvas) {
	if c.H == 0 {
		return
	}
	brush, across := e.palette.brush(), 2
	if c.W > usualPanelWidth {
		across = 4
	}
	for i, tool := range e.tools()[mainTools:] {
		w, h := c.W/across, across/2
		button := c.Sub(term.Rect{X: i % across * w, Y: i / across * h, W: w, H: h})
		style := tui.Plain
		if tool.Key == "c" && !brush.Coloured() || tool.Key == "n" && brush.Variants() == 1 {
			style = tui.Dim
		}
		button.Text(button.Text(0, 0, tool.Key, tui.Accent)+1, 0, term.Fit(c.Say(tool.Label), button.W-2), style)
		tui.OnClick(button, func() tea.Cmd { return tea.Batch(tool.Do(), e.noteChanges()) })
	}
}

// drawStatus shows the level's fault, or else what it asks for, with any warning.
func (e *editor) drawStatus(c term.Canvas) {
	if e.fault != nil {
		tui.CenterText(c, 0, words.Sentence(words.Of(e.fault)), tui.Bad)
		return
	}
	tui.CenterText(c, 0, objective(e.checked, e.goals), tui.Plain)
	if warning := e.warning(); warning != "" {
		last := tui.Rows(c, c.H-1, 1)
		last.Fill(last.Area(), ' ', term.Style{})
		last.Center(0, term.Fit(c.Say(warning), c.W), tui.Accent)
	}
}
