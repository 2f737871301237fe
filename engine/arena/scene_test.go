package arena

import (
	"strings"
	"testing"

	"gemfall/engine"
)

// scene is a round in play on a small field, drawn as the top left of the map.
// Beside a view's characters, digits are players, o is a bubble and ~ is water.
type scene struct {
	*engine.Match
	t             *testing.T
	game          *game
	width, height int
}

func newScene(t *testing.T, picture string) *scene {
	t.Helper()
	lines := strings.Fields(picture)
	s := &scene{t: t, width: len(lines[0]), height: len(lines)}
	var rows [Size]string
	var starts [engine.MaxSeats]Cell
	seats := 0
	for y := range rows {
		if y < len(lines) {
			rows[y] = lines[y]
		}
		for x, char := range rows[y] {
			if char >= '1' && char <= '4' {
				starts[char-'1'] = Cell{x, y}
				seats++
			}
		}
		rows[y] += strings.Repeat("#", Size-len(rows[y]))
	}
	s.start(seats, Maps()[0])
	s.game.layout = layout{terrain: readTerrain(rows), starts: starts}
	s.game.terrain = s.game.layout.terrain
	for seat := range seats {
		s.game.players[seat].respawn(starts[seat])
	}
	s.pass(readyTime)
	return s
}

// start begins a match while keeping hold of the game inside it.
func (s *scene) start(seats int, m Map) {
	s.t.Helper()
	rules := Rules
	rules.New = func(setup engine.Setup) (engine.Game, error) {
		g, err := newGame(setup)
		s.game, _ = g.(*game)
		return g, err
	}
	var err error
	if s.Match, err = rules.Start(engine.SeedOf(1), seats, m); err != nil {
		s.t.Fatal(err)
	}
}

func (s *scene) pass(time engine.Millis) { s.Advance(s.Now() + time) }

func (s *scene) view() View { return s.View(engine.Nobody).(View) }

// player takes the digit that the picture shows.
func (s *scene) player(digit int) *player { return &s.game.players[digit-1] }

// press makes moves all at the same moment.
func (s *scene) press(digit int, moves ...string) {
	s.t.Helper()
	for _, move := range moves {
		if _, err := s.Play(engine.Seat(digit-1), move); err != nil {
			s.t.Fatalf("player %d, %q: %v", digit, move, err)
		}
	}
}

func (s *scene) refuse(digit int, move, reason string) {
	s.t.Helper()
	if _, err := s.Play(engine.Seat(digit-1), move); err == nil || !strings.Contains(err.Error(), reason) {
		s.t.Errorf("player %d, %q: got %v, want a refusal with %q", digit, move, err, reason)
	}
}

// plant adds a bubble of player 1's that bursts after the given time.
func (s *scene) plant(x, y, reach int, after engine.Millis) {
	s.game.bubbles = append(s.game.bubbles, Bubble{Cell: Cell{x, y}, Reach: reach, Bursts: s.Now() + after})
}

func (s *scene) expect(picture string) {
	s.t.Helper()
	v := s.view()
	grid := make([][]byte, Size)
	for y := range grid {
		grid[y] = []byte(v.Rows[y])
	}
	for _, w := range v.Water {
		grid[w.Y][w.X] = '~'
	}
	for _, b := range v.Bubbles {
		grid[b.Y][b.X] = 'o'
	}
	for seat, p := range v.Players {
		if p.State == Standing {
			grid[p.Y][p.X] = byte('1' + seat)
		}
	}
	var got []string
	for _, row := range grid[:s.height] {
		got = append(got, string(row[:s.width]))
	}
	if got, want := strings.Join(got, "\n"), strings.Join(strings.Fields(picture), "\n"); got != want {
		s.t.Errorf("at %d ms the field is\n%s\nwant\n%s", s.Now(), got, want)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
