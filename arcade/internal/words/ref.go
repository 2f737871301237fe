package words

// Ref is the stored form of a text: an id that never changes, and its arguments. So
// the English can be reworded, and what was stored reads in any language.
type Ref struct {
	ID   string `json:"id"`
	N    int    `json:"n,omitempty"`
	Name string `json:"name,omitempty"`
}

// defined is filled as packages are initialised, and only read afterwards.
var defined = map[string]func(Ref) Text{}

// Define says how an id reads. Call it in a package's var block, once for each id.
func Define(id string, say func(Ref) Text) Ref {
	if defined[id] != nil {
		panic("words: " + id + " is defined twice")
	}
	defined[id] = say
	return Ref{ID: id}
}

// Fixed is [Define] for a text without arguments.
func Fixed(id string, text Text) Ref { return Define(id, func(Ref) Text { return text }) }

// With fills in the arguments.
func (r Ref) With(n int, name string) Ref { return Ref{ID: r.ID, N: n, Name: name} }

// Text returns how the reference reads. Without a known id, that is its name.
func (r Ref) Text() Text {
	if say := defined[r.ID]; say != nil {
		return say(r)
	}
	return Verbatim(r.Name)
}

// String is the text in English.
func (r Ref) String() string { return r.Text().String() }
