package campaign

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
)

const (
	// openingLevels is how many levels a newcomer should hardly lose.
	openingLevels = 5
	curveWidth    = 60
	// curveStep is the percentage that one row of the chart stands for.
	curveStep = 20
)

// printCurve sums up how hard the levels are, and charts the casual bot's wins.
func printCurve(out io.Writer, levels Levels, played []rounds) {
	games := len(played[0])
	opening := slices.Concat(played[:min(openingLevels, len(played))]...)
	fmt.Fprintf(out, "The casual bot wins %s of its games on the first %d levels.\n",
		cabinet.Percent(opening.wins(engine.Medium), len(opening)), len(opening)/games)

	near, losses := slices.Concat(played...).nearMisses()
	fmt.Fprintf(out, "Of its %d losses in all, %s are near misses, with a fifth of the goals or less left.\n",
		losses, cabinet.Percent(near, losses))

	worst := 0
	for i := range played {
		if played[i].wins(engine.Hard) < played[worst].wins(engine.Hard) {
			worst = i
		}
	}
	fmt.Fprintf(out, "The look-ahead bot wins least on level %d: %s.\n\n",
		levels[worst].ID, cabinet.Percent(played[worst].wins(engine.Hard), games))

	fmt.Fprintln(out, "Wins of the casual bot, one column a level (B boss, ! marked hard)")
	for from := 0; from < len(levels); from += curveWidth {
		to := min(from+curveWidth, len(levels))
		printBars(out, levels[from:to], played[from:to])
	}
}

func printBars(out io.Writer, levels Levels, played []rounds) {
	for top := 100; top > 0; top -= curveStep {
		row := make([]rune, len(played))
		for i, all := range played {
			percent := 100 * all.wins(engine.Medium) / len(all)
			height := (percent - top + curveStep) * TallestBar / curveStep
			row[i] = barGlyphs[min(max(height, 0), TallestBar)]
		}
		fmt.Fprintf(out, "%3d%% |%s\n", top, strings.TrimRight(string(row), " "))
	}
	var marks, numbers strings.Builder
	for i, level := range levels {
		switch {
		case level.Hard:
			marks.WriteByte('!')
		case level.Boss != nil:
			marks.WriteByte('B')
		default:
			marks.WriteByte('-')
		}
		if i%10 == 0 {
			fmt.Fprintf(&numbers, "%-10d", level.ID)
		}
	}
	fmt.Fprintf(out, "     +%s\n      %s\n\n", &marks, strings.TrimRight(numbers.String(), " "))
}
