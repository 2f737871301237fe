package arena

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"gemfall/engine"
)

const maxNameLen = 20

// Map is a field to play on, and the whole config of a game.
type Map struct {
	Name string `json:"name"`
	// Practice marks a roomy map for someone playing alone. The rules are the same.
	Practice bool `json:"practice,omitempty"`
	// Rows are drawn in [Floor], [Solid] and [Crate], with the digits 1 to 4
	// on the floor cells where the seats start.
	Rows []string `json:"rows"`
	// So many of each item are hidden under the crates in every round.
	Shoes   int `json:"shoes"`
	Bubbles int `json:"bubbles"`
	Potions int `json:"potions"`
}

// layout is a map that has been checked.
type layout struct {
	name    string
	terrain terrain
	starts  [engine.MaxSeats]Cell
	items   [len(itemKinds)]int
}

func (m Map) layout() (layout, error) {
	unprintable := func(r rune) bool { return !unicode.IsPrint(r) }
	if n := utf8.RuneCountInString(m.Name); n < 1 || n > maxNameLen || strings.ContainsFunc(m.Name, unprintable) {
		return layout{}, fmt.Errorf("a map's name is 1 to %d printable characters, not %.40q", maxNameLen, m.Name)
	}
	if err := m.checkRows(); err != nil {
		return layout{}, err
	}
	l := layout{
		name: m.Name, terrain: readTerrain([Size]string(m.Rows)), items: [...]int{m.Shoes, m.Bubbles, m.Potions},
	}
	text := strings.Join(m.Rows, "")
	for seat := range l.starts {
		digit := string(rune('1' + seat))
		if n := strings.Count(text, digit); n != 1 {
			return layout{}, fmt.Errorf("a map has one start marked %s, not %d", digit, n)
		}
		i := strings.Index(text, digit)
		l.starts[seat] = Cell{i % Size, i / Size}
	}
	crates := strings.Count(text, string(Crate))
	spare := crates
	for _, n := range l.items {
		if n < 0 || n > spare {
			return layout{}, fmt.Errorf("%d crates cannot hide %d shoes, %d bubbles and %d potions",
				crates, m.Shoes, m.Bubbles, m.Potions)
		}
		spare -= n
	}
	return l, nil
}

func (m Map) checkRows() error {
	if len(m.Rows) != Size {
		return fmt.Errorf("a map has %d rows, not %d", Size, len(m.Rows))
	}
	for y, row := range m.Rows {
		for _, char := range row {
			if char != Floor && char != Solid && char != Crate && (char < '1' || char > '4') {
				return fmt.Errorf("row %d of the map has %q, which is none of . # + 1 2 3 4", y+1, char)
			}
		}
		if len(row) != Size {
			return fmt.Errorf("row %d of the map has %d cells, not %d", y+1, len(row), Size)
		}
	}
	return nil
}

// deal returns the terrain for a new round, with the items hidden afresh.
func (l *layout) deal(rng *engine.Rand) terrain {
	t := l.terrain
	var crates []Cell
	for c := range t.crates.cells() {
		crates = append(crates, c)
	}
	rng.Shuffle(len(crates), func(i, j int) { crates[i], crates[j] = crates[j], crates[i] })
	for kind, n := range l.items {
		for _, c := range crates[:n] {
			t.items[kind] = t.items[kind].or(only(c))
		}
		crates = crates[n:]
	}
	return t
}
