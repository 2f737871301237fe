package arena

import (
	"strings"
	"testing"

	"gemfall/engine"
)

func TestMapsAreFairAndConnected(t *testing.T) {
	for _, m := range Maps() {
		l, err := m.layout()
		if err != nil {
			t.Fatal(err)
		}
		rows, unwalled := l.terrain.rows(), everywhere.without(l.terrain.solid)
		for c := range everywhere.cells() {
			if d := c.turned(); rows[c.Y][c.X] != rows[d.Y][d.X] {
				t.Errorf("%s differs at %v and %v", m.Name, c, d)
			}
		}
		equal(t, m.Name+" starts", l.starts, [...]Cell{{0, 0}, {14, 14}, {14, 0}, {0, 14}})
		equal(t, m.Name+" reachable cells", only(l.starts[0]).flood(unwalled, anyDistance), unwalled)
	}
}

func TestTheSeedHidesAFixedNumberOfItems(t *testing.T) {
	m := Maps()[0]
	l, _ := m.layout()
	first, second := l.deal(engine.NewRand(engine.SeedOf(1))), l.deal(engine.NewRand(engine.SeedOf(2)))
	equal(t, "two seeds deal alike", first == second, false)
	equal(t, "what players see", first.rows(), l.terrain.rows())
	first.strip(everywhere)
	rows := first.rows()
	for item, want := range map[rune]int{Shoes: m.Shoes, ExtraBubble: m.Bubbles, Potion: m.Potions} {
		equal(t, string(item), strings.Count(strings.Join(rows[:], ""), string(item)), want)
	}
}

func TestBadMapsNameTheCause(t *testing.T) {
	for reason, spoil := range map[string]func(*Map){
		"printable":           func(m *Map) { m.Name = "\x1b[2J" },
		"15 rows, not 14":     func(m *Map) { m.Rows = m.Rows[1:] },
		"has 16 cells":        func(m *Map) { m.Rows[3] += "." },
		"has 's'":             func(m *Map) { m.Rows[3] = "s" + m.Rows[3][1:] },
		"marked 1, not 2":     func(m *Map) { m.Rows[3] = "1" + m.Rows[3][1:] },
		"cannot hide -1":      func(m *Map) { m.Shoes = -1 },
		"cannot hide 100 sho": func(m *Map) { m.Shoes = 100 },
	} {
		m := Maps()[0]
		spoil(&m)
		if _, err := Rules.Start(engine.SeedOf(1), 2, m); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want an error with %q", err, reason)
		}
	}
	if _, err := Rules.Start(engine.SeedOf(1), 1, Maps()[0]); err == nil {
		t.Error("a game for one was started")
	}
}

func TestAnAreaGrowsToExactlyItsNeighbours(t *testing.T) {
	for c := range everywhere.cells() {
		want := only(c)
		for _, d := range directions {
			want = want.or(only(c.next(d)))
		}
		equal(t, "neighbours", only(c).grown(), want)
	}
}
