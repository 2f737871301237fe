package screen

import "testing"

func TestEveryOpponentHasAWholeFace(t *testing.T) {
	c := Cabinets()[0]
	for i, opponent := range c.Match.Ladder {
		face := c.Faces[i]
		if len(face.Pixels) != 12 || len(face.ASCII) != 5 {
			t.Errorf("%s has %d rows of pixels and %d of ASCII", opponent.Name, len(face.Pixels), len(face.ASCII))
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
