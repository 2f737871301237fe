package stack

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/screen/stack/tiles"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/stack"
)

type prop struct {
	key   string
	label words.Text
	// does names it in the footer.
	does words.Text
	move string
	// width is its share of [propRowWidth].
	width int
	// icon is the path of a [propIcon].
	icon string
}

var props = [...]prop{
	{"1", "Hold", "hold", stack.Hold, 8, "M10 62 L10 88 90 88 90 62 M50 66 L50 12 M28 33 L50 11 72 33"},
	{"2", "Undo", "undo", stack.Undo, 8, "M14 34 L60 34 C98 34 98 86 60 86 L32 86 M35 12 L13 34 35 56"},
	{
		"3", "Shuffle", "shuffle", stack.Shuffle, 11,
		"M7 27 C52 27 40 73 90 73 M7 73 C52 73 40 27 90 27 M77 11 L93 27 77 43 M77 57 L93 73 77 89",
	},
}

// pileTarget is how the pile was drawn when it was clicked. The other targets are a [prop] and a held [stack.Tile].
type pileTarget struct {
	grid             tiles.Grid
	scrollX, scrollY int
}

var (
	giveUpKey = tui.Key{Name: "g", Does: "give up"}
	// scrollKey is for fingers, which have no cursor to take a large pile along.
	scrollKey = tui.Key{Name: "tab", Does: "more tiles"}
)

func (s *scene) Keys() (keys []tui.Key) {
	look := s.stage.Session.Look()
	switch {
	case s.givingUp:
		return []tui.Key{giveUpKey, {Name: "esc", Does: "play on"}}
	case s.trayFull():
		return append(propKeys(look, s.view.Usable), giveUpKey)
	case look.HasKeys():
		keys = []tui.Key{{Name: tui.Arrows, Does: "move"}, {Name: "space", Does: "take"}}
	}
	keys = append(keys, tui.HintKey)
	if look.Touch {
		if _, ok := s.nextOutOfSight(); ok {
			keys = append(keys, scrollKey)
		}
	}
	if s.opening && look.HasKeys() {
		return append(keys, tui.Key{Name: "esc", Does: "close"})
	}
	return append(keys, propKeys(look, s.view.Props)...)
}

// propKeys is empty for fingers, since the props are buttons already.
func propKeys(look term.Look, moves []string) (keys []tui.Key) {
	for _, p := range props {
		if slices.Contains(moves, p.move) && !look.Touch {
			keys = append(keys, tui.Key{Name: p.key, Does: p.does})
		}
	}
	return keys
}

func (s *scene) Update(msg tea.Msg) {
	if pointer, ok := msg.(tui.Pointer); ok {
		if pointer.Action == tui.Press {
			s.dismiss()
			s.click(pointer)
		}
		return
	}
	key := tui.Pressed(msg)
	// Enter is how people close a card, so there it must not spend a pick.
	onlyCloses := s.opening && key == "enter"
	asked := s.givingUp
	if key != "" {
		s.dismiss()
	}
	switch dx, dy := tui.Direction(msg); {
	case dx != 0 || dy != 0:
		s.cursor = hop(s.stops(), s.cursor, tiles.Point{X: dx, Y: dy})
	case tui.Chosen(msg) && !onlyCloses:
		s.play(stack.Take(s.cursor.id))
	case key == "t":
		s.hint()
	case key == scrollKey.Name:
		if id, ok := s.nextOutOfSight(); ok {
			s.pointAt(id)
		}
	case key == "u":
		s.play(stack.Undo)
	case key == "g" && asked:
		s.play(engine.Forfeit)
	case key == "g":
		s.givingUp = s.trayFull()
	}
	for _, p := range props {
		if key == p.key {
			s.play(p.move)
		}
	}
}

// dismiss clears what shows only until the next key or click, and reports whether that had asked for one.
func (s *scene) dismiss() bool {
	waited := s.opening || s.givingUp
	s.note, s.opening, s.givingUp = "", false, false
	return waited
}

// Cancel lets Esc close the opening card or decline to give up, as any other key does.
func (s *scene) Cancel() bool { return s.dismiss() }

func (s *scene) play(move string) {
	if err := s.stage.Play(move); err != nil {
		s.note = words.Sentence(words.Of(err))
	}
}

func (s *scene) click(at tui.Pointer) {
	switch target := at.Target.(type) {
	case prop:
		s.play(target.move)
	case stack.Tile:
		s.take(target.ID)
	case pileTarget:
		switch i := s.pile.TopAt(target.grid, at.X+target.scrollX, at.Y+target.scrollY); {
		case i < 0:
		case s.pile[i].Free:
			s.take(s.pile[i].ID)
		default:
			s.note = "That tile is covered."
		}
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

const hintNote words.Text = "This one leads to a triple."

// hint points out the shortest triple among free tiles. It looks no deeper, so
// that the digging is left to the player.
func (s *scene) hint() {
	var waiting, onOffer [stack.MaxKinds + 1]int
	for _, tile := range s.view.Tray {
		waiting[tile.Kind]++
	}
	free := slices.DeleteFunc(slices.Concat(s.view.Held, s.view.Pile), func(t stack.Tile) bool { return !t.Free })
	for _, tile := range free {
		onOffer[tile.Kind]++
	}
	room := stack.TraySize - len(s.view.Tray)
	free = slices.DeleteFunc(free, func(t stack.Tile) bool { return 3-waiting[t.Kind] > min(onOffer[t.Kind], room) })
	if len(free) == 0 {
		s.note = "No free triple: dig, or use a prop."
		return
	}
	s.pointAt(slices.MaxFunc(free, func(a, b stack.Tile) int { return waiting[a.Kind] - waiting[b.Kind] }).ID)
	s.note = hintNote
}
