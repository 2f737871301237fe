package visit

import (
	"regexp"
	"strings"

	"github.com/anmitsu/go-shlex"
)

var apostrophe = regexp.MustCompile(`([\pL\pN])'(\pL)`)

// Split reads a command line as a shell would. But ssh has already dropped the
// user's own quotes, so a lone one, or one inside a word as in O'Brien, is text.
func Split(line string) []string {
	const hidden = "\uFFFF" // not a character, so no text holds it
	// A shell would read \n as the letter n.
	const hiddenBreak = "\uFFFE"
	masked := strings.ReplaceAll(apostrophe.ReplaceAllString(line, "${1}"+hidden+"${2}"), `\n`, hiddenBreak)
	words, err := shlex.Split(masked, true)
	if err != nil {
		return strings.Fields(line)
	}
	for i, word := range words {
		words[i] = strings.NewReplacer(hidden, "'", hiddenBreak, `\n`).Replace(word)
	}
	return words
}
