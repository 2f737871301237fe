// Package catalog knows what the arcade serves: its cabinets, their boards and the
// editions of their levels, and what else the operator's files give. It knows no player.
package catalog

import (
	"slices"
	"sync/atomic"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/event"
	"gemfall/arcade/internal/usertext"
	"gemfall/storage"
)

// Content is what the operator's files give, and a reload replaces.
type Content struct {
	Cabinets []*cabinet.Cabinet
	// Regions are what players may play for; none means the world's countries.
	Regions []string
	// Welcome is the operator's greeting and rules.
	Welcome string
	Refused usertext.Blocklist
}

// Service is safe for concurrent use.
type Service struct {
	Revised event.Topic[Revised]

	store   *storage.Store
	current atomic.Pointer[snapshot]
}

// snapshot is one reading of the operator's files. It never changes.
type snapshot struct {
	Content
	boards  []cabinet.Board
	byName  map[cabinet.BoardName]cabinet.Board
	byLevel map[string]cabinet.Board
}

// New returns the service. Its content is served at once, and noted by [Service.Adopt].
func New(store *storage.Store, content Content) *Service {
	s := &Service{store: store}
	s.current.Store(newSnapshot(content))
	return s
}

func newSnapshot(content Content) *snapshot {
	snap := &snapshot{
		Content: content,
		byName:  map[cabinet.BoardName]cabinet.Board{},
		byLevel: map[string]cabinet.Board{},
	}
	for _, c := range content.Cabinets {
		if c.Rated() {
			snap.boards = append(
				snap.boards,
				cabinet.Board{Name: c.RatingBoard(), Title: c.Title, Unit: "Rating", Rating: true},
			)
		}
		snap.boards = append(snap.boards, c.Boards...)
	}
	for _, board := range snap.boards {
		snap.byName[board.Name] = board
		if board.Level != (cabinet.Level{}) {
			snap.byLevel[board.Level.Name()] = board
		}
	}
	return snap
}

// Content is what is served.
func (s *Service) Content() Content { return s.current.Load().Content }

// Cabinets lists the games.
func (s *Service) Cabinets() []*cabinet.Cabinet { return s.current.Load().Cabinets }

// Cabinet finds a game by its name, or returns nil.
func (s *Service) Cabinet(name string) *cabinet.Cabinet {
	for _, c := range s.Cabinets() {
		if c.Name == name {
			return c
		}
	}
	return nil
}

// Boards lists the cabinets' leaderboards, in their order.
func (s *Service) Boards() []cabinet.Board { return s.current.Load().boards }

// MainBoards lists those that are not one of a series.
func (s *Service) MainBoards() []cabinet.Board {
	return slices.DeleteFunc(slices.Clone(s.Boards()), cabinet.Board.InSeries)
}

// Find looks up a cabinet's board, or that of a level's earlier edition.
func (s *Service) Find(name cabinet.BoardName) (cabinet.Board, bool) {
	if board, ok := s.current.Load().byName[name]; ok {
		return board, true
	}
	return s.findEdition(name)
}

// BoardOf finds the board that a level has now, in whichever edition is served.
func (s *Service) BoardOf(level cabinet.Level) (cabinet.Board, bool) {
	board, ok := s.current.Load().byLevel[level.Name()]
	return board, ok
}

// Welcome is the operator's greeting and rules, or "".
func (s *Service) Welcome() string { return s.current.Load().Welcome }

// CheckWords refuses words that the operator does not allow.
func (s *Service) CheckWords(text string) error { return s.current.Load().Refused.Check(text) }
