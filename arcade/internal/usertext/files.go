package usertext

import (
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"gemfall/arcade/internal/words"
	"gemfall/engine/textfile"
)

// maxFile is in megabytes.
const maxFile, maxWelcome, maxWelcomeLines = 16, 500, 10

// ReadText reads one of the operator's lists, and names the first line that is not Unicode. Tabs become spaces.
func ReadText(file io.Reader) (string, error) {
	text, err := readWithTabs(file)
	return strings.ReplaceAll(text, "\t", " "), err
}

func readWithTabs(file io.Reader) (string, error) {
	data, _, err := textfile.Read(file, maxFile)
	text := string(data)
	if at := strings.IndexAny(text, "\x00"+string(utf8.RuneError)); at >= 0 {
		return "", fmt.Errorf("line %d is not UTF-8; save the file in that encoding", 1+strings.Count(text[:at], "\n"))
	}
	return text, err
}

// ReadWelcome reads an operator's greeting, which must fit a small screen.
func ReadWelcome(file io.Reader) (string, error) {
	text, err := ReadText(file)
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
		if err == nil {
			err = Check(words.Verbatim(fmt.Sprint("line ", i+1)), lines[i])
		}
	}
	text = strings.Join(lines, "\n")
	if err == nil && (len(lines) > maxWelcomeLines || len([]rune(text)) > maxWelcome) {
		err = fmt.Errorf("a welcome has at most %d lines and %d characters", maxWelcomeLines, maxWelcome)
	}
	return text, err
}
