package agenda

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
)

// teamGames offers the next level of each cabinet that is played as a team. A win today does it.
func (cl Client) teamGames(p cabinet.Progress) (items []Item) {
	for _, c := range cl.Cabinets() {
		if !c.Rules.Team {
			continue
		}
		_, next := c.Match.Choices(p)
		items = append(items, Item{
			Kind:   Team,
			Title:  words.Format("%s: win a level together", c.Title),
			Done:   p.WonToday(c),
			Screen: c.Name,
			State:  c.Match.Options[next].Name,
			Game:   c.Name,
		})
	}
	return items
}
