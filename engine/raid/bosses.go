package raid

import (
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

func weakTo(kind campaign.GoalKind, damage int) campaign.Weakness {
	return campaign.Weakness{Kind: kind, Damage: damage}
}

func weakToGems(colour match3.Colour, damage int) campaign.Weakness {
	return campaign.Weakness{Kind: campaign.GemsGoal, Colour: colour, Damage: damage}
}

func place(piece match3.Kind, count int, where campaign.Aim, after int) campaign.Act {
	return campaign.Act{Do: campaign.PlaceAct, Piece: piece, Count: count, Where: where, After: after}
}

// Each phase's damage is set so that a casual try deals about [UsualDamage]. One week's
// play then tells how much health the next boss needs, whichever that is.
var bosses = []Boss{
	{
		ID: "mole", Name: "Gruff the Mountain", Face: "mole", World: 1,
		layout: `
			_ . . . . . . _
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			1 . . . . . . 1
			1 1 1 . . 1 1 1`,
		Phases: [...]Phase{
			{
				Name:       "Digging in",
				Tip:        "Gruff heaps crates up from below. Each one that you break hurts him.",
				Weaknesses: []campaign.Weakness{weakTo(campaign.CratesGoal, 17), weakToGems(match3.Yellow, 4)},
				acts:       []campaign.Act{place(match3.Crate, 4, "bottom", 2), place(match3.Crate, 4, "patch", 3)},
			},
			{
				Name:       "Cave-in",
				Tip:        "The roof comes down in rows. Blast your way through it.",
				Weaknesses: []campaign.Weakness{weakTo(campaign.CratesGoal, 11), weakTo(campaign.BlastsGoal, 30)},
				acts: []campaign.Act{
					place(match3.Crate, 6, "top", 3),
					{Do: campaign.SlideAct, Count: 2, After: 2},
				},
			},
			{
				Name:       "Bedrock",
				Tip:        "Gruff hides behind armour, which only specials can break.",
				Weaknesses: []campaign.Weakness{weakTo(campaign.ArmourGoal, 35), weakTo(campaign.SpecialsGoal, 25)},
				acts:       []campaign.Act{place(match3.Armour, 3, "row", 3), place(match3.Armour, 2, "edge", 2)},
			},
		},
	},
	{
		ID: "kraken", Name: "Inkwell of the Deep", Face: "kraken", World: 4,
		layout: `
			_ . . . . . . _
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			_ . . . . . . _`,
		Phases: [...]Phase{
			{
				Name:       "Grasping arms",
				Tip:        "Inkwell chains whole columns. Each chain that snaps stings her.",
				Weaknesses: []campaign.Weakness{weakTo(campaign.ChainsGoal, 25), weakToGems(match3.Blue, 5)},
				acts:       []campaign.Act{place(match3.Chain, 4, "column", 2), place(match3.Chain, 3, "patch", 3)},
			},
			{
				Name:       "Sunken treasure",
				Tip:        "Bring her relics down to the floor, while she stirs the water.",
				Weaknesses: []campaign.Weakness{weakTo(campaign.RelicsGoal, 65), weakToGems(match3.Purple, 4)},
				acts: []campaign.Act{
					place(match3.Relic, 2, "middle", 2),
					{Do: campaign.SlideAct, Count: 2, After: 2},
				},
			},
			{
				Name:       "The last coil",
				Tip:        "Every gem hurts her now, but not while a chain holds.",
				Weaknesses: []campaign.Weakness{weakTo(campaign.GemsGoal, 3)},
				guard:      match3.Chain,
				acts:       []campaign.Act{place(match3.Chain, 2, "middle", 5), {Do: campaign.ShuffleAct, After: 3}},
			},
		},
	},
	{
		ID: "dragon", Name: "Cinder the Inferno", Face: "dragon", World: 9,
		layout: `
			. . . _ _ . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .`,
		Phases: [...]Phase{
			{
				Name:       "Smouldering",
				Tip:        "Blue gems cool Cinder down. Break her scales for more.",
				Weaknesses: []campaign.Weakness{weakToGems(match3.Blue, 13), weakTo(campaign.ArmourGoal, 30)},
				acts:       []campaign.Act{place(match3.Armour, 2, "edge", 3), place(match3.Crate, 3, "top", 3)},
			},
			{
				Name:       "Sparks fly",
				Tip:        "Put out her fuses. One that burns down ends your try.",
				Weaknesses: []campaign.Weakness{weakTo(campaign.FusesGoal, 45), weakToGems(match3.Blue, 5)},
				acts: []campaign.Act{
					{Do: campaign.PlaceAct, Piece: match3.Fuse, Layers: 10, Count: 2, Where: "middle", After: 3},
				},
			},
			{
				Name:       "Firestorm",
				Tip:        "Fight fire with fire: set off specials, and mind the short fuses.",
				Weaknesses: []campaign.Weakness{weakTo(campaign.BlastsGoal, 30), weakTo(campaign.FusesGoal, 35)},
				acts: []campaign.Act{
					{Do: campaign.PlaceAct, Piece: match3.Fuse, Layers: 8, Count: 2, Where: "middle", After: 3},
					place(match3.Crate, 3, "row", 2),
				},
			},
		},
	},
	{
		ID: "walrus", Name: "Tusker the Glacier", Face: "walrus", World: 3,
		layout: `
			.  .  .  .  .  .  .  .
			.  .  .  .  .  .  .  .
			.  .  .  .~ .~ .  .  .
			.  .  .~ .~ .~ .~ .  .
			.  .  .~ .~ .~ .~ .  .
			.  .  .  .~ .~ .  .  .
			.  .  .  .  .  .  .  .
			_  .  .  .  .  .  .  _`,
		Phases: [...]Phase{
			{
				Name:       "First frost",
				Tip:        "Tusker freezes whole rows. Each layer that melts hurts him.",
				Weaknesses: []campaign.Weakness{weakTo(campaign.IceGoal, 8), weakTo(campaign.BlastsGoal, 10)},
				acts:       []campaign.Act{place(match3.Ice, 8, "row", 2)},
			},
			{
				Name:       "Drifting floes",
				Tip:        "The ice drifts and thickens. Red gems warm him up too.",
				Weaknesses: []campaign.Weakness{weakTo(campaign.IceGoal, 6), weakToGems(match3.Red, 6)},
				acts: []campaign.Act{
					{Do: campaign.PlaceAct, Piece: match3.Ice, Layers: 2, Count: 6, Where: "patch", After: 2},
					{Do: campaign.SlideAct, Count: 3, After: 2},
				},
			},
			{
				Name:       "Whiteout",
				Tip:        "The cold numbs your moves away. Make each one a special.",
				Weaknesses: []campaign.Weakness{weakTo(campaign.SpecialsGoal, 35), weakTo(campaign.IceGoal, 6)},
				acts: []campaign.Act{
					place(match3.Ice, 10, "edge", 2),
					{Do: campaign.DrainAct, Count: 1, After: 3},
				},
			},
		},
	},
	{
		ID: "toad", Name: "Bufo the Boundless", Face: "toad", World: 5,
		layout: `
			_ . . . . . . _
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .`,
		Phases: [...]Phase{
			{
				Name:       "Feeding time",
				Tip:        "Catch the butterflies before Bufo can.",
				Weaknesses: []campaign.Weakness{weakTo(campaign.ButterfliesGoal, 20), weakToGems(match3.Green, 3)},
				acts:       []campaign.Act{place(match3.Butterfly, 3, "bottom", 2)},
			},
			{
				Name:       "Overgrown",
				Tip:        "Tear his moss out, or he wins back some of this try's damage.",
				Weaknesses: []campaign.Weakness{weakTo(campaign.MossGoal, 25), weakToGems(match3.Green, 6)},
				acts: []campaign.Act{
					place(match3.Moss, 4, "patch", 2),
					{Do: campaign.HealAct, Piece: match3.Moss, Count: 10, After: 2},
				},
			},
			{
				Name: "The long tongue",
				Tip:  "Bufo snaps up your specials. Fire them before he does.",
				Weaknesses: []campaign.Weakness{
					weakTo(campaign.BlastsGoal, 40), weakTo(campaign.ButterfliesGoal, 25),
				},
				acts: []campaign.Act{
					place(match3.Butterfly, 3, "bottom", 2),
					{Do: campaign.StealAct, Count: 2, After: 2},
				},
			},
		},
	},
	{
		ID: "chameleon", Name: "Iris the Infinite", Face: "chameleon", World: 12,
		layout: `
			_ . . . . . . _
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			. . . . . . . .
			_ . . . . . . _`,
		Phases: [...]Phase{
			{
				Name:       "Changing colours",
				Tip:        "Only one colour hurts Iris, and it keeps changing.",
				Weaknesses: []campaign.Weakness{weakToGems(match3.Red, 12)},
				acts:       []campaign.Act{{Do: campaign.ShiftAct, After: 4}},
			},
			{
				Name:       "Hall of mirrors",
				Tip:        "Each of her crates breaks only to a line of its own colour.",
				Weaknesses: []campaign.Weakness{weakTo(campaign.ColourCratesGoal, 45), weakToGems(match3.Green, 12)},
				acts: []campaign.Act{
					place(match3.ColourCrate, 3, "middle", 2),
					{Do: campaign.ShiftAct, After: 2},
				},
			},
			{
				Name:       "Every trick",
				Tip:        "Iris changes colour, chains and steals. Keep a step ahead.",
				Weaknesses: []campaign.Weakness{weakToGems(match3.Blue, 10), weakTo(campaign.SpecialsGoal, 15)},
				acts: []campaign.Act{
					{Do: campaign.ShiftAct, After: 2},
					place(match3.Chain, 4, "row", 2),
					{Do: campaign.ShiftAct, After: 2},
					{Do: campaign.StealAct, Count: 2, After: 1},
				},
			},
		},
	},
}
