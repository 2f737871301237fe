package expedition

import (
	"slices"

	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// lair is one of the campaign's bosses, as it fights in a run. The figures are the
// run's own, so that retuning the campaign changes no record.
type lair struct {
	tip  string
	boss campaign.Boss
}

// anyGem hurts most bosses a little, so that no build is helpless.
var anyGem = weakTo(campaign.GemsGoal, 1)

// lairs has the bosses that can end each act.
var lairs = [Acts][]*lair{
	{
		{"Break the crates that he digs up.", campaign.Boss{
			Name: "Gruff the Mole", Face: "mole", Health: 270,
			Weaknesses: []campaign.Weakness{anyGem, weakTo(campaign.CratesGoal, 6)},
			Acts:       []campaign.Act{places(3, match3.Crate, "bottom", 2), places(4, match3.Crate, "patch", 3)},
		}},
		{"Melt his ice as fast as he lays it.", campaign.Boss{
			Name: "Old Tusker", Face: "walrus", Health: 310,
			Weaknesses: []campaign.Weakness{anyGem, weakTo(campaign.IceGoal, 4)},
			Acts:       []campaign.Act{places(8, match3.Ice, "row", 2), places(6, match3.Ice, "patch", 3)},
		}},
		{"Blasts hurt her, and break armour.", campaign.Boss{
			Name: "Rattler", Face: "serpent", Health: 260,
			Weaknesses: []campaign.Weakness{anyGem, weakTo(campaign.BlastsGoal, 10)},
			Acts:       []campaign.Act{places(2, match3.Armour, "row", 4), places(2, match3.Armour, "edge", 4)},
		}},
	},
	{
		{"He winds your moves down.", campaign.Boss{
			Name: "Tock", Face: "automaton", Health: 600,
			Weaknesses: []campaign.Weakness{anyGem, weakToColour(match3.Yellow, 4)},
			Acts: []campaign.Act{
				{Do: campaign.SlideAct, Count: 2, After: 2},
				{Do: campaign.DrainAct, Count: 1, After: 3},
				places(4, match3.Crate, "top", 2),
			},
		}},
		{"Fire specials before she steals them.", campaign.Boss{
			Name: "Madam Hoot", Face: "owl", Health: 500,
			Weaknesses: []campaign.Weakness{anyGem, weakTo(campaign.SpecialsGoal, 10)},
			Acts: []campaign.Act{
				{Do: campaign.StealAct, Count: 3, After: 4},
				{Do: campaign.ShuffleAct, After: 2},
			},
		}},
		{"He feeds on moss, so leave him none.", campaign.Boss{
			Name: "King Bufo", Face: "toad", Health: 440,
			Weaknesses: []campaign.Weakness{anyGem, weakTo(campaign.MossGoal, 6)},
			Acts: []campaign.Act{
				places(5, match3.Moss, "patch", 2),
				{Do: campaign.HealAct, Piece: match3.Moss, Count: 8, After: 3},
			},
		}},
	},
	{
		{"A burnt-down fuse costs two moves.", campaign.Boss{
			Name: "Cinder", Face: "dragon", Health: 1340,
			Weaknesses: []campaign.Weakness{anyGem, weakTo(campaign.FusesGoal, 20)},
			Acts: []campaign.Act{
				{Do: campaign.PlaceAct, Piece: match3.Fuse, Layers: 7, Count: 3, After: 3},
				{Do: campaign.PlaceAct, Piece: match3.Fuse, Layers: 5, Count: 3, After: 2, Below: 40},
				{Do: campaign.PlaceAct, Piece: match3.Armour, Count: 3, Where: "row", After: 2, Below: 40},
			},
		}},
		{"Any chain on the board shields him.", campaign.Boss{
			Name: "Inkwell", Face: "kraken", Health: 900, Guard: match3.Chain,
			Weaknesses: []campaign.Weakness{anyGem, weakTo(campaign.BlastsGoal, 3)},
			Acts:       []campaign.Act{places(2, match3.Chain, "middle", 4), places(4, match3.Crate, "edge", 2)},
		}},
		{"Her weakest colour keeps changing.", campaign.Boss{
			Name: "Iris", Face: "chameleon", Health: 1460,
			Weaknesses: []campaign.Weakness{anyGem, weakToColour(match3.Red, 5)},
			Acts: []campaign.Act{
				{Do: campaign.ShiftAct, After: 3},
				places(3, match3.ColourCrate, "edge", 2),
				{Do: campaign.ShiftAct, After: 2, Below: 50},
				{Do: campaign.PlaceAct, Piece: match3.Chain, Count: 5, Where: "row", After: 2, Below: 50},
			},
		}},
	},
}

func weakTo(kind campaign.GoalKind, damage int) campaign.Weakness {
	return campaign.Weakness{Kind: kind, Damage: damage}
}

func weakToColour(colour match3.Colour, damage int) campaign.Weakness {
	return campaign.Weakness{Kind: campaign.GemsGoal, Colour: colour, Damage: damage}
}

func places(count int, piece match3.Kind, where campaign.Aim, after int) campaign.Act {
	return campaign.Act{Do: campaign.PlaceAct, Piece: piece, Count: count, Where: where, After: after}
}

// scaled returns a copy of the boss with a percentage of its health.
func (l *lair) scaled(percent int) *campaign.Boss {
	const roundTo = 10
	boss := l.boss
	boss.Health = boss.Health * percent / 100 / roundTo * roundTo
	boss.Weaknesses, boss.Acts = slices.Clone(boss.Weaknesses), slices.Clone(boss.Acts)
	return &boss
}
