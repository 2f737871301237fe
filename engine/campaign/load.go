package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// Limits on a level file.
const (
	maxLevels = 1000
	// maxFaults is how many faulty levels are reported at once.
	maxFaults = 10
)

// Load reads a level file, as docs/makers/levels.md describes it, and returns the
// levels in order of id. Its error has a line of text for each faulty level,
// naming the line in the file, the level and the attribute.
func Load(file io.Reader) ([]Level, error) {
	root, err := parseDocument(file)
	if err != nil {
		return nil, err
	}
	switch err := readAttributes(root).err; {
	case err != nil:
		return nil, fmt.Errorf("line %d: <levels>: %w", root.lineOfFault(err), err)
	case len(root.children) == 0:
		return nil, fmt.Errorf("line %d: there is no <level> in <levels>", root.line)
	case len(root.children) > maxLevels:
		return nil, fmt.Errorf("line %d: a file has at most 1,000 levels", root.children[maxLevels].line)
	}
	levels, err := readLevels(root.children)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(levels, func(a, b Level) int { return cmp.Compare(a.ID, b.ID) })
	for i := range levels {
		levels[i].World = cmp.Or(levels[i].World, 1+i/levelsPerWorld%len(worlds))
	}
	return levels, nil
}

func readLevels(elements []*element) ([]Level, error) {
	var levels []Level
	var faults []error
	lineOfID := map[int]int{}
	for _, e := range elements {
		level, err := readLevel(e)
		if line, taken := lineOfID[level.ID]; err == nil && taken {
			err = e.levelFault(e.lineOf("id"), blame("id", "duplicate of the level on line %d", line))
		} else if !taken {
			lineOfID[level.ID] = e.line
		}
		if err != nil {
			faults = append(faults, err)
			if len(faults) == maxFaults {
				break
			}
		}
		levels = append(levels, level)
	}
	return levels, errors.Join(faults...)
}

// levelFault puts the line, and the id of the level e if it has one, before an error.
func (e *element) levelFault(line int, err error) error {
	for _, attribute := range e.attributes {
		if id, bad := strconv.Atoi(strings.TrimSpace(attribute.Value)); attribute.Name.Local == "id" && bad == nil {
			return fmt.Errorf("line %d: level %d: %w", line, id, err)
		}
	}
	return fmt.Errorf("line %d: level: %w", line, err)
}

// lineOfFault returns the line of the attribute that err blames, or else of the element.
func (e *element) lineOfFault(err error) int {
	if fault, ok := errors.AsType[*attributeError](err); ok {
		return e.lineOf(fault.attribute)
	}
	return e.line
}
