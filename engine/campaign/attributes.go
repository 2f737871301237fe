package campaign

import (
	"encoding"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// attributeReader reads the attributes of one element, and keeps the first fault.
type attributeReader struct {
	values map[string]string
	err    error
}

// otherSpellings maps to the names that the code uses.
var otherSpellings = map[string]string{"colors": "colours", "color": "colour"}

// readAttributes refuses any attribute that is not among the known ones.
func readAttributes(e *element, known ...string) *attributeReader {
	a := &attributeReader{values: map[string]string{}}
	for _, attribute := range e.attributes {
		name := attribute.Name.Local
		space := attribute.Name.Space
		if name == "xmlns" || space == "xmlns" || strings.HasSuffix(space, "/XMLSchema-instance") {
			continue // added by XML editors
		}
		if usual, ok := otherSpellings[name]; ok && slices.Contains(known, usual) {
			name = usual
		}
		switch {
		case !slices.Contains(known, name):
			a.err = blame(fmt.Sprintf("%.40s", name), "unknown attribute%s", suggest(name, known))
			return a
		case a.has(name):
			a.err = blame(name, "it is given twice")
			return a
		}
		a.values[name] = strings.Join(strings.Fields(attribute.Value), " ")
	}
	return a
}

func suggest(name string, known []string) string {
	for _, candidate := range known {
		if strings.EqualFold(name, candidate) {
			return "; write it as " + candidate
		}
	}
	if len(known) == 0 {
		return "; this element takes none"
	}
	return "; the attributes here are " + strings.Join(known, ", ")
}

func (a *attributeReader) has(name string) bool {
	_, ok := a.values[name]
	return ok
}

func (a *attributeReader) fail(err error) {
	if a.err == nil {
		a.err = err
	}
}

// number returns a whole number, or fallback if the attribute is absent.
func (a *attributeReader) number(name string, fallback int) int {
	if !a.has(name) {
		return fallback
	}
	n, err := strconv.ParseInt(a.values[name], 10, 32)
	if errors.Is(err, strconv.ErrRange) {
		a.fail(blame(name, "%.20q is out of range", a.values[name]))
	} else if err != nil {
		a.fail(blame(name, "%.20q is not a whole number in plain digits", a.values[name]))
	}
	return int(n)
}

// word returns an attribute in lower case.
func (a *attributeReader) word(name string) string { return strings.ToLower(a.values[name]) }

// goalKind takes American spellings too.
func (a *attributeReader) goalKind(name string) GoalKind {
	return GoalKind(strings.NewReplacer("color", "colour", "armor", "armour").Replace(a.word(name)))
}

// flag returns false if the attribute is absent.
func (a *attributeReader) flag(name string) bool {
	switch a.word(name) {
	case "yes", "true", "1":
		return true
	case "no", "false", "0":
		return false
	}
	if a.has(name) {
		a.fail(blame(name, "%.20q is neither yes nor no", a.values[name]))
	}
	return false
}

// decode leaves the value as it is if the attribute is absent.
func (a *attributeReader) decode(name string, value encoding.TextUnmarshaler) {
	if !a.has(name) {
		return
	}
	if err := value.UnmarshalText([]byte(a.values[name])); err != nil {
		a.fail(blame(name, "%v", err))
	}
}

// required returns a number that must be given, within a range.
func (a *attributeReader) required(name string, least, most int) int {
	if !a.has(name) {
		a.fail(blame(name, "it is missing: give %d to %d", least, most))
	}
	n := a.number(name, least)
	a.fail(checkRange(name, n, least, most))
	return n
}
