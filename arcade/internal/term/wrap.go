package term

import (
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"
)

// Wrap breaks text into lines of at most the given width.
func Wrap(s string, width int) []string {
	if len(s) <= width && isPlain(s) {
		return []string{s}
	}
	if strings.ContainsFunc(s, needsNoSpaces) {
		return wrapAnywhere(s, width)
	}
	return wrapAtSpaces(s, width)
}

func needsNoSpaces(r rune) bool {
	return r >= '⺀' && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

func wrapAtSpaces(s string, width int) []string {
	// The library measures some scripts narrower than we must.
	for narrower := width; ; narrower-- {
		lines := strings.Split(ansi.Wrap(s, max(narrower, 2), ""), "\n")
		if narrower <= max(width/3, 2) ||
			!slices.ContainsFunc(lines, func(line string) bool { return Width(line) > width }) {
			return lines
		}
	}
}

// wrapAnywhere breaks wherever Unicode allows it, so that no line starts with a closing mark.
func wrapAnywhere(s string, width int) (lines []string) {
	for paragraph := range strings.SplitSeq(s, "\n") {
		line, used, state := "", 0, -1
		for paragraph != "" {
			var segment string
			segment, paragraph, _, state = uniseg.FirstLineSegmentInString(paragraph, state)
			if used > 0 && used+Width(strings.TrimRight(segment, " ")) > width {
				lines, line, used = append(lines, strings.TrimRight(line, " ")), "", 0
			}
			if Width(strings.TrimRight(segment, " ")) > width { // as a link is
				parts := wrapAtSpaces(segment, width)
				lines, segment = append(lines, parts[:len(parts)-1]...), parts[len(parts)-1]
			}
			line, used = line+segment, used+Width(segment)
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}
