package battle

import (
	"strings"
	"testing"
)

func TestEachElementHasFourActiveAndTwoPassiveSkills(t *testing.T) {
	var active, passive [elements]int
	for _, s := range Skills(1) {
		if s.Passive() {
			passive[s.Element]++
		} else {
			active[s.Element]++
		}
	}
	if active != [elements]int{4, 4, 4, 4} || passive != [elements]int{2, 2, 2, 2} {
		t.Errorf("active %v, passive %v", active, passive)
	}
}

func TestEveryUpgradeRaisesEffectAndChance(t *testing.T) {
	for level := 1; level <= MaxSkillLevel; level++ {
		if err := validateSkills(Skills(level), len(skillTable)); err != nil {
			t.Error(err)
		}
		for _, s := range Skills(level) {
			if below := s.At(level - 1); s.Power <= below.Power || s.Chance <= below.Chance {
				t.Errorf("%+v is no better than %+v", s, below)
			}
		}
	}
}

func TestEveryStageHasAMonsterOfItsOwn(t *testing.T) {
	if len(stageTable) != Stages {
		t.Fatalf("there are %d stages", len(stageTable))
	}
	seen := map[string]bool{}
	for n := 1; n <= Stages; n++ {
		s := StageAt(n)
		m := s.Monster
		err := m.validate()
		if err != nil || m.Intelligence == 0 || seen[m.ID] || s.Taunt == "" || s.Experience <= 0 || s.Bounty <= 0 {
			t.Errorf("stage %d is %+v, error %v", n, s, err)
		}
		if s.Chapter != chapterTable[(n-1)/StagesPerChapter] {
			t.Errorf("stage %d is in %s", n, s.Chapter.Name)
		}
		if s.Boss() && m.MaxHealth <= StageAt(n-1).Monster.MaxHealth {
			t.Errorf("the boss of stage %d is weaker than its guard", n)
		}
		seen[m.ID] = true
	}
}

func TestAFaultInATableIsNamedByLineAndColumn(t *testing.T) {
	_, err := readTable(strings.NewReader("chapter,health,skills\nmoon,lots,wish:1\n"), parseStage)
	faults := []string{"line 2", "health: ", `no chapter "moon"`, `"wish:1" is not a skill`, "attack: no such column"}
	for _, want := range faults {
		wantError(t, err, want)
	}
}
