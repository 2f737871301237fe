package gems

import (
	"slices"

	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/match3"
)

// story gathers the events of a move.
type story struct {
	Theme
	dangers, changes      []words.Text
	gems                  [match3.MaxColours + 1]int
	hits                  map[match3.Kind]int
	points, steps, blasts int
	stirred               [match3.MaxSide]bool
	// made are the new specials that are still there, each where it has come to.
	made []match3.Placed
}

// Narrate gives an account of a board's events for a screen reader, the most important line first.
func (t Theme) Narrate(events []engine.Event) []words.Text {
	s := story{Theme: t, hits: map[match3.Kind]int{}}
	for _, event := range events {
		s.add(event)
	}
	return slices.Concat(s.dangers, s.outcome(), s.specials(), s.changes, s.details())
}

func (s *story) add(event engine.Event) {
	switch e := event.(type) {
	case match3.Bounced:
		s.dangers = append(s.dangers, "That makes no line, so nothing moved.")
	case match3.Cleared:
		s.cleared(e)
	case match3.Swapped:
		s.stir(e.Move.From, e.Move.To)
	case match3.Fell:
		s.follow(e.Falls)
	case match3.Escaped, match3.Ticked:
		if text := headline(e, true); text != "" {
			s.dangers = append(s.dangers, text)
		}
	case match3.Shuffled:
		s.changes = append(s.changes, "The gems were reshuffled.")
	case match3.Spread:
		s.changes = append(s.changes, s.appears(e.To, e.Cell))
	case match3.Generated:
		s.changes = append(s.changes, s.appears(e.To, e.Cell))
	case match3.Changed:
		var cells []match3.Pos
		for _, placed := range e.Cells {
			cells = append(cells, placed.Pos)
			s.forget(placed.Pos)
		}
		s.stir(cells...)
		s.changes = append(s.changes, words.Format("Changed: %s.", Places(cells)))
	case match3.Moved:
		s.follow(e.Falls)
		s.changes = append(
			s.changes,
			words.Plural(len(e.Falls), "%d piece was carried on.", "%d pieces were carried on."),
		)
	}
}

func (s *story) stir(cells ...match3.Pos) {
	for _, p := range cells {
		s.stirred[p.Col] = true
	}
}

// follow keeps track of pieces that move all at once.
func (s *story) follow(falls []match3.Fall) {
	for _, f := range falls {
		s.stir(f.Path[0], f.Path[len(f.Path)-1])
	}
	for i, made := range s.made {
		if at := slices.IndexFunc(falls, func(f match3.Fall) bool { return f.Path[0] == made.Pos }); at >= 0 {
			s.made[i].Pos = falls[at].Path[len(falls[at].Path)-1]
		}
	}
}

// forget drops the new special on a cell, if there is one.
func (s *story) forget(p match3.Pos) {
	s.made = slices.DeleteFunc(s.made, func(made match3.Placed) bool { return made.Pos == p })
}

func (s *story) specials() (lines []words.Text) {
	for _, made := range s.made {
		lines = append(lines, s.appears(made.Pos, made.Cell))
	}
	return lines
}

func (s *story) appears(p match3.Pos, cell match3.Cell) words.Text {
	return words.Format("New at %s: %s.", p, s.piece(cell))
}

func (s *story) cleared(e match3.Cleared) {
	s.points, s.steps, s.blasts = s.points+e.Points, s.steps+1, s.blasts+len(e.Blasts)
	for _, gem := range e.Gems {
		s.gems[gem.Cell.Colour]++
		s.stir(gem.Pos)
		s.forget(gem.Pos)
	}
	for _, hit := range e.Hits {
		s.stir(hit.Pos)
		if hit.Left == 0 || art.Of(hit.Kind).IsFloor() {
			s.hits[hit.Kind]++
		}
	}
	s.made = append(s.made, e.Made...)
}

// outcome is one sentence of all that was cleared.
func (s *story) outcome() []words.Text {
	var deeds, gems []words.Text
	for _, piece := range art.Pieces() {
		if n := s.hits[piece.Kind]; n > 0 && piece.Deed != nil {
			deeds = append(deeds, piece.Deed(n))
		}
	}
	for colour := match3.Red; colour <= match3.MaxColours; colour++ {
		if n := s.gems[colour]; n > 0 {
			gems = append(gems, s.Count(colour, n))
		}
	}
	if gems != nil {
		deeds = append(deeds, words.Format("clears %s", words.List(gems...)))
	}
	switch {
	case deeds == nil:
		return nil
	case s.points == 0:
		return []words.Text{words.Format("The move %s.", words.List(deeds...))}
	}
	return []words.Text{words.Format("The move %s, for %d points.", words.List(deeds...), s.points)}
}

func (s *story) details() (lines []words.Text) {
	if s.blasts > 0 {
		lines = append(lines, words.Plural(s.blasts, "%d special went off.", "%d specials went off."))
	}
	if s.steps > 1 {
		lines = append(lines, words.Format("A cascade of %d steps.", s.steps))
	}
	var columns []words.Text
	for col, stirred := range s.stirred {
		if stirred {
			columns = append(columns, words.Verbatim(columnName(col)))
		}
	}
	if columns != nil {
		lines = append(lines, words.Format("Columns that changed: %s.", words.List(columns...)))
	}
	return lines
}
