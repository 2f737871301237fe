package tour

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// tour visits each screen once in a look, and lets inspect see it.
func tour(t *testing.T, look term.Look, inspect func(*testing.T, *screentest.Visit)) {
	all := cabinets(t)
	for _, way := range ways {
		kinds := strings.Fields(way.who)
		t.Run(strings.TrimSpace(way.command+" "+way.keys), func(t *testing.T) {
			screentest.Run(t, all, func(t *testing.T, a *screentest.Arcade) {
				inspect(t, way.follow(t, a, kinds[len(kinds)-1], look))
			})
		})
	}
}

var (
	verbs    = regexp.MustCompile(`%[^a-zA-Z%]*[a-zA-Z%]|[^%]+`)
	accented = strings.NewReplacer(
		strings.Split("a á e é i í o ó u ú y ý A Á E É I Í O Ó U Ú s š t ţ n ń r ř l ĺ c ç g ğ", " ")...)
)

// lengthen makes up a language that is 40% longer than English, and has no three plain letters in a row.
func lengthen(one, many string, n int) string {
	if many != "" && n != 1 {
		one = many
	}
	letters := 0
	return verbs.ReplaceAllStringFunc(one, func(part string) string {
		if part[0] == '%' {
			return part
		}
		return regexpWords.ReplaceAllStringFunc(part, func(word string) string {
			before := letters
			letters += utf8.RuneCountInString(word) + 1
			return accented.Replace(word) + strings.Repeat("ï", letters*2/5-before*2/5)
		})
	})
}

var (
	regexpWords = regexp.MustCompile(`[A-Za-z]+`)
	english     = regexp.MustCompile(`[A-Za-z]*[a-z]{3,}`)
	// asItIs matches what no language translates: the names of keys, commands and this test's players.
	asItIs = regexp.MustCompile(
		`(?i)(ssh-)?keygen.*|(ssh|gemfall|https?:)[ -~]+|Be kind|bob's room|English|hjkĺ|\b(enter|esc|tab|space|wasd|hjkl|arrows|ctrl|shift|` +
			`pgup|pgdn|home|end|ada|bob|eve|guest|player|old|cup|gemfall|cookies?|reader|help|link|Unicode)\b|\[?bot\]?|[A-Za-z]+…`,
	)
)

// botNames matches those of the built-in opponents, which are names like any player's.
func botNames(t *testing.T) *regexp.Regexp {
	var names []string
	for _, c := range cabinets(t) {
		if c.Match == nil {
			continue
		}
		for strength := range engine.Hard + 1 {
			names = append(names, c.PlainBot(strength).Name)
		}
		for _, rung := range c.Match.Ladder {
			names = append(names, rung.Name)
		}
	}
	return regexp.MustCompile(strings.Join(names, "|"))
}

func TestEveryScreenIsTranslatedAndFits(t *testing.T) {
	chinese, _ := words.Tagged("zh-Hans")
	bots := botNames(t)
	for name, language := range map[string]*words.Language{"zh": chinese, "long": {Translate: lengthen}} {
		t.Run(name, func(t *testing.T) {
			tour(t, term.Look{Language: language}, func(t *testing.T, v *screentest.Visit) {
				for _, size := range [...][2]int{{80, 24}, {tui.MinWidth, tui.MinHeight}} {
					v.Resize(size[0], size[1])
					_, faults := v.Frame()
					text := bots.ReplaceAllString(asItIs.ReplaceAllString(v.String(), ""), "")
					if left := english.FindAllString(text, -1); left != nil {
						faults = append(faults, "untranslated: "+strings.Join(left, " "))
					}
					if faults != nil {
						t.Errorf("at %v:\n%s\n%s", size, strings.Join(faults, "\n"), v)
					}
				}
			})
		})
	}
}

var keyNames = regexp.MustCompile(`(?i)\b(press|enter|esc|wasd|hjkl|arrows|space ?bar|ctrl|click|mouse|any key)\b`)

func TestATouchedScreenNamesNoKeyAndHasRoomForFingers(t *testing.T) {
	const narrowest = 5 // cells, of 9.3 pixels each; the page sees to the height
	tour(t, screentest.Phone, func(t *testing.T, v *screentest.Visit) {
		v.Resize(screentest.PhoneWidth, screentest.PhoneHeight)
		if named := keyNames.FindAllString(v.String(), -1); named != nil {
			t.Errorf("it names %q:\n%s", named, v)
		}
		frame, _ := v.Frame()
		for _, button := range frame.Controls().Buttons {
			if button.W < narrowest {
				t.Errorf("a button at %v is too narrow:\n%s", button, v)
				break
			}
		}
	})
}
