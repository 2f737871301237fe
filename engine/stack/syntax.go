package stack

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// syntaxPlaces turns the decoder's names for where it stopped into an author's.
// The first that its message holds applies.
var syntaxPlaces = [...]struct{ decoder, plain string }{
	{"beginning of value", "where a value should be"},
	{"beginning of object key", "where a key in double quotes should be"},
	{"after object key:value", "where a comma or } should be"},
	{"after object key", "where a colon should be"},
	{"after array element", "where a comma or ] should be"},
	{"after top-level value", "after the end of the map"},
	{"escape", `after a backslash (write \\ for a backslash itself)`},
	{"in string", "inside quotes (is the closing one missing?)"},
	{"numeric", "inside a number"},
	{"in literal", "inside a word (text goes in double quotes)"},
	{"max depth", "inside too many brackets"},
}

// explainSyntax says in plain words where and why text is not JSON.
func explainSyntax(text []byte, err *json.SyntaxError) error {
	if bytes.IndexByte(text, 0) >= 0 {
		return errors.New("the file is not plain text: save it as UTF-8")
	}
	at := max(0, int(err.Offset)-1)
	// At the end of a file the decoder may complain of a space that is not there.
	if strings.Contains(err.Error(), "unexpected end") || strings.Contains(err.Error(), "' '") && text[at] != ' ' {
		return errors.New("the file ends too soon: a bracket or a quote is still open")
	}
	before, rest := text[:at], string(text[at:])
	char, _ := utf8.DecodeRuneInString(rest)
	found := fmt.Sprintf("%q", char)
	if char == '\n' {
		found = "a line break"
	}
	place := "which JSON does not allow there"
	for _, known := range syntaxPlaces {
		if strings.Contains(err.Error(), known.decoder) {
			place = known.plain
			break
		}
	}
	line := 1 + bytes.Count(before, []byte("\n"))
	column := 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
	return fmt.Errorf("line %d, column %d: found %s %s%s",
		line, column, found, place, commonSlip(bytes.TrimSpace(before), char))
}

// commonSlip gives the cure if a character is a well-known slip of the hand.
func commonSlip(before []byte, char rune) string {
	switch {
	case strings.ContainsRune("/#", char):
		return " (JSON has no comments)"
	case strings.ContainsRune("]}", char) && bytes.HasSuffix(before, []byte(",")):
		return " (remove the comma before it)"
	case strings.ContainsRune("'‘’“”", char):
		return ` (JSON takes only straight double quotes: ")`
	case char == '\u00a0':
		return " (replace the no-break space with a plain one)"
	case len(before) == 0:
		return " (remove all that comes before the first {)"
	}
	return ""
}
