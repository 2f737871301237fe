package stack

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gemfall/arcade/internal/screen/stack/tiles"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/stack"
)

// Commands implements [tui.Narrator].
func (*scene) Commands() words.Text {
	return `take 12: take a free tile by its number.
take heart, or just heart: take the free heart that has the most under it.
free, tray, props: say those again.
covered: say every covered face that shows.
hint: name a tile that leads to a triple.
hold, undo, shuffle: use a prop.`
}

// Speak gives each free tile a line, so that after a move only the new ones are read out.
// It tells of the pile as it is drawn, and so of no face that eyes could not see.
func (s *scene) Speak(c term.Canvas) {
	message, _ := s.message(c.Look(), beyond{})
	if message == hintNote {
		message = s.sayHint()
	}
	tui.Speak(c, message)
	if s.view.Waiting {
		tui.Speak(c, s.goal())
		tui.Speak(c, "Type take and the number or name of a free tile.")
	}
	tui.Speak(c, s.sayTray())
	now := figuresOf(s.view)
	tui.Speak(c, words.Plural(now.left, "%d tile left. Score %d.", "%d tiles left. Score %d.", now.left, now.score))
	tui.Speak(c, s.sayFree())
	tui.Speak(c, s.sayProps())
	if rival := s.stage.Ghost; rival != nil && s.ghost.view.Total > 0 {
		standing, _ := s.ghost.standing(rival, now.left)
		tui.Speak(c, words.Format("%s: %s", rival.Name, standing))
	}
}

func nameOf(tile stack.Tile) words.Text { return tiles.Faces[tile.Kind].Name }

func numbered(tile stack.Tile) words.Text { return words.Format("%s %d", nameOf(tile), tile.ID) }

// tally names each kind among some tiles once, with how many there are.
func tally(among []stack.Tile) words.Text {
	var counts [stack.MaxKinds + 1]int
	for _, tile := range among {
		counts[tile.Kind]++
	}
	var names []words.Text
	for _, tile := range among {
		if n := counts[tile.Kind]; n == 1 {
			names = append(names, nameOf(tile))
		} else if n > 1 {
			names = append(names, words.Format("%s times %d", nameOf(tile), n))
		}
		counts[tile.Kind] = 0
	}
	return words.List(names...)
}

func (s *scene) sayTray() words.Text {
	if len(s.view.Tray) == 0 {
		return "The tray is empty."
	}
	return words.Format("Tray, %d of %d: %s.", len(s.view.Tray), stack.TraySize, tally(s.view.Tray))
}

func (s *scene) sayProps() words.Text {
	var left []words.Text
	for _, p := range props {
		if slices.Contains(s.view.Props, p.move) {
			left = append(left, p.does)
		}
	}
	if left == nil {
		return "No prop is left."
	}
	return words.Format("Props: %s.", words.List(left...))
}

// freeTiles lists those of the pile by kind, and the deepest of each kind first.
func (s *scene) freeTiles() tiles.Pile {
	free := slices.DeleteFunc(slices.Clone(s.pile), func(t tiles.Placed) bool { return !t.Free })
	slices.SortStableFunc(free, func(a, b tiles.Placed) int { return cmp.Or(a.Kind-b.Kind, b.Under-a.Under) })
	return free
}

// glimpsed lists the covered tiles that show some of their face, and pass a test.
func (s *scene) glimpsed(wanted func(tiles.Placed) bool) (found []stack.Tile) {
	for _, tile := range slices.Backward(s.pile) {
		if !tile.Free && tile.Kind != 0 && wanted(tile) {
			found = append(found, tile.Tile)
		}
	}
	return found
}

func (s *scene) sayFree() words.Text {
	var lines []words.Text
	for _, tile := range s.freeTiles() {
		name, layers := numbered(tile.Tile), words.Plural(tile.Under, "%d layer", "%d layers")
		switch below := s.glimpsed(func(t tiles.Placed) bool { return t.LiesUnder(tile) }); {
		case below != nil:
			lines = append(lines, words.Format("%s, on %s, partly showing: %s.", name, layers, tally(below)))
		case tile.Under > 0:
			lines = append(lines, words.Format("%s, on %s.", name, layers))
		default:
			lines = append(lines, words.Format("%s, on the table.", name))
		}
	}
	for _, tile := range s.view.Held {
		lines = append(lines, words.Format("%s, held.", numbered(tile)))
	}
	return words.Join("\n", lines...)
}

