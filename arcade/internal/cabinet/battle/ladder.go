package battle

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/battle"
)

// ladder is the duel's named opponents. After changing one, measure again with `gemfall simulate duel`.
var ladder = []cabinet.Opponent{
	{
		Name: "Puddle", Rating: 700, Style: "Heals, and hardly ever hits",
		Greeting: "I only came in out of the rain. Is it my go?", Beaten: "Oh, good. I can go back to sleep.",
		NewBot: battle.Style{
			Draft:      []string{"spring", "mend", "dew", "riptide"},
			Randomness: 84, Favourite: battle.Water.Gem(),
		}.NewBot,
	},
	{
		Name: "Magpie", Rating: 925, Style: "Grabs coins, and throws them",
		Greeting: "You watch the skulls. I will mind the money.", Beaten: "Keep the glory. I have your purse.",
		NewBot: battle.Style{
			Draft:      []string{"gold_rush", "meltdown", "last_stand", "mirage"},
			Randomness: 88, Favourite: battle.CoinGem,
		}.NewBot,
	},
	{
		Name: "Cairn", Rating: 1081, Style: "Builds a wall, then drops it",
		Greeting: "One stone on another. Then all of them on you.", Beaten: "Hm. Should have used mortar.",
		NewBot: battle.Style{
			Draft:      []string{"stoneskin", "landslide", "thorns", "bedrock"},
			Randomness: 60, Favourite: battle.Earth.Gem(),
		}.NewBot,
	},
	{
		Name: "Scorch", Rating: 1193, Style: "All fire, and no defence",
		Greeting: "Shields are for people who plan to be here long.", Beaten: "Burnt out. What a blaze, though!",
		NewBot: battle.Style{
			Draft:      []string{"fireball", "bloodlust", "cinders", "meltdown"},
			Randomness: 25, Favourite: battle.Fire.Gem(),
		}.NewBot,
	},
	{
		Name: "Skirl", Rating: 1272, Style: "Dodges, and steals extra turns",
		Greeting: "After you. No, wait: after me. And me again.", Beaten: "You took the wind right out of me.",
		NewBot: battle.Style{
			Draft:      []string{"gale", "lightning", "momentum", "sidestep"},
			Randomness: 15, Favourite: battle.Wind.Gem(),
		}.NewBot,
	},
	{
		Name: "Marrow", Rating: 1495, Style: "Takes every skull, and makes more",
		Greeting: "What a fine skull. Are you still using it?", Beaten: "No matter. They all come to me in the end.",
		NewBot: battle.Style{
			Draft:      []string{"kindle", "bloodlust", "razor_wind", "thorns"},
			Randomness: 13, Favourite: battle.AttackGem,
		}.NewBot,
	},
	{
		Name: "Hush", Rating: 1605, Style: "Drains your rage, and stuns",
		Greeting: "So much rage. Let me put it somewhere cold.", Beaten: "A thaw. How unusual.",
		NewBot: battle.Style{Draft: []string{"undertow", "frostbite", "petrify", "lightning"}, Randomness: 13}.NewBot,
	},
	{
		Name: "Glimmer", Rating: 1805, Style: "Plants prisms, and looks ahead",
		Greeting: "Pick a colour. Any colour. They are all mine.", Beaten: "Now that I did not see coming.",
		NewBot: battle.Style{Draft: []string{"mirage", "petrify", "meltdown", "mend"}, Lookahead: 3}.NewBot,
	},
	{
		Name: "Regent", Rating: 1928, Style: "Leaves you nothing to take",
		Greeting: "Eight have warned me about you. Sit down.", Beaten: "I was only keeping the seat warm. It is yours.",
		NewBot: battle.Style{Draft: []string{"undertow", "lightning", "petrify", "meltdown"}, Lookahead: 5}.NewBot,
	},
}
