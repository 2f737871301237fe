package stack

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gemfall/engine"
	"gemfall/engine/enginetest"
)

// heaps makes a game of separate heaps, each written from its top tile down
// with a letter for a kind.
func heaps(picture string) *game {
	m := Map{Width: 100, Height: 2, Size: 2, Pressure: 4}
	for x, heap := range strings.Fields(picture) {
		for _, letter := range slices.Backward([]byte(heap)) {
			m.Tiles = append(m.Tiles, Spot{X: 1 + 2*x, Y: 1, Kind: int(letter-'a') + 1})
		}
	}
	return newGame(m, engine.SeedOf(1))
}

func letters(tiles []Tile) string {
	var text []byte
	for _, tile := range tiles {
		text = append(text, byte('a'+tile.Kind-1))
	}
	return string(text)
}

// resolve turns a single letter into the move that takes a free tile of that kind.
func resolve(g *game, word string) string {
	view := g.View(0).(View)
	for _, tile := range slices.Concat(view.Held, view.Pile) {
		if tile.Free && letters([]Tile{tile}) == word {
			return Take(tile.ID)
		}
	}
	return word
}

func play(t *testing.T, g *game, script string) {
	t.Helper()
	for word := range strings.FieldsSeq(script) {
		if _, err := g.Apply(engine.Input{Move: resolve(g, word)}); err != nil {
			t.Fatalf("%s: %v", word, err)
		}
	}
}

const sevenKinds = "aaa bbb ccc ddd eee fff ggg"

func TestTrayAndProps(t *testing.T) {
	for _, c := range []struct{ name, script, tray, held, reason string }{
		{"a tile goes next to its kind", "a b c a b", "aabbc", "", ""},
		{"three vanish", "a b a a", "b", "", ""},
		{"a seventh that makes a triple is safe", "a a b c d e a", "bcde", "", ""},
		{"a full tray waits for a prop", "a b c d e f g", "abcdefg", "", ""},
		{"declining the prop loses", "a b c d e f g forfeit", "abcdefg", "", "The tray is full"},
		{"hold moves the first three", "a b c d hold", "d", "abc", ""},
		{"held tiles come back", "a b c d hold b", "db", "ac", ""},
		{"undo takes back a pick", "a b undo", "a", "", ""},
		{"undo takes back a triple", "a b a a undo", "aab", "", ""},
		{"undo returns a held tile", "a b c hold b undo", "", "abc", ""},
		{"shuffle cannot save a full tray", "a a b hold c d e f g a b undo b", "cdefgab", "", "The tray is full"},
		{"giving up", "a forfeit", "a", "", "Gave up"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := heaps(sevenKinds)
			play(t, g, c.script)
			var reason string
			if g.outcome != nil {
				reason = g.outcome.Reason.String()
			}
			if letters(g.tray) != c.tray || (c.reason == "" && letters(g.held) != c.held) || reason != c.reason {
				t.Errorf("tray %q, held %q, outcome %q", letters(g.tray), letters(g.held), reason)
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ script, move, want string }{
		{"", "take 0", "tile 0 is covered"},
		{"a", "take 2", "tile 2 has been taken"},
		{"", "take 21", "no tile 21"},
		{"", "take -1", "no tile -1"},
		{"", "2", "not a move"},
		{"a b", Hold, "three tiles"},
		{"", Undo, "after a pick"},
		{"a shuffle", Undo, "after a pick"},
		{"a undo a", Undo, "once a game"},
		{"a b c d e f g", "take 1", "tray is full"},
		{"a b c d e f g", Shuffle, "tray is full"},
	} {
		g := heaps(sevenKinds)
		play(t, g, c.script)
		if _, err := g.Apply(engine.Input{Move: c.move}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q after %q: got %v, want %q", c.move, c.script, err, c.want)
		}
	}
}

func TestScore(t *testing.T) {
	for _, c := range []struct {
		script       string
		at           engine.Millis
		score, stars int
	}{
		{"a a", 2 * engine.Second, 100 + 900 + 50, 3},
		{"a a", 60 * engine.Second, 100 + 900, 3},
		{"a undo a a", 60 * engine.Second, 100 + 600, 2},
		{"shuffle a undo a a", 60 * engine.Second, 100 + 300, 1},
	} {
		g := heaps("aaa")
		play(t, g, c.script)
		if _, err := g.Apply(engine.Input{At: c.at, Move: Take(0)}); err != nil {
			t.Fatal(err)
		}
		got, want := g.outcome.Results[0], (engine.Result{Won: true, Place: 1, Score: c.score, Stars: c.stars})
		if got != want {
			t.Errorf("%q: got %+v, want %+v", c.script, got, want)
		}
	}
}

func TestTheBonusClockStartsAtTheFirstMoveFromVersion2(t *testing.T) {
	level := Map{Width: 2, Height: 2, Size: 2, Kinds: 1, Pressure: 2, Tiles: make([]Spot, 3)}
	fresh, err := Rules.Start(engine.SeedOf(1), 1, level)
	if err != nil {
		t.Fatal(err)
	}
	for version, speed := range map[int]int{1: 0, 2: 50} {
		record := fresh.Record()
		record.Version = version
		match, err := Rules.Rewind(record)
		if err != nil {
			t.Fatal(err)
		}
		if got := match.View(0).(View); got.Waiting != (version == 2) || got.Par != 12*engine.Second {
			t.Errorf("version %d begins with %+v", version, got)
		}
		for i := range 3 {
			match.Advance(engine.Millis(60+i) * engine.Second)
			if _, err := match.Play(0, Take(2-i)); err != nil {
				t.Fatal(err)
			}
		}
		if got := match.View(0).(View); got.Waiting || got.Score.Speed != speed {
			t.Errorf("version %d ends with %+v", version, got)
		}
	}
}

// Stack refuses whatever would change nothing, so it need not be an [engine.Idler].
func TestNoKeyCanFillARecord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := Maps()[0]
		match, err := Rules.Start(engine.SeedOf(rapid.Uint64().Draw(t, "seed")), 1, level)
		if err != nil {
			t.Fatal(err)
		}
		moves := slices.Clone(propMoves[:])
		for id := range level.Tiles {
			moves = append(moves, Take(id))
		}
		for _, move := range rapid.SliceOfN(rapid.SampledFrom(moves), 100, 100).Draw(t, "moves") {
			before := match.View(0)
			if _, err := match.Try(0, move); (err != nil) != reflect.DeepEqual(before, match.View(0)) {
				t.Fatalf("%q was refused but changed the game, or was accepted but did not: %v", move, err)
			}
		}
		again, err := Rules.Replay(match.Record())
		if err != nil || !reflect.DeepEqual(again.View(0), match.View(0)) {
			t.Fatalf("the record plays another game: %v", err)
		}
	})
}

