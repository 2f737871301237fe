package battle

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/engine/battle"
)

func TestEveryFighterHasAPortraitOfItsOwn(t *testing.T) {
	ids := []string{"hero", "rival", "merchant"}
	for stage := 1; stage <= battle.Stages; stage++ {
		ids = append(ids, battle.StageAt(stage).Monster.ID)
	}
	for _, opponent := range ladder {
		ids = append(ids, strings.ToLower(opponent.Name))
	}
	for i, id := range ids {
		p := portraits[id]
		if len(p) != 2*portraitH || slices.ContainsFunc(p, func(row string) bool { return len(row) != portraitW }) {
			t.Errorf("the portrait of %s is not %d by %d: %q", id, portraitW, 2*portraitH, p)
		}
		if slices.ContainsFunc(ids[:i], func(other string) bool { return slices.Equal(portraits[other], p) }) {
			t.Errorf("%s has another's portrait", id)
		}
	}
}

func TestPicturesKeepToThePalette(t *testing.T) {
	for _, pictures := range []map[string]picture{portraits, props} {
		for name, p := range pictures {
			for _, letter := range []byte(strings.ReplaceAll(strings.Join(p, ""), ".", "")) {
				if palette[letter] == 0 || asciiInk[letter] == 0 {
					t.Errorf("%s uses %q", name, letter)
				}
			}
		}
	}
}

func TestEveryChapterHasSceneryAndAMapOfTenStops(t *testing.T) {
	for stage := 1; stage <= battle.Stages; stage += battle.StagesPerChapter {
		id := battle.StageAt(stage).Chapter.ID
		tiles, look := landMaps[id], sceneries[id]
		if look.far == "" || slices.ContainsFunc(tiles, func(row string) bool { return len(row) != len(tiles[0]) }) {
			t.Errorf("%s has no scenery, or a ragged map", id)
		}
		var stops []byte
		for _, tile := range []byte(strings.Join(tiles, "") + look.skyline) {
			if tile >= '0' && tile <= '9' {
				stops = append(stops, tile)
			} else if props[string(tile)] == nil && !strings.ContainsRune(".,:~", rune(tile)) {
				t.Errorf("%s has the unknown tile %q", id, tile)
			}
		}
		slices.Sort(stops)
		if string(stops) != "0123456789" {
			t.Errorf("%s has the stops %s", id, stops)
		}
	}
}

func TestEveryPortraitAndPropHasADrawing(t *testing.T) {
	names := slices.Concat(slices.Collect(maps.Keys(portraits)), slices.Collect(maps.Keys(drawings)))
	for name := range props {
		if len(name) == 1 {
			names = append(names, name)
		}
	}
	for _, name := range names {
		text, err := json.Marshal(drawn{name: name}.Drawing())
		if err != nil || len(text) > 24<<10 {
			t.Errorf("%s is sent as %d bytes: %v", name, len(text), err)
		}
	}
}

func TestAChartsLandLiesWhereItsTilesDo(t *testing.T) {
	tiles := picture{"~~~~~", "~...~", "~.~.~", "~...~", "~~~~~"}
	coast := coastOf(tiles, func(tile byte) bool { return tile == '.' })
	land := vector.Fill(coast, vector.Solid(vector.Opaque(term.White))).Image(50, 50)
	for row, line := range tiles {
		for col, tile := range line {
			if _, _, _, alpha := land.At(10*col+5, 10*row+5).RGBA(); (alpha > 0) != (tile == '.') {
				t.Errorf("the tile %c at %d, %d has an opacity of %d", tile, col, row, alpha)
			}
		}
	}
}
