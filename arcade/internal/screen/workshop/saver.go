package workshop

import (
	"bytes"
	"errors"
	"sync"
	"sync/atomic"

	game "gemfall/arcade/internal/cabinet/workshop"
	"gemfall/arcade/internal/hall/workshop"
	rules "gemfall/engine/campaign"
	making "gemfall/engine/workshop"
)

// saver stores an editor's newest level, from whichever goroutine asks. Saves that overlap cannot pass each other.
type saver struct {
	Services
	newest atomic.Pointer[rules.Level]

	mu    sync.Mutex
	draft workshop.Draft
	// filed is what the file has, if there is one.
	filed []byte
}

// save waits for the disk, and returns the draft as it then is. A file is given only a
// level without a fault, since one with a fault would keep all its others from loading.
func (s *saver) save() (workshop.Draft, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	level := *s.newest.Load()
	content := game.Encode(level)
	now, gone := s.Levels.Draft(s.draft.Code)
	if gone == nil && now.Revision == s.draft.Revision {
		s.draft = now // it may have been proved or published since
	}
	if !bytes.Equal(content, s.draft.Content) {
		draft, err := s.Levels.Save(s.draft, content)
		// If another connection has changed or deleted the draft, the work of neither is lost.
		if errors.Is(err, workshop.ErrEditedElsewhere) || gone != nil {
			draft, err = s.Levels.Create(content)
		}
		if err != nil {
			return s.draft, err
		}
		s.draft = draft
	}
	if s.File == nil || bytes.Equal(content, s.filed) {
		return s.draft, nil
	}
	if _, fault := making.Check(level); fault != nil {
		return s.draft, nil
	}
	err := s.File.Save(level)
	if err == nil {
		s.filed = content
	}
	return s.draft, err
}
