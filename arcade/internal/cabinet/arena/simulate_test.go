package arena

import (
	"io"
	"strings"
	"testing"

	"gemfall/arcade/internal/cabinet"
)

// The games are seeded, so the figures change only if rules, bots or sums do.
func TestTheSimulationsFigures(t *testing.T) {
	const want = `
map            bots           stronger won  weaker won  drawn  stronger's rounds lost to own bubble  round length
Harbour        medium v easy  100%          0%          0%     20%                                   78 s
Harbour        hard v medium  75%           25%         0%     11%                                   72 s
Whirlpool      medium v easy  75%           25%         0%     9%                                    70 s
Whirlpool      hard v medium  100%          0%          0%     18%                                   69 s
Paddling Pool  medium v easy  75%           25%         0%     0%                                    49 s
Paddling Pool  hard v medium  75%           25%         0%     0%                                    52 s

map, four hard bots  top left  bottom right  top right  bottom left  drawn  rounds lost to own bubble  round length
Harbour              25%       25%           25%        25%          0%     12%                        90 s
Whirlpool            25%       25%           0%         50%          0%     28%                        126 s
Paddling Pool        0%        0%            50%        25%          25%    12%                        132 s`
	var out strings.Builder
	if err := compareOnEveryMap(cabinet.Simulation{Games: 4, Out: &out, Progress: io.Discard}); err != nil {
		t.Fatal(err)
	}
	if got := out.String(); strings.TrimSpace(got) != strings.TrimSpace(want) {
		t.Errorf("got\n%s\nwant%s", got, want)
	}
}

// So few games cannot judge one step of the ladder, which `simulate` does, but they can judge the nine together.
func TestOpponentsBeatThoseBelowThem60To80PercentOfTheTime(t *testing.T) {
	const games = 12
	cab, won := New(), 0.0
	ladder := cab.Match.Ladder
	for rung := 1; rung < len(ladder); rung++ {
		for game := range games {
			result, err := cab.Spar(uint64(rung*games+game), ladder[rung].NewBot, ladder[rung-1].NewBot)
			if err != nil {
				t.Fatal(err)
			}
			won += result
		}
		if step := ladder[rung].Rating - ladder[rung-1].Rating; step < 70 || step > 240 { // 60 and 80% by Elo's formula
			t.Errorf("%s is rated %d above the one below", ladder[rung].Name, step)
		}
	}
	if share := won / float64(games*(len(ladder)-1)); share < 0.6 || share > 0.8 {
		t.Errorf("the higher won %.2f of the games", share)
	}
}
