package usertext

import (
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"gemfall/arcade/internal/words"
)

var reserved = []string{
	"admin",
	"administrator",
	"gemfall",
	"mod",
	"moderator",
	"operator",
	"server",
	"staff",
	"system",
}

// IsReserved reports whether a name would pass for the arcade's own.
func IsReserved(name string) bool { return slices.Contains(reserved, strings.Join(wordsOf(name), "")) }

// wordsOf folds text as names are, and splits it at all but letters and digits.
func wordsOf(text string) (list []string) {
	parts := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) }
	for _, word := range strings.FieldsFunc(text, parts) {
		list = append(list, NameKey(word))
	}
	return list
}

// Blocklist is an operator's list of what players may not write.
type Blocklist []entry

// entry is one word or phrase, folded.
type entry struct {
	text string
	// literal is true if its symbols are part of it, as in "a$$". Otherwise they only part its words.
	literal bool
	// openStart and openEnd let a word go on there.
	openStart, openEnd bool
}

const maxWords = 50_000

var (
	// listComment spares the # inside a word.
	listComment = regexp.MustCompile(`(^|\s)#.*`)
	separator   = regexp.MustCompile(`[,;\t，、；]`)
	// tableHeader starts a list whose other columns say something about each word.
	tableHeader = regexp.MustCompile(`(?i)^"?(words?|text|terms?|phrases?)"?[,;\t]`)
	// plainPhrase has only what stands between ordinary words.
	plainPhrase = regexp.MustCompile(`^[\pL\pN\pM]+([\pZ'’_-]+[\pL\pN\pM]+)*$`)
)

// ReadBlocklist reads words and phrases: one a line, with commas between, as a JSON array, or as the
// first column of a table. A single *
// at either end lets the word go on there, and # starts a comment.
func ReadBlocklist(file io.Reader) (list Blocklist, err error) {
	text, err := readWithTabs(file)
	var array []string
	if json.Unmarshal([]byte(text), &array) == nil {
		text = strings.Join(array, "\n")
	}
	isTable := tableHeader.MatchString(text)
	if isTable {
		_, text, _ = strings.Cut(text, "\n")
	}
	for line := range strings.Lines(text) {
		entries := separator.Split(listComment.ReplaceAllString(line, ""), -1)
		if isTable {
			entries = entries[:1]
		}
		for _, text := range entries {
			if word := parseEntry(strings.Trim(strings.TrimSpace(text), `"`)); word.text != "" {
				list = append(list, word)
			}
		}
		if len(list) > maxWords {
			return nil, fmt.Errorf("it has more than %d words", maxWords)
		}
	}
	return list, err
}

func parseEntry(text string) (word entry) {
	if !strings.HasPrefix(text, "**") {
		text, word.openStart = strings.CutPrefix(text, "*")
	}
	if !strings.HasSuffix(text, "**") {
		text, word.openEnd = strings.CutSuffix(text, "*")
	}
	word.literal = !plainPhrase.MatchString(text)
	word.text = foldAs(word.literal, text)
	return word
}

func foldAs(literal bool, text string) string {
	if !literal {
		return strings.Join(wordsOf(text), " ")
	}
	return strings.Join(strings.Fields(cases.Fold().String(norm.NFKC.String(text))), " ")
}

var errRefusedWord = words.Error("that has a word which this arcade does not allow")

// Check refuses text that has one of the words.
func (w Blocklist) Check(text string) error {
	plain, literal := foldAs(false, text), foldAs(true, text)
	for _, word := range w {
		if word.literal && word.isIn(literal) || !word.literal && word.isIn(plain) {
			return errRefusedWord
		}
	}
	return nil
}

func (r entry) isIn(text string) bool {
	for from := 0; ; {
		at := strings.Index(text[from:], r.text)
		if at < 0 {
			return false
		}
		start := from + at
		if (r.openStart || isBreak(text, start)) && (r.openEnd || isBreak(text, start+len(r.text))) {
			return true
		}
		from = start + 1
	}
}

// unspaced are the scripts in which a word can end anywhere.
var unspaced = []*unicode.RangeTable{
	unicode.Han,
	unicode.Hiragana,
	unicode.Katakana,
	unicode.Hangul,
	unicode.Thai,
	unicode.Lao,
	unicode.Khmer,
	unicode.Myanmar,
}

// isBreak reports whether a word can begin or end at a byte of text.
func isBreak(text string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	joins := func(r rune) bool {
		return unicode.In(r, unicode.L, unicode.N, unicode.M) && !unicode.In(r, unspaced...)
	}
	return !joins(before) || !joins(after) || unicode.IsDigit(before) != unicode.IsDigit(after)
}
