package stack

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

const maxMaps = 999

// ReadMaps reads the .json files at the top of a folder in natural order, so
// that level2 comes before level10. It passes over hidden files.
func ReadMaps(folder fs.FS) ([]MapFile, error) {
	names, err := mapNames(folder)
	if err != nil {
		return nil, err
	}
	files := make([]MapFile, len(names))
	for i, name := range names {
		if files[i], err = readMapIn(folder, name); err != nil {
			return nil, fmt.Errorf("%s: %w", printable(name, 255), err)
		}
	}
	return files, nil
}

func mapNames(folder fs.FS) ([]string, error) {
	entries, err := fs.ReadDir(folder, ".")
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, failed.Err // its path is ".", which would tell nobody anything
	} else if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() && !strings.HasPrefix(name, ".") && strings.EqualFold(path.Ext(name), ".json") {
			names = append(names, name)
		}
	}
	switch {
	case len(names) == 0:
		return nil, errors.New("the folder has no .json files")
	case len(names) > maxMaps:
		return nil, fmt.Errorf("the folder has %d maps, and the most is %d", len(names), maxMaps)
	}
	natural := collate.New(language.Und, collate.Numeric)
	slices.SortStableFunc(names, func(a, b string) int { return natural.CompareString(stem(a), stem(b)) })
	return names, nil
}

func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

func readMapIn(folder fs.FS, name string) (MapFile, error) {
	file, err := folder.Open(name)
	if err != nil {
		return MapFile{}, err
	}
	defer file.Close()
	return ReadMap(name, file)
}
