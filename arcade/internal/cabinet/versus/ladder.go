package versus

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/engine/versus"
)

// everyMove is more moves than a board has.
const everyMove = 200

// rungs are the ladder. Each pace is tuned so that its bot wins about 72% against
// the one before; after a change, `gemfall simulate versus` gives the new ratings.
var rungs = [...]struct {
	name                    string
	rating                  int
	style, greeting, beaten words.Text
	play                    versus.Style
}{
	{
		"Dozy", 600, "Takes the first move that it sees",
		"Oh, have we started? I was resting my eyes.", "Well played. Wake me for the next one.",
		versus.Style{Pace: 3800, Notices: 1},
	}, {
		"Bristle", 794, "Sweeps up stones before all else",
		"Wipe your feet. I have only just swept.", "Look at this mess. Just look at it.",
		versus.Style{Pace: 3900, Notices: 4, Taste: versus.Taste{Dig: 600}},
	}, {
		"Skitter", 1015, "Freezes, then moves four times",
		"Wait. Wait. Wait. NOW now now now!", "I only stopped to breathe!",
		versus.Style{Pace: 2610, Flurry: 4, Notices: 2, Taste: versus.Taste{Attack: 200, Dig: 100}},
	}, {
		"Rumble", 1197, "Always attacks and never digs",
		"Defence is for those with soft heads.", "Who put all those stones behind me?",
		versus.Style{Pace: 2500, Notices: 5, Taste: versus.Taste{Attack: 900}},
	}, {
		"Trinket", 1387, "Collects specials, hates to fire",
		"That one is shiny. So is that. They are all mine.", "I was saving those for a special occasion.",
		versus.Style{Pace: 1980, Notices: 8, Taste: versus.Taste{Attack: 100, Dig: 100, Hoard: 900}},
	}, {
		"Sprocket", 1606, "Quick and even, with no plan",
		"Swap. Check. Swap. Check. Enjoyment is optional.", "Result not found in manual.",
		versus.Style{Pace: 1740, Notices: 5, Taste: versus.Taste{Attack: 200, Dig: 100}},
	}, {
		"Pincer", 1761, "Holds its fire until you attack",
		"After you. No, really, I insist.", "You came at me sideways. That is my trick.",
		versus.Style{Pace: 2350, Notices: 10, Foresight: 1, Taste: versus.Taste{Guard: 900, Dig: 200, Hoard: 300}},
	}, {
		"Tally", 1928, "Plays for points, two moves ahead",
		"Throw what you like. I shall be counting.", "I have checked the sum twice. How annoying.",
		versus.Style{Pace: 2150, Notices: everyMove, Foresight: 2, Taste: versus.Taste{Dig: 60}},
	}, {
		"Squall", 2137, "A long calm, then five big blows",
		"Lovely weather. It will not last.", "Blown out. Expect me back by evening.",
		versus.Style{
			Pace: 1700, Flurry: 5, Notices: everyMove, Foresight: 1,
			Taste: versus.Taste{Attack: 600, Dig: 100},
		},
	}, {
		"Delver", 2293, "Digs out of almost anything",
		"Bury me? Kind of you. I live down there.", "That is deeper than even I like it.",
		versus.Style{
			Pace: 1700, Notices: everyMove, Foresight: 2,
			Taste: versus.Taste{Attack: 100, Guard: 200, Dig: 400, Hoard: 200},
		},
	}, {
		"Vixen", 2474, "Each move sets up the next attack",
		"That little move of mine? It was nothing. Yet.", "Outfoxed. Do not make me say it again.",
		versus.Style{Pace: 1580, Notices: everyMove, Foresight: 2, Taste: versus.Taste{Attack: 600, Dig: 100}},
	}, {
		"Cinder", 2632, "Builds a hoard, then burns it all",
		"Admire my hoard. You will be seeing it closer.", "Take one gem, then. ONE.",
		versus.Style{
			Pace: 1540, Notices: everyMove, Foresight: 3,
			Taste: versus.Taste{Attack: 400, Guard: 100, Dig: 100, Hoard: 1000},
		},
	}, {
		"Wisp", 2843, "Parries, and strikes in threes",
		"Your stones will go straight through me.", "I felt that. I have not felt anything for years.",
		versus.Style{
			Pace: 1300, Flurry: 3, Notices: everyMove, Foresight: 3,
			Taste: versus.Taste{Attack: 150, Guard: 500, Dig: 150, Hoard: 200},
		},
	}, {
		"Basalt", 2988, "Weighs everything, three moves on",
		"Every stone you have thrown was once part of me.", "So. The mountain moves.",
		versus.Style{
			Pace: 1190, Notices: everyMove, Foresight: 3,
			Taste: versus.Taste{Attack: 300, Guard: 100, Dig: 120, Hoard: 100},
		},
	},
}

func ladder() (opponents []cabinet.Opponent) {
	for _, r := range rungs {
		opponents = append(opponents, cabinet.Opponent{
			Name: r.name, Rating: r.rating, NewBot: r.play.NewBot,
			Style: r.style, Greeting: r.greeting, Beaten: r.beaten,
		})
	}
	return opponents
}
