package versus

import (
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

func TestEveryOpponentHasAWholeFace(t *testing.T) {
	c := Cabinets()[0]
	for i, opponent := range c.Match.Ladder {
		face := c.Faces[i]
		if len(face.Pixels) != 12 || len(face.ASCII) != 5 {
			t.Errorf("%s has %d rows of pixels and %d of ASCII", opponent.Name, len(face.Pixels), len(face.ASCII))
		}
		if len(face.Pictures) != 1 || len(face.Pictures[0].Drawing()) == 0 {
			t.Errorf("%s has no image", opponent.Name)
		}
		for _, row := range face.Pixels {
			for _, letter := range []byte(row) {
				if _, known := face.Palette[letter]; len(row) != 16 || !known && letter != '.' {
					t.Fatalf("%s has the row %q", opponent.Name, row)
				}
			}
		}
	}
}

func TestARivalsFaceIsShownWhereItCostsNoBoard(t *testing.T) {
	c := Cabinets()[0]
	for name, want := range map[string]bool{
		"Vixen" + cabinet.BotMark: true, "Vixen": false, "Onyx" + cabinet.BotMark: false,
	} {
		if got := rivalIn(&tui.Stage{Seat: 1, Players: []string{name, "ada"}}, c); (got != nil) != want {
			t.Errorf("%s is the rival %v", name, got)
		}
	}
	for area, want := range map[term.Rect]bool{
		{W: 40, H: 18}: false, {W: 80, H: 22}: true, {W: 120, H: 33}: false, {W: 220, H: 53}: true,
	} {
		if _, portrait := withPortrait(area, forPlayer(area, 2)); (portrait.W > 0) != want {
			t.Errorf("in %v the portrait is at %v", area, portrait)
		}
	}
}
