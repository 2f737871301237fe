package stack

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"gemfall/engine/textfile"
)

// object keeps every value of a key, in lower case, so that a repeat can be refused.
type object map[string][]json.RawMessage

// readObject reads a file that holds one JSON object.
func readObject(r io.Reader) (object, error) {
	text, _, err := textfile.Read(r, textfile.MaxContent)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errors.New("the file is empty")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(json.RawMessage))); ok {
		return nil, explainSyntax(text, syntax)
	}
	fields, err := decodeObject(text, "a map")
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNotAMap, err)
	}
	return fields, nil
}

// decodeObject takes valid JSON, and what to call it if that is no object.
func decodeObject(text []byte, name string) (object, error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	if open, err := decoder.Token(); err != nil || open != json.Delim('{') {
		return nil, fmt.Errorf("%s is one JSON object, in { and }, not %s", name, excerpt(text))
	}
	fields := object{}
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil {
			return nil, err
		}
		key := strings.ToLower(fmt.Sprint(token))
		fields[key] = append(fields[key], value)
	}
	return fields, nil
}

func (o object) has(key string) bool { return len(o[strings.ToLower(key)]) > 0 }

func (o object) get(key string) (json.RawMessage, error) {
	values := o[strings.ToLower(key)]
	switch len(values) {
	case 0:
		return nil, fmt.Errorf("the key %q is missing", key)
	case 1:
		return values[0], nil
	}
	return nil, fmt.Errorf("the key %q appears %d times", key, len(values))
}

// numberField is a key that must hold a whole number, and where to put it.
type numberField struct {
	key string
	to  *int
}

func (o object) numbers(fields []numberField) error {
	for _, field := range fields {
		raw, err := o.get(field.key)
		if err != nil {
			return err
		}
		if *field.to, err = wholeNumber(raw); err != nil {
			return fmt.Errorf("%s: %w", field.key, err)
		}
	}
	return nil
}

// numbered is a value of an object whose keys are numbers.
type numbered struct {
	number int
	value  json.RawMessage
}

// byNumber reads the object under a key in the order of its own keys, so that 10 follows 9.
func (o object) byNumber(key string) ([]numbered, error) {
	raw, err := o.get(key)
	if err != nil {
		return nil, err
	}
	inner, err := decodeObject(raw, key)
	if err != nil {
		return nil, err
	}
	var entries []numbered
	for _, name := range slices.Sorted(maps.Keys(inner)) {
		number, err := strconv.Atoi(strings.TrimSpace(name))
		if err != nil {
			return nil, fmt.Errorf("the keys of %s are whole numbers, not %q", key, printable(name, 40))
		}
		for _, value := range inner[name] {
			entries = append(entries, numbered{number, value})
		}
	}
	slices.SortFunc(entries, func(a, b numbered) int { return cmp.Compare(a.number, b.number) })
	for i := 1; i < len(entries); i++ {
		if entries[i].number == entries[i-1].number {
			return nil, fmt.Errorf("%s has the key %d twice", key, entries[i].number)
		}
	}
	return entries, nil
}

// wholeNumber also reads 10.0, 1e1 and "10", as other programs write them.
func wholeNumber(raw json.RawMessage) (int, error) {
	var number json.Number
	err := json.Unmarshal(raw, &number)
	value, rangeErr := number.Float64()
	switch {
	case err != nil || number == "":
		return 0, fmt.Errorf("%s is not a number", excerpt(raw))
	case rangeErr != nil || math.Abs(value) > math.MaxInt32:
		return 0, fmt.Errorf("%s is too large", excerpt(raw))
	case value != math.Trunc(value):
		return 0, fmt.Errorf("%s is not a whole number", excerpt(raw))
	}
	return int(value), nil
}

// excerpt makes a value short and safe to print.
func excerpt(raw json.RawMessage) string {
	return printable(strings.Join(strings.Fields(string(raw)), " "), 40)
}

// printable cuts text to a length and replaces what a terminal might act on.
func printable(text string, length int) string {
	return fmt.Sprintf("%.*s", length, strings.Map(func(r rune) rune {
		if unprintable(r) {
			return '?'
		}
		return r
	}, text))
}
