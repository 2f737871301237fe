package battle

import (
	"cmp"
	"fmt"
	"slices"
)

// MaxSkillLevel is the last of a skill's upgrade levels.
const MaxSkillLevel = 5

// Skill is one skill at one level, with the numbers that it is played with.
type Skill struct {
	// ID says what the skill does, and names it in moves.
	ID      string  `json:"id"`
	Element Element `json:"element"`
	Level   int     `json:"level"`
	// Cost is in rage of the skill's element. A passive skill has none.
	Cost int `json:"cost"`
	// Power is the size of the effect. Damage, healing and shields are given as
	// a percentage of the owner's attack, so that skills grow with their owner.
	Power int `json:"power"`
	// Chance is how often, in percent, a passive skill works or an active one
	// brings its Rider, a second effect.
	Chance int    `json:"chance"`
	Rider  string `json:"rider,omitempty"`
}

// Passive reports whether the skill works by itself instead of being cast.
func (s Skill) Passive() bool { return s.Cost == 0 }

// Name is what players call the skill.
func (s Skill) Name() string { return skillRowOf(s.ID).name }

// About explains the skill in one sentence, without numbers.
func (s Skill) About() string { return skillRowOf(s.ID).about }

// Amount is the size of the effect for an owner with this attack: points, gems, rage or a percentage.
func (s Skill) Amount(attack int) int {
	if skillRowOf(s.ID).scales {
		return percent(attack, s.Power)
	}
	return s.Power
}

// At returns the skill as the tables have it at another level.
func (s Skill) At(level int) Skill {
	row := skillRowOf(s.ID)
	skill := row.first
	skill.Level = level
	skill.Power += row.powerStep * (level - 1)
	skill.Chance += row.chanceStep * (level - 1)
	return skill
}

// Skills lists all skills at a level, element by element.
func Skills(level int) []Skill {
	skills := make([]Skill, len(skillTable))
	for i, row := range skillTable {
		skills[i] = row.first.At(level)
	}
	return skills
}

func (s Skill) validate() error {
	_, active := actives[s.ID]
	_, knownRider := riders[s.Rider]
	switch {
	case !active && !slices.Contains(passives, s.ID):
		return fmt.Errorf("there is no skill %.20q", s.ID)
	case active == s.Passive():
		return fmt.Errorf("%s: active skills cost rage and passive ones do not", s.ID)
	case active && !knownRider:
		return fmt.Errorf("%s: there is no rider %.20q", s.ID, s.Rider)
	case !active && s.Rider != "":
		return fmt.Errorf("%s: a passive skill has no rider", s.ID)
	}
	return cmp.Or(
		within(s.ID+" level", s.Level, 1, MaxSkillLevel),
		within(s.ID+" cost", s.Cost, 0, MaxRage),
		within(s.ID+" power", s.Power, 1, 10_000),
		within(s.ID+" chance", s.Chance, 0, 100),
	)
}

func indexOf(skills []Skill, id string) int {
	return slices.IndexFunc(skills, func(s Skill) bool { return s.ID == id })
}

// skillRow is a line of skills.csv.
type skillRow struct {
	first                 Skill
	powerStep, chanceStep int
	scales                bool // whether power is a percentage of attack
	price                 int
	name, about           string
}

var skillTable = mustRead("skills.csv", func(r *row) skillRow {
	first := Skill{
		ID: r.text("id"), Level: 1, Cost: r.number("cost"),
		Power: r.number("power"), Chance: r.number("chance"), Rider: r.text("rider"),
	}
	r.check("element", first.Element.UnmarshalText([]byte(r.text("element"))))
	return skillRow{
		first: first, powerStep: r.number("power_step"), chanceStep: r.number("chance_step"),
		scales: r.text("unit") == "attack", price: r.number("price"),
		name: r.text("name"), about: r.text("about"),
	}
})

// skillRowOf returns the zero row for an unknown id.
func skillRowOf(id string) skillRow {
	for _, row := range skillTable {
		if row.first.ID == id {
			return row
		}
	}
	return skillRow{}
}

func skillAt(id string, level int) Skill { return Skill{ID: id}.At(level) }

// percent returns p percent of n, rounded to the nearest whole number.
func percent(n, p int) int { return (n*p + 50) / 100 }
