package stack

import (
	"fmt"
	"io"
	"slices"
)

// MapFile is a map that was read from a file, with what its author should know.
type MapFile struct {
	Map Map
	// Dealing says whether the file's own kinds were kept, and if not, why.
	Dealing  string
	Warnings []string
}

// ReadMap reads a map in the pokerList form of JSON. The map is named after the
// last part of the slash-separated file name, which errors leave to the caller.
func ReadMap(name string, r io.Reader) (MapFile, error) {
	source, err := decodeMap(r)
	if err != nil {
		return MapFile{}, err
	}
	file := MapFile{Map: Map{
		Name:  printable(stem(name), maxNameLen),
		Width: source.width, Height: source.height, Size: source.size, Tiles: source.tiles,
	}}
	if err := file.Map.validateShape(); err != nil {
		return MapFile{}, err
	}
	if source.amount != len(source.tiles) {
		file.warnf("pokerAmount is %d, but pokerList has %d tiles: the list wins", source.amount, len(source.tiles))
	}
	if i := slices.IndexFunc(source.tiles, file.Map.overhangs); i >= 0 {
		file.warnf("tile %d, at (%d, %d), hangs over the edge of the map", i+1, source.tiles[i].X, source.tiles[i].Y)
	}
	if err := file.chooseKinds(source.kinds); err != nil {
		return MapFile{}, err
	}
	// The more kinds an author asks for, the harder the map is meant to be.
	file.Map.Pressure = min(maxPressure, minPressure+file.Map.Kinds/3)
	return file, nil
}

func (f *MapFile) warnf(format string, args ...any) {
	f.Warnings = append(f.Warnings, fmt.Sprintf(format, args...))
}

func (m Map) overhangs(s Spot) bool { return 2*min(s.X, s.Y, m.Width-s.X, m.Height-s.Y) < m.Size }

// chooseKinds keeps the tiles' own kinds if they make a puzzle, and otherwise
// blanks them so that the declared number of kinds is dealt.
func (f *MapFile) chooseKinds(declared int) error {
	m := &f.Map
	labels := renumber(m.Tiles)
	flaw := unevenKinds(m.Tiles, labels)
	if flaw == "" && len(labels) > MaxKinds {
		return fmt.Errorf("pokerList has %d kinds, and the most is %d", len(labels), MaxKinds)
	}
	if flaw == "" && solve(*m) == nil {
		flaw = "the search found no way to win them"
	}
	if flaw == "" {
		m.Kinds, f.Dealing = len(labels), "keeps the file's own pattern"
		return nil
	}
	if declared < 1 || declared > MaxKinds {
		return fmt.Errorf("pokerTypeNum is %d, but must be from 1 to %d", declared, MaxKinds)
	}
	m.Kinds, f.Dealing = min(declared, len(m.Tiles)/triple), "dealt afresh (the file's kinds are placeholders: "+flaw+")"
	if m.Kinds < declared {
		f.warnf("pokerTypeNum is %d, but %d tiles have room for only %d", declared, len(m.Tiles), m.Kinds)
	}
	for i := range m.Tiles {
		m.Tiles[i].Kind = 0
	}
	return nil
}

// renumber makes kinds count from 1 and returns the numbers that they had.
func renumber(tiles []Spot) (labels []int) {
	for i, tile := range tiles {
		if !slices.Contains(labels, tile.Kind) {
			labels = append(labels, tile.Kind)
		}
		tiles[i].Kind = 1 + slices.Index(labels, tile.Kind)
	}
	return labels
}

// unevenKinds says why the kinds cannot be a puzzle, or is empty if they can.
func unevenKinds(tiles []Spot, labels []int) string {
	if len(labels) == 1 {
		return "all are the same"
	}
	count := make([]int, len(labels))
	for _, tile := range tiles {
		count[tile.Kind-1]++
	}
	if i := slices.IndexFunc(count, func(n int) bool { return n%triple != 0 }); i >= 0 {
		return fmt.Sprintf("kind %d does not come in threes", labels[i])
	}
	return ""
}
