package battle

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

func TestEverySkillIsDescribedInARow(t *testing.T) {
	const strongest, room = 39, 36 // the highest attack of a hero, and the battle screen's cells
	for level := 1; level <= battle.MaxSkillLevel; level++ {
		for _, s := range battle.Skills(level) {
			text := DescribeSkill(s, strongest).String()
			numbered := strings.Contains(text, strconv.Itoa(s.Amount(strongest))) &&
				strings.Contains(text, strconv.Itoa(s.Chance)+"%")
			if !numbered || len(text) > room || strings.Contains(text, "%!") {
				t.Errorf("%s at level %d reads %q", s.ID, level, text)
			}
		}
	}
}

func TestARefusalIsTranslatedWithItsArguments(t *testing.T) {
	phrases := Quest().Phrases
	bracketed := &words.Language{Translate: func(english, _ string, _ int) string {
		if !slices.Contains(phrases, english) {
			t.Errorf("translators are not given %q", english)
		}
		return "<" + english + ">"
	}}
	career := battle.NewCareer()
	got := bracketed.Say(words.Of(career.Locked(11)))
	if want := "<earn 2 stars on 8 stages of <Tanglewood> first (0 so far)>"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
