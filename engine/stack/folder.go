package stack

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

const maxMaps = 999

// ReadMaps reads the .json files at the top of a folder in natural order, so
// that level2 comes before level10. It passes over hidden files. No two maps get one name.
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
	renameDoubles(files, names)
	return files, nil
}

// renameDoubles tells apart maps whose files differ only in what a map's name leaves out. The
// ending comes from the file's name and not from its place, so it stays when other maps come and go.
func renameDoubles(files []MapFile, fileNames []string) {
	taken := map[string]bool{}
	for i := range files {
		file := &files[i]
		wanted := file.Map.Name
		for sum := crc32.ChecksumIEEE([]byte(fileNames[i])); taken[file.Map.Name]; sum++ {
			ending := fmt.Sprintf(" (%08x)", sum)
			file.Map.Name = printable(wanted, maxNameLen-len(ending)) + ending
		}
		if file.Map.Name != wanted {
			file.warnf("an earlier map is also called %q: give %s another name", wanted, printable(fileNames[i], 255))
		}
		taken[file.Map.Name] = true
	}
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
