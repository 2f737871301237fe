package tools

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"gemfall/arcade/internal/hall/catalog"
	"gemfall/arcade/internal/lineup"
	"gemfall/arcade/internal/usertext"
	"gemfall/engine/textfile"
	"gemfall/keys"
)

// fileKind is something that a server reads, with the very reader that it uses.
type fileKind struct {
	name string
	// named matches the names that such a file is given.
	named *regexp.Regexp
	check func(path string, file io.Reader, out io.Writer) error
}

// maxChecked is the largest file of any kind, in megabytes.
const maxChecked = 16

func fileKinds() ([]fileKind, error) {
	cabinets, err := lineup.Content{}.Cabinets()
	var kinds []fileKind
	for _, c := range cabinets {
		if c.Check != nil {
			name := map[string]string{".xml": "levels", ".json": "map"}[c.CheckExt]
			kinds = append(kinds, fileKind{name, regexp.MustCompile(regexp.QuoteMeta(c.CheckExt) + "$"), c.Check})
		}
	}
	return append(kinds,
		fileKind{"regions", regexp.MustCompile(`regions`), withPath(checkRegions)},
		fileKind{"keys", regexp.MustCompile(`keys|\.pub$`), withPath(checkKeys)},
		fileKind{"welcome", regexp.MustCompile(`welcome|motd`), withPath(checkWelcome)},
		fileKind{"words", regexp.MustCompile(`words`), withPath(checkWords)},
	), err
}

// Check validates a file as a server would read it, or every file under a folder whose name
// says what it holds. kind may be empty. It prints what it found, and each warning.
func Check(path, kind string, out io.Writer) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	kinds, err := fileKinds()
	if err != nil {
		return err
	}
	c := checker{kinds, kind, orNowhere(out)}
	if kind == "packs" {
		return c.packs(path)
	}
	if info.IsDir() {
		return c.folder(path)
	}
	return c.file(path)
}

type checker struct {
	kinds []fileKind
	given string
	out   io.Writer
}

func (c checker) kindByName(path string) string {
	for _, kind := range c.kinds {
		if kind.named.MatchString(strings.ToLower(filepath.Base(path))) {
			return kind.name
		}
	}
	return ""
}

var publicKey = regexp.MustCompile(`(?m)(^|\s)(ssh-|ecdsa-|sk-)\S+\s+AAAA`)

// kindByContent knows the kinds that no other could be taken for.
func kindByContent(data []byte) string {
	text, _, _ := textfile.Read(bytes.NewReader(data), maxChecked) // the kind's own reader says what is wrong
	switch text = bytes.TrimSpace(text); {
	case bytes.HasPrefix(text, []byte("<")):
		return "levels"
	case bytes.HasPrefix(text, []byte("{")), bytes.HasPrefix(text, []byte("[")) && json.Valid(text):
		return "map"
	case publicKey.Match(text):
		return "keys"
	}
	return ""
}

func (c checker) file(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxChecked<<20+1))
	if err != nil {
		return err
	}
	name := cmp.Or(c.given, c.kindByName(path), kindByContent(data))
	var names []string
	for _, kind := range c.kinds {
		if kind.name == name {
			return kind.check(path, bytes.NewReader(data), c.out)
		}
		names = append(names, kind.name)
	}
	return fmt.Errorf("%s: neither its name nor its text says what the file holds; add --as with one of %s",
		path, strings.Join(names, ", "))
}

// folder goes on after a bad file, so that one run shows every fault. Like a
// server, it passes over hidden files and takes level2 before level10.
func (c checker) folder(root string) error {
	var paths []string
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("%s: %w", root, err)
		}
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		if kind := c.kindByName(name); !hidden && !entry.IsDir() && kind != "" && kind == cmp.Or(c.given, kind) {
			paths = append(paths, filepath.Join(root, name))
		}
		return nil
	})
	if err == nil && len(paths) == 0 {
		return fmt.Errorf(
			"%s: the folder has nothing to check: no .xml or .json, and no regions, keys, welcome or words",
			root,
		)
	}
	collate.New(language.Und, collate.Numeric).SortStrings(paths)
	for _, path := range paths {
		fmt.Fprintf(c.out, "%s:\n", path)
		err = errors.Join(err, c.file(path))
	}
	return err
}

// packs checks a folder as --packs reads it, and then its files for their warnings.
func (c checker) packs(root string) error {
	packs, err := lineup.Packs(root)
	if err != nil || len(packs) == 0 {
		return cmp.Or(err, fmt.Errorf("%s: the folder has no pack: no .xml file, and no folder of maps", root))
	}
	for _, pack := range packs {
		fmt.Fprintf(c.out, "pack %s: %s, levels: %d\n", pack.Pack.Name, pack.Pack.Game, pack.Pack.Levels)
	}
	c.given = ""
	return c.folder(root)
}

// withPath prints what check found, and names the file in its error.
func withPath(check func(io.Reader) (found, warnings []string, err error)) func(string, io.Reader, io.Writer) error {
	return func(path string, file io.Reader, out io.Writer) error {
		found, warnings, err := check(file)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		for _, warning := range warnings {
			found = append(found, "warning: "+warning)
		}
		_, err = fmt.Fprintln(out, strings.Join(found, "\n"))
		return err
	}
}

func checkRegions(file io.Reader) (found, warnings []string, err error) {
	regions, warnings, err := catalog.CheckRegions(file)
	for i, name := range regions {
		found = append(found, fmt.Sprintf("region %d: %s", i+1, name))
	}
	return found, warnings, err
}

func checkKeys(file io.Reader) (found, warnings []string, err error) {
	set, warnings, err := keys.ReadAuthorized(file)
	return []string{fmt.Sprintf("keys: %d", len(set))}, warnings, err
}

func checkWelcome(file io.Reader) (found, warnings []string, err error) {
	text, err := usertext.ReadWelcome(file)
	return []string{"welcome:", text}, nil, err
}

func checkWords(file io.Reader) (found, warnings []string, err error) {
	list, err := usertext.ReadBlocklist(file)
	return []string{fmt.Sprintf("refused words: %d", len(list))}, nil, err
}
