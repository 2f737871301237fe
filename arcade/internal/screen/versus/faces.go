package versus

import (
	_ "embed" // for the faces
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
)

// faceArt has a paragraph for each opponent: its name, then rows of pixels with the ASCII form beside them.
//
//go:embed faces.txt
var faceArt string

var facePalette = term.Palette{
	'k': 0x080808, 'w': term.White, 's': slate, 'S': 0x8a8a8a, 't': 0x585858, 'r': tui.Red, 'p': 0xffafaf,
	'o': flame, 'O': 0xaf5f00, 'y': 0xffd700, 'c': 0xffd7af, 'n': 0xd7af87, 'N': 0x875f00,
	'g': 0x5fd75f, 'G': 0x008700, 'b': 0x5fd7ff, 'B': 0x005fd7, 'v': 0xaf87ff,
}

func facesOf(ladder []cabinet.Opponent) (faces []tui.Poster) {
	byName := map[string]tui.Poster{}
	for paragraph := range strings.SplitSeq(strings.TrimSpace(faceArt), "\n\n") {
		lines, face := strings.Split(paragraph, "\n"), tui.Poster{Palette: facePalette}
		for _, line := range lines[1:] {
			pixels, ascii, hasASCII := strings.Cut(line, " ")
			face.Pixels = append(face.Pixels, pixels)
			if hasASCII {
				face.ASCII = append(face.ASCII, ascii)
			}
		}
		face.Pictures = []term.Picture{term.NewPicture(faceImages[lines[0]]())}
		byName[lines[0]] = face
	}
	for _, opponent := range ladder {
		faces = append(faces, byName[opponent.Name])
	}
	return faces
}
