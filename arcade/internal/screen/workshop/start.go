package workshop

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	game "gemfall/arcade/internal/cabinet/workshop"
	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
)

// newLevel asks what to start from, if there is anything but a blank board.
func (p *Pages) newLevel() tea.Cmd {
	passed := p.passedLevels()
	if len(passed) == 0 {
		return p.Edit("")
	}
	list := &levelList{pages: p, title: "Start from", levels: passed, blank: "A blank board"}
	list.choose = func(level *rules.Level) tea.Cmd {
		if level == nil {
			return tea.Batch(p.Pop(), p.Edit(""))
		}
		copied := *level
		copied.ID, copied.Name, copied.Tip, copied.Hard = 1, "", "", false
		copied.Translations = nil
		create := func() (workshop.Draft, error) { return p.Levels.Create(game.Encode(copied)) }
		return tea.Batch(p.Pop(), p.editNew(create))
	}
	return p.Push(list)
}

// passedLevels lists those of the campaign that the player has won.
func (p *Pages) passedLevels() (levels []rules.Level) {
	cab, progress := p.Cabinet("campaign"), p.Progress()
	if cab == nil {
		return nil
	}
	for _, board := range cab.Boards {
		number, isLevel := campaign.LevelBoards.Member(board.Name)
		if best, _ := progress.Best(board.Name); !isLevel || best.Tier != campaign.WinTier {
			continue
		}
		if plan, err := cab.Solo.Plan(&cabinet.Ledger{Progress: progress}, number); err == nil {
			levels = append(levels, plan.Config.(rules.Config).Level)
		}
	}
	return levels
}

// levelList offers a blank board and some levels, with a picture of the one under the cursor.
type levelList struct {
	pages        *Pages
	title, blank words.Text
	levels       []rules.Level
	// choose is given nil for the blank board.
	choose func(*rules.Level) tea.Cmd
	menu   tui.Menu
}

func (l *levelList) items() []tui.Item {
	items := []tui.Item{{Label: l.blank, Do: func() tea.Cmd { return l.choose(nil) }}}
	for i, level := range l.levels {
		label := words.Format("%s  %s", words.Number(level.ID), words.Lookup(level.Name))
		items = append(items, tui.Item{Label: label, Do: func() tea.Cmd { return l.choose(&l.levels[i]) }})
	}
	return items
}

func (l *levelList) Update(msg tea.Msg) tea.Cmd { return l.menu.Update(msg, l.items()) }

func (l *levelList) Chrome() tui.Chrome { return l.pages.chrome(l.title, tui.MenuKeys...) }

func (l *levelList) Draw(c term.Canvas) {
	preview, list := beside(c)
	l.menu.Draw(tui.ListCard(list, l.title, tint), l.items())
	if i := l.menu.Cursor - 1; i >= 0 && i < len(l.levels) {
		drawPreview(preview, l.levels[i].Board)
	}
}
