package stack

import (
	"strings"

	"gemfall/engine"
)

// Daily returns the pile for a day's secret seed: a mirrored heap between two
// blind piles, about as hard as the middle levels. Like any map, it is dealt
// afresh for each attempt, so there is no order to learn by heart or pass on.
func Daily(seed engine.Seed) Map {
	const rows, widestHalf = 5, 4
	rng := engine.NewRand(engine.NewRand(seed).Seed())
	recipes := []string{"#+#+", "#-#+", "#|#+", "#+#++", "#+#-"}
	blindRow := rng.IntN(rows)
	var picture strings.Builder
	for row := range rows {
		side, half := "  ", 2+rng.IntN(widestHalf-1)
		if row == blindRow {
			side = "06"
		}
		gap := strings.Repeat("  ", 1+widestHalf-half)
		picture.WriteString(side + gap + strings.Repeat("[]", 2*half) + gap + side + "\n")
	}
	m := sketch{"Daily pile", 12, 5, recipes[rng.IntN(len(recipes))], picture.String()}.build()
	m.Daily = true
	// The list begins with one blind pile and then the other. Deepening both by
	// a tile keeps the mirror, and twice over reaches any remainder.
	for left, right := m.Tiles[0], m.Tiles[6]; len(m.Tiles)%triple != 0; {
		m.Tiles = append(m.Tiles, left, right)
	}
	return m
}
