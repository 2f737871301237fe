package arcade

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"gemfall/arcade/internal/hall/access"
	"gemfall/arcade/internal/hall/catalog"
	"gemfall/arcade/internal/lineup"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/usertext"
	"gemfall/engine/stack"
)

// files is what the operator's files hold.
type files struct {
	cabinets []*tui.Cabinet
	// levels has every cabinet, offered or not, for an upgrade of the database.
	levels   catalog.Levels
	access   access.Lists
	content  catalog.Content
	warnings []string
}

// readFiles reports every bad file at once.
func (c Config) readFiles() (f files, err error) {
	var errs [5]error
	f.cabinets, errs[0] = c.Content.Cabinets()
	if errs[0] == nil {
		f.levels = lineup.Rules(f.cabinets)
		f.cabinets, errs[0] = only(f.cabinets, c.Cabinets)
	}
	f.access, f.warnings, errs[1] = c.readAccess()
	f.content.Regions, errs[2] = readFile("--regions", c.Regions, catalog.ReadRegions)
	f.content.Welcome, errs[3] = readFile("--welcome", c.Welcome, usertext.ReadWelcome)
	f.content.Refused, errs[4] = readFile("--refused-words", c.RefusedWords, usertext.ReadBlocklist)
	f.content.Cabinets = lineup.Rules(f.cabinets)
	f.warnings = append(f.warnings, c.mapWarnings()...)
	return f, errors.Join(errs[:]...)
}

// only keeps the cabinets that are named, in their usual order, or all if none is.
// Packs always stay, and "packs" by itself keeps nothing else.
func only(cabinets []*tui.Cabinet, names []string) ([]*tui.Cabinet, error) {
	const packs = "packs"
	var known []string
	for _, c := range cabinets {
		if c.Pack == nil {
			known = append(known, c.Name)
		}
	}
	hasPacks := len(known) < len(cabinets)
	wanted := strings.Fields(strings.ToLower(strings.Join(names, " ")))
	for _, name := range wanted {
		if !slices.Contains(known, name) && (name != packs || !hasPacks) {
			return nil, fmt.Errorf("--cabinets: there is no game %.40q; there are %s", name, strings.Join(known, ", "))
		}
	}
	unwanted := func(c *tui.Cabinet) bool {
		return len(wanted) > 0 && c.Pack == nil && !slices.Contains(wanted, c.Name)
	}
	return slices.DeleteFunc(cabinets, unwanted), nil
}

// mapWarnings are those that `gemfall check` prints. Errors are left to the cabinet.
func (c Config) mapWarnings() (warnings []string) {
	if c.Maps == "" {
		return nil
	}
	maps, _ := stack.ReadMaps(os.DirFS(c.Maps))
	for _, file := range maps {
		for _, warning := range file.Warnings {
			warnings = append(warnings, fmt.Sprintf("--maps %s: %s: %s", c.Maps, file.Map.Name, warning))
		}
	}
	return warnings
}

// readFile returns the zero value if there is no path.
func readFile[T any](flag, path string, parse func(io.Reader) (T, error)) (value T, err error) {
	if path == "" {
		return value, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return value, fmt.Errorf("%s: %w", flag, err)
	}
	defer file.Close()
	if value, err = parse(file); err != nil {
		return value, fmt.Errorf("%s %s: %w", flag, path, err)
	}
	return value, nil
}
