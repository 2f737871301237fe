package stack

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"gemfall/engine/internal/textfile"
)

// mapJSON is what a map file says, before any judgement of it.
type mapJSON struct {
	amount, width, height, size, kinds int
	tiles                              []Spot
}

func decodeMap(r io.Reader) (mapJSON, error) {
	var file mapJSON
	text, _, err := textfile.Read(r)
	if err != nil {
		return file, err
	}
	object, err := decodeObject(text)
	if err != nil {
		return file, err
	}
	for _, field := range []struct {
		key string
		to  *int
	}{
		{"pokerAmount", &file.amount}, {"mapSizeW", &file.width}, {"mapSizeH", &file.height},
		{"pokerSize", &file.size}, {"pokerTypeNum", &file.kinds},
	} {
		raw, err := object.get(field.key)
		if err != nil {
			return file, err
		}
		if *field.to, err = wholeNumber(raw); err != nil {
			return file, fmt.Errorf("%s: %w", field.key, err)
		}
	}
	list, err := object.get("pokerList")
	if err == nil {
		file.tiles, err = decodeTiles(list)
	}
	return file, err
}

// object keeps every value of a key, in lower case, so that a repeat can be refused.
type object map[string][]json.RawMessage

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

func decodeObject(text []byte) (object, error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errors.New("the file is empty")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(json.RawMessage))); ok {
		return nil, explainSyntax(text, syntax)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	if open, err := decoder.Token(); err != nil || open != json.Delim('{') {
		return nil, errors.New("a map is one JSON object, in { and }")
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

// explainSyntax adds the line, and the cause if it is a common slip of the hand.
func explainSyntax(text []byte, err *json.SyntaxError) error {
	at := max(0, int(err.Offset)-1)
	before, rest := bytes.TrimSpace(text[:at]), string(text[at:])
	var cause string
	switch {
	case strings.IndexAny(rest, "/#") == 0:
		cause = " (JSON has no comments)"
	case strings.IndexAny(rest, "]}") == 0 && bytes.HasSuffix(before, []byte(",")):
		cause = " (remove the comma before it)"
	case strings.IndexAny(rest, "'‘’“”") == 0:
		cause = ` (JSON takes only straight double quotes: ")`
	case strings.HasPrefix(rest, "\u00a0"):
		cause = " (replace the no-break space with a plain one)"
	case bytes.IndexByte(text, 0) >= 0:
		cause = " (save the file as UTF-8)"
	}
	problem := err.Error()
	if char, size := utf8.DecodeRuneInString(rest); size > 1 {
		// The decoder shows only the character's first byte.
		problem = strings.Replace(problem, strconv.QuoteRune(rune(rest[0])), strconv.QuoteRune(char), 1)
	}
	return fmt.Errorf("line %d: %s%s", 1+bytes.Count(text[:at], []byte("\n")), problem, cause)
}

func decodeTiles(list json.RawMessage) ([]Spot, error) {
	var entries []json.RawMessage
	if err := json.Unmarshal(list, &entries); err != nil {
		return nil, fmt.Errorf("pokerList is a list of [x, y, kind], not %s", excerpt(list))
	}
	tiles := make([]Spot, len(entries))
	for i, entry := range entries {
		var parts []json.RawMessage
		if err := json.Unmarshal(entry, &parts); err != nil || len(parts) != 3 {
			return nil, fmt.Errorf("tile %d in pokerList should be [x, y, kind], not %s", i+1, excerpt(entry))
		}
		for j, to := range []*int{&tiles[i].X, &tiles[i].Y, &tiles[i].Kind} {
			var err error
			if *to, err = wholeNumber(parts[j]); err != nil {
				return nil, fmt.Errorf("tile %d in pokerList: %w", i+1, err)
			}
		}
	}
	return tiles, nil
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
