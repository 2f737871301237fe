package stack

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gemfall/engine"
)

const layeredMap = `{"widthNum":8,"blockTypeData":{"1":1},"levelData":{
 "10":[{"id":"10-12-12","type":0,"rolNum":12,"rowNum":12,"blockNode":null}],
 "9":[{"type":0,"rolNum":8,"rowNum":8},{"type":0,"rolNum":16,"rowNum":8}]}}`

func layered(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(layeredMap) }

// layeredHeap is one heap of the given types, from the bottom up, with a layer for each.
func layeredHeap(blockTypeData string, types ...int) string {
	var layers []string
	for i, kind := range types {
		layers = append(layers, fmt.Sprintf(`"%d":[{"type":%d,"rolNum":0,"rowNum":0}]`, i+1, kind))
	}
	return fmt.Sprintf(`{"blockTypeData":{%s},"levelData":{%s}}`, blockTypeData, strings.Join(layers, ","))
}

func TestLayersLieInTheOrderOfTheirNumbers(t *testing.T) {
	want := Map{
		Name: "one", Width: 16, Height: 12, Size: 8, Kinds: 1, Pressure: 2,
		Tiles: []Spot{{X: 4, Y: 4}, {X: 12, Y: 4}, {X: 8, Y: 8}}, Triples: []int{1},
	}
	for _, text := range []string{
		layeredMap, layered(":12", `:"12"`, ":16", ":16.0"),
		layered("rolNum", "RolNum"), layered(`"1":1`, `"7":0,"40":1`),
		layered(`"9":[`, `"3":[],"4":null,"09":[`), layered(`Num":8`, `Num":-8`, ":12", ":-4", ":16", ":0"),
	} {
		if file, err := read(text); err != nil || !reflect.DeepEqual(file.Map, want) || file.Warnings != nil {
			t.Errorf("%s: got %+v, %v", text, file, err)
		}
	}
}

