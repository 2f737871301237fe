package campaign

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

const maxTranslations = 16

// Translation has a level's words in another language. Those left empty stay as the level gives them.
type Translation struct {
	// Language is a tag such as "zh" or "pt-BR".
	Language string `json:"lang"`
	Name     string `json:"name,omitempty"`
	Tip      string `json:"tip,omitempty"`
	// Boss is the name of the level's boss.
	Boss string `json:"boss,omitempty"`
}

// languageTag checks only the form of a tag. A registry of languages changes, and a level must stay valid.
var languageTag = regexp.MustCompile(`^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}$`)

func (r *levelReader) readTranslations() error {
	r.parts["text"] = r.childrenNamed("text")
	for _, e := range r.parts["text"] {
		a := readAttributes(e, "lang", "name", "tip", "boss")
		if a.err != nil {
			return r.faultIn(e, a.err)
		}
		r.level.Translations = append(r.level.Translations, Translation{
			Language: a.values["lang"],
			Name:     a.values["name"],
			Tip:      a.values["tip"],
			Boss:     a.values["boss"],
		})
	}
	return nil
}

func (l Level) checkTranslations() error {
	for i, t := range l.Translations {
		if err := t.check(l.Translations[:i]); err != nil {
			return &partError{"text", i, err}
		}
	}
	return nil
}

func (t Translation) check(earlier []Translation) error {
	sameLanguage := func(other Translation) bool { return strings.EqualFold(other.Language, t.Language) }
	switch {
	case len(earlier) == maxTranslations:
		return blame("lang", "a level has at most %d other languages", maxTranslations)
	case !languageTag.MatchString(t.Language):
		return blame("lang", "%.20q is no language tag: give one such as zh or pt-BR", t.Language)
	case slices.ContainsFunc(earlier, sameLanguage):
		return blame("lang", "the level already has a text in %s", t.Language)
	case t == Translation{Language: t.Language}:
		return blame("name", "it translates nothing: give a name, a tip or a boss")
	}
	return cmp.Or(
		checkText("name", t.Name, maxNameSize),
		checkText("tip", t.Tip, maxTipSize),
		checkText("boss", t.Boss, maxNameSize),
	)
}
