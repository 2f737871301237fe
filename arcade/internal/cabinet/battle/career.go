package battle

import (
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
)

// LoadCareer returns the stored career, or a new one.
func LoadCareer(progress cabinet.Progress) (battle.Career, error) {
	career := battle.NewCareer()
	err := progress.Load(QuestName, &career)
	return career, err
}

// ChangeCareer edits the career as it is stored now, not as some screen last
// saw it, so that two connections cannot spend one diamond twice.
func ChangeCareer(ledger *cabinet.Ledger, edit func(*battle.Career) error) error {
	career, err := LoadCareer(ledger.Progress)
	if err != nil {
		return err
	}
	if err := edit(&career); err != nil {
		return err
	}
	ledger.Save(QuestName, career)
	return nil
}

// skillLine is one line of the skills command. Level is 0 for a skill that is not owned.
type skillLine struct {
	ID      string     `json:"id"`
	Name    string     `json:"name"`
	Element string     `json:"element"`
	Passive bool       `json:"passive"`
	Level   int        `json:"level"`
	Cost    int        `json:"cost"`
	Carried bool       `json:"carried"`
	Effect  words.Text `json:"effect"`
}

func listSkills(progress cabinet.Progress, _ int) (any, error) {
	career, err := LoadCareer(progress)
	if err != nil {
		return nil, err
	}
	var lines []skillLine
	for _, s := range battle.Skills(1) {
		level := career.Skills[s.ID]
		lines = append(lines, skillLine{
			ID:      s.ID,
			Name:    s.Name(),
			Element: s.Element.String(),
			Passive: s.Passive(),
			Level:   level,
			Cost:    s.Cost,
			Carried: slices.Contains(career.Carried, s.ID),
			Effect:  DescribeSkill(s.At(max(level, 1)), career.Hero().Attack),
		})
	}
	return lines, nil
}
