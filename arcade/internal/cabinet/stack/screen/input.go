package screen

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/stack"
)

type prop struct{ key, label, move string }

var props = [...]prop{{"1", "Hold", stack.Hold}, {"2", "Undo", stack.Undo}, {"3", "Shuffle", stack.Shuffle}}

func (s *scene) Keys() []tui.Key {
	var keys []tui.Key
	for _, p := range props {
		if slices.Contains(s.view.Usable, p.move) {
			keys = append(keys, tui.Key{Name: p.key, Does: p.move})
		}
	}
	if s.trayFull() {
		return append(keys, tui.Key{Name: "g", Does: "give up"})
	}
	return []tui.Key{{Name: tui.Arrows, Does: "move"}, {Name: "space", Does: "take"}, tui.HintKey, {Name: "1-3", Does: "props"}}
}

func (s *scene) Update(msg tea.Msg) {
	if click, ok := msg.(tea.MouseClickMsg); ok && click.Button == tea.MouseLeft {
		s.click(click.X-s.screen.X, click.Y-s.screen.Y)
		return
	}
	key := tui.Pressed(msg)
	if key != "" {
		s.note = ""
	}
	switch dx, dy := tui.Direction(msg); {
	case dx != 0 || dy != 0:
		s.cursor = hop(s.stops(), s.cursor, point{dx, dy})
	case tui.Chosen(msg):
		s.play(stack.Take(s.cursor.id))
	case key == "t":
		s.hint()
	case key == "u":
		s.play(stack.Undo)
	case key == "g" && s.trayFull():
		s.play(engine.Forfeit)
	}
	for _, p := range props {
		if key == p.key {
			s.play(p.move)
		}
	}
}

func (s *scene) play(move string) {
	if err := s.stage.Play(move); err != nil {
		s.note = tui.Sentence(err)
	}
}

func (s *scene) click(x, y int) {
	l := s.layout
	s.note = ""
	for i, box := range l.props {
		if box.Contains(x, y) {
			s.play(props[i].move)
			return
		}
	}
	for i, tile := range s.view.Held {
		if l.slot(l.held, i).Contains(x, y) {
			s.take(tile.ID)
			return
		}
	}
	i := s.pile.topAt(l.tile, x-l.window.X+s.scroll.w, y-l.window.Y+s.scroll.h)
	switch {
	case i < 0 || !l.window.Contains(x, y):
	case s.pile[i].Free:
		s.take(s.pile[i].ID)
	default:
		s.note = "That tile is covered."
	}
}

func (s *scene) take(id int) {
	s.pointAt(id)
	s.play(stack.Take(id))
}

func (s *scene) pointAt(id int) {
	s.cursor.id = id
	s.settleCursor()
}

// hint points out the shortest triple among free tiles. It looks no deeper, so
// that the digging is left to the player.
func (s *scene) hint() {
	var waiting, onOffer [stack.MaxKinds + 1]int
	for _, tile := range s.view.Tray {
		waiting[tile.Kind]++
	}
	tiles := slices.DeleteFunc(slices.Concat(s.view.Held, s.view.Pile), func(t stack.Tile) bool { return !t.Free })
	for _, tile := range tiles {
		onOffer[tile.Kind]++
	}
	room := stack.TraySize - len(s.view.Tray)
	tiles = slices.DeleteFunc(tiles, func(t stack.Tile) bool { return 3-waiting[t.Kind] > min(onOffer[t.Kind], room) })
	if len(tiles) == 0 {
		s.note = "No free triple: dig, or use a prop."
		return
	}
	s.pointAt(slices.MaxFunc(tiles, func(a, b stack.Tile) int { return waiting[a.Kind] - waiting[b.Kind] }).ID)
	s.note = "This one leads to a triple."
}
