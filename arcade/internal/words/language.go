package words

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Language turns a [Text] into a string. A nil one is English.
type Language struct {
	// Translate is given English. many is empty unless the text depends on the count n.
	Translate func(one, many string, n int) string
	tag, name string
}

// Tag is the language's code, such as "zh-Hans".
func (l *Language) Tag() string {
	if l == nil {
		return "en"
	}
	return l.tag
}

// Name is what its readers call it.
func (l *Language) Name() string {
	if l == nil {
		return "English"
	}
	return l.name
}

// English is the language of the source.
var English *Language

// Say returns the text as its reader should see it.
func (l *Language) Say(t Text) string {
	rest, isPacked := strings.CutPrefix(string(t), packed)
	if !isPacked {
		return l.translate(string(t), "", 1)
	}
	kind, fields := rest[0], rest[1:]
	switch kind {
	case formatKind:
		_, format, args := cutField(fields)
		return l.fill(l.Say(Text(format)), args)
	case pluralKind:
		_, one, fields := cutField(fields)
		_, many, fields := cutField(fields)
		_, count, args := cutField(fields)
		n, _ := strconv.Atoi(count) // Plural wrote it
		return l.fill(l.translate(one, many, n), args)
	case listKind:
		return strings.Join(l.sayEach(fields), l.Say(listSeparator))
	case versionsKind:
		return l.pick(fields)
	case capitalKind:
		return capital(l.Say(Text(fields)))
	case sentenceKind:
		return fmt.Sprintf(l.Say("%s."), capital(strings.TrimSuffix(l.Say(Text(fields)), ".")))
	case joinKind:
		parts := l.sayEach(fields)
		return strings.Join(parts[1:], parts[0])
	}
	return fields
}

func (l *Language) sayEach(fields string) (parts []string) {
	for fields != "" {
		var part string
		_, part, fields = cutField(fields)
		parts = append(parts, l.Say(Text(part)))
	}
	return parts
}

// pick says the version in the reader's language, or else the usual one.
func (l *Language) pick(fields string) string {
	_, usual, fields := cutField(fields)
	for fields != "" {
		var tag, version string
		_, tag, fields = cutField(fields)
		_, version, fields = cutField(fields)
		if tag == l.Tag() {
			return version
		}
	}
	return l.Say(Text(usual))
}

func capital(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return strings.ToUpper(s[:size]) + s[size:]
}

func (l *Language) translate(one, many string, n int) string {
	switch {
	case l != nil && one != "":
		return l.Translate(one, many, n)
	case many != "" && n != 1:
		return many
	}
	return one
}

func (l *Language) fill(format, fields string) string {
	args := make([]any, 0, 4)
	for fields != "" {
		kind, value, rest := cutField(fields)
		fields = rest
		if kind == numberField {
			n, _ := strconv.Atoi(value) // pack wrote it
			args = append(args, number(n))
		} else {
			args = append(args, l.Say(Text(value)))
		}
	}
	if !strings.Contains(format, "%") { // as in "One more move", which needs no number
		return format
	}
	return fmt.Sprintf(strings.ReplaceAll(strings.ReplaceAll(format, "%w", "%s"), "]w", "]s"), args...)
}

// number groups its thousands, unless it is given a width to fill.
type number int

func (n number) Format(f fmt.State, verb rune) {
	if _, padded := f.Width(); padded || f.Flag('+') || verb != 'd' {
		fmt.Fprintf(f, fmt.FormatString(f, verb), int(n))
		return
	}
	fmt.Fprint(f, Number(int(n)))
}
