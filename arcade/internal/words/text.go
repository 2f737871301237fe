// Package words holds what is said to players, until it is shown in the reader's language.
//
// A string constant that is used as a [Text] is English to be translated, so a label
// reads where it is used:
//
//	tui.Item{Label: "Play again"}
//	words.Format("%s took first place on %s", name, board.Title)
//	words.Plural(n, "%d move left", "%d moves left")
//
// Say a whole sentence at once, since other languages order its parts differently.
// What is stored is a [Ref], never a Text. The package knows no screen and no game.
package words

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Text is something to say, with its arguments. It is a string so that constants
// convert to it and so that it can be compared. Never add, cut or convert one: use
// this package's functions to make it, and [Language.Say] to read it.
type Text string

// A Text that is not plain English starts with packed and its kind. Fields follow, each
// as its kind, its length, a colon and its bytes, so that no argument can pass for another.
const (
	packed = "\x00"

	verbatimKind = 'v'
	formatKind   = 'f'
	pluralKind   = 'p'
	joinKind     = 'j'
	listKind     = 'l'
	versionsKind = 'a'
	capitalKind  = 'c'
	sentenceKind = 's'

	textField   = 't'
	numberField = 'n'
)

// Verbatim is shown as it is in every language: a player's name, a code, a symbol.
func Verbatim(s string) Text {
	if s == "" {
		return ""
	}
	return Text(packed + string(verbatimKind) + s)
}

// Lookup is text from a file, such as a level's name. It is translated if the language knows it.
func Lookup(s string) Text {
	if strings.HasPrefix(s, packed) {
		return Verbatim(s)
	}
	return Text(s)
}

// Phraser is English from a package that cannot import this one, such as the engine.
type Phraser interface {
	Phrase() (format string, args []any)
}

// Phrase is what p says, translated if the language knows it.
func Phrase(p Phraser) Text {
	format, args := p.Phrase()
	return Format(Lookup(format), args...)
}

// Format fills in arguments as [fmt.Sprintf] does. A Text, a [Ref] or an error among them
// is translated too, a plain %d has its thousands grouped, and anything else is a %s.
func Format(format Text, args ...any) Text {
	return pack(formatKind, []Text{format}, args)
}

// Plural is [Format] for a sentence that depends on a count. Without args, n is its argument.
func Plural(n int, one, many Text, args ...any) Text {
	if len(args) == 0 {
		args = []any{n}
	}
	return pack(pluralKind, []Text{one, many}, append([]any{n}, args...))
}

// Join puts a separator between whole sentences or the items of a list, and skips empty ones.
func Join(separator string, parts ...Text) Text {
	texts := []Text{Verbatim(separator)}
	for _, part := range parts {
		if part != "" {
			texts = append(texts, part)
		}
	}
	if len(texts) == 1 {
		return ""
	}
	return pack(joinKind, texts, nil)
}

// listSeparator is translated, as "、" is for Chinese.
const listSeparator Text = ", "

// List joins the items of a list, as the reader's language does.
func List(items ...Text) Text {
	if len(items) == 0 {
		return ""
	}
	return pack(listKind, items, nil)
}

// Versions is [Lookup] for text that its file also gives in other languages, by their tags or locales.
func Versions(usual string, others map[string]string) Text {
	texts := []Text{Lookup(usual)}
	for _, tag := range slices.Sorted(maps.Keys(others)) {
		if l, ok := Match(tag); ok {
			texts = append(texts, Text(l.Tag()), Text(others[tag]))
		}
	}
	if len(texts) == 1 {
		return texts[0]
	}
	return pack(versionsKind, texts, nil)
}

// Capital raises the first letter, in languages that have capitals.
func Capital(t Text) Text { return wrap(capitalKind, t) }

// Sentence is [Capital] with a full stop, for showing an error.
func Sentence(t Text) Text { return wrap(sentenceKind, t) }

func wrap(kind byte, t Text) Text {
	if t == "" {
		return ""
	}
	return Text(packed + string(kind) + string(t))
}

func pack(kind byte, texts []Text, args []any) Text {
	out := append(make([]byte, 0, 256), packed[0], kind)
	for _, text := range texts {
		out = appendField(out, textField, string(text))
	}
	for _, arg := range args {
		kind, value := fieldOf(arg)
		out = appendField(out, kind, value)
	}
	return Text(out)
}

func fieldOf(arg any) (kind byte, value string) {
	var text Text
	switch arg := arg.(type) {
	case Text:
		text = arg
	case Ref:
		text = arg.Text()
	case Phraser:
		text = Phrase(arg)
	case error:
		text = Of(arg)
	case fmt.Stringer:
		text = Verbatim(arg.String())
	default:
		if value := reflect.ValueOf(arg); value.CanInt() {
			return numberField, strconv.FormatInt(value.Int(), 10)
		} else if value.CanUint() {
			return numberField, strconv.FormatUint(value.Uint(), 10)
		}
		text = Verbatim(fmt.Sprint(arg))
	}
	return textField, string(text)
}

func appendField(out []byte, kind byte, value string) []byte {
	out = strconv.AppendInt(append(out, kind), int64(len(value)), 10)
	return append(append(out, ':'), value...)
}

func cutField(fields string) (kind byte, value, rest string) {
	length, rest, _ := strings.Cut(fields[1:], ":")
	n, _ := strconv.Atoi(length) // appendField wrote it
	return fields[0], rest[:n], rest[n:]
}

// String is the text in English, for logs and for programs.
func (t Text) String() string { return English.Say(t) }

// MarshalText makes JSON the same in every language.
func (t Text) MarshalText() ([]byte, error) { return []byte(t.String()), nil }
