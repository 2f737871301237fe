package stack

import (
	"errors"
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

const (
	keepsPattern = "keeps the file's own pattern"
	noWayToWin   = "the search found no way to win them"
)

var errNotAMap = errors.New(`this is no level that Gemfall reads: match-3 levels are XML, ` +
	`and a Stack map is JSON with the key "levelData" or "pokerList"`)

// ReadMap reads a map in either layout of JSON, pokerList or levelData. The map is named
// after the last part of the slash-separated file name, which errors leave to the caller.
func ReadMap(name string, r io.Reader) (MapFile, error) {
	source, err := readObject(r)
	if err != nil {
		return MapFile{}, err
	}
	file := MapFile{Map: Map{Name: printable(stem(name), maxNameLen)}}
	switch {
	case source.has("pokerList"):
		err = file.readPokerList(source)
	case source.has("levelData"):
		err = file.readLayers(source)
	default:
		err = errNotAMap
	}
	if err != nil {
		return MapFile{}, err
	}
	file.Map.Pressure = pressureFor(file.Map.Kinds)
	return file, nil
}

// pressureFor supposes that the more kinds an author asks for, the harder the map is meant to be.
func pressureFor(kinds int) int { return min(maxPressure, minPressure+kinds/3) }

func (f *MapFile) warnf(format string, args ...any) {
	f.Warnings = append(f.Warnings, fmt.Sprintf(format, args...))
}

// dealEvenly gives up the file's kinds because of a flaw, for at most so many of our own.
func (f *MapFile) dealEvenly(kinds int, flaw string) {
	f.Map.Kinds = min(kinds, MaxKinds, len(f.Map.Tiles)/triple)
	f.blank(flaw)
}

// blank leaves every tile to the deal.
func (f *MapFile) blank(flaw string) {
	f.Dealing = "dealt afresh (the file's kinds are placeholders: " + flaw + ")"
	for i := range f.Map.Tiles {
		f.Map.Tiles[i].Kind = 0
	}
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
