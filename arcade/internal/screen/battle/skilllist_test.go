package battle

import (
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/battle"
)

func TestEverySkillsEffectFitsTheSmallestWindow(t *testing.T) {
	var strongest battle.Combatant
	strongest.Attack = 60
	for _, skill := range battle.Skills(battle.MaxSkillLevel) {
		c := new(term.Frame).Begin(tui.MinWidth, 1, term.Look{}, time.Time{}, tui.Plain)
		strongest.Skills = []battle.Skill{skill}
		drawSkill(c, 0, &strongest, true, namesFit(c, &strongest))
		row := textOf(c)
		if effect := describe(c, skill, strongest.Attack); !strings.Contains(row, effect) {
			t.Errorf("%s shows as %q, without %q", skill.Name(), row, effect)
		}
	}
}
