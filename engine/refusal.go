package engine

import "fmt"

// Refuse is [fmt.Errorf] for an error that a player can meet on a screen. It keeps
// its format and arguments apart, so that it can be said in another language.
func Refuse(format string, args ...any) error { return &refusal{format, args} }

type refusal struct {
	format string
	args   []any
}

func (r *refusal) Error() string { return fmt.Sprintf(r.format, r.args...) }

// Phrase returns the English as a format, and its arguments.
func (r *refusal) Phrase() (format string, args []any) { return r.format, r.args }

// Term is an argument of [Refuse] that is itself English, such as a skill's name.
type Term string

// Phrase returns the English, which takes no arguments.
func (t Term) Phrase() (format string, args []any) { return string(t), nil }