func (s *scene) sayCovered() words.Text {
	if covered := s.glimpsed(func(tiles.Placed) bool { return true }); covered != nil {
		return words.Format("Partly covered: %s.", tally(covered))
	}
	return "No covered face shows."
}

// takeable lists the free tiles, and then the held ones.
func (s *scene) takeable() (found []stack.Tile) {
	for _, tile := range s.freeTiles() {
		found = append(found, tile.Tile)
	}
	return append(found, s.view.Held...)
}

func (s *scene) sayHint() words.Text {
	for _, tile := range s.takeable() {
		if tile.ID == s.cursor.id && s.note == hintNote {
			return words.Format("%s leads to a triple.", numbered(tile))
		}
	}
	return s.note
}

// Narrate implements [tui.Narrator].
func (s *scene) Narrate(events []engine.Event) (lines []words.Text) {
	for _, event := range events {
		switch event := event.(type) {
		case stack.Taken:
			if event.Points > 0 {
				lines = append(
					lines,
					words.Format("%s makes a triple, for %d points.", nameOf(event.Tile), event.Points),
				)
			} else {
				lines = append(lines, words.Format("%s goes to the tray.", nameOf(event.Tile)))
			}
		case stack.Held:
			lines = append(lines, words.Format("Set aside: %s.", tally(s.view.Held)))
		case stack.Undone:
			lines = append(lines, words.Format("%s goes back.", numbered(event.Tile)))
		case stack.Shuffled:
			lines = append(lines, "The pile was shuffled.")
		}
	}
	return lines
}

// Answer implements [tui.Narrator].
func (s *scene) Answer(line tui.Command) (reply words.Text, ok bool) {
	s.dismiss()
	switch said := strings.Join(line, " "); said {
	case "free", "board":
		return s.sayFree(), true
	case "tray":
		return s.sayTray(), true
	case "props":
		return s.sayProps(), true
	case "covered":
		return s.sayCovered(), true
	case "hint":
		s.hint()
		defer s.dismiss()
		return s.sayHint(), true
	default:
		return s.takeNamed(strings.TrimPrefix(said, "take "), line[0] == "take")
	}
}

// takeNamed takes a tile by its number or its face. The rules' refusals are for bots, and stay in English.
func (s *scene) takeNamed(name string, meant bool) (reply words.Text, ok bool) {
	if s.stage.Watching() {
		return "", false
	}
	look := s.stage.Session.Look()
	names := func(face words.Text) bool { return strings.EqualFold(name, look.Say(face)) }
	for _, tile := range s.takeable() {
		if names(nameOf(tile)) || names(numbered(tile)) || meant && name == strconv.Itoa(tile.ID) {
			s.stage.Session.Failed(s.stage.Play(stack.Take(tile.ID)))
			return "", true
		}
	}
	isFace := slices.ContainsFunc(tiles.Faces[:], func(f tiles.Face) bool { return names(f.Name) })
	return "No such tile is free. Type free to hear those that are.", meant || isFace
}

// speak offers the next level first and leaves out the locked ones, which would be most of the list.
func (p *picker) speak(c term.Canvas) {
	items, unlocked := p.items(), p.levels.Unlocked(p.progress())
	level := func(n int) words.Text { return words.Format("Level %d: %s", n, words.Lookup(p.levels[n-1].Name)) }
	if n := p.menu.Cursor; n > 0 {
		tui.Offer(c, words.Format("Play: %s", level(n)), items[n].Do)
	}
	p.drawFacts(c)
	for n, item := range items {
		if n > 0 {
			item.Label = level(n)
		}
		if n == 0 && !item.Heading || n > 0 && unlocked[n] {
			tui.Offer(c, words.List(item.Label, item.Value), item.Do)
		}
	}
}
