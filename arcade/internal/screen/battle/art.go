package battle

import (
	"embed"
	"slices"
	"strings"

	"gemfall/arcade/internal/term"
)

//go:embed art
var artFiles embed.FS

var (
	portraits = mirrored(readArt("portraits.txt"))
	props     = readArt("props.txt")
	landMaps  = readArt("maps.txt")
)

var palette = term.Palette{
	'k': 0x14101c, 'd': 0x4a4a5e, 'e': 0x8489a0, 'l': 0xc3c9dc, 'w': 0xffffff, 'm': 0xff9ac4,
	'r': 0xe62e26, 'R': 0x901c24, 'o': 0xff9130, 'O': 0xa8622a, 'n': 0x5e2e1e, 's': 0xffd6ac,
	'S': 0xd49c6a, 'y': 0xffdf4f, 'Y': 0xc8962a, 'g': 0x54b948, 'G': 0x27762c, 'h': 0xb6f05a,
	'b': 0x4585ee, 'B': 0x2a3f96, 'c': 0x7fe3f5, 'C': 0x1fa3a0, 'p': 0xb462e0, 'P': 0x6e3591,
}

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

// artLines returns the words of each line of a file, but for blank lines and comments.
func artLines(file string) (lines [][]string) {
	text, err := artFiles.ReadFile(file)
	if err != nil {
		panic(err)
	}
	for line := range strings.Lines(string(text)) {
		if fields := strings.Fields(line); len(fields) > 0 && fields[0] != "#" {
			lines = append(lines, fields)
		}
	}
	return lines
}

func readArt(file string) map[string]picture {
	pictures := map[string]picture{}
	var names []string
	for _, line := range artLines("art/" + file) {
		if line[0] == "=" {
			names = line[1:]
			continue
		}
		for i, row := range line {
			pictures[names[i]] = append(pictures[names[i]], row)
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
