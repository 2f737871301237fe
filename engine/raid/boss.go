package raid

import (
	"slices"

	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

const (
	// Moves is the length of a try.
	Moves = 20
	// UsualDamage is about what a casual player's try deals, to any boss in any phase.
	UsualDamage = 700
	// MostDamage ends a try. It bounds what one player, or a program in a player's seat, can take from the rest.
	MostDamage = 3000
)

// Boss is one week's opponent.
type Boss struct {
	// ID is what a raid is stored with. It never changes.
	ID   string
	Name string
	// Face is one of [campaign.Faces], and World counts from 1.
	Face  string
	World int
	// Phases follow each other as the shared health falls.
	Phases [3]Phase

	layout string
}

// Phase is one of a boss's ways of fighting.
type Phase struct {
	Name, Tip  string
	Weaknesses []campaign.Weakness

	guard match3.Kind
	acts  []campaign.Act
}

// Bosses lists them in the order of their weeks.
func Bosses() []Boss { return slices.Clone(bosses) }

// BossOf finds a boss by its id, or returns the first.
func BossOf(id string) Boss {
	return bosses[max(slices.IndexFunc(bosses, func(b Boss) bool { return b.ID == id }), 0)]
}

// Try sets up a try at the boss in a phase, counted from 0, with so much of its health left.
func (b Boss) Try(phase, left, health int) Config {
	p := b.Phases[phase]
	board, _ := match3.ParseGrid(b.layout) // a bad one would be refused as the game starts
	return Config{Left: left, Health: health, Level: campaign.Level{
		Name:    p.Name,
		Tip:     p.Tip,
		World:   b.World,
		Board:   board,
		Colours: 5,
		Moves:   Moves,
		Seekers: true,
		Goals:   []campaign.Goal{{Kind: campaign.BossGoal}},
		Boss: &campaign.Boss{
			Name:       b.Name,
			Face:       b.Face,
			Health:     min(left, MostDamage),
			Weaknesses: p.Weaknesses,
			Guard:      p.guard,
			Acts:       p.acts,
		},
	}}
}

// Phrases lists the English of this package that players see, for translators.
func Phrases() (phrases []string) {
	for _, boss := range bosses {
		phrases = append(phrases, boss.Name)
		for _, phase := range boss.Phases {
			phrases = append(phrases, phase.Name, phase.Tip)
		}
	}
	return phrases
}
