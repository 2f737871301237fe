package words

import "errors"

// refusal is an error that is meant for a player.
type refusal struct {
	text   Text
	causes []error
}

func (r *refusal) Error() string   { return r.text.String() }
func (r *refusal) Unwrap() []error { return r.causes }

// Error is [errors.New] for an error that a player reads.
func Error(text Text) error { return &refusal{text: text} }

// Errorf is [Format] as an error, which wraps each error among its arguments.
func Errorf(format Text, args ...any) error {
	r := &refusal{text: Format(format, args...)}
	for _, arg := range args {
		if cause, ok := arg.(error); ok {
			r.causes = append(r.causes, cause)
		}
	}
	return r
}

// Of returns what an error says. One from elsewhere is looked up as it stands.
func Of(err error) Text {
	if r, ok := errors.AsType[*refusal](err); ok && r.Error() == err.Error() {
		return r.text
	}
	if p, ok := err.(Phraser); ok {
		return Phrase(p)
	}
	return Lookup(err.Error())
}
