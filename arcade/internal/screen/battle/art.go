package battle

import (
	"embed"
	"slices"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui/sketch"
)

//go:embed art
var artFiles embed.FS

var (
	portraits = mirrored(readArt("portraits.txt"))
	props     = readArt("props.txt")
	landMaps  = readArt("maps.txt")
)

var palette = sketch.Palette

// shadows are the colours left dark in monochrome, where a face would otherwise be one blot.
const shadows = "dnBPGRYS"

// asciiInk draws a colour of the palette as a character of about its weight.
var asciiInk = func() map[byte]rune {
	table := map[byte]rune{}
	for glyph, letters := range map[rune]string{' ': "k", ':': "dnBPGR", '%': "eOCYrp", '#': "gbomS", '@': "lwsyhc"} {
		for _, letter := range []byte(letters) {
			table[letter] = glyph
		}
	}
	return table
}()

// picture is rows of letters of the palette, one for each pixel.
type picture []string

// A portrait's size in cells.
const portraitW, portraitH = 16, 7

func artText(file string) string {
	text, err := artFiles.ReadFile("art/" + file)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func readArt(file string) map[string]picture {
	pictures := map[string]picture{}
	var names []string
	for line := range strings.Lines(artText(file)) {
		switch fields := strings.Fields(line); {
		case len(fields) == 0 || fields[0] == "#":
		case fields[0] == "=":
			names = fields[1:]
		default:
			for i, row := range fields {
				pictures[names[i]] = append(pictures[names[i]], row)
			}
		}
	}
	return pictures
}

// mirrored completes the rows of which only the left half is drawn.
func mirrored(pictures map[string]picture) map[string]picture {
	for _, p := range pictures {
		for y, row := range p {
			if len(row) == portraitW/2 {
				right := []byte(row)
				slices.Reverse(right)
				p[y] += string(right)
			}
		}
	}
	return pictures
}

// paint draws the picture from pixel x, y, enlarged by zoom. Where shade is
// given, it changes each colour.
func (p picture) paint(c term.Canvas, x, y, zoom int, shade func(term.Color) term.Color) {
	ascii, mono := c.Look().ASCII, c.Look().Depth == term.Mono
	for dy := range len(p) * zoom {
		row := p[dy/zoom]
		for dx := range len(row) * zoom {
			letter := row[dx/zoom]
			color, opaque := palette[letter]
			if !opaque {
				continue
			}
			if shade != nil {
				color = shade(color)
			}
			if mono && !ascii && strings.IndexByte(shadows, letter) >= 0 {
				color = term.Black
			}
			if !ascii {
				c.Pixel(x+dx, y+dy, color)
			} else if dy%2 == 0 || letter == 'k' { // eyes and mouths survive the loss of every other row
				c.Set(x+dx, (y+dy)/2, asciiInk[letter], term.Fg(color))
			}
		}
	}
}

// ascii returns every other row of the picture as text.
func (p picture) ascii() (rows []string) {
	for y := 0; y+1 < len(p); y += 2 {
		row := []rune(strings.Repeat(" ", len(p[y])))
		for x := range row {
			if ink, opaque := asciiInk[p[y][x]]; opaque && p[y+1][x] != 'k' {
				row[x] = ink
			}
		}
		rows = append(rows, string(row))
	}
	return rows
}

// stand draws the picture with the middle of its foot on pixel x, y.
func (p picture) stand(c term.Canvas, x, y, zoom int, shade func(term.Color) term.Color) {
	if len(p) > 0 {
		p.paint(c, x-len(p[0])*zoom/2, y-len(p)*zoom+1, zoom, shade)
	}
}

func towards(color term.Color, percent int) func(term.Color) term.Color {
	return func(c term.Color) term.Color { return c.Mix(color, percent) }
}
