package workshop

import (
	"context"
	"encoding/json"

	tea "charm.land/bubbletea/v2"

	game "gemfall/arcade/internal/cabinet/workshop"
	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	making "gemfall/engine/workshop"
)

// Levels is what the screens ask of the hall's Workshop.
type Levels interface {
	Browse(workshop.Query) ([]workshop.Level, error)
	Level(code string) (workshop.Level, error)
	Like(code string, on bool) (workshop.Level, error)

	Own() ([]workshop.Draft, error)
	Draft(code string) (workshop.Draft, error)
	Create(level json.RawMessage) (workshop.Draft, error)
	Remix(code string) (workshop.Draft, error)
	Save(draft workshop.Draft, level json.RawMessage) (workshop.Draft, error)
	Delete(code string) error

	CheckText(text string) error
	Work(ctx context.Context, step func() bool) (more bool, err error)
	Publish(code string) (workshop.Level, error)
	Unpublish(code string) (string, error)
}

// Services are all that the screens need.
type Services struct {
	Levels Levels
	// ReportLevel complains of a level's words or, with board, of its drawing.
	ReportLevel func(code string, board bool) error
	Follow      func(name string) error
	// File is set only for [Pages.EditFile].
	File File
}

// Pages opens the Workshop's screens for one visit.
type Pages struct {
	*tui.Session
	Services
}

// New returns a visit's pages.
func New(session *tui.Session, services Services) *Pages { return &Pages{session, services} }

func (p *Pages) chrome(title words.Text, keys ...tui.Key) tui.Chrome {
	return tui.Chrome{Title: title, Keys: keys, Cabinet: p.Cabinet(game.Name)}
}

// Browse opens the list of levels.
func (p *Pages) Browse() tea.Cmd { return p.Push(&browser{pages: p}) }

// OwnLevels opens the list of the player's own levels, with the cursor on one.
func (p *Pages) OwnLevels(code string) tea.Cmd {
	return p.Push(&browser{pages: p, shelf: ownShelf, wanted: code})
}

// Play starts a level over the list, which has it first if it is a published one.
func (p *Pages) Play(name string) tea.Cmd {
	list := &browser{pages: p}
	if level, err := p.Levels.Level(name); err == nil {
		list.pinned = level.Code
	}
	return tea.Batch(p.Push(list), p.start(name))
}

func (p *Pages) start(name string) tea.Cmd {
	return p.Open(tui.ToGame{Cabinet: game.Name, Level: name})
}

// Edit opens one of the player's levels in the editor or, without a code, a blank one.
// Somebody else's level is offered as the start of a new one.
func (p *Pages) Edit(code string) tea.Cmd {
	if p.Look().Spoken {
		return p.Report(
			words.Error("the editor is a picture; write a level file, and send it with the command draft add"),
		)
	}
	if code == "" {
		return p.editNew(func() (workshop.Draft, error) { return p.Levels.Create(game.Encode(making.Blank())) })
	}
	draft, err := p.Levels.Draft(code)
	if err == nil {
		return p.Push(newEditor(p, draft))
	}
	level, missing := p.Levels.Level(code)
	if missing != nil {
		return p.Report(err)
	}
	text := words.Format("%s made this level. You can start one of your own from it, which credits them.", level.Maker)
	return p.Ask(words.Verbatim(level.Name), text, p.remixItem(level))
}

func (p *Pages) remixItem(level workshop.Level) tui.Item {
	return tui.Item{Label: "Start a level from this one", Do: func() tea.Cmd {
		return p.editNew(func() (workshop.Draft, error) { return p.Levels.Remix(level.Code) })
	}}
}

// editNew opens a draft that is dropped again if nothing is done with it.
func (p *Pages) editNew(create func() (workshop.Draft, error)) tea.Cmd {
	var draft workshop.Draft
	return p.Await(func() (err error) {
		draft, err = create()
		return err
	}, func() tea.Cmd {
		e := newEditor(p, draft)
		e.fresh = true
		return p.Push(e)
	})
}

// Like likes a level.
func (p *Pages) Like(code string) tea.Cmd { return p.setLike(code, true, nil) }

func (p *Pages) setLike(code string, on bool, then func()) tea.Cmd {
	var level workshop.Level
	return p.Await(func() (err error) {
		level, err = p.Levels.Like(code, on)
		return err
	}, func() tea.Cmd {
		if on {
			p.Notify(words.Format("You like %s, by %s.", level.Name, level.Maker))
		}
		if then != nil {
			then()
		}
		return nil
	})
}

func (p *Pages) share(level workshop.Level) tea.Cmd {
	line := words.Format("%s: a Gemfall level by %s (%s)", level.Name, level.Maker, grades[level.Grade].word)
	return p.Open(tui.ToShare{Lines: []words.Text{line}, Screen: game.Name + " " + level.Code})
}
