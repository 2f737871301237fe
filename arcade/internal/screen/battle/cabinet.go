package battle

import (
	"slices"

	"gemfall/arcade/internal/cabinet"
	battles "gemfall/arcade/internal/cabinet/battle"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/battle"
)

const (
	questColor term.Color = 0x87d75f
	duelColor  term.Color = 0xff875f
)

// Cabinets returns Quest and Duel.
func Cabinets() []*tui.Cabinet { return []*tui.Cabinet{quest(), duel()} }

func quest() *tui.Cabinet {
	return &tui.Cabinet{
		Cabinet: battles.Quest(),
		Color:   questColor,
		Tagline: "Match gems to fight forty monsters, and learn skills on the way.",
		Poster: tui.Poster{
			Pictures: picturesOf("hero", "dragon"),
			Pixels:   props["quest"],
			Palette:  palette,
			ASCII: []string{
				`  /\      \__/ `,
				`  ||     (o  o)`,
				` =##=    |VvvV|`,
				`  ()      \__/ `,
			},
		},
		Summary:   questSummary,
		Details:   questDetails,
		Help:      help(questHelp),
		Spoken:    true,
		Figures:   pieces,
		Open:      newQuestMap,
		NewScene:  newScene,
		Highlight: highlight,
	}
}

func duel() *tui.Cabinet {
	return &tui.Cabinet{
		Cabinet: battles.Duel(),
		Color:   duelColor,
		Tagline: "Two players, one board, four skills each. Take turns, and take care.",
		Poster: tui.Poster{
			Pictures: picturesOf("rival", "scorch"),
			Pixels:   props["duel"],
			Palette:  palette,
			ASCII: []string{
				`  \\    //  `,
				`    \\//    `,
				`  _ //\\ _  `,
				`  o/    \o  `,
			},
		},
		Help:      help(duelHelp),
		Figures:   pieces,
		Faces:     faces(),
		NewScene:  newScene,
		Highlight: highlight,
		Preview: func(c term.Canvas, _ int) {
			if c.W >= 2*portraitW+2 && c.H >= portraitH+2 {
				drawFaceOff(tui.ListCard(tui.Centered(c, c.W, c.W/2+3), "", tui.Line), duelScenery, "hero", "rival")
			}
		},
	}
}

// highlight marks skills and extra turns in a replay.
func highlight(events []engine.Event) bool {
	return slices.ContainsFunc(notesAmong(events), func(n battle.Note) bool {
		return n.Kind == battle.Cast || n.Kind == battle.ExtraTurn
	})
}

func questSummary(progress cabinet.Progress) words.Text {
	total, ok := progress.Best(battles.QuestName)
	if !ok {
		return words.Plural(battle.Stages, "%d monster", "%d monsters")
	}
	return tui.StarTotal(total.Stars, battle.Stages)
}

func questDetails(progress cabinet.Progress) []words.Text {
	career, err := battles.LoadCareer(progress)
	if err != nil {
		return []words.Text{words.Sentence(words.Of(err))}
	}
	lines := []words.Text{
		words.Format("Level %d, %d experience", career.Level(), career.Experience),
		words.Plural(career.Diamonds, "%d diamond", "%d diamonds"),
	}
	for _, s := range battle.Skills(1) {
		if level := career.Skills[s.ID]; level > 0 {
			lines = append(lines, words.Format("%s, level %d", skillName(s), level))
		}
	}
	return lines
}
