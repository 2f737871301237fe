package arcade

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/ranking"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/usertext"
	"gemfall/engine/stack"
)

// files is what the operator's files hold.
type files struct {
	cabinets []*tui.Cabinet
	access   hall.Access
	content  hall.Content
	warnings []string
}

// readFiles reports every bad file at once.
func (c Config) readFiles() (f files, err error) {
	var errs [5]error
	if f.cabinets, errs[0] = c.cabinets(); errs[0] == nil {
		f.cabinets, errs[0] = only(f.cabinets, c.Cabinets)
	}
	f.access, f.warnings, errs[1] = c.readAccess()
	f.content.Regions, errs[2] = readFile("--regions", c.Regions, ranking.ReadRegions)
	f.content.Welcome, errs[3] = readFile("--welcome", c.Welcome, usertext.ReadWelcome)
	f.content.Refused, errs[4] = readFile("--refused-words", c.RefusedWords, usertext.ReadWords)
	f.content.Cabinets = backends(f.cabinets)
	f.warnings = append(f.warnings, c.mapWarnings()...)
	return f, errors.Join(errs[:]...)
}

// mapWarnings are those that `gemfall check` prints. Errors are left to the cabinet.
func (c Content) mapWarnings() (warnings []string) {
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

// maxListSize has room for over 20,000 RSA keys, or 100,000 others.
const maxListSize = 16 << 20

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
	text, err := io.ReadAll(io.LimitReader(file, maxListSize+1))
	if len(text) > maxListSize {
		err = fmt.Errorf("it is larger than %d MB", maxListSize>>20)
	}
	if err == nil {
		value, err = parse(bytes.NewReader(text))
	}
	if err != nil {
		return value, fmt.Errorf("%s %s: %w", flag, path, err)
	}
	return value, nil
}
