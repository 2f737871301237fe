package workshop

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
)

// form is a page of a level's settings. Each change goes straight into the editor, where it can be undone.
type form struct {
	editor *editor
	title  words.Text
	items  func(rules.Level) []tui.Item
	menu   tui.Menu
}

func (f *form) Update(msg tea.Msg) tea.Cmd {
	e := f.editor
	if !e.pages.OnTop(f) {
		return nil
	}
	return tea.Batch(f.menu.Update(msg, f.items(e.Level())), e.noteChanges())
}

func (f *form) Chrome() tui.Chrome {
	chrome := f.editor.pages.chrome(f.title,
		tui.Key{Name: tui.LeftRight, Does: "change"},
		tui.Key{Name: "enter", Does: "type or open"},
		tui.Key{Name: tui.UpDown, Does: "move"})
	chrome.Status = f.editor.state()
	if f.editor.pages.Look().Touch { // each row has its own arrows
		chrome.Keys = nil
	}
	return chrome
}

func (f *form) Draw(c term.Canvas) {
	e := f.editor
	preview, list := beside(tui.Rows(c, 0, c.H-statusRows))
	drawPreview(preview, e.Level().Board)
	items := f.items(e.Level())
	inside := tui.ListCard(tui.Centered(list, list.W, len(items)+2), f.title, tint)
	f.menu.Draw(inside, items)
	e.drawStatus(tui.Rows(c, c.H-statusRows, statusRows))
}

// change is [making.Editor.Change] for a row of a form.
func (e *editor) change(edit func(*rules.Level)) tea.Cmd {
	e.Change(edit)
	return e.noteChanges()
}

// span is the values that a number may take, and how far an arrow moves it.
type span struct{ least, most, step int }

// number is a row whose value is stepped with the arrows, or typed after Enter.
func (e *editor) number(label words.Text, value int, s span, set func(*rules.Level, int)) tui.Item {
	put := func(n int) tea.Cmd { return e.change(func(level *rules.Level) { set(level, n) }) }
	typed := func(text string) tea.Cmd {
		n, err := strconv.Atoi(strings.NewReplacer(",", "", " ", "").Replace(text))
		if err != nil || n < s.least || n > s.most {
			return e.pages.Report(words.Errorf("give a whole number from %d to %d", s.least, s.most))
		}
		return tea.Batch(put(n), e.pages.Pop())
	}
	return tui.Item{
		Label:  label,
		Value:  words.Format("%d", value),
		Adjust: func(by int) tea.Cmd { return put(min(max(value+by*s.step, s.least), s.most)) },
		Do: func() tea.Cmd {
			const digits = 12
			return e.pages.Push(&tui.Prompt{
				Title:  label,
				Text:   words.Format("From %d to %d.", s.least, s.most),
				Field:  tui.NewField(digits, strconv.Itoa(value)),
				Submit: typed,
			})
		},
	}
}

// zeroIs gives a row of [editor.number] a word for the value 0.
func zeroIs(word words.Text, value int, item tui.Item) tui.Item {
	if value == 0 {
		item.Value = word
	}
	return item
}

// choice is a row that goes round some options.
func choice[T comparable](e *editor, label words.Text, value T, options []T,
	name func(T) words.Text, set func(*rules.Level, T),
) tui.Item {
	return tui.Item{Label: label, Value: name(value), Adjust: func(by int) tea.Cmd {
		next := options[tui.Cycle(max(slices.Index(options, value), 0), by, len(options))]
		return e.change(func(level *rules.Level) { set(level, next) })
	}}
}

// askText asks for a line that others will read, and then goes on, if then is not nil.
func (e *editor) askText(label words.Text, value string, most int, set func(*rules.Level, string), then func() tea.Cmd,
) tea.Cmd {
	p := e.pages
	submit := func(typed string) tea.Cmd {
		text := strings.Join(strings.Fields(typed), " ")
		if p.Failed(p.Levels.CheckText(text)) {
			return nil
		}
		cmd := tea.Batch(e.change(func(level *rules.Level) { set(level, text) }), p.Pop())
		if then != nil && text != "" {
			return tea.Batch(cmd, then())
		}
		return cmd
	}
	return p.Push(&tui.Prompt{
		Title:  label,
		Text:   words.Plural(most, "Up to %d character.", "Up to %d characters."),
		Field:  tui.NewField(most, value),
		Submit: submit,
	})
}

// text is a row for [editor.askText].
func (e *editor) text(label words.Text, value string, most int, set func(*rules.Level, string)) tui.Item {
	return tui.Item{Label: label, Value: words.Verbatim(value), Do: func() tea.Cmd {
		return e.askText(label, value, most, set, nil)
	}}
}

// action is a row that makes one change.
func (e *editor) action(label words.Text, edit func(*rules.Level)) tui.Item {
	return tui.Item{Label: label, Color: tui.Blue, Do: func() tea.Cmd { return e.change(edit) }}
}

func heading(label words.Text) tui.Item { return tui.Item{Label: label, Heading: true} }
