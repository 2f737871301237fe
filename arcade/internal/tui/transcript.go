package tui

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

// Speak adds a line to what a screen says to a screen reader. Drawn text is said by
// itself, so this is for pictures, and for screens whose layout would read badly.
func Speak(c term.Canvas, text words.Text) {
	if c.Look().Spoken {
		c.Speak(c.Say(text))
	}
}

// Offer is [Speak] for a numbered choice.
func Offer(c term.Canvas, label words.Text, do func() tea.Cmd) {
	if c.Look().Spoken {
		c.SpeakMark(c.Say(label), button(do))
	}
}

// page is a screen as lines, among which each choice stands with its number.
type page struct {
	lines   []line
	choices []choice
	// keys are the footer's, which tell a game's states apart.
	keys     []Key
	hasField bool
}

type line struct {
	text     string
	isChoice bool
}

type choice struct {
	label string
	do    func() tea.Cmd
}

func (p *page) add(look term.Look, text string, do func() tea.Cmd) {
	lines := speakable(look, text)
	if do == nil || len(lines) == 0 {
		for _, text := range lines {
			if !slices.Contains(p.lines, line{text: text}) { // as a card's title and its banner do
				p.lines = append(p.lines, line{text: text})
			}
		}
		return
	}
	label := strings.Join(lines, " ")
	p.choices = append(p.choices, choice{label, do})
	p.lines = append(p.lines, line{fmt.Sprintf("%d. %s", len(p.choices), label), true})
}

// choiceNamed returns the index of the only choice that has a name as its label, or
// as its label's first phrase. If there is none it returns -1.
func (p *page) choiceNamed(name string) int {
	isNamed := func(c choice) bool {
		label := fold(c.label)
		if end := strings.IndexAny(label, ":,!、"); end > 0 && strings.EqualFold(label[:end], name) {
			return true
		}
		return strings.EqualFold(label, name)
	}
	first := slices.IndexFunc(p.choices, isNamed)
	if first < 0 || slices.ContainsFunc(p.choices[first+1:], isNamed) {
		return -1
	}
	return first
}

// page draws the top screen, and reads it back.
func (r *reader) page() page {
	s, look := &r.session, r.session.Look()
	c := r.frame.Begin(s.w, s.h, look, s.now, Plain)
	s.top().Draw(Rows(c, 1, s.h-2))
	chrome := s.top().Chrome()
	p := page{keys: s.appendStandardKeys(slices.Clone(chrome.Keys), chrome)}
	p.add(look, look.Say(words.Join("\n", chrome.Title, chrome.Status)), nil)
	phrases, marks := r.frame.Phrases()
	for _, phrase := range joinPhrases(phrases, marks) {
		do, _ := phrase.Tag.(button)
		p.add(look, phrase.Text, do)
	}
	for _, key := range p.keys {
		press, single := KeyNamed(key.Name)
		isOffered := func(c choice) bool { return strings.EqualFold(c.label, look.Say(key.Does)) }
		if single && !slices.Contains(doneByTapping, key.Does) && !slices.ContainsFunc(p.choices, isOffered) {
			p.add(look, look.Say(words.Capital(key.Does)), func() tea.Cmd { return r.input(press) })
		} else if key.Name == LeftRight && key.Does != "change" { // choosing a setting changes it
			p.add(look, look.Say("Next"), func() tea.Cmd { return r.input(tea.KeyPressMsg{Code: tea.KeyRight}) })
			p.add(look, look.Say("Previous"), func() tea.Cmd { return r.input(tea.KeyPressMsg{Code: tea.KeyLeft}) })
		}
	}
	p.hasField = slices.ContainsFunc(marks, func(m term.Mark) bool { return m.Tag == any(textField{}) })
	return p
}

// joinPhrases makes one of all that lies on the same button, or was drawn in one go on the same row.
func joinPhrases(phrases []term.Phrase, marks []term.Mark) (joined []term.Phrase) {
	var groups [][]term.Phrase
	onButton := map[int]int{}
	for _, phrase := range phrases {
		mark, last := buttonUnder(phrase, marks), len(groups)-1
		group, seen := onButton[mark]
		switch {
		case seen:
			groups[group] = append(groups[group], phrase)
		case mark >= 0:
			phrase.Tag, onButton[mark] = marks[mark].Tag, len(groups)
			groups = append(groups, []term.Phrase{phrase})
		case last >= 0 && phrase.W > 0 && groups[last][0].Tag == nil && groups[last][0].Y == phrase.Y:
			groups[last] = append(groups[last], phrase)
		default:
			groups = append(groups, []term.Phrase{phrase})
		}
	}
	for _, group := range groups {
		tag := group[0].Tag
		slices.SortStableFunc(group, func(a, b term.Phrase) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
		var text strings.Builder
		text.WriteString(group[0].Text)
		for i, phrase := range group[1:] {
			if before := group[i]; phrase.Y != before.Y || phrase.X > before.X+before.W+1 {
				text.WriteString(",")
			}
			text.WriteString(" " + phrase.Text)
		}
		joined = append(joined, term.Phrase{Text: text.String(), Tag: tag})
	}
	return joined
}

// buttonUnder returns the index of the top button that a phrase is drawn on, or -1.
func buttonUnder(phrase term.Phrase, marks []term.Mark) int {
	for i, mark := range slices.Backward(marks) {
		if _, ok := mark.Tag.(button); ok && phrase.W > 0 && mark.Contains(phrase.X, phrase.Y) {
			return i
		}
	}
	return -1
}

var (
	rating = regexp.MustCompile(`[★☆]{3} ?`)
	total  = regexp.MustCompile(`★ ?(\d+)/(\d+)`)
	// fraction would be read as a date, or as ninths.
	fraction = regexp.MustCompile(`(^|[ ，、])(\d[\d,]*)/(\d[\d,]*\d|\d)($|[ ,:，：])`)
	// gaps matches what is left where a symbol or a column stood.
	gaps = regexp.MustCompile(`\s*(?:[·,]\s+|·|\s{2,})(?:[·,]\s*)*`)
)

// speakable returns a text's lines without what a screen reader would spell out or a terminal obey.
func speakable(look term.Look, text string) (lines []string) {
	text = rating.ReplaceAllStringFunc(text, func(stars string) string {
		said := look.Say(words.Plural(strings.Count(stars, "★"), "%d star", "%d stars"))
		if strings.HasSuffix(stars, " ") {
			said += ", "
		}
		return said
	})
	text = total.ReplaceAllString(text, look.Say(words.Format("%s of %s stars", "${1}", "${2}")))
	text = fraction.ReplaceAllString(text, "${1}"+look.Say(words.Format("%s out of %s", "${2}", "${3}"))+"${4}")
	text = strings.ReplaceAll(text, "✓", look.Say("done"))
	for said := range strings.Lines(text) {
		said = strings.Map(func(r rune) rune {
			if r >= '←' && r <= '⯿' || r == '‹' || r == '›' || !unicode.IsGraphic(r) {
				return -1
			}
			return r
		}, said)
		said = strings.Trim(gaps.ReplaceAllString(said, ", "), " ,")
		said = strings.ReplaceAll(said, ":, ", ": ")
		if strings.ContainsFunc(said, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			lines = append(lines, said)
		}
	}
	return lines
}
