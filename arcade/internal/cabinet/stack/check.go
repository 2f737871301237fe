package stack

import (
	"fmt"
	"io"
	"path/filepath"

	"gemfall/arcade/internal/words"
	"gemfall/engine/stack"
)

// check reads one map file and prints a line about it, and one for each warning.
func check(name string, file io.Reader, out io.Writer) error {
	read, err := stack.ReadMap(filepath.ToSlash(name), file)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	m := read.Map
	kinds := words.Plural(m.Kinds, "%d kind", "%d kinds")
	fmt.Fprintf(out, "%s: %d tiles, %s, %s\n", m.Name, len(m.Tiles), kinds, read.Dealing)
	for _, warning := range read.Warnings {
		fmt.Fprintf(out, "%s: warning: %s\n", m.Name, warning)
	}
	return nil
}
