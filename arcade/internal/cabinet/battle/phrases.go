package battle

import (
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

// StageTitle names a stage and its monster.
func StageTitle(stage int) words.Text {
	return words.Format("Stage %d: %s", stage, words.Lookup(battle.StageAt(stage).Monster.Name))
}

// DescribeSkill says in a few words what a skill does for an owner with this attack.
func DescribeSkill(s battle.Skill, attack int) words.Text {
	effect := mainEffect(s.ID, s.Amount(attack))
	if s.Passive() {
		return words.Format("%d%%: %s", s.Chance, effect)
	}
	return words.Join("; ", effect, words.Format(secondEffects[s.Rider], s.Chance))
}

func mainEffect(skill string, n int) words.Text {
	switch skill {
	case "kindle":
		return words.Plural(n, "Forge %d skull", "Forge %d skulls")
	case "lightning":
		return words.Plural(n, "Take %d random gem", "Take %d random gems")
	case "mirage":
		return words.Plural(n, "Make %d prism", "Make %d prisms")
	case "petrify":
		return words.Plural(n, "%d skull to shield", "%d skulls to shield")
	}
	return words.Format(mainEffects[skill], n)
}

// mainEffects are those that need no plural, by the skill's id.
var mainEffects = map[string]words.Text{
	"riptide":    "Steal %d health",
	"mend":       "Heal %d",
	"spring":     "Heal %d a turn, 4 turns",
	"undertow":   "Drain %d of each rage",
	"dew":        "water gems heal %d each",
	"frostbite":  "steal %d rage when hit",
	"fireball":   "Deal %d",
	"meltdown":   "Melt coins, %d each",
	"bloodlust":  "Bleed, but hit +%d%%",
	"cinders":    "fire bleeds %d a turn, 3 turns",
	"last_stand": "hit +%d%% under half health",
	"razor_wind": "Deal %d a wind gem",
	"gale":       "Take best row, deal %d",
	"sidestep":   "dodge %d%% of a hit",
	"momentum":   "extra turns deal %d",
	"landslide":  "Deal %d + your shield",
	"stoneskin":  "Gain %d shield",
	"gold_rush":  "Coins hit for %d",
	"thorns":     "return %d%% of a hit",
	"bedrock":    "gain %d shield each turn",
}

// secondEffects take a chance in percent, and are keyed by [battle.Skill.Rider].
var secondEffects = map[string]words.Text{
	"bleeding":     "%d%% bleed",
	"stun":         "%d%% stun",
	"regeneration": "%d%% regen",
	"double_coins": "%d%% coins x2",
	"cure":         "%d%% cure",
	"extra_turn":   "%d%% +turn",
	"refund":       "%d%% refund",
}
