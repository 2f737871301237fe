package screentest

import (
	"sync"

	"gemfall/arcade/internal/tui"
	"gemfall/engine"
)

type cancellable interface {
	tui.Scene
	tui.Canceller
}

// Spy is a scene that a test can read, though its display changes it whenever time passes.
type Spy struct {
	cancellable
	mu sync.Mutex
}

// On makes the spy stand in for a scene, and returns it.
func (s *Spy) On(scene tui.Scene) tui.Scene {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.cancellable = scene.(cancellable)
	return s
}

// Show passes a view on to the scene.
func (s *Spy) Show(view engine.View, events []engine.Event) {
	s.Inspect(func(scene tui.Scene) { scene.Show(view, events) })
}

// Inspect calls look while no new view can reach the scene.
func (s *Spy) Inspect(look func(tui.Scene)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	look(s.cancellable)
}
