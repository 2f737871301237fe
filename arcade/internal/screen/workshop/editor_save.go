package workshop

import (
	"bytes"
	"context"
	"reflect"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/words"
)

// saveDelay gathers quick strokes into one write.
const saveDelay = 500 * time.Millisecond

// saved is the answer to a save that the editor made by itself.
type saved struct {
	by    *editor
	draft workshop.Draft
	err   error
}

// noteChanges checks the level if it has changed, and has it saved soon. Once it is, the bots try it.
func (e *editor) noteChanges() tea.Cmd {
	if !reflect.DeepEqual(e.Level(), e.checked) {
		e.check()
		e.endVersion()
		e.version, e.endVersion = context.WithCancel(context.Background())
		e.unsaved, e.tried, e.far = true, false, nil
	}
	switch {
	case e.saving:
		return nil
	case !e.unsaved:
		return e.tryReach()
	}
	e.unsaved, e.saving = false, true
	return func() tea.Msg {
		select {
		case <-e.closed:
			return nil
		case <-time.After(saveDelay):
		}
		draft, err := e.saver.save()
		return saved{e, draft, err}
	}
}

func (e *editor) adopt(draft workshop.Draft) {
	if draft.Code != e.draft.Code {
		e.pages.Notify("Another connection has changed this level, so your version is now a new draft.")
	} else if draft.Revision < e.draft.Revision {
		return
	}
	e.draft = draft
}

// whenSaved stores the level now, and then goes on.
func (e *editor) whenSaved(then func() tea.Cmd) tea.Cmd {
	e.check()
	var draft workshop.Draft
	return e.pages.Await(func() (err error) {
		draft, err = e.saver.save()
		return err
	}, func() tea.Cmd {
		e.adopt(draft)
		return then()
	})
}

// Close makes the editor a [tui.Closer], so that a dropped connection loses no stroke.
func (e *editor) Close() {
	close(e.closed)
	e.endVersion()
	draft, _ := e.saver.save() // nobody is left to tell
	if e.pages.File != nil || e.untouched() && draft.Revision == 0 {
		_ = e.pages.Levels.Delete(draft.Code) // if not, it is one more draft
	}
}

// untouched reports whether the draft is new, and nothing has been done with it.
func (e *editor) untouched() bool { return e.fresh && e.draft.Revision == 0 && e.stored() }

// stored reports whether the draft has the level as it is now.
func (e *editor) stored() bool { return bytes.Equal(e.content, e.draft.Content) }

// Place makes the editor a [tui.Place].
func (e *editor) Place() string {
	if e.untouched() {
		return "edit"
	}
	return "edit " + e.draft.Code
}

// leave asks first if there is work that cannot be stored.
func (e *editor) leave() tea.Cmd {
	p := e.pages
	closeEditor := func() tea.Cmd { return p.Close(e) }
	e.check()
	var problem error
	return p.Await(func() error {
		_, problem = e.saver.save()
		return nil
	}, func() tea.Cmd {
		if problem == nil && p.File != nil && e.fault != nil {
			problem = e.fault
		}
		if problem == nil {
			return closeEditor()
		}
		text := words.Join(" ", words.Sentence(words.Of(problem)), "If you leave, your last changes are lost.")
		return p.Confirm("Not saved", text, "Leave", closeEditor)
	})
}
