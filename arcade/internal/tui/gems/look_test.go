package gems

import (
	"math"
	"strings"
	"testing"

	"golang.org/x/text/width"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/engine/match3"
)

var wideLook = term.Look{ASCII: true, Wide: true}

// sketch is a still board as text, on a page of commas.
func sketch(p Still, size Size, look term.Look) string {
	w, h := size.Box(p.Grid)
	c := new(term.Frame).Begin(w, h, look, epoch, term.Style{Bg: ink})
	c.Fill(c.Area(), ',', term.Style{})
	p.Draw(c, size)
	return "\n" + textOf(c)
}

func TestTheFrameFollowsTheHolesAndMarksTheExits(t *testing.T) {
	got := sketch(Still{Grid: parse(t, "_ r $ g\nr . _ b\ng r y b\nb g y _")}, Compact, term.Look{Depth: term.Mono})
	const want = `
,,,╭─────────╮
╭──╯ ♥ \$/ ■ │
│ ♥  · ─── ▲ │
│ ■  ♥  ◆  ▲ │
│ ▲  ■  ◆ ╭▼─╯
╰─▼──▼──▼─╯,,,
`
	if got != want {
		t.Errorf("got%swant%s", got, want)
	}
	if got := sketch(Still{Grid: parse(t, opening)}, Medium, term.Look{}); strings.Contains(got, "▼") {
		t.Errorf("exits with no relic:%s", got)
	}
}

func TestTwoMovesAreToldApartWithoutColour(t *testing.T) {
	review := Still{Grid: parse(t, "r g b y\ng b y r\nb y r g\ny r g b"), Played: "swap a1 b1", Better: "swap d3 d4"}
	const want = `
╭────────────╮
│×♥××■× ▲  ◆ │
│ ■  ▲  ◆  ♥ │
│ ▲  ◆  ♥ ↓■↓│
│ ◆  ♥  ■ ↑▲↑│
╰────────────╯
`
	if got := sketch(review, Compact, term.Look{Depth: term.Mono}); got != want {
		t.Errorf("got%swant%s", got, want)
	}
}

func TestAMarkOffTheBoardIsIgnored(t *testing.T) {
	grid := parse(t, opening)
	for size := range sizes {
		plain := sketch(Still{Grid: grid}, size, term.Look{})
		if got := sketch(Still{Grid: grid, Played: "swap h1 i1", Better: "nonsense"}, size, term.Look{}); got != plain {
			t.Errorf("size %d:%s", size, got)
		}
	}
}

func TestEveryHeatLooksDifferent(t *testing.T) {
	seen := map[string]int{}
	for heat := range MaxHeat + 1 {
		b := boardOf(t, opening)
		b.Heat = heat
		f, _ := drawn(b, term.Look{}, Medium)
		picture := string(term.Paint(nil, f))
		if twin, ok := seen[picture]; ok {
			t.Errorf("heat %d looks like %d", heat, twin)
		}
		seen[picture] = heat
	}
}

func TestAWideTerminalLosesNoCharacter(t *testing.T) {
	for _, set := range []*art.Set{Jewels, Elements} {
		for size := range sizes {
			for i, skin := range Skins {
				b, look := boardOf(t, menagerie), wideLook
				b.Set, b.Heat, look.Theme = set, i%(MaxHeat+1), skin.ID
				b.Hint("swap a1 a2")
				_, c := drawn(b, look, size)
				for _, glyph := range textOf(c) {
					if width.LookupRune(glyph).Kind() == width.EastAsianAmbiguous && !hasStandIn(glyph) {
						t.Fatalf("%s, size %d: %c is lost in\n%s", skin.Name, size, glyph, textOf(c))
					}
				}
			}
		}
	}
}

// hasStandIn reports whether the painter knows a character much like this one.
func hasStandIn(glyph rune) bool {
	var f term.Frame
	f.Begin(1, 1, wideLook, epoch, term.Style{}).Set(0, 0, glyph, term.Style{})
	return !art.IsBlock(glyph) && !strings.Contains(string(term.Paint(nil, &f)), "?")
}

// contrast is the ratio of two colours' luminances, from 1 to 21.
func contrast(a, b term.Color) float64 {
	luminance := func(c term.Color) float64 {
		channel := func(shift int) float64 { return math.Pow(float64(c>>shift&0xff)/255, 2.2) }
		return 0.05 + 0.2126*channel(16) + 0.7152*channel(8) + 0.0722*channel(0)
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestNoSkinGivesAnEdge(t *testing.T) {
	for _, set := range []*art.Set{Jewels, Elements} {
		theme := Theme{Set: set}
		for _, skin := range Skins {
			look := term.Look{Theme: skin.ID}
			seen := map[term.Color]bool{}
			for colour := match3.Red; int(colour) <= set.Colours(); colour++ {
				base := theme.Color(look, colour)
				if got := contrast(base, skin.floor); got < 3.5 || seen[base] {
					t.Errorf("%s: %s are %06x, with a contrast of %.1f", skin.Name, theme.Name(colour), base, got)
				}
				seen[base] = true
			}
			for size := range sizes {
				for _, cell := range everyPiece(set.Colours()) {
					got, want := outlineOf(
						theme.atlas(size, look).Stamp(cell),
					), outlineOf(
						theme.atlas(size, term.Look{}).Stamp(cell),
					)
					if got != want {
						t.Errorf("%s, size %d: %v has another outline", skin.Name, size, cell)
					}
				}
			}
		}
	}
}

// outlineOf returns what a sprite covers, whatever its colours.
func outlineOf(s art.Stamp) (covered [4][9]rune) {
	for _, d := range s {
		if d.Style.Bg != term.Keep {
			d.Glyph = '█'
		}
		covered[d.Y][d.X+1] = d.Glyph
	}
	return covered
}

func TestSkinsDifferInTheirSamples(t *testing.T) {
	seen := map[string]string{}
	for _, skin := range Skins {
		var f term.Frame
		skin.Sample(f.Begin(36, 6, term.Look{Theme: "neon"}, epoch, term.Style{Bg: ink}))
		picture := string(term.Paint(nil, &f))
		if twin, ok := seen[picture]; ok {
			t.Errorf("%s looks like %s", skin.Name, twin)
		}
		seen[picture] = skin.Name.String()
	}
}
