package raid

import (
	"slices"

	"gemfall/arcade/internal/cabinet"
	boards "gemfall/arcade/internal/screen/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/campaign"
)

// helpersSaid is few, since the leaderboard has the rest.
const helpersSaid = 3

// speak is Draw for a screen reader.
func (p *page) speak(c term.Canvas) {
	tui.Speak(c, words.Format("%s has %d of %d health.", words.Lookup(p.boss.Name), p.fight.Left(), p.fight.Health))
	standing, _ := p.standing(c)
	tui.Speak(c, words.Join("\n", p.timeLeft(c), p.story(), standing))
	if !p.fight.Fallen() {
		phase := p.boss.Phases[p.fight.Phase()]
		var weaknesses []words.Text
		for _, weakness := range phase.Weaknesses {
			weaknesses = append(
				weaknesses,
				boards.CountedName(campaign.Goal{Kind: weakness.Kind, Colour: weakness.Colour}),
			)
		}
		tui.Speak(c, words.Join("\n", p.phaseTitle(), words.Lookup(phase.Tip)))
		tui.Speak(c, words.Format("%s: %s", words.Text("Hurt it with"), words.List(weaknesses...)))
	}
	var helpers, trophies []words.Text
	for _, row := range p.helpers[:min(len(p.helpers), helpersSaid)] {
		helpers = append(helpers, words.Format("%s %d", row.Name, row.Score))
	}
	for _, trophy := range slices.Backward(p.trophies) {
		trophies = append(trophies, words.Lookup(trophy.Boss.Name))
	}
	if helpers != nil {
		tui.Pair(c, 0, "Who helped", words.List(helpers...), tui.Plain)
	}
	if p.bestHit != (cabinet.Row{}) {
		tui.Pair(c, 0, "Best hit", words.Format("%s %d", p.bestHit.Name, p.bestHit.Score), tui.Plain)
	}
	if trophies != nil {
		tui.Pair(c, 0, "Your trophies", words.List(trophies...), tui.Plain)
	}
	tui.Button(c, p.action)
}
