package term

import (
	"bufio"
	"context"
	"io"
	"iter"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"
)

// maxLine is in characters. The rest of a longer one is dropped.
const maxLine = 200

// ReadLines yields what is typed, until Ctrl+C, Ctrl+D or the input's end. If echo is set,
// typing and Backspace are shown on it, with no escape code.
func ReadLines(ctx context.Context, in io.Reader, echo io.Writer) iter.Seq[string] {
	show := func(text string) {
		if echo != nil {
			_, _ = io.WriteString(echo, text) // the next answer finds a client that has gone
		}
	}
	return func(yield func(string) bool) {
		input, flood := bufio.NewReaderSize(in, readSize), rate.NewLimiter(10*maxLine, 10*maxLine)
		var line []rune
		for last := rune(0); flood.Wait(ctx) == nil; {
			r, _, err := input.ReadRune()
			switch {
			case err != nil && len(line) > 0:
				yield(ansi.Strip(string(line)))
				return
			case err != nil, r == ansi.ETX, r == ansi.EOT:
				return
			case r == ansi.LF && last == ansi.CR:
			case r == ansi.LF, r == ansi.CR:
				show("\n")
				if !yield(ansi.Strip(string(line))) {
					return
				}
				line = line[:0]
			case (r == ansi.DEL || r == ansi.BS) && len(line) > 0:
				show(strings.Repeat("\b \b", Width(string(line[len(line)-1]))))
				line = line[:len(line)-1]
			case len(line) == maxLine, r == '\ufeff':
			case r == ansi.ESC: // it is kept, so that a whole arrow key can be stripped
				line = append(line, r)
			case unicode.IsGraphic(r):
				line = append(line, r)
				show(string(r))
			}
			last = r
		}
	}
}
