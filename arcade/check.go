package arcade

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/ranking"
)

const regionsExt = ".txt"

// Check validates a level, map or regions file, or every such file under a
// folder. It prints a line for each level, map or region, and for each warning.
func Check(path string, out io.Writer) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	cabinets, err := Content{}.cabinets()
	if err != nil {
		return err
	}
	c := checker{slices.DeleteFunc(backends(cabinets), func(c *cabinet.Cabinet) bool { return c.Check == nil }), orNowhere(out)}
	if info.IsDir() {
		return c.folder(path)
	}
	return c.file(path)
}

// checker hands each file to whatever reads such files.
type checker struct {
	cabinets []*cabinet.Cabinet
	out      io.Writer
}

func (c checker) cabinetFor(path string) *cabinet.Cabinet {
	for _, found := range c.cabinets {
		if strings.EqualFold(filepath.Ext(path), found.CheckExt) {
			return found
		}
	}
	return nil
}

// endings lists those of the cabinets' files, for a message.
func (c checker) endings() string {
	var endings []string
	for _, found := range c.cabinets {
		endings = append(endings, found.CheckExt)
	}
	return strings.Join(endings, ", ")
}

func (c checker) file(path string) error {
	found := c.cabinetFor(path)
	if found == nil && (strings.EqualFold(filepath.Ext(path), regionsExt) || namesRegions(path)) {
		return c.regions(path)
	} else if found == nil {
		return fmt.Errorf("%s: the name does not say what the file holds; the known endings are %s and, for regions, %s", path, c.endings(), regionsExt)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return found.Check(path, file, c.out)
}

// namesRegions tells a list of regions from the other text that a folder may hold.
func namesRegions(path string) bool {
	return strings.TrimSuffix(strings.ToLower(filepath.Base(path)), regionsExt) == "regions"
}

func (c checker) regions(path string) error {
	lines, err := readFile("regions", path, func(file io.Reader) ([]string, error) {
		regions, warnings, err := ranking.CheckRegions(file)
		var lines []string
		for i, name := range regions {
			lines = append(lines, fmt.Sprintf("region %d: %s", i+1, name))
		}
		for _, warning := range warnings {
			lines = append(lines, "warning: "+warning)
		}
		return lines, err
	})
	if err == nil {
		_, err = fmt.Fprintln(c.out, strings.Join(lines, "\n"))
	}
	return err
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
		if !hidden && !entry.IsDir() && (c.cabinetFor(name) != nil || namesRegions(name)) {
			paths = append(paths, filepath.Join(root, name))
		}
		return nil
	})
	if err == nil && len(paths) == 0 {
		return fmt.Errorf("%s: the folder has nothing to check: no %s or regions%s", root, c.endings(), regionsExt)
	}
	collate.New(language.Und, collate.Numeric).SortStrings(paths)
	for _, path := range paths {
		fmt.Fprintf(c.out, "%s:\n", path)
		err = errors.Join(err, c.file(path))
	}
	return err
}