func TestLayeredErrorsNameTheCause(t *testing.T) {
	for want, text := range map[string]string{
		`the key "levelData" or "pokerList"`:              layered("levelData", "data"),
		"levelData is one JSON object, in { and }, not [": `{"levelData":[]}`,
		"the map has no tiles":                            `{"levelData":{}}`,
		`keys of levelData are whole numbers, not "top"`:  layered(`"10"`, `"top"`),
		"levelData has the key 9 twice":                   layered(`"10"`, `"09"`),
		"layer 1 is a list of tiles":                      `{"levelData":{"1":{}}}`,
		"tile 1 of layer 1: a tile is one JSON object":    `{"levelData":{"1":[[0,0,1]]}}`,
		`tile 2 of layer 9: the key "rolNum" is missing`:  layered(`"rolNum":16`, `"colNum":16`),
		"layer 9: rolNum: 16.5 is not a whole number":     layered(":16", ":16.5"),
		"(2000000, 8) is too far out":                     layered(":16", ":2e6"),
		"or 0 to deal one, not -1":                        layered(`"type":0`, `"type":-1`),
		`the key "blockTypeData" is missing`:              layered("blockTypeData", "kinds"),
		"blockTypeData has 0 kinds":                       layered(`"1":1`, ""),
		"count from 1, not 0":                             layered(`"1":1`, `"0":1`),
		"kind 1 in blockTypeData has -1 triples":          layered(`"1":1`, `"1":-1`),
		"does not divide by three: add 2 or remove 1":     layeredHeap(`"1":1`, 0, 0, 0, 0),
		"507 tiles, and the most is 504":                  layeredHeap(`"1":1`, make([]int, 507)...),
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLayeredKinds(t *testing.T) {
	var sixteenKinds []int
	for i := range 16 * triple {
		sixteenKinds = append(sixteenKinds, 1+i/triple)
	}
	for _, c := range []struct {
		text, dealing, warning string
		// counts is how many tiles each face has in a deal, from the fewest up.
		counts []int
	}{
		{layeredHeap(`"1":1,"5":3`, make([]int, 12)...), "afresh from blockTypeData", "", []int{3, 9}},
		{layeredHeap(`"9":9`, 4, 2, 4, 2, 4, 2), "own pattern", "", []int{3, 3}},
		{layeredHeap(`"1":1,"2":1`, 2, 0, 0, 2, 0, 0, 0, 2, 0), "keeps the kinds of 3 tiles", "", []int{3, 6}},
		{layeredHeap("", 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4), "no way to win", "", []int{3, 3, 3, 3}},
		{layeredHeap(`"5":1`, 0, 0, 0, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4), "no way to win", "", []int{3, 3, 3, 3, 3}},
		{layeredHeap("", 7, 7, 7, 7, 2, 2), "kind 7 does not come in threes", "", []int{3, 3}},
		{layeredHeap(`"1":1,"2":5`, make([]int, 6)...), "do not fit", "deals 18 tiles, but 6 have type 0", []int{3, 3}},
		{layeredHeap("", sixteenKinds...), "own pattern", "16 kinds", append(slices.Repeat([]int{3}, 14), 6)},
		{layered(":16", ":15"), "afresh", "tiles of layer 9 overlap", []int{3}},
	} {
		file, err := read(c.text)
		if err != nil {
			t.Fatal(err)
		}
		warnings := strings.Join(file.Warnings, "\n")
		if !strings.Contains(file.Dealing, c.dealing) || !strings.Contains(warnings, c.warning) ||
			(warnings == "") != (c.warning == "") {
			t.Errorf("%s: got %+v", c.text, file)
		}
		g := newGame(file.Map, engine.SeedOf(1))
		g.deal()
		dealt := tallyOf(g.tiles)
		counts := slices.DeleteFunc(slices.Sorted(slices.Values(dealt[:])), func(n int) bool { return n == 0 })
		if err := file.Map.validate(); err != nil || !slices.Equal(counts, c.counts) {
			t.Errorf("%s: dealt %v, %v", c.text, counts, err)
		}
	}
}

// pinned returns a map that pins the given percentage of a deal's tiles.
func pinned(m Map, percent int) Map {
	m, rng := asPattern(m, 1), engine.NewRand(engine.SeedOf(2))
	counts := tallyOf(m.tiles())
	for _, n := range counts[1 : m.Kinds+1] {
		m.Triples = append(m.Triples, n/triple)
	}
	for i := range m.Tiles {
		if !rng.Chance(percent) {
			m.Tiles[i].Kind = 0
		}
	}
	return m
}

func TestDealsAreWonWhateverIsPinned(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := pinned(randomMap(t), rapid.IntRange(0, 100).Draw(t, "percent"))
		if err := m.validate(); err != nil {
			t.Fatal(err)
		}
		g := newGame(m, engine.SeedOf(3))
		mustWin(t, g, g.deal())
	})
}

func TestPinsKeepTheirKinds(t *testing.T) {
	for _, m := range Maps() {
		m = pinned(m, 10)
		g := newGame(m, engine.SeedOf(4))
		order := g.deal()
		var faceOf tally
		for id, spot := range m.Tiles {
			if face := &faceOf[spot.Kind]; *face == 0 {
				*face = g.tiles[id].Kind
			} else if spot.Kind != 0 && *face != g.tiles[id].Kind {
				t.Fatalf("%s: tiles pinned to kind %d have two faces", m.Name, spot.Kind)
			}
		}
		mustWin(t, g, order)
	}
}

// Maps in circulation often pin a kind or two that the deal does not have.
func TestAKindMayBeAllPinned(t *testing.T) {
	for _, m := range Maps()[8:] {
		m = pinned(m, 100)
		for i := range m.Tiles {
			if m.Tiles[i].Kind > 2 {
				m.Tiles[i].Kind = 0
			}
		}
		if !dealsAroundPins(m) {
			t.Errorf("%s loses its pins", m.Name)
		}
	}
}
