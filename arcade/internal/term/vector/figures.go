package vector

import "slices"

// figures are strokes that stand between 30 and 70 across, and 14 and 86 down.
var figures = map[rune]Path{
	'0': MustPath("M50 16 C24 16 24 84 50 84 C76 84 76 16 50 16"),
	'1': MustPath("M37 29 L53 16 53 84"),
	'2': MustPath("M32 32 C34 10 70 10 68 35 C67 50 42 66 32 84 L69 84"),
	'3': MustPath("M33 24 C48 6 84 28 49 47 C86 56 62 100 31 77"),
	'4': MustPath("M60 84 L60 16 29 65 72 65"),
	'5': MustPath("M66 16 L38 16 34 47 C78 30 82 102 32 79"),
	'6': MustPath("M62 17 C24 14 22 84 51 84 C78 84 76 30 33 54"),
	'7': MustPath("M31 16 L69 16 44 84"),
	'8': MustPath("M50 47 C26 42 30 16 50 16 C70 16 74 42 50 47 C22 54 28 84 50 84 C72 84 78 54 50 47"),
	'9': MustPath("M38 83 C76 86 78 16 49 16 C22 16 24 70 67 46"),
	'+': MustPath("M50 32 L50 68 M32 50 L68 50"),
	'-': MustPath("M36 50 L64 50"),
	'×': MustPath("M35 35 L65 65 M65 35 L35 65"),
	'!': MustPath("M50 16 L50 58 M50 83 L50 84"),
}

// FigurePitch is how far apart figures stand.
const FigurePitch = 56

// Figures draws digits and the signs + - × ! across the middle of the box, as high
// as it is and with a rim. Other characters are left as gaps.
func Figures(text string, ink Paint, rim Color) Drawing {
	var path Path
	runes := []rune(text)
	for i, r := range runes {
		path = slices.Concat(path, figures[r].Map(shift(FigurePitch*(float64(i)-float64(len(runes)-1)/2), 0)))
	}
	return Layers(Stroke(path, 27, Solid(rim)), Stroke(path, 14, ink))
}
