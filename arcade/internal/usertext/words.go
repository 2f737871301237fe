package usertext

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var reserved = []string{"admin", "administrator", "gemfall", "mod", "moderator", "operator", "server", "staff", "system"}

// IsReserved reports whether a name would pass for the arcade's own.
func IsReserved(name string) bool { return slices.Contains(reserved, strings.Join(wordsOf(name), "")) }

// wordsOf folds text as names are, and splits it at all but letters and digits.
func wordsOf(text string) (words []string) {
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) }) {
		words = append(words, NameKey(word))
	}
	return words
}

// Words is an operator's list of what players may not write. Each entry is
// folded, with a space at each end that must be the end of a word.
type Words []string

const maxWords, maxWelcome, maxWelcomeLines = 5000, 500, 10

func readText(file io.Reader) (string, error) {
	text, err := io.ReadAll(transform.NewReader(file, encoding.BOMOverride(encoding.UTF8.NewDecoder())))
	if err == nil && strings.ContainsAny(string(text), "\x00\uFFFD") {
		err = errors.New("it is not in UTF-8; save it as that")
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", " ").Replace(string(text)), err
}

// ReadWords reads a word or a phrase from each line. A * at either end lets the word go on there, and # starts a comment.
func ReadWords(file io.Reader) (words Words, err error) {
	text, err := readText(file)
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		if line = strings.TrimSpace(line); line == "" || err != nil {
			continue
		}
		entry := strings.Join(wordsOf(line), " ")
		if entry == "" {
			return nil, fmt.Errorf("line %d has no letter or digit", i+1)
		} else if len(words) == maxWords {
			return nil, fmt.Errorf("it has more than %d words", maxWords)
		}
		if !strings.HasPrefix(line, "*") {
			entry = " " + entry
		}
		if !strings.HasSuffix(line, "*") {
			entry += " "
		}
		words = append(words, entry)
	}
	return words, err
}

// Check refuses text that has one of the words.
func (w Words) Check(text string) error {
	folded := " " + strings.Join(wordsOf(text), " ") + " "
	if slices.ContainsFunc(w, func(entry string) bool { return strings.Contains(folded, entry) }) {
		return errors.New("that has a word which this arcade does not allow")
	}
	return nil
}

// ReadWelcome reads an operator's greeting, which must fit a small screen.
func ReadWelcome(file io.Reader) (string, error) {
	text, err := readText(file)
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i := range lines {
		if lines[i] = strings.TrimRight(lines[i], " "); err == nil {
			err = Check(fmt.Sprint("line ", i+1), lines[i])
		}
	}
	if text = strings.Join(lines, "\n"); err == nil && (len(lines) > maxWelcomeLines || len([]rune(text)) > maxWelcome) {
		err = fmt.Errorf("a welcome has at most %d lines and %d characters", maxWelcomeLines, maxWelcome)
	}
	return text, err
}