func TestAClonePlaysOnAlikeAndAlone(t *testing.T) {
	const script = "shuffle hold forfeit"
	g := heaps(sevenKinds)
	play(t, g, "a b undo b c")
	before, clone := g.View(0), g.Clone().(*game)
	play(t, clone, script)
	if !reflect.DeepEqual(g.View(0), before) {
		t.Error("playing the clone changed the game")
	}
	play(t, g, script)
	if !reflect.DeepEqual(g.tiles, clone.tiles) || !reflect.DeepEqual(g.View(0), clone.View(0)) {
		t.Error("the same moves led the clone elsewhere")
	}
}

func TestSetUpsAreChecked(t *testing.T) {
	for want, spoil := range map[string]func(*Map){
		"1 to 6 kinds":        func(m *Map) { m.Kinds = 7 },
		"pressure":            func(m *Map) { m.Pressure = 7 },
		"printable":           func(m *Map) { m.Name = "\x1b[2J" },
		"no tiles":            func(m *Map) { m.Tiles = nil },
		"or none has":         func(m *Map) { m.Tiles[3].Kind = 1 },
		"must be from 1":      func(m *Map) { m.Size = 0 },
		"each of the 3 kinds": func(m *Map) { m.Triples = []int{3, 3} },
		"make 21 tiles":       func(m *Map) { m.Triples = []int{1, 1, 5} },
		"leave none":          func(m *Map) { m.Triples, m.Tiles[0].Kind = []int{2, 2, 2}, 4 },
		"kind 1 has 17": func(m *Map) {
			for i := range m.Tiles {
				m.Tiles[i].Kind = 1 + i/17
			}
		},
	} {
		m := Maps()[0]
		spoil(&m)
		if _, err := Rules.Start(engine.Seed{}, 1, m); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestViewHasNoNulls(t *testing.T) {
	g := heaps("aaa")
	play(t, g, "a a a")
	if text, err := json.Marshal(g.View(0)); err != nil || strings.Contains(string(text), "null") {
		t.Errorf("got %s, %v", text, err)
	}
}

func TestContract(t *testing.T) { enginetest.Run(t, Rules, 1, Maps()[5]) }

func TestGolden(t *testing.T) {
	enginetest.Golden(t, Rules, "easy", 1, Maps()[3])
	enginetest.Golden(t, Rules, "props", 1, Maps()[15])
}

func FuzzMoves(f *testing.F) { enginetest.Fuzz(f, Rules, 1, Maps()[0]) }
