// Package usertext checks what players and operators write for others to read. It knows nothing of where that is shown.
package usertext

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/cases"
	"golang.org/x/text/secure/precis"

	"gemfall/arcade/internal/words"
)

// The width of names, in terminal cells.
const (
	minNameWidth = 2
	MaxNameWidth = 16
)

const (
	// GuestWord starts the name of each guest.
	GuestWord = "guest"
	// MaxLineLength is the most characters in a line of chat or an announcement.
	MaxLineLength = 200
	// maxMarks is the most combining marks in a row. Real scripts need three; piles of them spill over other lines.
	maxMarks = 4
)

var guestName = regexp.MustCompile(`^` + GuestWord + `[-_ .]?\d*$`)

// Check refuses what could command a terminal, reorder a line or hide in one.
func Check(what words.Text, text string) error {
	if !utf8.ValidString(text) {
		return words.Errorf("%s must be valid UTF-8", what)
	}
	marks := 0
	for _, r := range text {
		marks++
		if !unicode.IsMark(r) {
			marks = 0
		}
		switch {
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp):
			return words.Errorf("%s cannot hold control or escape characters (%U)", what, r)
		case unicode.Is(unicode.Bidi_Control, r):
			return words.Errorf("%s cannot hold characters that change the direction of text (%U)", what, r)
		case marks > maxMarks:
			return words.Errorf("%s cannot pile up combining marks", what)
		}
	}
	return nil
}

// Label normalises a short text that others will see, and checks its width.
func Label(what words.Text, typed string, minWidth, maxWidth int) (string, error) {
	wrongWidth := words.Errorf("%s is %d to %d cells wide", what, minWidth, maxWidth)
	if len(typed) > 16*maxWidth || strings.TrimSpace(typed) == "" {
		return "", wrongWidth
	}
	if err := Check(what, typed); err != nil {
		return "", err
	}
	// PRECIS allows a middle dot only in Catalan and Japanese, but Chinese names have one too.
	var err error
	label := betweenDots.ReplaceAllStringFunc(typed, func(part string) string {
		clean, refusal := precis.Nickname.String(part)
		err = cmp.Or(err, refusal)
		return clean
	})
	if err != nil {
		return "", words.Errorf("%s cannot hold invisible or unassigned characters (%U)", what, refused(typed))
	}
	if err := Check(what, label); err != nil {
		return "", err // normalising can make several marks of one
	}
	if width := ansi.StringWidth(label); width < minWidth || width > maxWidth {
		return "", words.Errorf("%w, not %d", wrongWidth, width)
	}
	return label, nil
}

// plainMarks undoes the typography of phones and input methods.
var plainMarks = strings.NewReplacer("’", "'", "‘", "'", "´", "'", "`", "'", "′", "'",
	"‐", "-", "‑", "-", "‒", "-", "–", "-", "—", "-", "−", "-", "･", "・", "‧", "·", "•", "·", "⋅", "·", "\u0387", "·")

var (
	dotsAlike   = strings.NewReplacer("·", ".", "・", ".")
	betweenDots = regexp.MustCompile(`[^·・]+`)
)

// refused finds the character that PRECIS stops at.
func refused(text string) (last rune) {
	for _, last = range dotsAlike.Replace(text) {
		if _, err := precis.Nickname.String("a" + string(last) + "a"); err != nil {
			break
		}
	}
	return last
}

// ParseName returns a name as it will be shown, or why it cannot be one.
func ParseName(typed string) (string, error) {
	name, err := Label("a name", plainMarks.Replace(typed), minNameWidth, MaxNameWidth)
	if err != nil {
		return "", err
	}
	for i, r := range name {
		// Joiners are left to PRECIS, which allows them only where a script needs them.
		inner := unicode.IsMark(r) || unicode.Is(unicode.Join_Control, r) || strings.ContainsRune(" -.'·・", r)
		if allowed := unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || inner && i > 0; !allowed {
			return "", words.Errorf(
				"a name starts with a letter or digit and holds only those, spaces and _ - . ' · (not %q, %[1]U)",
				r,
			)
		}
	}
	if has(name, unicode.Latin) && (has(name, unicode.Cyrillic) || has(name, unicode.Greek)) {
		return "", words.Error("a name cannot mix Latin with Cyrillic or Greek letters, which look alike")
	}
	if IsGuestName(NameKey(name)) {
		return "", words.Error("that name is kept for guests")
	}
	return name, nil
}

func has(s string, script *unicode.RangeTable) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return unicode.Is(script, r) })
}

// NameKey is the same for names that differ only in case or in how they are encoded.
func NameKey(name string) string {
	key, err := precis.Nickname.CompareKey(dotsAlike.Replace(plainMarks.Replace(name)))
	if err != nil {
		return name
	}
	return cases.Fold().String(key)
}

// IsGuestName reports whether a [NameKey] is of the form that guests have.
func IsGuestName(key string) bool { return guestName.MatchString(key) }

// CheckLine refuses what cannot be shown to others as one line of free text.
func CheckLine(what words.Text, text string) error {
	if utf8.RuneCountInString(text) > MaxLineLength {
		return words.Errorf("a line has at most %d characters", MaxLineLength)
	}
	return Check(what, text)
}
