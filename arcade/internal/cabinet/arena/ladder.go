package arena

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/arena"
)

// ladder names the rivals. Their ratings are what `gemfall simulate arena` measures.
func ladder() []cabinet.Opponent {
	opponents := []cabinet.Opponent{
		arena.Sleeper: {
			Name: "Dozy", Rating: 600, Style: "Naps, even beside its own bubble",
			Greeting: "Is it morning? Do start without me.", Beaten: "I dreamt that it rained.",
		},
		arena.Digger: {
			Name: "Trowel", Rating: 788, Style: "Thinks of nothing but crates",
			Greeting: "Mind out. You are standing near a crate.", Beaten: "But there were crates left!",
		},
		arena.Hider: {
			Name: "Lily", Rating: 945, Style: "Keeps as far off as she can",
			Greeting: "Nobody here. Just a leaf.", Beaten: "How did you know which leaf?",
		},
		arena.Hoarder: {
			Name: "Trinket", Rating: 1113, Style: "Crosses the pool for any item",
			Greeting: "Those shoes are mine. So are those.", Beaten: "Four pairs of shoes, and all of them wet.",
		},
		arena.Litterer: {
			Name: "Fizz", Rating: 1331, Style: "Drops bubbles everywhere",
			Greeting: "One here, one there, one for luck!", Beaten: "I lost count. Was that one mine?",
		},
		arena.Keeper: {
			Name: "Bollard", Rating: 1524, Style: "Takes the middle and holds it",
			Greeting: "The middle is taken. Try the edges.", Beaten: "Thirty years on that spot. It is yours.",
		},
		arena.Stalker: {
			Name: "Snapper", Rating: 1757, Style: "Comes straight for you",
			Greeting: "Stay where you are. I am on my way.", Beaten: "Perhaps I should look where I am going.",
		},
		arena.Dodger: {
			Name: "Slick", Rating: 1978, Style: "Always keeps a way out",
			Greeting: "Aim where I am. I shall be elsewhere.", Beaten: "So this is what wet feels like.",
		},
		arena.Trapper: {
			Name: "Snare", Rating: 2130, Style: "Shuts dead ends behind you",
			Greeting: "That corner looks cosy. After you.", Beaten: "You left me no way out. How elegant.",
		},
		arena.Champion: {
			Name: "Monsoon", Rating: 2271, Style: "Sets traps, and misses nothing",
			Greeting: "It rains on everyone but me.", Beaten: "The pond is yours. Keep the crown dry.",
		},
	}
	for rung := range opponents {
		opponents[rung].NewBot = arena.Rival(rung).NewBot
	}
	return opponents
}
