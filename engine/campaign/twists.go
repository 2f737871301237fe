package campaign

import (
	"time"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// Bounty pays for progress on a goal in a game that is played for score.
type Bounty struct {
	Goal Goal `json:"goal"`
	// Points is paid for each one that the goal counts, whatever the step of the cascade.
	Points int `json:"points"`
}

// twist is what sets one weekday's Daily apart.
type twist struct {
	name, tip, board string
	bounty           Bounty
}

// The bounties are tuned so that the same scores earn stars on every day.
var twists = [...]twist{
	time.Monday: {"Frosty Monday", "Clear gems on the ice. Each layer that melts pays a bounty.", `
		.~ .  .   .   .   .   .  .~
		.  .~ .   .   .   .   .~ .
		.  .  .~~ .~  .~  .~~ .  .
		.  .  .~  .~~ .~~ .~  .  .
		.  .  .~  .~~ .~~ .~  .  .
		.  .  .~~ .~  .~  .~~ .  .
		.  .~ .   .   .   .   .~ .
		.~ .  .   .   .   .   .  .~`,
		Bounty{Goal{Kind: IceGoal}, 50}},
	time.Tuesday: {"Cargo Tuesday", "Match beside the crates. Each one that breaks pays a bounty.", `
		. . . . . . . .
		. . . . . . . .
		. . . . . . . .
		. . . . . . . .
		. . . . . . . .
		. . . 1 1 . . .
		. . 1 2 2 1 . .
		. 1 2 1 1 2 1 .`,
		Bounty{Goal{Kind: CratesGoal}, 250}},
	time.Wednesday: {"Relic Wednesday", "Bring the relics to the bottom. Each one pays a rich bounty.", `
		. . . . . . . .
		. . . $ . . . .
		. . . . . $ . .
		. . $ . . . . .
		. . . . $ . . .
		. . . . . . . .
		. . . . . . . .
		. . . . . . . .`,
		Bounty{Goal{Kind: RelicsGoal}, 1000}},
	time.Thursday: {"Chained Thursday", "Match the chained gems. Each chain that breaks pays a bounty.", `
		. .  .  .  .  .  .  .
		. .  .  .  .  .  .  .
		. .  .  .+ .+ .  .  .
		. .  .+ .  .  .+ .  .
		. .+ .  .  .  .  .+ .
		. .  .+ .  .  .+ .  .
		. .  .  .+ .+ .  .  .
		. .  .  .  .  .  .  .`,
		Bounty{Goal{Kind: ChainsGoal}, 300}},
	time.Friday: {"Mossy Friday", "Moss pays a bounty and grows back, so you may want to leave some.", `
		. . . . . . . .
		. . . . . . . .
		. . . . . . . .
		. . . . . . . .
		. . . M M . . .
		. . . . . . . .
		. . . . . . . .
		M . . . . . . M`,
		Bounty{Goal{Kind: MossGoal}, 200}},
	time.Saturday: {"Heart Saturday", "The board is a heart, and each heart that you clear pays a bounty.", `
		_ . . . _ . . . _
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		_ . . . . . . . _
		_ _ . . . . . _ _
		_ _ _ . . . _ _ _`,
		Bounty{Goal{Kind: GemsGoal, Colour: match3.Red, Count: 60}, 100}},
	time.Sunday: {"Firework Sunday", "The specials are ready. Bring two together before you fire them.", `
		. .  .  .  . .  .  .
		. r- .  .  . .  b| .
		. .  .  .  . .  .  .
		. .  .  y* . .  .  .
		. .  .  .  . .  .  .
		. .  .  .  . g* .  .
		. .  .  .  . .  .  .
		. .  .  .  . .  .  .`,
		Bounty{}},
}

// WeekdayConfig is [DailyConfig] with the twist of a day of the week: a board
// of its own and, on most days, a [Bounty].
func WeekdayConfig(opening engine.Seed, day time.Weekday) Config {
	const week = time.Weekday(len(twists))
	twist, config := twists[(day%week+week)%week], DailyConfig(opening)
	config.Level.Name, config.Level.Tip = twist.name, twist.tip
	config.Level.Board, _ = match3.ParseGrid(twist.board) // Rules refuses a level with no board
	if twist.bounty.Points > 0 {
		config.Bounty = &twist.bounty
	}
	return config
}
