package campaign

import (
	"cmp"
	"fmt"

	"gemfall/arcade/internal/words"
	"gemfall/engine/campaign"
)

// Wording is what a level says, in all the languages that its file gives.
type Wording struct{ Name, Tip, Boss words.Text }

// WordingOf returns a level's.
func WordingOf(level campaign.Level) Wording {
	usual := campaign.Translation{Name: level.Name, Tip: level.Tip}
	if level.Boss != nil {
		usual.Boss = level.Boss.Name
	}
	return wording(usual, level.Translations)
}

// WordingIn returns that of the level which is being played.
func WordingIn(view campaign.View) Wording {
	usual := campaign.Translation{Name: view.Name, Tip: view.Tip}
	if view.Boss != nil {
		usual.Boss = view.Boss.Name
	}
	return wording(usual, view.Translations)
}

func wording(usual campaign.Translation, others []campaign.Translation) Wording {
	versions := func(field func(campaign.Translation) string) words.Text {
		given := map[string]string{}
		for _, other := range others {
			if field(other) != "" {
				given[other.Language] = field(other)
			}
		}
		return words.Versions(field(usual), given)
	}
	return Wording{
		Name: versions(func(t campaign.Translation) string { return t.Name }),
		Tip:  versions(func(t campaign.Translation) string { return t.Tip }),
		Boss: versions(func(t campaign.Translation) string { return t.Boss }),
	}
}

// unreadTexts warns of translations that no player will see.
func unreadTexts(level campaign.Level) (warnings []string) {
	taken := map[*words.Language]string{}
	for _, t := range level.Translations {
		language, known := words.Match(t.Language)
		switch {
		case !known:
			warnings = append(
				warnings,
				fmt.Sprintf("the arcade does not speak %s, so that text is never shown", t.Language),
			)
			continue
		case taken[language] != "":
			const format = "%s and %s are both read as %s, so only one of their texts is shown"
			warnings = append(warnings, fmt.Sprintf(format, taken[language], t.Language, language.Tag()))
		case t.Boss != "" && level.Boss == nil:
			warnings = append(warnings, fmt.Sprintf("the text in %s names a boss, but the level has none", t.Language))
		}
		taken[language] = cmp.Or(taken[language], t.Language)
	}
	return warnings
}
