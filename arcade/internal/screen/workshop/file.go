package workshop

import (
	tea "charm.land/bubbletea/v2"

	game "gemfall/arcade/internal/cabinet/workshop"
	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
	making "gemfall/engine/workshop"
)

// File is a level file on the machine that the player sits at.
type File interface {
	Name() string
	// Levels reads it afresh. One that is not there yet has none.
	Levels() ([]rules.Level, error)
	// Save puts a level that has no fault in place of that with its id.
	Save(rules.Level) error
}

// EditFile opens the list of a file's levels as a visit's first screen, and the editor if there is no choice.
func (p *Pages) EditFile() tea.Cmd {
	list := &fileList{levelList{pages: p, title: words.Verbatim(p.File.Name()), blank: "Add a level"}}
	list.choose = list.edit
	cmd := p.Push(list)
	switch len(list.levels) {
	case 0:
		return tea.Batch(cmd, list.edit(nil))
	case 1:
		return tea.Batch(cmd, list.edit(&list.levels[0]))
	}
	list.menu.Cursor = 1
	return cmd
}

type fileList struct{ levelList }

// edit also keeps the level as a draft, which is what a test run plays.
func (l *fileList) edit(chosen *rules.Level) tea.Cmd {
	level := making.Blank()
	if chosen != nil {
		level = *chosen
	} else if n := len(l.levels); n > 0 {
		level.ID, level.World = l.levels[n-1].ID+1, l.levels[n-1].World
	}
	return l.pages.editNew(func() (workshop.Draft, error) { return l.pages.Levels.Create(game.Encode(level)) })
}

func (l *fileList) Update(msg tea.Msg) tea.Cmd {
	if key := tui.Pressed(msg); key == "q" || key == "esc" {
		return tea.Quit
	}
	if msg == (tui.Shown{}) {
		levels, err := l.pages.File.Levels()
		if !l.pages.Failed(err) {
			l.levels = levels
		}
	}
	return l.levelList.Update(msg)
}

func (l *fileList) Chrome() tui.Chrome {
	chrome := l.levelList.Chrome()
	chrome.Back, chrome.Status = "leave", words.Plural(len(l.levels), "%d level", "%d levels")
	return chrome
}
