package lineup

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"gemfall/arcade/internal/screen/campaign"
	"gemfall/arcade/internal/screen/stack"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/usertext"
)

const maxPacks, maxPackTitle = 100, 24

var packsDoor = &tui.Door{Title: "Packs", About: "More levels, added by this arcade's operator."}

// Packs returns a cabinet for each level file and each folder of maps in a folder, in natural
// order. It passes over hidden files and those of other kinds, and reports every bad pack at once.
func Packs(dir string) (packs []*tui.Cabinet, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	natural := collate.New(language.Und, collate.Numeric)
	slices.SortStableFunc(entries, func(a, b os.DirEntry) int { return natural.CompareString(a.Name(), b.Name()) })
	paths := map[string]string{}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		pack, fault := readPack(path)
		switch {
		case pack == nil:
			err = errors.Join(err, fault)
		case paths[pack.Name] != "":
			err = errors.Join(err, fmt.Errorf("%s and %s would both be the pack %s; rename one",
				paths[pack.Name], path, pack.Pack.Name))
		case len(packs) == maxPacks:
			return nil, fmt.Errorf("%s has more than %d packs", dir, maxPacks)
		default:
			pack.Door, paths[pack.Name] = packsDoor, path
			packs = append(packs, pack)
		}
	}
	return packs, err
}

// readPack returns nil for what is no pack.
func readPack(path string) (*tui.Cabinet, error) {
	base := filepath.Base(path)
	if strings.HasPrefix(base, ".") || base == "__MACOSX" || base == "lost+found" {
		return nil, nil
	}
	info, err := os.Stat(path) // through a link
	if err != nil {
		return nil, err
	}
	read, extension := stack.Pack, filepath.Ext(base)
	switch {
	case info.IsDir():
	case strings.EqualFold(extension, ".xml"):
		read, base = campaign.Pack, strings.TrimSuffix(base, extension)
	case strings.EqualFold(extension, ".json"):
		return nil, fmt.Errorf("%s: a pack of Stack maps is a folder; move the map into one", path)
	default:
		return nil, nil
	}
	title, err := usertext.Label("a pack's name", base, 1, maxPackTitle)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	name := packName(title)
	if name == "" {
		return nil, fmt.Errorf("%s: a pack's name needs a letter or a digit", path)
	}
	return read(path, name, title)
}

// packName makes one word of a title, as "winter-nights" of "Winter Nights".
func packName(title string) string {
	apart := func(r rune) bool { return r != '_' && !unicode.In(r, unicode.L, unicode.N, unicode.M) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(title), apart), "-")
}
